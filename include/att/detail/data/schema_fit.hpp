#pragma once

// Which schemas go with which parts and with each other.

#include "../../schema.hpp"
#include "concat.hpp"

#include <cstddef>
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
constexpr bool is_tall(game g) { return rows_of(g) == tall_rows; }

/// Whether points fit either schema, as those of a C1 and a C2 limb do.
constexpr bool same_shape(schema a, schema b) { return a.layout == b.layout && a.rows() == b.rows(); }

} // namespace att::detail
