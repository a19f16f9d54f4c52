#pragma once

// Which part hangs on which.

#include "../../joint.hpp"
#include "../data/schema_fit.hpp"

#include <cstddef>
#include <optional>

namespace att::detail {

struct bone_facts {
    std::optional<joint> parent{};
    std::optional<joint> c1_parent{}; ///< where it differs: C1 links its tail the other way round
};

inline constexpr bone_facts bones[] = {
    {joint{part::body, 0}},                            // A head
    {},                                                // B body
    {joint{part::body, 1}},                            // C left thigh
    {joint{part::left_thigh, 1}},                      // D left shin
    {joint{part::left_shin, 1}},                       // E left foot
    {joint{part::body, 2}},                            // F right thigh
    {joint{part::right_thigh, 1}},                     // G right shin
    {joint{part::right_shin, 1}},                      // H right foot
    {joint{part::body, 3}},                            // I left upper arm
    {joint{part::left_upper_arm, 1}},                  // J left forearm
    {joint{part::body, 4}},                            // K right upper arm
    {joint{part::right_upper_arm, 1}},                 // L right forearm
    {joint{part::body, 5}, joint{part::tail_tip, 1}},  // M tail root
    {joint{part::tail_root, 1}, joint{part::body, 5}}, // N tail tip
    {joint{part::head, 2}},                            // O left ear
    {joint{part::head, 3}},                            // P right ear
    {joint{part::head, 4}},                            // Q hair
    {},                                                // Z
};

constexpr std::optional<joint> parent_joint(game g, part p) {
    const bone_facts& bone = lookup(bones, p);
    return g == game::c1 && bone.c1_parent ? bone.c1_parent : bone.parent;
}

/// Between a part and the file that plays it in C1, where N is the segment at the body.
constexpr part with_tail_of(game g, part p) {
    if (g != game::c1 || (p != part::tail_root && p != part::tail_tip)) return p;
    return p == part::tail_root ? part::tail_tip : part::tail_root;
}

/// A to L, which every creature has.
constexpr bool is_essential(part p) { return p <= part::right_forearm; }

inline constexpr part_list all_parts = [] {
    part_list all;
    for (std::size_t i = 0; i < part_count; ++i) all.push_back(static_cast<part>(i));
    return all;
}();

/// A to Q, which can hang together.
inline constexpr part_list skeletal_parts = parts_of(game::cv);

/// Whether the game looks for the part's file: a head of 10 rows has no joints for ears or hair.
constexpr bool is_loaded(game g, part p) { return has_part(is_tall(g) ? game::cv : game::c2, p); }

} // namespace att::detail
