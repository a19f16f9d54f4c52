#pragma once

// Advice on tables that read well but may be wrong. A finding in a table that was read has its line and column.

#include "detail/creature/lint_skeleton.hpp"
#include "detail/creature/lint_table.hpp"
#include "point.hpp"
#include "skeleton.hpp"

#include <vector>

namespace att {

/// `out_of_range`, and with image sizes (one a row, or more) `outside_image`.
inline std::vector<diagnostic> lint(const any_table& t, const std::vector<image_size>& images = {}) {
    return detail::lint_table(t, images);
}

/// `missing_part`, `unattached`, and `asymmetric` for twins that are more than `tolerance` pixels apart.
inline std::vector<diagnostic> lint(const skeleton& creature, int tolerance = 5) {
    return detail::lint_skeleton(creature, tolerance);
}

} // namespace att
