#pragma once

// What a read reports: the list of its diagnostics, and the search for one mistake behind all of a file's errors.

#include "../../diagnostic.hpp"
#include "extent.hpp"
#include "places.hpp"
#include "read_messages.hpp"

#include <charconv>
#include <cstddef>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

namespace att::detail {

/// A read's diagnostics, at most 100. When the list is full, an error or a new kind of warning takes the place of a
/// warning whose code is already listed. So the limit hides no damaged line and no kind of fault.
class findings {
public:
    explicit findings(std::string_view text) : text_(text), counter_(text) {}

    /// Whether `add` would keep such a warning. Ask before building one that a file can have a great many of.
    bool admits(code warning) const { return all_.size() < most || (codes_ & bit_of(warning)) == 0; }

    /// Call in file order. `where` is a view of the text; without it the diagnostic is about the whole file.
    void add(std::optional<std::string_view> where, diagnostic&& d, std::optional<std::size_t> row = {},
             std::optional<std::size_t> point = {}) {
        if (d.severity == severity::warning && !admits(d.code)) return;
        if (all_.size() == most) drop_last_repeated_warning();
        codes_ |= bit_of(d.code);
        d.row = row;
        d.point = point;
        if (where) {
            counter_.move_to(offset_in(text_, *where));
            counter_.mark(d);
        }
        all_.push_back(std::move(d));
    }

    std::vector<diagnostic> finish() { return std::move(all_); }

private:
    static constexpr std::size_t most = 100;
    static constexpr unsigned long long bit_of(code c) { return 1ULL << static_cast<unsigned>(c); }

    void drop_last_repeated_warning() {
        auto last_repeat = all_.end();
        unsigned long long seen = 0;
        for (auto d = all_.begin(); d != all_.end(); seen |= bit_of(d++->code))
            if (d->severity == severity::warning && (seen & bit_of(d->code)) != 0) last_repeat = d;
        all_.erase(last_repeat); // there is one: a full list has more entries than there can be errors and codes
    }

    std::string_view text_;
    line_counter counter_;
    std::vector<diagnostic> all_;
    unsigned long long codes_ = 0; ///< a bit for each that was added
};

/// How many numbers open the text.
inline std::size_t count_numbers(std::string_view text) {
    std::size_t count = 0;
    for (; const number found = first_number(text); ++count) text = after_gap(text_after(text, found.digits.size()));
    return count;
}

/// As many lines as a row has numbers, each with as many numbers as there are rows.
inline bool looks_swapped(const extent& table, const choice& chosen) {
    const std::size_t length = table.lines[0].source->cells;
    std::size_t lines = 0;
    while (lines < table.lines.size() && table.lines[lines].source->cells == length) ++lines;

    const auto is_swapped = [&](schema s) { return length == s.rows() && lines == width_of(s); };
    const auto is_swapped_in_game = [&](schema s) {
        if (chosen.is_guess) return is_swapped(s) || is_swapped(with_tall_rows(s));
        return is_swapped({chosen.schema.game, s.layout});
    };
    return first_schema({}, is_swapped_in_game) != nullptr;
}

/// Each row has one cell too many, and the first ones count up: `1`, `2`, or `1.`, `2.`.
inline bool looks_numbered(const extent& table) {
    std::optional<std::size_t> last;
    for (const table_line& each : table.lines) {
        const std::string_view first = after_gap(each.source->text);
        std::size_t label = 0;
        std::from_chars(first.data(), first.data() + first.size(), label);
        if ((last && label != *last + 1) || count_numbers(next_cell(first)) != table.width) return false;
        last = label;
    }
    return table.lines.size() > 1;
}

/// Semicolons between the cells, and a comma between two digits: `76,5;22`.
inline bool looks_decimal(std::string_view text) {
    bool has_semicolon = false;
    bool has_comma = false;
    for (std::size_t i = 1; i + 1 < text.size(); ++i) {
        const bool is_between_digits = is_digit(text[i - 1]) && is_digit(text[i + 1]);
        has_semicolon = has_semicolon || (is_between_digits && text[i] == ';');
        has_comma = has_comma || (is_between_digits && text[i] == ',');
    }
    return has_semicolon && has_comma;
}

/// Gives the first error a better help, if there is one. A semicolon that it blames is no sign of decimal commas.
inline void name_likely_cause(std::vector<diagnostic>& found, const extent& table, const choice& chosen,
                              bool blames_semicolon) {
    if (table.numbers == 0) return;
    auto first = found.begin();
    while (first->severity != severity::error) ++first;
    std::string_view cause;
    if (looks_swapped(table, chosen))
        cause = fault::swapped_help;
    else if (looks_numbered(table))
        cause = fault::numbered_help;
    else if (!blames_semicolon && looks_decimal(first->excerpt))
        cause = fault::decimal_comma_help;
    if (!cause.empty()) first->help = cause;
}

/// In a file with no rows: the text that stands before the numbers of some line, such as `Row 1:`. Two numbers in a run
/// are likelier a row than one is.
inline std::optional<std::string_view> label_before_numbers(const line_list& all) {
    for (const std::size_t least : {2U, 1U}) {
        for (const line& l : all) {
            const std::string_view rest = after_blanks(l.text);
            for (std::size_t at = 1; at < rest.size(); ++at)
                if (!is_digit(rest[at - 1]) && is_digit(rest[at]) && count_numbers(text_after(rest, at)) >= least)
                    return rest.substr(0, rest.find_last_not_of(" \t", at - 1) + 1);
        }
    }
    return std::nullopt;
}

} // namespace att::detail
