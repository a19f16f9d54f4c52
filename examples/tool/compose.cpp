#include "compose.hpp"

#include "messages.hpp"
#include "sticks.hpp"

#include <algorithm>

namespace tool {
namespace {

constexpr att::image_size largest_picture{8192, 4096};
constexpr int margin = 12;
constexpr colour joint_ink{214, 40, 57, 255};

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
