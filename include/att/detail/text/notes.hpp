#pragma once

// Where the notes start, and whether they cast doubt on the table.

#include "choose_schema.hpp"
#include "lines.hpp"

#include <cstddef>
#include <optional>
#include <string_view>

namespace att::detail {

/// Two or more numbers, even with a slip among them; or one of up to three digits on a line with no letter, which may
/// be a row that was cut off.
inline bool looks_like_surplus(const line& l) {
    if (l.cells >= (l.numbers.count > 0 ? 2U : 3U)) return true;
    if (l.numbers.count == 0 || has_letter(l.text)) return false;
    const int value = first_number(after_gap(l.text))->value;
    return value > -1000 && value < 1000;
}

inline bool opens_with_surplus(std::string_view notes) {
    const line first(notes);
    return looks_like_surplus(first.is_empty() ? first.next_filled() : first);
}

struct notes_found {
    std::string_view text;                     ///< runs to the end of the file
    std::optional<std::string_view> surplus{}; ///< the numbers that draw `extra_numbers`
    bool is_in_last_row = false;               ///< of the surplus
    bool stay_beside = false;                  ///< see `spelling`
};

/// Where rows have comments, a row too many stands behind one. So the first numbers after the text that opens the
/// notes count as surplus if they make whole rows, but fewer than an older copy of the table would.
inline std::optional<std::string_view> rows_behind_comments(line l, schema s) {
    while (l && !holds_numbers(l)) l = l.next();
    if (!looks_like_surplus(l)) return std::nullopt;
    const std::string_view first = after_gap(l.text);
    std::size_t cells = 0;
    bool makes_rows = false;
    for (; l.cells > 0; l = l.next_filled()) {
        cells += l.cells;
        makes_rows = makes_rows || cells % width_of(s) == 0;
    }
    return makes_rows && cells < numbers_of(s) ? std::optional(first) : std::nullopt;
}

/// Under a guess of 10 rows, a row's worth of numbers anywhere in the notes may belong to a table of 16. So may fewer,
/// if the file ends in them.
inline std::optional<std::string_view> rows_in_notes(line l, const choice& chosen) {
    if (!chosen.is_guess || is_tall(chosen.schema.game)) return std::nullopt;
    for (std::size_t cells = 0; l; l = l.next()) {
        const bool is_bare = looks_like_surplus(l) && !has_letter(l.text);
        cells += is_bare ? l.cells : 0;
        if (looks_like_row(l, chosen.schema) || cells >= width_of(chosen.schema) || (is_bare && l.is_last))
            return after_gap(l.text);
    }
    return std::nullopt;
}

/// `after_rows` is all that follows the table's last number.
inline notes_found find_notes(std::string_view after_rows, const choice& chosen, bool has_comment_lines = false) {
    const auto is_ink = [](char c) { return !is_blank(c) && !is_line_end(c); };
    if (index_where(after_rows, is_ink) == after_rows.size()) return {after_rows.substr(after_rows.size())};

    const line beside(after_rows);
    line first = beside.is_empty() ? beside.next() : beside;
    while (first && first.kind == line_kind::blank) first = first.next();
    if (!first) return {after_rows.substr(after_rows.size())};

    const std::string_view notes = after_rows.substr(offset_in(after_rows, after_blanks(first.text)));
    if (first_number(after_gap(beside.text)) || looks_like_surplus(beside))
        return {notes, after_gap(beside.text), true, true};

    const line below = beside.next_filled();
    if (looks_like_surplus(below)) return {notes, after_gap(below.text), false, !beside.is_empty()};
    if (!beside.is_empty() || (has_comment_lines && first.kind == line_kind::text))
        if (const auto rows = rows_behind_comments(below, chosen.schema)) return {notes, rows, false, true};
    return {notes, rows_in_notes(below, chosen)};
}

} // namespace att::detail
