#pragma once

// A creature's tables, and where they put its parts in a pose.

#include "detail/advice.hpp"
#include "detail/depth.hpp"
#include "pose.hpp"
#include "result.hpp"
#include "table.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

namespace att {

/// One point of one part.
struct joint {
    att::part part{};
    std::size_t point = 0;

    friend constexpr bool operator==(joint a, joint b) { return a.part == b.part && a.point == b.point; }
    friend constexpr bool operator!=(joint a, joint b) { return !(a == b); }
};

/// A genome picks a breed for each of these.
enum class region { head, body, legs, arms, tail, hair };

namespace detail {

inline constexpr std::string_view region_names[] = {"head", "body", "legs", "arms", "tail", "hair"};

struct bone_facts {
    att::region region;
    std::optional<joint> parent{};
    std::optional<joint> c1_parent{}; ///< where it differs: C1 links its tail the other way round
};

/// One for each part.
inline constexpr bone_facts bones[part_count] = {
    {region::head, joint{part::body, 0}},
    {region::body},
    {region::legs, joint{part::body, 1}},
    {region::legs, joint{part::left_thigh, 1}},
    {region::legs, joint{part::left_shin, 1}},
    {region::legs, joint{part::body, 2}},
    {region::legs, joint{part::right_thigh, 1}},
    {region::legs, joint{part::right_shin, 1}},
    {region::arms, joint{part::body, 3}},
    {region::arms, joint{part::left_upper_arm, 1}},
    {region::arms, joint{part::body, 4}},
    {region::arms, joint{part::right_upper_arm, 1}},
    {region::tail, joint{part::body, 5}, joint{part::tail_tip, 1}},
    {region::tail, joint{part::tail_root, 1}, joint{part::body, 5}},
    {region::head, joint{part::head, 2}},
    {region::head, joint{part::head, 3}},
    {region::hair, joint{part::head, 4}},
    {region::body},
};

/// A to L, which every creature has.
constexpr bool is_essential(part p) { return has_part(game::c1, p); }

/// A to Q, which can hang together.
inline constexpr part_list skeletal_parts = parts_of(game::cv);

} // namespace detail

constexpr std::string_view to_string(region r) { return detail::lookup(detail::region_names, r); }

/// Ears go with the head, and Z with the body.
constexpr region region_of(part p) { return detail::lookup(detail::bones, p).region; }

/// The joint that the part's point 0 lies on. The body and Z have none.
constexpr std::optional<joint> parent_of(game g, part p) {
    const detail::bone_facts& bone = detail::lookup(detail::bones, p);
    return g == game::c1 && bone.c1_parent ? bone.c1_parent : bone.parent;
}

/// At most one table for each part, all fit for one game.
class skeleton {
public:
    explicit skeleton(att::game g) : game_(g) {}

    att::game game() const { return game_; }

    /// Null if the part is absent.
    const any_table* find(part p) const {
        const std::optional<any_table>& entry = detail::lookup(tables_, p);
        return entry ? &*entry : nullptr;
    }

    /// Adds or replaces a part. Refuses, and changes nothing, unless the rows and the layout fit.
    result<void> set(part p, any_table t) {
        using namespace detail;
        const schema wanted = schema_of(game_, p);
        if (!suits(t.schema().layout, p) || t.rows() != wanted.rows())
            return about(p, fault::bad_argument("the ", to_string(p), " must be a ", describe(wanted), " of ",
                                                wanted.rows(), " rows, but the table is a ", describe(t.schema()),
                                                " of ", t.rows()));
        tables_[static_cast<std::size_t>(p)] = std::move(t);
        return {};
    }

private:
    att::game game_;
    std::optional<any_table> tables_[detail::part_count];
};

struct placed_part {
    att::part part{};
    std::size_t row = 0; ///< of its table, and its image
    point origin{};      ///< where its image's top left goes
};

class figure;
inline result<figure> assemble(const skeleton& creature, const pose& stance);

/// A creature in a pose. The body's origin is (0, 0).
class figure {
public:
    /// Back to front.
    const std::vector<placed_part>& parts() const& { return parts_; }
    std::vector<placed_part> parts() const&& { return parts_; }

