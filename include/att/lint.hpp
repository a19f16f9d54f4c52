#pragma once

// Advice on tables that read well but may be wrong. A finding in a table that was read has its line and column.

#include "detail/creature/lint_rules.hpp"
#include "point.hpp"
#include "skeleton.hpp"

#include <cstddef>
#include <optional>
#include <vector>

namespace att {

/// `out_of_range`, `outside_image`, and `floating` for a joint that is more than 3 pixels from anything drawn.
/// `is_drawn(row, point)` says whether that row's image has a visible pixel there; it is asked only inside the image.
template <class IsDrawn>
std::vector<diagnostic> lint(const any_table& t, const std::vector<image_size>& images, IsDrawn is_drawn) {
    return detail::lint_table(t, images, is_drawn);
}

/// `out_of_range`, and with image sizes (one a row, or more) `outside_image`.
inline std::vector<diagnostic> lint(const any_table& t, const std::vector<image_size>& images = {}) {
    return att::lint(t, images, [](std::size_t /*row*/, point /*pixel*/) { return true; });
}

/// `missing_part`, `unattached`, `never_set`, `out_of_range`, and `asymmetric` for twins that are more than `tolerance`
/// pixels apart. A finding's `file` is its part's source, where it has one.
inline std::vector<diagnostic> lint(const skeleton& creature, int tolerance = 5) {
    if (tolerance < 0) return {detail::bad_argument("the tolerance is ", tolerance, ", but must be 0 or more")};

    std::vector<diagnostic> found;
    for (const part p : detail::all_parts) {
        if (creature.find(p) != nullptr)
            detail::lint_part(creature, p, tolerance, found);
        else if (detail::is_essential(p))
            found.push_back(detail::fault::missing_part(severity::warning, p));
    }
    for (diagnostic& d : found)
        if (const std::optional<file_name> source = creature.source(*d.part)) d.file = to_string(*source);
    return found;
}

/// Does not compile, and says why.
template <class T, class... Rest>
std::vector<diagnostic> lint(const result<T>& /*untested*/, const Rest&... /*rest*/) {
    return detail::reject_result<result<T>>(), std::vector<diagnostic>();
}

} // namespace att
