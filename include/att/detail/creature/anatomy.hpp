#pragma once

// Which part hangs on which, and what each part, row and point becomes in a mirror.

#include "../../joint.hpp"
#include "../data/grid.hpp"

#include <cstddef>
#include <optional>
#include <utility>

namespace att::detail {

/// The joint that each part's point 0 lies on. C1 links its tail the other way round.
inline constexpr std::optional<joint> parents[] = {
    joint{part::body, 0},            // A head
    {},                              // B body
    joint{part::body, 1},            // C left thigh
    joint{part::left_thigh, 1},      // D left shin
    joint{part::left_shin, 1},       // E left foot
    joint{part::body, 2},            // F right thigh
    joint{part::right_thigh, 1},     // G right shin
    joint{part::right_shin, 1},      // H right foot
    joint{part::body, 3},            // I left upper arm
    joint{part::left_upper_arm, 1},  // J left forearm
    joint{part::body, 4},            // K right upper arm
    joint{part::right_upper_arm, 1}, // L right forearm
    joint{part::body, 5},            // M tail root
    joint{part::tail_root, 1},       // N tail tip
    joint{part::head, 2},            // O left ear
    joint{part::head, 3},            // P right ear
    joint{part::head, 4},            // Q hair
    {},                              // Z
};

/// Swaps M and N in C1, where N is the segment at the body. Any other part or game is left as it is.
constexpr part with_tail_of(game g, part p) {
    if (g != game::c1 || (p != part::tail_root && p != part::tail_tip)) return p;
    return p == part::tail_root ? part::tail_tip : part::tail_root;
}

constexpr std::optional<joint> parent_joint(game g, part p) {
    const std::optional<joint>& parent = lookup(parents, with_tail_of(g, p));
    return g == game::c1 && parent ? joint{with_tail_of(g, parent->part), parent->point} : parent;
}

/// A to L, which every creature has.
constexpr bool is_essential(part p) { return p <= part::right_forearm; }

inline constexpr part_list all_parts = parts_with_letters("abcdefghijklmnopqz");

/// A to Q, which can hang together.
inline constexpr part_list skeletal_parts = parts_of(game::cv);

/// Whether the game looks for the part's file: a head of 10 rows has no joints for ears or hair.
constexpr bool is_loaded(game g, part p) { return has_part(is_tall(g) ? game::cv : game::c2, p); }

inline constexpr std::pair<part, part> twin_parts[] = {
    {part::left_thigh, part::right_thigh},     {part::left_shin, part::right_shin},
    {part::left_foot, part::right_foot},       {part::left_upper_arm, part::right_upper_arm},
    {part::left_forearm, part::right_forearm}, {part::left_ear, part::right_ear}};

constexpr part twin_part(part p) {
    for (const auto& [left, right] : twin_parts)
        if (p == left || p == right) return p == left ? right : left;
    return p;
}

/// The four rows that face right trade places with the four that face left. Front and back rows stay.
constexpr std::size_t twin_row(std::size_t row) { return row < 8 ? (row + 4) % 8 : row; }

inline constexpr std::size_t twin_points[][most_points] = {
    {0, 1, 3, 2, 4},    // head: the ears trade places
    {0, 2, 1, 4, 3, 5}, // body: so do the legs, and the arms
    {0, 1},             // limb
    {0},                // hair
    {0},                // z
};

constexpr std::size_t twin_point(schema s, std::size_t index) {
    return index < s.points() ? lookup(twin_points, s.layout)[index] : index;
}

} // namespace att::detail
