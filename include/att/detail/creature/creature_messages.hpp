#pragma once

// What the creature functions find or refuse, and the words for it.

#include "../../joint.hpp"
#include "../../table.hpp"
#include "../data/make_diagnostic.hpp"
#include "../text/places.hpp"
#include "../text/read_messages.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace att::detail {

/// The difference of two points, which need not fit an int.
struct offset {
    long long x, y;

    long long length() const { return (std::max)(std::llabs(x), std::llabs(y)); }
    friend offset operator-(offset a, offset b) { return {a.x - b.x, a.y - b.y}; }
};

/// "the mouth point in row 3".
inline std::string describe(schema s, std::size_t row, std::size_t index) {
    return concat("the ", s.point_name(index), " point in row ", row + 1);
}

/// "the knee of left_thigh, row 3".
inline std::string describe(spot s) {
    return concat("the ", point_name(s.part, s.point), " of ", to_string(s.part), ", row ", s.row + 1);
}

/// Follows each advice to give the part a blank sprite. The engine reaches for an ear's images even if they are blank.
inline std::string_view images_of_blank(part p) {
    return p == part::left_ear || p == part::right_ear ? "; in C3 and Docking Station a blank ear needs 64 images" : "";
}

namespace fault {

inline diagnostic no_such_part(part p) { return bad_argument("there is no part ", static_cast<int>(p)); }

/// `cause` names the argument to blame.
inline diagnostic overflow(std::string_view cause, schema s, std::size_t row, std::size_t index) {
    return about(row, index,
                 bad_argument(cause, " would move ", describe(s, row, index), " beyond the range of an int"));
}

inline diagnostic too_far_out(part p, std::size_t row, int value) {
    return about(
        p, bad_argument("row ", row + 1, " of the ", to_string(p), " has ", value, ", which is too far out to place"));
}

inline diagnostic missing_part(severity level, part p) {
    return about(p, make_diagnostic(level, code::missing_part, concat("the creature has no ", to_string(p)),
                                    "the game needs every one of the parts A to L"));
}

inline diagnostic data_dropped(schema from, schema to) {
    return make_warning(code::data_dropped,
                        concat("a ", describe(to), " has no room for all the points of this ", describe(from)),
                        "converting back would not restore them, so keep the original");
}

inline diagnostic outside_image(schema s, std::size_t row, std::size_t index, point p, image_size image) {
    const std::string message = concat(describe(s, row, index), " is at ", p.x, ",", p.y, ", outside its image of ",
                                       image.width, "x", image.height);
    return about(
        row, index,
        make_warning(code::outside_image, message,
                     "the game would put it in mid-air; look for a typing mistake, or a sprite that changed size"));
}

inline diagnostic floating(schema s, std::size_t row, std::size_t index, point p, int reach) {
    const std::string message = concat(describe(s, row, index), " is at ", p.x, ",", p.y, ", more than ", reach,
                                       " pixels from anything that its image shows");
    return about(row, index,
                 make_warning(code::floating, message,
                              "the game would put it in mid-air; the table may have been made for another sprite"));
}

inline diagnostic never_set(part p, std::size_t index) {
    const std::string message = concat("the ", point_name(p, index), " of ", to_string(p), " is 0,0 in every row");
    return about(p, about(0, index,
                          make_warning(code::never_set, message,
                                       "the game would put it at the top left of the image; set it in every row")));
}

inline diagnostic unattached(part p, joint parent) {
    const std::string message = concat("the ", to_string(p), " has points, but the ", to_string(parent.part), "'s ",
                                       point_name(parent.part, parent.point), " joint is unused");
    const std::string blanks =
        parent.part == part::body ? "each of the tail's two parts" : concat("the ", to_string(p));
    const std::string help =
        concat("the game would hang it on the top left of the ", to_string(parent.part),
               "'s image; set that joint in every row, or give the breed of the ", to_string(parent.part),
               " a blank sprite for ", blanks, ", under that breed's own name", images_of_blank(p));
    return about(p, make_warning(code::unattached, message, help));
}

inline diagnostic asymmetric(spot one, spot twin, long long pixels) {
    const std::string message = concat(describe(one), ", is ", pixels, " pixels off ",
                                       one == twin ? "its own mirror image" : "its twin, " + describe(twin));
    const std::string help =
        concat("the game would draw it lopsided; look for a typing mistake in either row",
               one.point == 0 ? "" : concat(", here or in the ", point_name(one.part, 0), " point"));
    return about(one.part, about(one.row, one.point, make_warning(code::asymmetric, message, help)));
}

} // namespace fault

/// Adds `out_of_range` for the x and the y of one point, where they need it.
inline void warn_of_range(const grid& numbers, std::optional<part> p, std::size_t row, std::size_t index,
                          const locator& places, std::vector<diagnostic>& out) {
    for (const axis which : {axis::x, axis::y}) {
        const int value = which == axis::x ? numbers.at(row, index).x : numbers.at(row, index).y;
        if (in_range(value)) continue;
        out.push_back(
            places.located(which, about(row, index, fault::out_of_range(describe(numbers.schema, row, index), value))));
        out.back().part = p;
    }
}

/// The same for a whole table.
inline std::vector<diagnostic> range_warnings(const grid& numbers, std::optional<part> p = {},
                                              const locator& places = {}) {
    std::vector<diagnostic> warnings;
    for (std::size_t row = 0; row < numbers.rows(); ++row)
        for (std::size_t index = 0; index < numbers.points(); ++index)
            warn_of_range(numbers, p, row, index, places, warnings);
    return warnings;
}

/// Why a table of the given schema cannot be that part in that game, if it cannot.
inline std::optional<diagnostic> misfit(game g, part p, schema given) {
    if (!is_part(p)) return fault::no_such_part(p);
    const schema wanted = schema_of(g, p);
    if (suits(given.layout, p) && given.rows() == wanted.rows()) return std::nullopt;
    return about(p, bad_argument("the ", to_string(p), " must be a ", describe(wanted), " of ", wanted.rows(),
                                 " rows, but the table is a ", describe(given), " of ", given.rows()));
}

} // namespace att::detail
