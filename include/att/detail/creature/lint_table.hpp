#pragma once

// Checks the points of one table against the range of a byte, and against their images.

#include "../../table.hpp"
#include "../text/locator.hpp"
#include "creature_messages.hpp"

#include <algorithm>
#include <cstddef>
#include <vector>

namespace att::detail {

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

/// Says whether the point lies inside the image, if there is one.
inline bool lint_point(locator& source, std::size_t row, std::size_t index, const image_size* image,
                       std::vector<diagnostic>& out) {
    const any_table& t = source.table();
    const point p = t.at(row, index);
    if (!in_range(p.x)) out.push_back(source.located(false, fault::out_of_range(t.schema(), row, index, p.x)));
    if (!in_range(p.y)) out.push_back(source.located(true, fault::out_of_range(t.schema(), row, index, p.y)));
    if (image == nullptr) return false;

    const bool x_is_inside = p.x >= 0 && p.x < image->width;
    if (x_is_inside && p.y >= 0 && p.y < image->height) return true;
    out.push_back(source.located(x_is_inside, fault::outside_image(t.schema(), row, index, p, *image)));
    return false;
}

template <class IsDrawn>
std::vector<diagnostic> lint_table(const any_table& t, const std::vector<image_size>& images, IsDrawn& is_drawn) {
    std::vector<diagnostic> found;
    if (!images.empty() && images.size() < t.rows())
        found.push_back(
            bad_argument("there are images for ", counted(images.size(), "row"), ", but the table has ", t.rows()));

    locator source(t);
    for (std::size_t row = 0; row < t.rows(); ++row) {
        for (std::size_t index = 0; index < t.points(); ++index) {
            const point p = t.at(row, index);
            if (!t.unused(index) &&
                lint_point(source, row, index, row < images.size() ? &images[row] : nullptr, found) &&
                is_floating(is_drawn, row, p, images[row]))
                found.push_back(source.located(false, fault::floating(t.schema(), row, index, p, floating_reach)));
        }
    }
    return found;
}

} // namespace att::detail
