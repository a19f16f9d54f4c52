#pragma once

// A table's numbers in one untyped form, so that the algorithms are compiled once for all schemas.

#include "../../point.hpp"
#include "schema_fit.hpp"

#include <array>
#include <climits>
#include <cstddef>
#include <cstring>

namespace att::detail {

/// The games keep the low 8 bits of each number.
constexpr int as_the_game_reads(int number) { return static_cast<unsigned char>(number); }
constexpr bool in_range(int number) { return as_the_game_reads(number) == number; }

template <class Wide>
constexpr bool fits_int(Wide value) {
    return value >= INT_MIN && value <= INT_MAX;
}

/// Unchecked. The points are packed row after row; the cells after them mean nothing.
struct grid {
    att::schema schema{};
    std::array<point, tall_rows * most_points> cells{};

    std::size_t rows() const { return schema.rows(); }
    std::size_t points() const { return schema.points(); }

    point& at(std::size_t row, std::size_t index) { return cells[row * points() + index]; }
    const point& at(std::size_t row, std::size_t index) const { return cells[row * points() + index]; }

    point* begin() { return cells.data(); }
    const point* begin() const { return cells.data(); }
    point* end() { return begin() + rows() * points(); }
    const point* end() const { return begin() + rows() * points(); }

    /// The n-th number of the file.
    int& number(std::size_t n) { return n % 2 == 0 ? cells[n / 2].x : cells[n / 2].y; }
    int number(std::size_t n) const { return n % 2 == 0 ? cells[n / 2].x : cells[n / 2].y; }
    std::size_t numbers() const { return numbers_of(schema); }

    /// To and from the rows of a typed table, which are packed points too.
    template <class Rows>
    void copy_to(Rows& typed) const {
        static_assert(sizeof typed[0] == Rows::value_type::members().size() * sizeof(point));
        std::memcpy(static_cast<void*>(typed.data()), cells.data(), typed.size() * sizeof typed[0]);
    }
    template <class Rows>
    static grid copied_from(att::schema s, const Rows& typed) {
        grid copy{s};
        std::memcpy(static_cast<void*>(copy.cells.data()), typed.data(), typed.size() * sizeof typed[0]);
        return copy;
    }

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
        return index >= lookup(layouts, schema.layout).first_socket && index < points() && always_zero(index);
    }
};

} // namespace att::detail
