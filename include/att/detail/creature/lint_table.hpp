#pragma once

// Checks the points of one table against the range of a byte, and against their images.

#include "../../table.hpp"
#include "../../write.hpp"
#include "../text/places.hpp"
#include "creature_messages.hpp"

#include <algorithm>
#include <cstddef>
#include <string>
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

    locator places = locator_of(t);
    for (std::size_t row = 0; row < t.rows(); ++row) {
        for (std::size_t index = 0; index < t.points(); ++index) {
            warn_of_range(grid_of(t), row, index, places, found);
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

} // namespace att::detail
