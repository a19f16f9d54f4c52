#pragma once

// Shifts, scales and mirrors the numbers of a table, and fits them into another game's schema.

#include "../../result.hpp"
#include "../../table.hpp"
#include "../text/notes.hpp"
#include "../text/write_text.hpp"
#include "anatomy.hpp"
#include "creature_messages.hpp"

#include <cmath>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace att::detail {

/// Holds the sum of two ints exactly, and also a product that is too large for an int.
struct wide_point {
    double x, y;
};

/// Hair that was widened to a limb has real starts, and ends of (0, 0). No true limb ends there in every row.
inline bool is_padding(const grid& numbers, std::size_t index) {
    return numbers.schema.layout == layout::limb && index == 1 && numbers.always_zero(1) && !numbers.always_zero(0);
}

/// Moves each used point to `move(row, point)`. `cause` names the argument to blame for an overflow.
template <class Move>
result<grid> move_points(const grid& numbers, std::string_view cause, Move move) {
    grid moved = numbers;
    for (std::size_t index = 0; index < numbers.points(); ++index) {
        if (numbers.unused(index) || is_padding(numbers, index)) continue;
        for (std::size_t row = 0; row < numbers.rows(); ++row) {
            point& p = moved.at(row, index);
            const wide_point to = move(row, wide_point{static_cast<double>(p.x), static_cast<double>(p.y)});
            if (!fits_int(to.x) || !fits_int(to.y)) return fault::overflow(cause, numbers.schema, row, index);
            p = {static_cast<int>(to.x), static_cast<int>(to.y)};
        }
    }
    return moved;
}

inline result<grid> shift(const grid& numbers, const std::vector<point>& by) {
    if (by.size() != numbers.rows())
        return bad_argument("the shift has ", counted(by.size(), "point"), ", but the table has ", numbers.rows(),
                            " rows");
    return move_points(numbers, "the shift", [&](std::size_t row, wide_point p) {
        return wide_point{p.x + by[row].x, p.y + by[row].y};
    });
}

inline result<grid> scale(const grid& numbers, double factor) {
    if (std::isnan(factor)) return bad_argument("the factor is NaN, not a number");
    if (std::isinf(factor) || factor <= 0) return bad_argument("the factor must be finite and above zero");
    return move_points(numbers, "the factor", [&](std::size_t /*row*/, wide_point p) {
        return wide_point{std::round(p.x * factor), std::round(p.y * factor)};
    });
}

inline result<grid> mirror(const grid& numbers, const std::vector<int>& widths) {
    if (widths.size() < numbers.rows())
        return bad_argument("there are widths for ", counted(widths.size(), "row"), ", but the table has ",
                            numbers.rows());
    for (std::size_t row = 0; row < numbers.rows(); ++row)
        if (widths[row] < 1)
            return bad_argument("the width for row ", row + 1, " is ", widths[row], ", but must be 1 or more");

    result<grid> flipped = move_points(numbers, "the width", [&](std::size_t row, wide_point p) {
        return wide_point{widths[row] - 1 - p.x, p.y};
    });
    if (!flipped) return flipped;
    grid traded{numbers.schema};
    for (std::size_t row = 0; row < numbers.rows(); ++row)
        for (std::size_t index = 0; index < numbers.points(); ++index)
            traded.at(twin_row(row), twin_point(numbers.schema, index)) = flipped->at(row, index);
    return traded;
}

/// A table like `original`, with other numbers.
template <class Table>
result<Table> renumbered(const Table& original, const result<grid>& numbers) {
    if (!numbers) return numbers.diagnostics();
    return {access<Table>::make(*numbers, formatting(formatting_of(original))), range_warnings(*numbers)};
}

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

/// The default style, with all comments and notes. Where the file drew a doubt that the new shape would not draw, the
/// notes are made to open with the doubtful numbers, which draws `extra_numbers` under any schema.
inline formatting converted_formatting(const grid& from, const formatting& source, schema to) {
    std::string notes = text_after_rows(source);
    const bool is_transposed = source.breaks == line_breaks::transposed;
    if (is_transposed && to.rows() % width_of(to) != 0) return {bare_rows(from, from.rows()) + notes};

    const line_breaks breaks = is_transposed ? source.breaks : line_breaks::one_row_a_line;
    if (source.place != notes_place::below && !find_notes(notes, {to}).surplus) {
        const std::size_t first = offset_in(notes, find_notes(notes, {from.schema}).surplus.value_or(notes));
        finish_line(notes, usual_line_end);
        return {notes.substr(first) + notes.substr(0, first), 0, {}, breaks};
    }
    return {std::move(notes), 0, {}, breaks, source.place};
}

inline result<any_table> convert_table(const any_table& t, schema to) {
    const grid& from = grid_of(t);
    const grid numbers = convert(from, to);
    std::vector<diagnostic> warnings = range_warnings(numbers);
    if (!from.has_numbers_of(convert(numbers, from.schema))) warnings.push_back(fault::data_dropped(from.schema, to));
    return {access<any_table>::make(numbers, converted_formatting(from, formatting_of(t), to)), std::move(warnings)};
}

} // namespace att::detail
