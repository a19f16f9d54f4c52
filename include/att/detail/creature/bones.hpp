#pragma once

// Which part hangs on which.

#include "../data/schema_fit.hpp"

#include <cstddef>
#include <optional>

namespace att::detail {

/// The point of another part that a part's point 0 lies on.
struct socket {
    att::part part;
    std::size_t point;
};

struct bone_facts {
    std::optional<socket> parent{};
    std::optional<socket> c1_parent{}; ///< where it differs: C1 links its tail the other way round
};

inline constexpr bone_facts bones[] = {
    {socket{part::body, 0}},                             // A head
    {},                                                  // B body
    {socket{part::body, 1}},                             // C left thigh
    {socket{part::left_thigh, 1}},                       // D left shin
    {socket{part::left_shin, 1}},                        // E left foot
    {socket{part::body, 2}},                             // F right thigh
    {socket{part::right_thigh, 1}},                      // G right shin
    {socket{part::right_shin, 1}},                       // H right foot
    {socket{part::body, 3}},                             // I left upper arm
    {socket{part::left_upper_arm, 1}},                   // J left forearm
    {socket{part::body, 4}},                             // K right upper arm
    {socket{part::right_upper_arm, 1}},                  // L right forearm
    {socket{part::body, 5}, socket{part::tail_tip, 1}},  // M tail root
    {socket{part::tail_root, 1}, socket{part::body, 5}}, // N tail tip
    {socket{part::head, 2}},                             // O left ear
    {socket{part::head, 3}},                             // P right ear
    {socket{part::head, 4}},                             // Q hair
    {},                                                  // Z
};
static_assert(covers(bones, part::z));

constexpr std::optional<socket> socket_of(game g, part p) {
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

/// A to Q, which can hang together.
inline constexpr part_list skeletal_parts = parts_of(game::cv);

/// Whether the game looks for the part's file: a head of 10 rows has no joints for ears or hair.
constexpr bool is_loaded(game g, part p) { return has_part(is_tall(g) ? game::cv : game::c2, p); }

} // namespace att::detail