    /// Empty if the part is not placed, or has no such point.
    std::optional<point> position(part p, std::size_t index) const {
        const std::vector<point>& points = detail::lookup(positions_, p);
        return index < points.size() ? std::optional(points[index]) : std::nullopt;
    }

    point mouth() const { return end_of(part::head); }

    /// Where a carried object is.
    point hand() const { return end_of(part::right_forearm); }

    /// The lower sole, which a still creature stands on; the left one on a tie.
    point ground() const {
        const point left = end_of(part::left_foot);
        const point right = end_of(part::right_foot);
        return right.y > left.y ? right : left;
    }

private:
    friend result<figure> assemble(const skeleton& creature, const pose& stance);
    figure() = default;

    point end_of(part p) const { return position(p, 1).value_or(point{}); }

    std::vector<placed_part> parts_;
    std::vector<point> positions_[detail::part_count];
};

namespace detail {

/// Keeps the sums along a limb well inside an int.
inline constexpr int largest_coordinate = 1 << 24;

/// An error for each part that is missing or holds a number too large to place.
inline std::vector<diagnostic> obstacles_to_assembly(const skeleton& creature) {
    std::vector<diagnostic> errors;
    for (const part p : skeletal_parts) {
        if (creature.find(p) == nullptr) {
            if (is_essential(p)) errors.push_back(fault::missing_part(severity::error, p));
            continue;
        }
        const grid& numbers = access<any_table>::grid_of(*creature.find(p));
        for (std::size_t n = 0; n < numbers.numbers(); ++n) {
            if (numbers.number(n) >= -largest_coordinate && numbers.number(n) <= largest_coordinate) continue;
            errors.push_back(
                about(p, fault::bad_argument("row ", n / width_of(numbers.schema) + 1, " of the ", to_string(p),
                                             " has ", numbers.number(n), ", which is too far out to place")));
            break;
        }
    }
    return errors;
}

/// Sums the links from a part up to the body. Empty if one of them is missing.
inline std::optional<point> origin_of(const skeleton& creature, const pose& stance, part p) {
    const game g = creature.game();
    point origin;
    while (const std::optional<joint> parent = parent_of(g, p)) {
        const any_table* const below = creature.find(p);
        const any_table* const above = creature.find(parent->part);
        if (below == nullptr || above == nullptr || parent->point >= above->points()) return std::nullopt;
        origin = origin + above->at(stance.row(g, parent->part), parent->point) - below->at(stance.row(g, p), 0);
        p = parent->part;
    }
    return origin;
}

} // namespace detail

/// Needs A to L. Any other part is placed if it and its parent are there. Refuses coordinates beyond 2^24.
inline result<figure> assemble(const skeleton& creature, const pose& stance) {
    std::vector<diagnostic> errors = detail::obstacles_to_assembly(creature);
    if (!errors.empty()) return errors;

    const game g = creature.game();
    figure made;
    for (const part p : detail::skeletal_parts) {
        const std::optional<point> origin = detail::origin_of(creature, stance, p);
        if (!origin) continue;
        const any_table& t = *creature.find(p);
        const std::size_t row = stance.row(g, p);
        made.parts_.push_back({p, row, *origin});
        for (std::size_t i = 0; i < t.points(); ++i)
            made.positions_[static_cast<std::size_t>(p)].push_back(*origin + t.at(row, i));
    }

    const auto order = [&](const placed_part& placed) {
        return std::pair(detail::depth_of(g, stance, placed.part), placed.part);
    };
    std::sort(made.parts_.begin(), made.parts_.end(),
              [&](const placed_part& a, const placed_part& b) { return order(a) < order(b); });
    return made;
}

} // namespace att
