#pragma once

// Finds typing mistakes without sprites. Measured from point 0 of its row, a point at (dx, dy) has its twin at
// (-dx, dy), whatever the sizes of the images.

#include "../../table.hpp"
#include "../text/locator.hpp"
#include "creature_messages.hpp"
#include "left_right.hpp"
#include "part_set.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

namespace att::detail {

inline bool is_never_set(const grid& numbers, part p, std::size_t index) {
    return is_essential(p) && numbers.always_zero(index) && !numbers.unused(index);
}

/// The difference of two points, which need not fit an int.
struct offset {
    long long x, y;

    long long length() const { return (std::max)(std::llabs(x), std::llabs(y)); }
    friend offset operator-(offset a, offset b) { return {a.x - b.x, a.y - b.y}; }
};

/// One point of one row of a creature.
struct landmark {
    locator* source;
    att::part part;
    std::size_t row;
    std::size_t index;

    auto place() const { return std::tuple(part, row, index); }

    offset from_start() const {
        const point p = source->table().at(row, index);
        const point start = source->table().at(row, 0);
        return offset{p.x, p.y} - offset{start.x, start.y};
    }

    /// A point that was never set, or is measured from one, has a finding of its own.
    bool is_comparable() const {
        const grid& numbers = grid_of(source->table());
        return means_something(numbers, part, index) && !is_never_set(numbers, part, index) &&
               !is_never_set(numbers, part, 0);
    }

    std::string described() const {
        return concat("the ", point_name(part, index), " of ", to_string(part), ", row ", row + 1);
    }
};

struct twins {
    landmark one, other;
    offset gap;
};

/// The points of a row of part `p` beside their twins, each pair once.
inline std::vector<twins> twins_in_row(locator& own, locator& twin, part p, std::size_t row) {
    const schema s = own.table().schema();
    std::vector<twins> pairs;
    for (std::size_t index = 1; index < s.points(); ++index) {
        const landmark one{&own, p, row, index};
        const landmark other{&twin, twin_part(p), twin_row(row), twin_point(s, index)};
        if (other.place() < one.place()) continue;
        if (!one.is_comparable() || !other.is_comparable()) continue;
        const offset seen = other.from_start();
        pairs.push_back({one, other, one.from_start() - offset{-seen.x, seen.y}});
    }
    return pairs;
}

/// Points at the twin that reaches further, because a slip of the finger seldom shortens a bone.
inline diagnostic asymmetric(twins pair, bool start_is_off) {
    if (pair.other.from_start().length() > pair.one.from_start().length()) std::swap(pair.one, pair.other);
    if (start_is_off) pair.one.index = pair.other.index = 0;

    const auto& [one, other, gap] = pair;
    const bool own_twin = one.place() == other.place();
    diagnostic d =
        make_warning(code::asymmetric,
                     concat(one.described(), ", is ", gap.length(), " pixels off ",
                            own_twin ? "its own mirror image" : "its twin, " + other.described()),
                     concat("the game would draw it lopsided; look for a typing mistake in either row",
                            start_is_off ? "" : concat(", here or in the ", point_name(one.part, 0), " point")));
    const bool y_is_off = std::llabs(gap.y) > std::llabs(gap.x);
    return one.source->located(y_is_off, about(one.part, about(one.row, one.index, std::move(d))));
}

inline void report_asymmetry(const std::vector<twins>& pairs, int tolerance, std::vector<diagnostic>& out) {
    const auto disagrees = [&](const twins& pair) { return pair.gap.length() > tolerance; };

    // When several points are all off by the same amount, the one mistake is in the point that they are measured from.
    const auto like_the_first = [&](const twins& pair) {
        return disagrees(pair) && (pair.gap - pairs[0].gap).length() <= tolerance;
    };
    if (pairs.size() > 1 && std::all_of(pairs.begin(), pairs.end(), like_the_first))
        return out.push_back(asymmetric(pairs[0], true));

    for (const twins& pair : pairs)
        if (disagrees(pair)) out.push_back(asymmetric(pair, false));
}

} // namespace att::detail
