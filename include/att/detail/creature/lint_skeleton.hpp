#pragma once

// Checks a creature's parts against each other.

#include "../../skeleton.hpp"
#include "creature_messages.hpp"
#include "find_asymmetry.hpp"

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

inline void lint_part(const skeleton& creature, part p, int tolerance, std::vector<diagnostic>& out) {
    if (const std::optional<joint> socket = unused_socket_of(creature, p))
        out.push_back(fault::unattached(p, socket->part, socket->point));

    locator own(*creature.find(p));
    for (std::size_t index = 0; index < own.table().points(); ++index)
        if (is_never_set(grid_of(own.table()), p, index)) out.push_back(own.located(false, fault::never_set(p, index)));

    if (creature.find(twin_part(p)) == nullptr) return;
    locator twin(*creature.find(twin_part(p)));
    for (std::size_t row = 0; row < own.table().rows(); ++row)
        report_asymmetry(twins_in_row(own, twin, p, row), tolerance, out);
}

inline std::vector<diagnostic> lint_skeleton(const skeleton& creature, int tolerance) {
    if (tolerance < 0) return {bad_argument("the tolerance is ", tolerance, ", but must be 0 or more")};

    std::vector<diagnostic> found;
    for (const part p : skeletal_parts) {
        if (creature.find(p) != nullptr)
            lint_part(creature, p, tolerance, found);
        else if (is_essential(p))
            found.push_back(fault::missing_part(severity::warning, p));
    }
    for (diagnostic& d : found)
        if (const std::optional<file_name> source = creature.source(*d.part)) d.file = to_string(*source);
    return found;
}

} // namespace att::detail
