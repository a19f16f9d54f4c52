#pragma once

// Advice on tables that read well but may be wrong. A finding in a table that was read has its line and column.

#include "detail/advice.hpp"
#include "detail/locate.hpp"
#include "detail/symmetry.hpp"
#include "skeleton.hpp"

#include <cstddef>
#include <optional>
#include <vector>

namespace att {

struct image_size {
    int width = 0;
    int height = 0;
};

namespace detail {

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

/// The joint that a part with real points hangs on, if that joint is unused.
inline std::optional<joint> unused_socket_of(const skeleton& creature, part p) {
    const std::optional<joint> parent = parent_of(creature.game(), p);
    const any_table* const above = parent ? creature.find(parent->part) : nullptr;
    if (above == nullptr || *creature.find(p) == any_table(creature.find(p)->schema())) return std::nullopt;
    if (parent->point < above->points() && !access<any_table>::grid_of(*above).unused(parent->point))
        return std::nullopt;
    return parent;
}

} // namespace detail

/// `out_of_range`, and with image sizes (one a row, or more) `outside_image`.
inline std::vector<diagnostic> lint(const any_table& t, const std::vector<image_size>& images = {}) {
    using namespace detail;
    std::vector<diagnostic> found;
    if (!images.empty() && images.size() < t.rows())
        found.push_back(fault::bad_argument("there are images for ", counted(images.size(), "row"),
                                            ", but the table has ", t.rows()));

    locator source(t);
    for (std::size_t row = 0; row < t.rows(); ++row)
        for (std::size_t index = 0; index < t.points(); ++index)
            if (!access<any_table>::grid_of(t).unused(index))
                lint_point(source, row, index, row < images.size() ? &images[row] : nullptr, found);
    return found;
}

/// `missing_part`, `unattached`, and `asymmetric` for twins that are more than `tolerance` pixels apart.
inline std::vector<diagnostic> lint(const skeleton& creature, int tolerance = 5) {
    using namespace detail;
    if (tolerance < 0) return {fault::bad_argument("the tolerance is ", tolerance, ", but must be 0 or more")};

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

} // namespace att
