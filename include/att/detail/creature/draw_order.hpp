#pragma once

// Which part is drawn over which.

#include "../../pose.hpp"
#include "bones.hpp"

#include <array>
#include <cstddef>
#include <iterator>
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

/// C1's parts from back to front. How its ties fall is assumed, and C2 is assumed to be the same.
inline constexpr std::string_view short_orders[] = {
    "edjcibnfkmglah", // right
    "hglfkbncimdjae", // left
    "mnbfcikgdjlahe", // front
    "bfcikngdjlmahe", // back
};

/// Greater is nearer the viewer. Ears and hair go by the way that the head is turned.
constexpr int tall_depth(part p, facing body, facing head) {
    return lookup(tall_depths, p <= part::tail_tip ? body : head)[static_cast<std::size_t>(p)];
}

/// By depth, and then by letter.
constexpr part_list tall_order(facing body, facing head) {
    constexpr int deepest = 5;
    part_list order;
    for (int depth = -deepest; depth <= deepest; ++depth)
        for (const part p : skeletal_parts)
            if (tall_depth(p, body, head) == depth) order.push_back(p);
    return order;
}

struct orders_of_facing {
    part_list with_short_rows;
    part_list with_tall_rows[std::size(facings)]; ///< for each way that the head is turned
};

/// Sorted at compile time, because assembly runs on every frame.
inline constexpr auto draw_orders = [] {
    std::array<orders_of_facing, std::size(facings)> all{};
    for (std::size_t body = 0; body < all.size(); ++body) {
        for (const char letter : short_orders[body]) all[body].with_short_rows.push_back(*part_of(letter));
        for (std::size_t head = 0; head < all.size(); ++head)
            all[body].with_tall_rows[head] = tall_order(static_cast<facing>(body), static_cast<facing>(head));
    }
    return all;
}();

inline const part_list& back_to_front(game g, facing body, std::size_t head_row) {
    const orders_of_facing& orders = draw_orders.at(static_cast<std::size_t>(body));
    return is_tall(g) ? lookup(orders.with_tall_rows, facing_of(g, head_row)) : orders.with_short_rows;
}

} // namespace att::detail
