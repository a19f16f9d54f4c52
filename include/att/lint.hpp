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

inline void lint_point(const any_table& t, std::size_t row, std::size_t index, const image_size* image,
                       std::vector<diagnostic>& out) {
    const point p = t.at(row, index);
    if (!in_range(p.x)) out.push_back(located(t, false, fault::out_of_range(t.schema(), row, index, p.x)));
    if (!in_range(p.y)) out.push_back(located(t, true, fault::out_of_range(t.schema(), row, index, p.y)));
    if (image == nullptr) return;

    const bool x_is_inside = p.x >= 0 && p.x < image->width;
    if (x_is_inside && p.y >= 0 && p.y < image->height) return;
    const diagnostic d = make_warning(
        code::outside_image,
        concat(describe(t.schema(), row, index), " is at ", p.x, ",", p.y, ", outside its image of ", image->width, "x",
               image->height),
        "the game would join the parts in mid-air; look for a typing mistake, or a sprite that changed size");
    out.push_back(located(t, x_is_inside, about(row, index, d)));
}

/// The joint that a part with real points hangs on, if that joint is unused.
inline std::optional<joint> unused_socket_of(const skeleton& creature, part p) {
    const std::optional<joint> parent = parent_of(creature.game(), p);
    const any_table* const above = parent ? creature.find(parent->part) : nullptr;
    if (above == nullptr || *creature.find(p) == any_table(creature.find(p)->schema())) return std::nullopt;
    return parent->point >= above->points() || access<any_table>::grid_of(*above).unused(parent->point) ? parent
                                                                                                        : std::nullopt;
}

inline diagnostic unattached(part p, joint socket) {
    return about(p, make_warning(code::unattached,
                                 concat("the ", to_string(p), " has points, but the ", to_string(socket.part), "'s ",
                                        point_name(socket.part, socket.point), " joint is unused"),
                                 concat("the game would hang it on the top left of the ", to_string(socket.part),
                                        "'s image; set that joint in every row")));
}

} // namespace detail

/// `out_of_range`, and with image sizes (one a row, or more) `outside_image`.
inline std::vector<diagnostic> lint(const any_table& t, const std::vector<image_size>& images = {}) {
    using namespace detail;
    std::vector<diagnostic> found;
    if (!images.empty() && images.size() < t.rows())
        found.push_back(fault::bad_argument("there are images for ", counted(images.size(), "row"),
                                            ", but the table has ", t.rows()));

    for (std::size_t row = 0; row < t.rows(); ++row)
        for (std::size_t index = 0; index < t.points(); ++index)
            if (!access<any_table>::grid_of(t).unused(index))
                lint_point(t, row, index, row < images.size() ? &images[row] : nullptr, found);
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
        if (const std::optional<joint> socket = unused_socket_of(creature, p)) found.push_back(unattached(p, *socket));
        if (creature.find(twin_part(p)) == nullptr) continue;
        for (std::size_t row = 0; row < creature.find(p)->rows(); ++row)
            report_asymmetry(creature, p, row, tolerance, found);
    }
    return found;
}

} // namespace att
