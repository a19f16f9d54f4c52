#pragma once

// Fits a table into another game's schema.

#include "../../table.hpp"
#include "arithmetic.hpp"

#include <cstddef>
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

inline result<any_table> convert_table(const any_table& t, schema to) {
    const grid& from = grid_of(t);
    const grid numbers = convert(from, to);
    std::vector<diagnostic> warnings = range_warnings(numbers);
    if (!from.has_numbers_of(convert(numbers, from.schema))) warnings.push_back(fault::data_dropped(from.schema, to));
    return {access<any_table>::make(numbers, {spelling_of(t).prose()}), std::move(warnings)};
}

} // namespace att::detail
