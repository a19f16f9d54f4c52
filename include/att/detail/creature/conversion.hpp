#pragma once

// Fits a table into another game's schema.

#include "../../table.hpp"
#include "../text/write_clean.hpp"
#include "arithmetic.hpp"

#include <cstddef>
#include <string>
#include <utility>
#include <vector>

namespace att::detail {

/// The source row for each row of a converted table: the frames that the usual sprite converter keeps.
inline constexpr std::size_t rows_going_up[tall_rows] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 8, 8, 8, 9, 9, 9, 9};
inline constexpr std::size_t rows_going_down[short_rows] = {0, 1, 2, 3, 4, 5, 6, 7, 9, 13};
inline constexpr std::size_t body_rows_going_down[short_rows] = {0, 1, 2, 3, 4, 5, 6, 7, 10, 14};

constexpr std::size_t source_row(schema from, schema to, std::size_t row) {
    if (from.rows() == to.rows()) return row;
    if (from.rows() < to.rows()) return rows_going_up[row];
    return from.layout == layout::body ? body_rows_going_down[row] : rows_going_down[row];
}

inline grid convert(const grid& from, schema to) {
    grid numbers{to};
    for (std::size_t row = 0; row < to.rows(); ++row)
        for (std::size_t index = 0; index < to.points() && index < from.points(); ++index)
            numbers.at(row, index) = from.at(source_row(from.schema, to, row), index);
    return numbers;
}

/// The default style, with all the prose and any doubt. A doubt that rests on the old shape gives way to one that
/// does not: the numbers that drew it go first in the notes.
inline spelling converted_spelling(const grid& from, const spelling& source, schema to) {
    std::string prose = prose_of(source);
    const bool is_transposed = source.breaks == line_breaks::transposed;
    if (is_transposed && to.rows() % width_of(to) != 0) return {bare_rows(from, from.rows()) + prose};

    const line_breaks breaks = is_transposed ? source.breaks : line_breaks::one_row_a_line;
    if (source.notes_stay_beside && !find_notes(prose, {to}).surplus) {
        const std::size_t first = offset_in(prose, find_notes(prose, {from.schema}).surplus.value_or(prose));
        finish_line(prose, usual_line_end);
        return {prose.substr(first) + prose.substr(0, first), 0, {}, breaks};
    }
    return {std::move(prose), 0, {}, breaks, source.notes_stay_beside};
}

inline result<any_table> convert_table(const any_table& t, schema to) {
    const grid& from = grid_of(t);
    const grid numbers = convert(from, to);
    std::vector<diagnostic> warnings = range_warnings(numbers);
    if (!from.has_numbers_of(convert(numbers, from.schema))) warnings.push_back(fault::data_dropped(from.schema, to));
    return {access<any_table>::make(numbers, converted_spelling(from, spelling_of(t), to)), std::move(warnings)};
}

} // namespace att::detail
