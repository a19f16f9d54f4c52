#pragma once

// A table's numbers in one untyped form, so that the algorithms are compiled once for all schemas.

#include "../schema.hpp"

#include <array>
#include <cstddef>
#include <cstring>

namespace att {

/// A place on an image: (0, 0) is its top left, x runs right and y runs down.
struct point {
    int x = 0;
    int y = 0;

    friend constexpr bool operator==(point a, point b) { return a.x == b.x && a.y == b.y; }
    friend constexpr bool operator!=(point a, point b) { return !(a == b); }
    friend constexpr point operator+(point a, point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr point operator-(point a, point b) { return {a.x - b.x, a.y - b.y}; }
};

namespace detail {

/// The games keep the low 8 bits of each number.
constexpr int as_the_game_reads(int number) { return static_cast<unsigned char>(number); }
constexpr bool in_range(int number) { return as_the_game_reads(number) == number; }

/// Unchecked. The points are packed row after row; the cells after them mean nothing.
struct grid {
    att::schema schema{};
    std::array<point, tall_rows * most_points> cells{};

    std::size_t rows() const { return schema.rows(); }
    std::size_t points() const { return schema.points(); }

    point& at(std::size_t row, std::size_t index) { return cells[row * points() + index]; }
    const point& at(std::size_t row, std::size_t index) const { return cells[row * points() + index]; }

    /// The n-th number of the file.
    int& number(std::size_t n) { return n % 2 == 0 ? cells[n / 2].x : cells[n / 2].y; }
    int number(std::size_t n) const { return n % 2 == 0 ? cells[n / 2].x : cells[n / 2].y; }
    std::size_t numbers() const { return rows() * width_of(schema); }

    /// The other grid must have as many rows and points.
    bool has_numbers_of(const grid& other) const {
        return std::memcmp(cells.data(), other.cells.data(), numbers() * sizeof(int)) == 0;
    }

    bool always_zero(std::size_t index) const {
        for (std::size_t row = 0; row < rows(); ++row)
            if (at(row, index) != point{}) return false;
        return true;
    }

    /// A body's tail and a head's ears and hair are unused when they are (0, 0) in every row.
    bool unused(std::size_t index) const {
        return index >= lookup(layouts, schema.layout).first_socket && always_zero(index);
    }
};

} // namespace detail
} // namespace att
