#pragma once

// Finds the start of the notes, which are all that follows a table's last number, and whether they cast doubt on it.

#include "../data/formatting.hpp"
#include "choose_schema.hpp"
#include "extent.hpp"
#include "lines.hpp"

#include <cstddef>
#include <optional>
#include <string_view>

namespace att::detail {

/// How the rows were typed, as far as that changes what the notes mean.
struct row_habits {
    bool has_comment_lines = false;   ///< between the rows
    bool semicolon_is_comment = true; ///< false if semicolons may separate the last row's numbers
};

inline row_habits habits_of(const extent& table) {
    if (table.numbers == 0) return {};
    return {table.has_comment_lines, table.lines.back().source->has_comment_after(table.lines.back().numbers)};
}

/// The notes start at the first byte after the table's last number that is not whitespace, nor a separator that ends
/// its line.
constexpr std::string_view notes_in(std::string_view after_rows) {
    const std::string_view rest = after_gap(after_rows);
    std::string_view notes = rest.empty() || is_line_end(rest[0]) ? rest : after_rows;
    while (!notes.empty() && (is_blank(notes[0]) || is_line_end(notes[0]))) notes.remove_prefix(1);
    return notes;
}

struct notes_found {
    std::string_view text;                     ///< runs to the end of the file
    std::optional<std::string_view> surplus{}; ///< the numbers that draw `extra_numbers`
    notes_place place = notes_place::below;
};

/// In a file whose rows have comments, the text that opens the notes may be one more comment, with a row too many below
/// it. This finds the first numbers below that text, if they make whole rows. A whole table there is an older copy.
inline std::optional<std::string_view> rows_behind_comments(const line* l, schema s) {
    while (l->exists() && !holds_numbers(*l)) ++l;
    if (!looks_like_surplus(*l)) return std::nullopt;
    const std::string_view first = after_gap(l->text);
    std::size_t cells = 0;
    std::size_t copied = 0;           // without lines such as `2005 edition`, which are no part of a table
    std::size_t copied_if_joined = 0; // semicolons may join rows here too
    bool makes_rows = false;
    for (; l->cells > 0; l = first_filled(l + 1)) {
        cells += l->cells_for(width_of(s));
        makes_rows = makes_rows || cells % width_of(s) == 0;
        if (!holds_numbers(*l)) continue;
        copied += l->cells_for(width_of(s));
        copied_if_joined += l->cells;
    }
    const bool is_older_copy = copied >= numbers_of(s) || copied_if_joined == numbers_of(s);
    return makes_rows && !is_older_copy ? std::optional(first) : std::nullopt;
}

/// If 10 rows were only a guess, a row's worth of numbers anywhere in the notes may belong to a table of 16. So may
/// fewer numbers, if the file breaks off in them.
inline std::optional<std::string_view> rows_in_notes(const line* l, const choice& chosen) {
    if (!chosen.may_be_taller()) return std::nullopt;
    for (std::size_t cells = 0; l->exists(); ++l) {
        const bool is_bare = looks_like_surplus(*l) && !has_letter(l->text);
        cells += is_bare ? l->cells : 0;
        if (looks_like_row(*l, chosen.schema) || cells >= width_of(chosen.schema) || (is_bare && l->is_last))
            return after_gap(l->text);
    }
    return std::nullopt;
}

/// `after_rows` is all that follows the table's last number, and `below` the line after the one that holds that.
inline notes_found find_notes(std::string_view after_rows, const line* below, const choice& chosen, row_habits habits) {
    const std::string_view notes = notes_in(after_rows);
    const line beside = parse_line(first_line(after_rows));

    const bool is_comment = habits.semicolon_is_comment && opens_with_semicolon(beside.text);
    if (!is_comment && (first_number(after_gap(beside.text)) || looks_like_surplus(beside)))
        return {notes, after_gap(beside.text), notes_place::in_last_row};

    below = first_filled(below);
    if (looks_like_surplus(*below))
        return {notes, after_gap(below->text), beside.is_empty() ? notes_place::below : notes_place::beside};
    if (!beside.is_empty() || (habits.has_comment_lines && parse_line(first_line(notes)).kind == line_kind::text))
        if (const auto rows = rows_behind_comments(below, chosen.schema)) return {notes, rows, notes_place::beside};
    return {notes, rows_in_notes(below, chosen)};
}

/// The same for a text that has not been split into lines.
inline notes_found find_notes(std::string_view after_rows, const choice& chosen, row_habits habits = {}) {
    plain_line_list lines; // without their numbers, which would take as much stack again
    split_lines(after_rows, lines);
    return find_notes(after_rows, lines.begin() + 1, chosen, habits);
}

} // namespace att::detail
