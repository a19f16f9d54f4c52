#pragma once

// Where a pose puts each part.

#include "../../table.hpp"
#include "bones.hpp"
#include "draw_order.hpp"
#include "lint_messages.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

namespace att::detail {

inline std::optional<diagnostic> misfit(game g, part p, schema given) {
    const schema wanted = schema_of(g, p);
    if (suits(given.layout, p) && given.rows() == wanted.rows()) return std::nullopt;
    return about(p, bad_argument("the ", to_string(p), " must be a ", describe(wanted), " of ", wanted.rows(),
                                 " rows, but the table is a ", describe(given), " of ", given.rows()));
}

/// Keeps the sums along a limb well inside an int.
inline constexpr int largest_coordinate = 1 << 24;

/// An error for each part that is missing or holds a number too large to place.
template <class Skeleton>
std::vector<diagnostic> obstacles_to_assembly(const Skeleton& creature) {
    std::vector<diagnostic> errors;
    for (const part p : skeletal_parts) {
        if (creature.find(p) == nullptr) {
            if (is_essential(p)) errors.push_back(fault::missing_part(severity::error, p));
            continue;
        }
        const grid& numbers = grid_of(*creature.find(p));
        for (std::size_t n = 0; n < numbers.numbers(); ++n) {
            if (numbers.number(n) >= -largest_coordinate && numbers.number(n) <= largest_coordinate) continue;
            errors.push_back(about(p, bad_argument("row ", n / width_of(numbers.schema) + 1, " of the ", to_string(p),
                                                   " has ", numbers.number(n), ", which is too far out to place")));
            break;
        }
    }
    return errors;
}

/// Sums the links from a part up to the body. Empty if one of them is missing.
template <class Skeleton>
std::optional<point> origin_of(const Skeleton& creature, const pose& stance, part p) {
    const game g = creature.game();
    point origin;
    while (const std::optional<socket> parent = socket_of(g, p)) {
        const any_table* const below = creature.find(p);
        const any_table* const above = creature.find(parent->part);
        if (below == nullptr || above == nullptr || parent->point >= above->points()) return std::nullopt;
        origin = origin + above->at(stance.row(g, parent->part), parent->point) - below->at(stance.row(g, p), 0);
        p = parent->part;
    }
    return origin;
}

template <class Skeleton, class Placed>
void place(const Skeleton& creature, const pose& stance, std::vector<Placed>& placed, std::vector<point>* positions) {
    const game g = creature.game();
    for (const part p : skeletal_parts) {
        const std::optional<point> origin = origin_of(creature, stance, p);
        if (!origin) continue;
        const any_table& t = *creature.find(p);
        const std::size_t row = stance.row(g, p);
        placed.push_back({p, row, *origin});
        for (std::size_t i = 0; i < t.points(); ++i)
            positions[static_cast<std::size_t>(p)].push_back(*origin + t.at(row, i));
    }
    const auto order = [&](const Placed& one) { return std::pair(depth_of(g, stance, one.part), one.part); };
    std::sort(placed.begin(), placed.end(), [&](const Placed& a, const Placed& b) { return order(a) < order(b); });
}

} // namespace att::detail
