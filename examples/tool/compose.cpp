#include "compose.hpp"

#include "messages.hpp"

#include <algorithm>
#include <cmath>

namespace tool {
namespace {

constexpr att::image_size largest_picture{8192, 4096};
constexpr int margin = 12;
constexpr colour joint_ink{214, 40, 57, 255};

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

/// A stick figure, for a part that has no sprite. An ATT has only joints, so the thicknesses are a guess from the
/// body's length.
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

std::vector<shape> shapes_of(const att::skeleton& creature, const att::figure& figure, const skin& look) {
    std::vector<shape> shapes;
    for (const att::placed_part& placed : figure.parts()) {
        if (const auto found = look.sprites.find(placed.part); found != look.sprites.end())
            shapes.emplace_back(stamp{placed.origin, found->second.image(placed.row, look.colours)});
        else
            for (const stroke& stick : sticks_for(creature, figure, placed)) shapes.emplace_back(stick);
    }

    // Every joint is a part's start, or the far end of a head or a limb.
    for (const att::placed_part& placed : figure.parts()) {
        const bool has_end = placed.part != att::part::body && placed.part != att::part::hair;
        for (std::size_t index = 0; index < (has_end ? 2U : 1U); ++index) {
            const att::point joint = *figure.position(placed.part, index);
            shapes.emplace_back(stroke{joint, joint, 1, joint_ink});
        }
    }
    return shapes;
}

struct box {
    att::point low, high;

    void include(const box& other) {
        low = {std::min(low.x, other.low.x), std::min(low.y, other.low.y)};
        high = {std::max(high.x, other.high.x), std::max(high.y, other.high.y)};
    }
    void include(const stamp& s) {
        include(box{s.origin, s.origin + att::point{s.image.size.width, s.image.size.height}});
    }
    void include(const stroke& s) {
        const att::point reach{s.radius + 1, s.radius + 1};
        for (const att::point end : {s.from, s.to}) include(box{end - reach, end + reach});
    }
};

void shift(stamp& s, att::point by) { s.origin = s.origin + by; }
void shift(stroke& s, att::point by) { s = {s.from + by, s.to + by, s.radius, s.ink}; }

} // namespace

scene compose(const att::skeleton& creature, const skin& look, const drawing& job) {
    scene picture;
    box all;
    for (const att::pose& pose : job.poses) {
        const att::figure figure = take(att::assemble(creature, pose));
        std::vector<shape> shapes = shapes_of(creature, figure, look);
        box own{figure.ground(), figure.ground()};
        for (const shape& any : shapes) std::visit([&](const auto& s) { own.include(s); }, any);

        const att::point by{all.high.x + margin - own.low.x, -figure.ground().y};
        for (shape& any : shapes) {
            std::visit([&](auto& s) { shift(s, by); }, any);
            picture.shapes.push_back(std::move(any));
        }
        all.include(box{own.low + by, own.high + by + att::point{margin, 0}});
        picture.size = {all.high.x, all.high.y - all.low.y + 2 * margin};
        if (picture.size.width > largest_picture.width / job.scale ||
            picture.size.height > largest_picture.height / job.scale)
            fail(problem(job.target, att::code::too_large,
                         "the picture would be larger than " + std::to_string(largest_picture.width) + "x" +
                             std::to_string(largest_picture.height) + " pixels",
                         "lower --scale, or run check to find a joint that is far out"));
    }
    for (shape& any : picture.shapes) std::visit([&](auto& s) { shift(s, {0, margin - all.low.y}); }, any);
    return picture;
}

} // namespace tool
