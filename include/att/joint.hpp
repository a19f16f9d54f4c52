#pragma once

// Plain values that name a place on a creature.

#include "point.hpp"
#include "schema.hpp"

#include <cstddef>

namespace att {

/// One point of one part.
struct joint {
    att::part part{};
    std::size_t point = 0;

    friend constexpr bool operator==(joint a, joint b) { return a.part == b.part && a.point == b.point; }
    friend constexpr bool operator!=(joint a, joint b) { return !(a == b); }
};

/// One x y pair of a creature.
struct spot {
    att::part part{};
    std::size_t row = 0;
    std::size_t point = 0;

    friend constexpr bool operator==(spot a, spot b) {
        return a.part == b.part && a.row == b.row && a.point == b.point;
    }
    friend constexpr bool operator!=(spot a, spot b) { return !(a == b); }

    /// By the part, then the row, then the point.
    friend constexpr bool operator<(spot a, spot b) {
        if (a.part != b.part) return a.part < b.part;
        return a.row != b.row ? a.row < b.row : a.point < b.point;
    }
    friend constexpr bool operator>(spot a, spot b) { return b < a; }
    friend constexpr bool operator<=(spot a, spot b) { return !(b < a); }
    friend constexpr bool operator>=(spot a, spot b) { return !(a < b); }
};

/// One image to draw.
struct placed_part {
    att::part part{};
    std::size_t row = 0; ///< of its table; that image fits, though the game may pick another for ears and hair
    point origin{};      ///< where its image's top left goes
};

} // namespace att
