#include "sticks.hpp"

#include <algorithm>
#include <cmath>

namespace tool {
namespace {

constexpr colour trunk_ink{214, 158, 84, 255};
constexpr colour head_ink{236, 190, 120, 255};
constexpr colour left_ink{74, 134, 168, 255};
constexpr colour right_ink{104, 168, 120, 255};
constexpr colour eye_white{255, 255, 255, 255};
constexpr colour pupil_ink{52, 44, 40, 255};

att::point between(att::point a, att::point b) { return {(a.x + b.x) / 2, (a.y + b.y) / 2}; }

/// A tenth of the way from the neck to a hip.
int unit_of(const att::skeleton& creature) {
    const att::any_table& body = *creature.find(att::part::body);
    const std::size_t row = att::pose().row(creature.game(), att::part::body);
    const att::point spine = body.at(row, 1) - body.at(row, 0);
    return std::clamp(static_cast<int>(std::lround(std::hypot(spine.x, spine.y) / 10)), 2, 12);
}

std::vector<stroke> body_sticks(att::game game, const att::figure& figure, int unit) {
    const auto joint = [&](std::size_t index) { return *figure.position(att::part::body, index); };
    const att::point chest = between(joint(3), joint(4));
    const att::point hips = between(joint(1), joint(2));
    std::vector<stroke> sticks{
        {joint(0), chest, unit, trunk_ink},
        {joint(3), joint(4), unit, trunk_ink},
        {joint(1), joint(2), unit, trunk_ink},
        {between(chest, between(chest, hips)), between(hips, between(chest, hips)), 5 * unit / 2, trunk_ink}};
    for (const att::placed_part& placed : figure.parts())
        if (att::parent_of(game, placed.part) == att::joint{att::part::body, 5})
            sticks.push_back({hips, joint(5), unit - 1, trunk_ink});
    return sticks;
}

std::vector<stroke> head_sticks(const att::skeleton& creature, const att::figure& figure, std::size_t row, int unit) {
    // With 16 rows the neck is at the head's edge, and with 10 near its centre.
    const att::point neck = *figure.position(att::part::head, 0);
    const bool on_edge = creature.find(att::part::head)->rows() == att::c3::head::rows();
    const att::point centre = neck - att::point{0, on_edge ? 3 * unit + 2 : 0};
    std::vector<stroke> sticks{{centre, centre, 4 * unit, head_ink}};

    const att::facing facing = att::facing_of(creature.game(), row);
    if (facing == att::facing::back) return sticks;
    sticks.push_back({centre, figure.mouth(), 3 * unit / 2, head_ink});
    for (const int side : {-1, 1}) {
        if (facing == (side < 0 ? att::facing::right : att::facing::left)) continue;
        const att::point eye = centre + att::point{side * (3 * unit / 2), -unit};
        sticks.push_back({eye, eye, unit, eye_white});
        sticks.push_back({eye, eye, unit / 2, pupil_ink});
    }
    return sticks;
}

} // namespace

std::vector<stroke> sticks_for(const att::skeleton& creature, const att::figure& figure,
                               const att::placed_part& placed) {
    const int unit = unit_of(creature);
    if (placed.part == att::part::body) return body_sticks(creature.game(), figure, unit);
    if (placed.part == att::part::head) return head_sticks(creature, figure, placed.row, unit);

    const att::point start = *figure.position(placed.part, 0);
    if (placed.part == att::part::hair) return {{start, start, 2 * unit, trunk_ink}};
    const att::part twin = att::opposite(placed.part);
    const colour ink = twin == placed.part ? trunk_ink : placed.part < twin ? left_ink : right_ink;
    return {{start, *figure.position(placed.part, 1), std::max(unit - 1, 2), ink}};
}

} // namespace tool
