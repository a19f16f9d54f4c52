#pragma once

// Which part is drawn over which.

#include "../pose.hpp"
#include "../schema.hpp"

#include <string_view>

namespace att::detail {

/// C3's depths of the parts A to Q, for each facing. CV is assumed to be the same.
inline constexpr int tall_depths[][part_count - 1] = {
    {2, 0, -1, -2, -1, 1, 2, 3, -1, -2, 2, 3, -1, 0, -3, 3, 2},
    {2, 0, 1, 2, 3, -1, -2, -1, 2, 3, -1, -2, -1, 0, 3, -3, 2},
    {3, 0, -1, 0, 1, -1, 0, 1, -1, 1, -1, 1, -1, -2, -5, -5, -4},
    {1, 0, -1, -2, -3, -1, -2, -3, -1, -2, -1, -2, 1, 2, 1, 1, 2},
};

/// C1's parts from back to front, for each facing. How its ties fall is assumed, and C2 is assumed to be the same.
inline constexpr std::string_view short_orders[] = {"edjcibnfkmglah", "hglfkbncimdjae", "mnbfcikgdjlahe",
                                                    "bfcikngdjlmahe"};

/// Greater is nearer the viewer. Ears and hair go by the way that the head is turned.
inline int depth_of(game g, const pose& stance, part p) {
    if (!is_tall(g)) return static_cast<int>(lookup(short_orders, stance.facing()).find(letter_of(p)));
    const facing seen = has_part(game::c3, p) ? stance.facing() : facing_of(g, stance.row(g, part::head));
    return lookup(lookup(tall_depths, seen), p);
}

} // namespace att::detail
