#pragma once

// What `lint` checks: the points of one table against their images, and a creature's parts against each other.

#include "../../skeleton.hpp"
#include "../../table.hpp"
#include "../../write.hpp"
#include "../text/places.hpp"
#include "creature_messages.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace att::detail {

/// Points into `write(t)`. A table that was never read has no lines to point at.
inline locator locator_of(const any_table& t) {
    return {formatting_of(t).rows().empty() ? std::string() : att::write(t), t.schema()};
}

/// How far a joint may lie from the nearest visible pixel, in x and in y.
inline constexpr int floating_reach = 3;

/// Whether anything is drawn from `low` to `high`, which both lie inside the image.
template <class IsDrawn>
bool is_any_drawn(IsDrawn& is_drawn, std::size_t row, point low, point high) {
    for (int y = low.y; y <= high.y; ++y)
        for (int x = low.x; x <= high.x; ++x)
            if (is_drawn(row, point{x, y})) return true;
    return false;
}

/// `p` lies inside the image.
template <class IsDrawn>
bool is_floating(IsDrawn& is_drawn, std::size_t row, point p, image_size image) {
    const point last{image.width - 1, image.height - 1};
    const auto within_reach = [](point room) {
        return point{(std::min)(room.x, floating_reach), (std::min)(room.y, floating_reach)};
    };
    return !is_any_drawn(is_drawn, row, p - within_reach(p), p + within_reach(last - p)) &&
           is_any_drawn(is_drawn, row, {}, last);
}

template <class IsDrawn>
std::vector<diagnostic> lint_table(const any_table& t, const std::vector<image_size>& images, IsDrawn& is_drawn) {
    std::vector<diagnostic> found;
    if (!images.empty() && images.size() < t.rows())
        found.push_back(
            bad_argument("there are images for ", counted(images.size(), "row"), ", but the table has ", t.rows()));

    const locator places = locator_of(t);
    for (std::size_t row = 0; row < t.rows(); ++row) {
        for (std::size_t index = 0; index < t.points(); ++index) {
            warn_of_range(grid_of(t), std::nullopt, row, index, places, found);
            if (row >= images.size() || t.unused(index)) continue;

            const point p = t.at(row, index);
            const bool x_is_outside = p.x < 0 || p.x >= images[row].width;
            if (x_is_outside || p.y < 0 || p.y >= images[row].height)
                found.push_back(places.located(x_is_outside ? axis::x : axis::y,
                                               fault::outside_image(t.schema(), row, index, p, images[row])));
            else if (is_floating(is_drawn, row, p, images[row]))
                found.push_back(places.located(axis::x, fault::floating(t.schema(), row, index, p, floating_reach)));
        }
    }
    return found;
}

// Symmetry finds typing mistakes without sprites. Measured from point 0 of its row, a point at (dx, dy) has its
// left-right twin at (-dx, dy), whatever the sizes of the images.

inline bool is_never_set(const grid& numbers, part p, std::size_t index) {
    return is_essential(p) && numbers.always_zero(index) && !numbers.unused(index);
}

/// The way from point 0 of the spot's row to the spot.
inline offset reach_of(const skeleton& creature, spot s) {
    const auto row = (*creature.find(s.part))[s.row];
    return offset{row[s.point].x, row[s.point].y} - offset{row[0].x, row[0].y};
}

/// A point that was never set, or is measured from one, is not compared: it has a finding of its own.
inline bool is_comparable(const skeleton& creature, spot s) {
    const grid& numbers = grid_of(*creature.find(s.part));
    return means_something(numbers, s.part, s.point) && !is_never_set(numbers, s.part, s.point) &&
           !is_never_set(numbers, s.part, 0);
}

struct twins {
    spot one, other;
    offset gap; ///< between the one and the mirror image of the other
};

/// The points of one row beside their twins. A pair is listed only in the row of its lesser spot, and so only once.
inline std::vector<twins> twins_in_row(const skeleton& creature, part p, std::size_t row) {
    std::vector<twins> pairs;
    const schema s = creature.find(p)->schema();
    for (std::size_t index = 1; index < s.points(); ++index) {
        const spot one{p, row, index};
        const spot other{twin_part(p), twin_row(row), twin_point(s, index)};
        if (other < one || !is_comparable(creature, one) || !is_comparable(creature, other)) continue;
        const offset seen = reach_of(creature, other);
        pairs.push_back({one, other, reach_of(creature, one) - offset{-seen.x, seen.y}});
    }
    return pairs;
}

/// The joint that a part with real points hangs on, if that joint is unused.
inline std::optional<joint> unused_parent_of(const skeleton& creature, part p) {
    const std::optional<joint> parent = parent_of(creature.game(), p);
    const any_table* const above = parent ? creature.find(parent->part) : nullptr;
    if (above == nullptr || *creature.find(p) == any_table(creature.find(p)->schema())) return std::nullopt;
    return parent->point >= above->points() || above->unused(parent->point) ? parent : std::nullopt;
}

/// The pairs of a row that are more than `tolerance` apart, each with the likelier mistake as its `one`.
inline std::vector<twins> lopsided_in_row(const skeleton& creature, part p, std::size_t row, int tolerance) {
    const std::vector<twins> all = twins_in_row(creature, p, row);
    std::vector<twins> found;
    bool are_off_alike = all.size() > 1;
    for (twins pair : all) {
        // The twin that reaches further is the likelier mistake, because a slip of the finger seldom shortens a bone.
        if (reach_of(creature, pair.other).length() > reach_of(creature, pair.one).length())
            std::swap(pair.one, pair.other);
        const bool is_off = pair.gap.length() > tolerance;
        if (is_off) found.push_back(pair);
        are_off_alike = are_off_alike && is_off && (pair.gap - all[0].gap).length() <= tolerance;
    }
    if (!are_off_alike) return found;

    // When several points are all off by the same amount, the one mistake is in point 0.
    found[0].one.point = found[0].other.point = 0;
    return {found[0]};
}

inline void lint_part(const skeleton& creature, part p, int tolerance, std::vector<diagnostic>& out) {
    if (const std::optional<joint> parent = unused_parent_of(creature, p)) out.push_back(fault::unattached(p, *parent));

    const grid& numbers = grid_of(*creature.find(p));
    const locator places = locator_of(*creature.find(p));
    for (std::size_t index = 0; index < numbers.points(); ++index)
        if (is_never_set(numbers, p, index)) out.push_back(places.located(axis::x, fault::never_set(p, index)));

    if (const any_table* const twin = creature.find(twin_part(p))) {
        const locator twin_places = locator_of(*twin);
        for (std::size_t row = 0; row < numbers.rows(); ++row)
            for (const auto& [one, other, gap] : lopsided_in_row(creature, p, row, tolerance))
                out.push_back((one.part == p ? places : twin_places)
                                  .located(std::llabs(gap.y) > std::llabs(gap.x) ? axis::y : axis::x,
                                           fault::asymmetric(one, other, gap.length())));
    }
    for (diagnostic& d : range_warnings(numbers, p, places)) out.push_back(std::move(d));
}

} // namespace att::detail
