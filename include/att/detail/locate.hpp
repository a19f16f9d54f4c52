#pragma once

// From a row and a point back to a line and a column.

#include "../diagnostic.hpp"
#include "../write.hpp"
#include "scanner.hpp"

#include <cstddef>
#include <string>

namespace att::detail {

/// Gives a diagnostic that has a row and a point the place of that point's x, or its y, in `write(t)`.
/// A table that was never read has no lines to point at.
inline diagnostic located(const any_table& t, bool at_y, diagnostic d) {
    if (access<any_table>::spelling_of(t).rows().empty()) return d;
    const std::string text = att::write(t);
    scanner in(text);
    in.seek_number();
    for (std::size_t before = 2 * (*d.row * t.points() + *d.point) + (at_y ? 1 : 0); before > 0; --before) {
        in.take_number();
        in.seek_number();
    }
    in.mark(d);
    return d;
}

} // namespace att::detail
