#pragma once

// A table's shape and numbers in one untyped form, so that the algorithms are compiled once for all schemas.

#include "../../point.hpp"
#include "../../schema.hpp"
#include "strings.hpp"

#include <array>
#include <climits>
#include <cstring>
#include <string>

namespace att::detail {

/// The numbers in one row.
constexpr std::size_t width_of(schema s) { return 2 * s.points(); }

/// The numbers in all rows.
constexpr std::size_t numbers_of(schema s) { return s.rows() * width_of(s); }
inline constexpr std::size_t most_numbers = tall_rows * 2 * most_points;

constexpr bool is_part(part p) { return p >= part::head && p <= part::z; }

/// Whether a file of the part may have the layout. Hair exists in two widths.
constexpr bool suits(layout l, part p) {
    return l == lookup(parts, p).layout || (p == part::hair && l == layout::hair);
}

/// "C3 limb", for messages.
inline std::string describe(schema s) { return concat(lookup(games, s.game).title, " ", to_string(s.layout)); }

constexpr std::size_t rows_of(game g) { return lookup(games, g).rows; }

/// A table of 16 rows is called tall, and one of 10 rows short.
constexpr bool is_tall(game g) { return rows_of(g) == tall_rows; }

/// Whether the points of one schema fit the other, as those of a C1 and a C2 limb do.
constexpr bool same_shape(schema a, schema b) { return a.layout == b.layout && a.rows() == b.rows(); }

/// The games keep the low 8 bits of each number.
constexpr int as_the_game_reads(int number) { return static_cast<unsigned char>(number); }
constexpr bool in_range(int number) { return as_the_game_reads(number) == number; }

template <class Wide>
constexpr bool fits_int(Wide value) {
    return value >= INT_MIN && value <= INT_MAX;
}

/// The points are packed row after row, and the cells after them mean nothing. No member checks its indices.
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
    void copy_to(void* packed) const { std::memcpy(packed, cells.data(), numbers() * sizeof(int)); }
    template <class Rows>
    static grid copied_from(att::schema s, const Rows& typed) {
        static_assert(sizeof typed[0] == Rows::value_type::members().size() * sizeof(point));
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
        return index >= lookup(layouts, schema.layout).first_optional && index < points() && always_zero(index);
    }
};

} // namespace att::detail
