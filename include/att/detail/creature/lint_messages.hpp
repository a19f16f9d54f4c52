#pragma once

// The words for what the creature functions find or refuse.

#include "../data/grid.hpp"
#include "../data/make_diagnostic.hpp"
#include "../text/read_messages.hpp"

#include <cstddef>
#include <string>

namespace att::detail {

/// "the mouth point in row 3".
inline std::string describe(schema s, std::size_t row, std::size_t index) {
    return concat("the ", s.point_name(index), " point in row ", row + 1);
}

namespace fault {

inline diagnostic missing_part(severity level, part p) {
    return about(p, make_diagnostic(level, code::missing_part, concat("the creature has no ", to_string(p)),
                                    "the game needs every one of the parts A to L"));
}

inline diagnostic data_dropped(schema from, schema to) {
    return make_warning(code::data_dropped,
                        concat("a ", describe(to), " has no room for all the points of this ", describe(from)),
                        "converting back would not restore them, so keep the original");
}

inline diagnostic out_of_range(schema s, std::size_t row, std::size_t index, int number) {
    return about(row, index, out_of_range(describe(s, row, index), number));
}

inline diagnostic outside_image(schema s, std::size_t row, std::size_t index, point p, point size) {
    const std::string message =
        concat(describe(s, row, index), " is at ", p.x, ",", p.y, ", outside its image of ", size.x, "x", size.y);
    return about(
        row, index,
        make_warning(
            code::outside_image, message,
            "the game would join the parts in mid-air; look for a typing mistake, or a sprite that changed size"));
}

inline diagnostic unattached(part p, part parent, std::size_t socket) {
    const std::string message = concat("the ", to_string(p), " has points, but the ", to_string(parent), "'s ",
                                       point_name(parent, socket), " joint is unused");
    const std::string help = concat("the game would hang it on the top left of the ", to_string(parent),
                                    "'s image; set that joint in every row");
    return about(p, make_warning(code::unattached, message, help));
}

} // namespace fault
} // namespace att::detail
