#pragma once

// New tables from old. Notes survive, unused points stay (0, 0), and a result outside 0-255 is a warning.

#include "detail/advice.hpp"
#include "detail/twins.hpp"
#include "result.hpp"
#include "table.hpp"

#include <climits>
#include <cmath>
#include <cstddef>
#include <string_view>
#include <utility>
#include <vector>

namespace att {

/// The same part on the other side. The head, the body, the tail, the hair and Z are their own opposites.
constexpr part opposite(part p) { return detail::twin_part(p); }

namespace detail {

/// Wide enough to hold the sum of two ints exactly, or a product that no int can.
struct wide_point {
    double x, y;
};

/// Moves each used point to `move(row, point)`. `cause` names the argument to blame for an overflow.
template <class Move>
result<grid> moved(grid numbers, std::string_view cause, Move move) {
    const auto fits = [](double value) { return value >= INT_MIN && value <= INT_MAX; };
    for (std::size_t index = 0; index < numbers.points(); ++index) {
        if (numbers.unused(index)) continue;
        for (std::size_t row = 0; row < numbers.rows(); ++row) {
            point& p = numbers.at(row, index);
            const wide_point to = move(row, wide_point{static_cast<double>(p.x), static_cast<double>(p.y)});
            if (!fits(to.x) || !fits(to.y))
                return about(row, index,
                             fault::bad_argument(cause, " would move ", describe(numbers.schema, row, index),
                                                 " beyond the range of an int"));
            p = {static_cast<int>(to.x), static_cast<int>(to.y)};
        }
    }
    return numbers;
}

inline result<grid> shift(const grid& numbers, const std::vector<point>& by) {
    if (by.size() != numbers.rows())
        return fault::bad_argument("the shift has ", counted(by.size(), "point"), ", but the table has ",
                                   numbers.rows(), " rows");
    return moved(numbers, "the shift", [&](std::size_t row, wide_point p) {
        return wide_point{p.x + by[row].x, p.y + by[row].y};
    });
}

inline result<grid> scale(const grid& numbers, double factor) {
    if (std::isnan(factor)) return fault::bad_argument("the factor is NaN, not a number");
    if (std::isinf(factor) || factor <= 0) return fault::bad_argument("the factor must be finite and above zero");
    return moved(numbers, "the factor", [&](std::size_t /*row*/, wide_point p) {
        return wide_point{std::round(p.x * factor), std::round(p.y * factor)};
    });
}

inline result<grid> mirror(const grid& numbers, const std::vector<int>& widths) {
    if (widths.size() < numbers.rows())
        return fault::bad_argument("there are widths for ", counted(widths.size(), "row"), ", but the table has ",
                                   numbers.rows());
    for (std::size_t row = 0; row < numbers.rows(); ++row)
        if (widths[row] < 1)
            return fault::bad_argument("the width for row ", row + 1, " is ", widths[row], ", but must be 1 or more");

    result<grid> flipped = moved(numbers, "the width", [&](std::size_t row, wide_point p) {
        return wide_point{widths[row] - 1 - p.x, p.y};
    });
    if (!flipped) return flipped;
    grid traded{numbers.schema};
    for (std::size_t row = 0; row < numbers.rows(); ++row)
        for (std::size_t index = 0; index < numbers.points(); ++index)
            traded.at(twin_row(row), twin_point(numbers.schema, index)) = flipped->at(row, index);
    return traded;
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

inline std::vector<diagnostic> range_warnings(const grid& numbers) {
    std::vector<diagnostic> warnings;
    for (std::size_t row = 0; row < numbers.rows(); ++row)
        for (std::size_t index = 0; index < numbers.points(); ++index)
            for (const int number : {numbers.at(row, index).x, numbers.at(row, index).y})
                if (!in_range(number)) warnings.push_back(fault::out_of_range(numbers.schema, row, index, number));
    return warnings;
}

/// A table like `original`, with other numbers.
template <class Table>
result<Table> renumbered(const Table& original, const result<grid>& numbers) {
    if (!numbers) return numbers.diagnostics();
    return {access<Table>::make(*numbers, spelling(access<Table>::spelling_of(original))), range_warnings(*numbers)};
}

} // namespace detail

/// Moves each row by its own point: for sprites whose canvases grew. Takes exactly one point a row.
template <class Table>
result<Table> shifted(const Table& t, const std::vector<point>& by) {
    return detail::renumbered(t, detail::shift(detail::access<Table>::grid_of(t), by));
}

/// Moves every row alike.
template <class Table>
result<Table> shifted(const Table& t, point by) {
    return att::shifted(t, std::vector<point>(detail::access<Table>::grid_of(t).rows(), by));
}

/// Multiplies by a factor above zero. Halves round away from zero.
template <class Table>
result<Table> scaled(const Table& t, double factor) {
    return detail::renumbered(t, detail::scale(detail::access<Table>::grid_of(t), factor));
}

/// The table of the opposite part, from the widths of this part's images: one a row, or more.
template <class Table>
result<Table> mirrored(const Table& t, const std::vector<int>& widths) {
    return detail::renumbered(t, detail::mirror(detail::access<Table>::grid_of(t), widths));
}

/// The table for another game, in the default style. It moves no joint, and points that it adds are (0, 0).
/// Outside CV, hair widens to a limb. Warns `data_dropped` if converting back would not restore every point.
inline result<any_table> converted(const any_table& t, game to) {
    using namespace detail;
    const grid& from = access<any_table>::grid_of(t);
    const grid numbers =
        convert(from, from.schema.layout == layout::hair ? schema_of(to, part::hair) : schema{to, from.schema.layout});

    std::vector<diagnostic> warnings = range_warnings(numbers);
    if (!from.has_numbers_of(convert(numbers, from.schema)))
        warnings.push_back(fault::data_dropped(from.schema, numbers.schema));
    return {access<any_table>::make(numbers, {access<any_table>::spelling_of(t).prose()}), std::move(warnings)};
}

} // namespace att
