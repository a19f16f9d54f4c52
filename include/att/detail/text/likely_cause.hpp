#pragma once

// Looks at a whole damaged file for the one mistake behind all its errors.

#include "extent.hpp"
#include "read_messages.hpp"

#include <charconv>
#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

namespace att::detail {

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
    return first_schema({}, is_swapped_in_game).has_value();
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

/// Gives the first error a better help, if there is one. The table must have a line.
inline void name_likely_cause(std::vector<diagnostic>& found, const extent& table, const choice& chosen) {
    const bool is_swapped = looks_swapped(table, chosen);
    if (!is_swapped && !looks_numbered(table)) return;
    auto first = found.begin();
    while (first->severity != severity::error) ++first;
    first->help = is_swapped ? fault::swapped_help : fault::numbered_help;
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
