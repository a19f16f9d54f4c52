#pragma once

// Decides where a table ends: which lines hold it, and how many of its numbers each stands for. `find_extent`, at the
// bottom, is the only function that does. It reports no fault.

#include "../data/formatting.hpp"
#include "../data/grid.hpp"
#include "../data/lists.hpp"
#include "lines.hpp"
#include "row_likeness.hpp"

#include <cstddef>
#include <optional>
#include <string_view>

namespace att::detail {

struct table_line {
    const line* source = nullptr;
    std::size_t numbers = 0; ///< 0 for a damaged line that is one too many, and belongs in the notes
};

struct extent {
    extent(const line_list& all, schema s) : width(width_of(s)), wanted(numbers_of(s)), below(all.begin()) {}

    void add(const line& l, std::size_t count) {
        for (; below != &l; ++below) has_comment_lines |= numbers > 0 && below->kind == line_kind::text;
        ++below;
        lines.push_back({&l, count});
        numbers += count;
    }

    bool is_complete() const { return numbers == wanted; }

    std::size_t width;       ///< the numbers in one row
    std::size_t wanted;      ///< the numbers in all rows
    std::size_t numbers = 0; ///< those that `lines` stand for
    const line* below;       ///< the line after the last of `lines`
    small_list<table_line, most_numbers> lines;
    line_breaks breaks = line_breaks::one_row_a_line;
    bool has_comment_lines = false;  ///< between the rows
    bool has_stand_ins = false;      ///< text or empty lines stand for rows
    bool has_lines_too_many = false; ///< some of `lines` stand for no numbers
};

// One row on each line.

/// A year that no line of numbers follows belongs to the notes, even where rows are missing.
inline bool is_closing_year(const line* l) {
    if (!l->is_year) return false;
    do ++l;
    while (l->exists() && l->kind != line_kind::numbers);
    return !l->exists();
}

inline extent first_lines_of_numbers(const line_list& all, schema s) {
    extent table(all, s);
    for (const line& l : all) {
        if (table.is_complete() || (table.numbers > 0 && is_closing_year(&l))) break;
        if (l.kind == line_kind::numbers) table.add(l, table.width);
    }
    return table;
}

/// Whether the line has just the numbers that it stands for. Anything may follow the table's last number.
inline bool is_sound(const table_line& each, const extent& table, const line_list& all) {
    const bool ends_table = table.is_complete() && &each == &table.lines.back();
    return ends_table ? static_cast<bool>(all.number_at(*each.source, each.numbers - 1))
                      : !is_damaged(*each.source, each.numbers);
}

inline bool is_sound(const extent& table, const line_list& all) {
    for (const table_line& each : table.lines)
        if (!is_sound(each, table, all)) return false;
    return table.is_complete();
}

/// If k rows are missing, and exactly k lines above the last row are mostly digits, or else empty, then those lines are
/// the missing rows. So the error names them, and every other row keeps its place. People often leave an empty line
/// below a title, so that one is no row.
inline void add_lines_for_missing_rows(extent& table, const line_list& all, schema s) {
    const std::size_t missing = s.rows() - table.lines.size();
    const line* const first_row = table.lines[0].source;
    const auto is_below_title = [&](const line* l) {
        return l != all.begin() && l < first_row && (l - 1)->kind == line_kind::text;
    };
    for (const bool by_digits : {true, false}) {
        const auto stands_in = [&](const line& l) {
            return by_digits ? is_mostly_digits(l) : l.is_empty() && !is_below_title(&l);
        };
        std::size_t found = 0;
        for (const line* l = all.begin(); l != table.below; ++l) found += stands_in(*l) ? 1U : 0U;
        if (found != missing) continue;

        table = extent(all, s);
        table.has_stand_ins = true;
        for (const line* l = all.begin(); !table.is_complete(); ++l)
            if (l->kind == line_kind::numbers || stands_in(*l)) table.add(*l, table.width);
        return;
    }
}

/// If k lines of numbers are too many, and at least k are damaged, then the k shortest damaged ones are not rows. So
/// every sound row keeps its place. But if a whole table's worth of lines follows, that is an older copy in the notes.
inline void discount_damaged_lines(extent& table, schema s) {
    const line* l = table.below;
    while (table.has_comment_lines && l->exists() && l->kind != line_kind::numbers) ++l;

    extent longer = table; // it grows only as far as the last sound row
    extent scanned = table;
    for (l = first_filled(l); l->kind == line_kind::numbers; l = first_filled(l + 1)) {
        scanned.add(*l, table.width);
        if (scanned.lines.size() == 2 * s.rows()) return;
        if (!is_damaged(*l, table.width)) longer = scanned;
    }

    for (; !longer.is_complete(); longer.numbers -= table.width) {
        table_line* shortest = nullptr;
        for (table_line& each : longer.lines) {
            if (each.numbers == 0 || !is_damaged(*each.source, table.width)) continue;
            if (shortest == nullptr || each.source->cells <= shortest->source->cells) shortest = &each;
        }
        if (shortest == nullptr) return;
        shortest->numbers = 0;
        longer.has_lines_too_many = true;
    }
    table = longer;
}

// Wrapped and joined rows.

/// Whether this line and those after it make exactly one row, with no text between its numbers.
inline bool starts_wrapped_row(const line* l, std::size_t width) {
    std::size_t count = l->count;
    while (count < width && l->count > 0 && l->rest().empty()) {
        l = first_filled(l + 1);
        count += l->count_for(width - count);
    }
    return count == width;
}

/// Keeps a row that lacks a number from passing for a wrapped row that ends in the first line of the notes.
class wrap_check {
public:
    void start_row() { ++wrapped_rows_; }

