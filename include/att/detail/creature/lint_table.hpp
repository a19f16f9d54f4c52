#pragma once

// Checks the points of one table against the range of a byte, and against their images.

#include "../../table.hpp"
#include "../text/locator.hpp"
#include "lint_messages.hpp"

#include <cstddef>
#include <vector>

namespace att::detail {

inline void lint_point(locator& source, std::size_t row, std::size_t index, const image_size* image,
                       std::vector<diagnostic>& out) {
    const any_table& t = source.table();
    const point p = t.at(row, index);
    if (!in_range(p.x)) out.push_back(source.located(false, fault::out_of_range(t.schema(), row, index, p.x)));
    if (!in_range(p.y)) out.push_back(source.located(true, fault::out_of_range(t.schema(), row, index, p.y)));
    if (image == nullptr) return;

    const bool x_is_inside = p.x >= 0 && p.x < image->width;
    if (x_is_inside && p.y >= 0 && p.y < image->height) return;
    out.push_back(
        source.located(x_is_inside, fault::outside_image(t.schema(), row, index, p, {image->width, image->height})));
}

inline std::vector<diagnostic> lint_table(const any_table& t, const std::vector<image_size>& images) {
    std::vector<diagnostic> found;
    if (!images.empty() && images.size() < t.rows())
        found.push_back(
            bad_argument("there are images for ", counted(images.size(), "row"), ", but the table has ", t.rows()));

    locator source(t);
    for (std::size_t row = 0; row < t.rows(); ++row)
        for (std::size_t index = 0; index < t.points(); ++index)
            if (!grid_of(t).unused(index))
                lint_point(source, row, index, row < images.size() ? &images[row] : nullptr, found);
    return found;
}

} // namespace att::detail
