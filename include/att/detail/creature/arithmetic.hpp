#pragma once

// Shifts, scales and mirrors the numbers of a table.

#include "../../result.hpp"
#include "../data/access.hpp"
#include "creature_messages.hpp"
#include "left_right.hpp"

#include <cmath>
#include <cstddef>
#include <string_view>
#include <vector>

namespace att::detail {

/// Wide enough to hold the sum of two ints exactly, or a product that no int can.
struct wide_point {
    double x, y;
};

/// Moves each used point to `move(row, point)`. `cause` names the argument to blame for an overflow.
template <class Move>
result<grid> moved(grid numbers, std::string_view cause, Move move) {
    for (std::size_t index = 0; index < numbers.points(); ++index) {
        if (numbers.unused(index)) continue;
        for (std::size_t row = 0; row < numbers.rows(); ++row) {
            point& p = numbers.at(row, index);
            const wide_point to = move(row, wide_point{static_cast<double>(p.x), static_cast<double>(p.y)});
            if (!fits_int(to.x) || !fits_int(to.y)) return fault::overflow(cause, numbers.schema, row, index);
            p = {static_cast<int>(to.x), static_cast<int>(to.y)};
        }
    }
    return numbers;
}

inline result<grid> shift(const grid& numbers, const std::vector<point>& by) {
    if (by.size() != numbers.rows())
        return bad_argument("the shift has ", counted(by.size(), "point"), ", but the table has ", numbers.rows(),
                            " rows");
    return moved(numbers, "the shift", [&](std::size_t row, wide_point p) {
        return wide_point{p.x + by[row].x, p.y + by[row].y};
    });
}

inline result<grid> scale(const grid& numbers, double factor) {
    if (std::isnan(factor)) return bad_argument("the factor is NaN, not a number");
    if (std::isinf(factor) || factor <= 0) return bad_argument("the factor must be finite and above zero");
    return moved(numbers, "the factor", [&](std::size_t /*row*/, wide_point p) {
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

/// A table like `original`, with other numbers.
template <class Table>
result<Table> renumbered(const Table& original, const result<grid>& numbers) {
    if (!numbers) return numbers.diagnostics();
    return {access<Table>::make(*numbers, spelling(spelling_of(original))), range_warnings(*numbers)};
}

} // namespace att::detail