    /// Call once the line that continues a row has been added to the table.
    void continue_row(const extent& table) {
        const auto& [l, count] = table.lines.back();
        const bool is_next_line = l == table.lines[table.lines.size() - 2].source + 1;
        const bool goes_on_in_words = has_word(first_cell(l->rest())) && !next_cell(l->rest()).empty();

        unsigned& traits = table.is_complete() ? last_traits_ : earlier_traits_;
        if (!is_next_line) traits |= after_a_blank_line;
        if (l->kind == line_kind::text && goes_on_in_words) traits |= like_a_sentence;
        if (l->is_year) traits |= like_a_year;

        is_tidy_ = is_tidy_ && is_next_line && l->count == count && l->rest().empty() && l->is_in_range;
    }

    /// If only one row is wrapped, it must go on in the very next line, with nothing but numbers of 0-255. If several
    /// are, the table's last line may look like notes only in ways that earlier lines do too.
    bool passes() const { return wrapped_rows_ == 1 ? is_tidy_ : (last_traits_ & ~earlier_traits_) == 0; }

private:
    /// The ways in which a line can look like notes.
    enum : unsigned { after_a_blank_line = 1, like_a_sentence = 2, like_a_year = 4 };

    std::size_t wrapped_rows_ = 0;
    bool is_tidy_ = true;
    unsigned earlier_traits_ = 0;
    unsigned last_traits_ = 0;
};

/// Whether numbers are left over after wrapped or joined rows. Then the odd line breaks may be a mistake, which has
/// pushed those numbers out of the table. They cannot push out one lone number when the last row is on a line of its
/// own.
inline bool has_leftovers(const extent& table) {
    const auto& [last, numbers] = table.lines.back();
    const line& next = *first_filled(table.below);
    return last->count_for(numbers) > numbers ||
           (looks_like_surplus(next) && next.rest().empty() && (next.count > 1 || numbers != table.width));
}

/// Whether a complete table has a line for each column, with a number for each row.
inline bool is_transposed(const extent& table, schema s) {
    std::size_t columns = 0;
    for (const table_line& each : table.lines) columns += each.numbers == s.rows() ? 1U : 0U;
    return columns == table.width;
}

enum class semicolon { opens_comment, joins_rows };

/// Nothing unless the rows, though wrapped or joined, can mean only one table: no line straddles two rows, and no
/// number is missing or left over.
inline std::optional<extent> wrapped_or_joined_rows(const line_list& all, schema s, semicolon after_row) {
    extent table(all, s);
    const std::size_t width = table.width;
    wrap_check check;
    for (const line* l = all.begin(); l->exists() && table.numbers < table.wanted; ++l) {
        if (const std::size_t filled = table.numbers % width; filled > 0 && l->count > 0) {
            table.add(*l, l->count_for(width - filled));
            check.continue_row(table);
        } else if (filled == 0 && l->kind == line_kind::numbers) {
            const std::size_t count = after_row == semicolon::opens_comment ? l->count_for(width) : l->count;
            const bool is_joined = count > width && count % width == 0;
            const bool is_wrapped = count < width && starts_wrapped_row(l, width);
            const bool is_odd = is_joined || is_wrapped;
            if (is_wrapped) check.start_row();
            if (is_odd) table.breaks = line_breaks::odd;
            table.add(*l, is_odd ? count : width);
        }
    }
    if (table.breaks != line_breaks::odd || !table.is_complete() || !check.passes() || has_leftovers(table))
        return std::nullopt;
    if (is_transposed(table, s)) table.breaks = line_breaks::transposed;
    return table;
}

/// Whether the line opens with two cells that look like numbers (`25 3O`), or has as many cells as a row and a digit in
/// all but one (`25 O 39 46`, `NaN 16 32 2`). A first cell that is a comment mark or a label makes it a note: `# 1 2
/// 3`, `was: 1 2 3`. In a row of one point, the cell without a digit must be a single letter: `row 3` is a note too.
inline bool may_be_mistyped_row(const line& l, std::size_t width) {
    if (l.kind == line_kind::numbers && l.cells > 1) return true;
    std::size_t typos = 0;
    std::string_view rest = l.text;
    for (std::size_t i = 0; i < width; ++i) {
        rest = after_gap(rest);
        const std::string_view cell = first_cell(rest);
        rest = text_after(rest, cell.size());
        if (has_digit(cell)) continue;
        if (cell.empty() || ++typos > 1) return false;
        const bool opens_note = i == 0 && (!is_letter(cell[0]) || cell.back() == ':');
        if (opens_note || (width == 2 && (cell.size() > 1 || !is_letter(cell[0])))) return false;
    }
    return !opens_with_digit(after_gap(rest)) && l.text[0] != ';';
}

/// Whether rows that semicolons join make a sound table. Not if the next line may be its last row, mistyped: then the
/// semicolons opened comments, which have pushed that row out.
inline bool is_mended_by_joining(const extent& joined, const line_list& all) {
    return is_sound(joined, all) && !may_be_mistyped_row(*first_filled(joined.below), joined.width);
}

/// Whether the table would be whole without joining, if some lines of text above its end, or the next line, are
/// mistyped rows. Then the semicolons may open comments that keep a row's old values: `12 19 26 33 ; 1 2 3 4`.
inline bool passes_over_mistyped_rows(const extent& joined, const line_list& all) {
    const line* const next = first_filled(joined.below);
    std::size_t rows = joined.lines.size();
    for (const line* l = all.begin(); l <= next; ++l)
        if ((l->kind == line_kind::text || l == next) && may_be_mistyped_row(*l, joined.width)) ++rows;
    return rows > joined.lines.size() && rows * joined.width == joined.wanted;
}

inline extent find_extent(const line_list& all, schema s) {
    extent table = first_lines_of_numbers(all, s);
    if (table.numbers == 0 || is_sound(table, all)) return table;

    // `1 2 3 4; 5 6 7 8` is two rows only if that mends the table, or at least gives it the rows that it lacks.
    std::optional<extent> odd = wrapped_or_joined_rows(all, s, semicolon::opens_comment);
    if (!odd || !is_sound(*odd, all)) {
        const std::optional<extent> joined = wrapped_or_joined_rows(all, s, semicolon::joins_rows);
        if (joined && !passes_over_mistyped_rows(*joined, all) &&
            ((!odd && !table.is_complete()) || is_mended_by_joining(*joined, all)))
            odd = joined;
    }

    if (odd)
        table = *odd;
    else if (table.is_complete())
        discount_damaged_lines(table, s);
    else
        add_lines_for_missing_rows(table, all, s);
    return table;
}

} // namespace att::detail
