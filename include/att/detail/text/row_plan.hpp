#pragma once

// Decides which lines hold the table, and how many of its numbers each stands for. It judges no number.

#include "../data/small_list.hpp"
#include "../data/spelling.hpp"
#include "lines.hpp"
#include "notes.hpp"

#include <cstddef>
#include <optional>
#include <string_view>

namespace att::detail {

struct planned_line {
    std::string_view text;
    std::size_t numbers = 0;
};

struct row_plan {
    small_list<planned_line, most_numbers> lines;
    std::size_t numbers = 0; ///< short of the schema's if rows are missing
    line_breaks breaks = line_breaks::one_row_a_line;
    bool is_exact = true; ///< each line opens with just the numbers that it stands for

    void add(const line& l, std::size_t count) {
        lines.push_back({l.text, count});
        numbers += count;
        is_exact = is_exact && l.numbers.count == count;
    }
};

// One row a line.

/// A line that counts as text, but would be a row if one short cell were a number: `l2 3 4 5`, `1OO 2`, `12 // hip`.
inline bool is_mistyped_row(const line& l, std::size_t width) {
    constexpr std::string_view digit_lookalikes = "0123456789OoIl";
    const std::string_view from_slip = l.numbers.count > 0 ? l.numbers.rest : after_gap(l.text);
    const std::string_view slip = first_cell(from_slip);
    if (l.kind != line_kind::text || slip.empty() || slip.size() > 4) return false;
    if (has_word(slip) && slip.find_first_not_of(digit_lookalikes) != std::string_view::npos) return false;
    const bool is_comment_mark = !has_digit(slip) && !has_letter(slip);
    if (is_comment_mark && l.numbers.count == 0) return false;
    return !first_number(from_slip) && l.numbers.count + 1 + first_numbers(next_cell(from_slip)).count == width;
}

/// A year that no numbers follow belongs to the notes, even where rows are missing.
inline bool is_closing_year(line l) {
    if (!is_year(l)) return false;
    do l = l.next();
    while (l && l.kind != line_kind::numbers);
    return !l;
}

template <class IsRow>
row_plan plan_of_lines(std::string_view text, schema s, IsRow is_row) {
    row_plan plan;
    for (line l = first_line(text); l && plan.numbers < numbers_of(s); l = l.next()) {
        if (plan.numbers > 0 && is_closing_year(l)) break;
        if (is_row(l)) plan.add(l, width_of(s));
    }
    return plan;
}

/// Where rows are missing, the mistyped ones count, so that the error names them and the others keep their places.
inline row_plan plan_one_row_a_line(std::string_view text, schema s) {
    const auto is_row = [](const line& l) { return l.kind == line_kind::numbers; };
    const row_plan strict = plan_of_lines(text, s, is_row);
    if (strict.numbers == 0 || strict.numbers == numbers_of(s)) return strict;
    const row_plan lenient =
        plan_of_lines(text, s, [&](const line& l) { return is_row(l) || is_mistyped_row(l, width_of(s)); });
    return lenient.lines.back().text.data() >= strict.lines.back().text.data() ? lenient : strict;
}

// Wrapped and joined rows.

/// Whether this line and those after it make exactly one row, with no text between its numbers.
inline bool starts_wrapped_row(line l, std::size_t width) {
    std::size_t count = l.numbers.count;
    while (count < width && l.numbers.count > 0 && l.numbers.rest.empty()) {
        l = l.next_filled();
        count += l.numbers.count;
    }
    return count == width;
}

/// Keeps a short row from taking its last number out of the notes.
class wrap_watch {
public:
    void start_row() { ++wrapped_rows_; }

    void continue_row(const line& l, bool is_next_line, bool ends_table) {
        unsigned& traits = ends_table ? last_traits_ : earlier_traits_;
        const bool goes_on_in_words = has_word(first_cell(l.numbers.rest)) && !next_cell(l.numbers.rest).empty();
        if (!is_next_line) traits |= after_a_blank_line;
        if (l.kind == line_kind::text && goes_on_in_words) traits |= like_a_sentence;
        if (is_year(l)) traits |= like_a_year;
        all_bare_ = all_bare_ && is_next_line && l.numbers.rest.empty() && l.numbers.all_in_range;
    }

    /// A lone wrapped row must go on in the very next line, with nothing but numbers of 0-255. Where there are more,
    /// the table's last line may look like notes (after a blank line; `12 May 2001`; `1999`) only as earlier ones do.
    bool is_content() const { return wrapped_rows_ == 1 ? all_bare_ : (last_traits_ & ~earlier_traits_) == 0; }

private:
    enum : unsigned { after_a_blank_line = 1, like_a_sentence = 2, like_a_year = 4 };

    std::size_t wrapped_rows_ = 0;
    bool all_bare_ = true;
    unsigned earlier_traits_ = 0;
    unsigned last_traits_ = 0;
};

/// Numbers after odd line breaks may have been pushed out of the rows. A lone one cannot have been, if the last row
/// has its line to itself.
inline bool has_leftovers(const line& last, std::size_t planned, std::size_t width) {
    const line notes = last.next_filled();
    return last.numbers.count > planned ||
           (looks_like_surplus(notes) && notes.numbers.rest.empty() && (notes.numbers.count > 1 || planned != width));
}

/// Nothing unless the rows, though wrapped or joined, can mean only one table: no line straddles two rows, and no
/// number is missing or left over.
inline std::optional<row_plan> plan_odd_breaks(std::string_view text, schema s) {
    const std::size_t width = width_of(s);
    row_plan plan;
    wrap_watch watch;
    line last;
    for (line l = first_line(text); l && plan.numbers < numbers_of(s); l = l.next()) {
        const std::size_t count = l.numbers.count;
        const bool continues_row = plan.numbers % width != 0;
        if (continues_row ? count == 0 : l.kind != line_kind::numbers) continue;

        const bool is_joined = count > width && count % width == 0;
        const bool is_wrapped = !continues_row && count < width && starts_wrapped_row(l, width);
        if (is_wrapped) watch.start_row();
        if (is_wrapped || is_joined) plan.breaks = line_breaks::odd;
        plan.add(l, continues_row || is_wrapped || is_joined ? count : width);
        if (continues_row) watch.continue_row(l, l.text.data() == last.below.data(), plan.numbers == numbers_of(s));
        last = l;
    }
    if (plan.breaks != line_breaks::odd || plan.numbers != numbers_of(s) || !watch.is_content() ||
        has_leftovers(last, plan.lines.back().numbers, width))
        return std::nullopt;

    for (const planned_line& planned : plan.lines)
        if (planned.numbers != s.rows()) return plan;
    plan.breaks = line_breaks::transposed;
    return plan;
}

inline row_plan plan_rows(std::string_view text, schema s) {
    const row_plan usual = plan_one_row_a_line(text, s);
    return usual.is_exact ? usual : plan_odd_breaks(text, s).value_or(usual);
}

} // namespace att::detail
