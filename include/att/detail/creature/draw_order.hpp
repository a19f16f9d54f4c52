#pragma once

// Which part is drawn over which.

#include "../../pose.hpp"

#include <string_view>

namespace att::detail {

/// C3's depths. CV is assumed to be the same.
// clang-format off
inline constexpr int tall_depths[][part_count - 1] = {
//   A  B   C   D   E   F   G   H   I   J   K   L   M   N   O   P   Q
    {2, 0, -1, -2, -1,  1,  2,  3, -1, -2,  2,  3, -1,  0, -3,  3,  2}, // right
    {2, 0,  1,  2,  3, -1, -2, -1,  2,  3, -1, -2, -1,  0,  3, -3,  2}, // left
    {3, 0, -1,  0,  1, -1,  0,  1, -1,  1, -1,  1, -1, -2, -5, -5, -4}, // front
    {1, 0, -1, -2, -3, -1, -2, -3, -1, -2, -1, -2,  1,  2,  1,  1,  2}, // back
};
// clang-format on
static_assert(covers(tall_depths, facing::back));

/// C1's parts from back to front. How its ties fall is assumed, and C2 is assumed to be the same.
inline constexpr std::string_view short_orders[] = {
    "edjcibnfkmglah", // right
    "hglfkbncimdjae", // left
    "mnbfcikgdjlahe", // front
    "bfcikngdjlmahe", // back
};
static_assert(covers(short_orders, facing::back));

/// Greater is nearer the viewer. Ears and hair go by the way that the head is turned.
inline int depth_of(game g, const pose& stance, part p) {
    if (!is_tall(g)) return static_cast<int>(lookup(short_orders, stance.facing()).find(letter_of(p)));
    const facing seen = has_part(game::c3, p) ? stance.facing() : facing_of(g, stance.row(g, part::head));
    return lookup(lookup(tall_depths, seen), p);
}

} // namespace att::detail
