#pragma once

// Checks a creature's parts against each other.

#include "../../skeleton.hpp"
#include "find_asymmetry.hpp"
#include "lint_messages.hpp"

#include <cstddef>
#include <optional>
#include <vector>

namespace att::detail {

/// The joint that a part with real points hangs on, if that joint is unused.
inline std::optional<joint> unused_socket_of(const skeleton& creature, part p) {
    const std::optional<joint> parent = parent_of(creature.game(), p);
    const any_table* const above = parent ? creature.find(parent->part) : nullptr;
    if (above == nullptr || *creature.find(p) == any_table(creature.find(p)->schema())) return std::nullopt;
    if (parent->point < above->points() && !grid_of(*above).unused(parent->point)) return std::nullopt;
    return parent;
}

inline std::vector<diagnostic> lint_skeleton(const skeleton& creature, int tolerance) {
    if (tolerance < 0) return {bad_argument("the tolerance is ", tolerance, ", but must be 0 or more")};

    std::vector<diagnostic> found;
    for (const part p : skeletal_parts) {
        if (creature.find(p) == nullptr) {
            if (is_essential(p)) found.push_back(fault::missing_part(severity::warning, p));
            continue;
        }
        if (const std::optional<joint> socket = unused_socket_of(creature, p))
            found.push_back(fault::unattached(p, socket->part, socket->point));
        if (creature.find(twin_part(p)) == nullptr) continue;
        locator own(*creature.find(p));
        locator twin(*creature.find(twin_part(p)));
        for (std::size_t row = 0; row < own.table().rows(); ++row)
            report_asymmetry(twins_in_row(own, twin, p, row), tolerance, found);
    }
    return found;
}

} // namespace att::detail
