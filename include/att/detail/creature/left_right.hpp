#pragma once

// What each part, row and point becomes in a mirror.

#include "../../schema.hpp"

#include <cstddef>
#include <utility>

namespace att::detail {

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
