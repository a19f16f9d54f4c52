#pragma once

// Checks a creature's parts against each other.
//
// Symmetry finds typing mistakes without sprites. Measured from point 0 of its row, a point at (dx, dy) has its
// left-right twin at (-dx, dy), whatever the sizes of the images.

#include "../../skeleton.hpp"
#include "creature_messages.hpp"
#include "lint_table.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <optional>
#include <string>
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

/// The way from point 0 of the spot's row to the spot.
inline offset reach_of(const skeleton& creature, spot s) {
    const auto row = (*creature.find(s.part))[s.row];
    return offset{row[s.point].x, row[s.point].y} - offset{row[0].x, row[0].y};
}

/// A point that was never set, or is measured from one, is not compared: it has a finding of its own.
inline bool is_comparable(const skeleton& creature, spot s) {
    const grid& numbers = grid_of(*creature.find(s.part));
    return means_something(numbers, s.part, s.point) && !is_never_set(numbers, s.part, s.point) &&
           !is_never_set(numbers, s.part, 0);
}

struct twins {
    spot one, other;
    offset gap; ///< between the one and the mirror image of the other
};

/// The points of one row beside their twins. A pair is listed only in the row of its lesser spot, and so only once.
inline std::vector<twins> twins_in_row(const skeleton& creature, part p, std::size_t row) {
    std::vector<twins> pairs;
    const schema s = creature.find(p)->schema();
    for (std::size_t index = 1; index < s.points(); ++index) {
        const spot one{p, row, index};
        const spot other{twin_part(p), twin_row(row), twin_point(s, index)};
        if (other < one || !is_comparable(creature, one) || !is_comparable(creature, other)) continue;
        const offset seen = reach_of(creature, other);
        pairs.push_back({one, other, reach_of(creature, one) - offset{-seen.x, seen.y}});
    }
    return pairs;
}

/// Lints one part, and compares it with its opposite part if the creature has that.
class part_lint {
public:
    part_lint(const skeleton& creature, part p, std::vector<diagnostic>& out)
        : creature_(creature), part_(p), table_(*creature.find(p)), twin_(creature.find(twin_part(p))), out_(out) {}

    void run(int tolerance) {
        check_attachment();
        for (std::size_t index = 0; index < table_.points(); ++index)
            if (is_never_set(grid_of(table_), part_, index))
                out_.push_back(places_.located(axis::x, fault::never_set(part_, index)));
        for (std::size_t row = 0; twin_ != nullptr && row < table_.rows(); ++row)
            check_symmetry(twins_in_row(creature_, part_, row), tolerance);
        for (diagnostic& d : range_warnings(grid_of(table_), locator_of(table_)))
            out_.push_back(about(part_, std::move(d)));
    }

private:
    /// A part with real points needs a joint that is in use to hang on.
    void check_attachment() {
        const std::optional<joint> parent = parent_of(creature_.game(), part_);
        const any_table* const above = parent ? creature_.find(parent->part) : nullptr;
        if (above == nullptr || table_ == any_table(table_.schema())) return;
        if (parent->point >= above->points() || above->unused(parent->point))
            out_.push_back(fault::unattached(part_, *parent));
    }

    void check_symmetry(const std::vector<twins>& pairs, int tolerance) {
        const auto disagrees = [&](const twins& pair) { return pair.gap.length() > tolerance; };

        // When several points are all off by the same amount, the one mistake is in point 0.
        const auto like_the_first = [&](const twins& pair) {
            return disagrees(pair) && (pair.gap - pairs[0].gap).length() <= tolerance;
        };
        if (pairs.size() > 1 && std::all_of(pairs.begin(), pairs.end(), like_the_first)) {
            twins starts = likelier_first(pairs[0]);
            starts.one.point = starts.other.point = 0;
            return report(starts);
        }
        for (const twins& pair : pairs)
            if (disagrees(pair)) report(likelier_first(pair));
    }

    /// The twin that reaches further is the likelier mistake, because a slip of the finger seldom shortens a bone.
    twins likelier_first(twins pair) const {
        if (reach_of(creature_, pair.other).length() > reach_of(creature_, pair.one).length())
            std::swap(pair.one, pair.other);
        return pair;
    }

    void report(const twins& pair) {
        const axis worse = std::llabs(pair.gap.y) > std::llabs(pair.gap.x) ? axis::y : axis::x;
        locator& places = pair.one.part == part_ ? places_ : twin_places_;
        out_.push_back(places.located(worse, fault::asymmetric(pair.one, pair.other, pair.gap.length())));
    }

    const skeleton& creature_;
    part part_;
    const any_table& table_;
    const any_table* twin_;
    std::vector<diagnostic>& out_;
    locator places_ = locator_of(table_);
    locator twin_places_ = locator_of(twin_ != nullptr ? *twin_ : table_);
};

inline std::vector<diagnostic> lint_skeleton(const skeleton& creature, int tolerance) {
    if (tolerance < 0) return {bad_argument("the tolerance is ", tolerance, ", but must be 0 or more")};

    std::vector<diagnostic> found;
    for (const part p : all_parts) {
        if (creature.find(p) != nullptr)
            part_lint(creature, p, found).run(tolerance);
        else if (is_essential(p))
            found.push_back(fault::missing_part(severity::warning, p));
    }
    for (diagnostic& d : found)
        if (const std::optional<file_name> source = creature.source(*d.part)) d.file = to_string(*source);
    return found;
}

} // namespace att::detail
