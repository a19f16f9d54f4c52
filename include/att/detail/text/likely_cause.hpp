#pragma once

// Looks at a whole damaged file for the one mistake behind all its errors.

#include "read_messages.hpp"
#include "row_plan.hpp"

#include <charconv>
#include <cstddef>
#include <optional>
#include <string_view>

namespace att::detail {

/// As many lines as a row has numbers, each with as many numbers as there are rows.
inline bool looks_swapped(const row_plan& plan, const choice& chosen) {
    const std::size_t length = line(plan.lines[0].text).cells;
    std::size_t lines = 0;
    while (lines < plan.lines.size() && line(plan.lines[lines].text).cells == length) ++lines;

    const auto is_swapped = [&](schema s) { return length == s.rows() && lines == width_of(s); };
    const auto is_swapped_in_game = [&](schema s) {
        if (chosen.is_guess) return is_swapped(s) || is_swapped(with_tall_rows(s));
        return is_swapped({chosen.schema.game, s.layout});
    };
    return first_schema({}, is_swapped_in_game).has_value();
}

/// Each row has one cell too many, and the first ones count up: `1`, `2`, or `1.`, `2.`.
inline bool looks_numbered(const row_plan& plan, std::size_t width) {
    std::optional<std::size_t> last;
    for (const planned_line& planned : plan.lines) {
        const std::string_view first = after_gap(planned.text);
        std::size_t label = 0;
        std::from_chars(first.data(), first.data() + first.size(), label);
        if ((last && label != *last + 1) || first_numbers(next_cell(first)).count != width) return false;
        last = label;
    }
    return plan.lines.size() > 1;
}

/// A better help for the first error, if there is one.
inline std::optional<std::string_view> likely_cause(const row_plan& plan, const choice& chosen) {
    if (looks_swapped(plan, chosen)) return fault::swapped_help;
    if (looks_numbered(plan, width_of(chosen.schema))) return fault::numbered_help;
    return std::nullopt;
}

/// In a file with no rows: what stands before the numbers of the first line that has at least `count` in a run.
inline std::optional<std::string_view> label_before_numbers(std::string_view text, std::size_t count) {
    for (line l = first_line(text); l; l = l.next()) {
        const std::string_view rest = after_blanks(l.text);
        for (std::size_t at = 1; at < rest.size(); ++at)
            if (!is_digit(rest[at - 1]) && is_digit(rest[at]) && first_numbers(rest.substr(at)).count >= count)
                return rest.substr(0, rest.find_last_not_of(" \t", at - 1) + 1);
    }
    return std::nullopt;
}

} // namespace att::detail
