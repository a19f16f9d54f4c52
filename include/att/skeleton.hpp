#pragma once

// A creature's tables, and where they put its parts in a pose.

#include "detail/creature/anatomy.hpp"
#include "detail/creature/placement.hpp"
#include "detail/data/compiler.hpp"
#include "joint.hpp"
#include "name.hpp"
#include "pose.hpp"
#include "result.hpp"
#include "table.hpp"

#include <cstddef>
#include <memory>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

namespace att {

/// Whether an edit takes the left-right twin along.
enum class sides { one, both };

/// A genome picks a breed for each of these.
enum class region { head, body, legs, arms, tail, hair };

namespace detail {

struct region_facts {
    std::string_view name;
    std::string_view letters;
};

inline constexpr region_facts regions[] = {{"head", "aop"},  {"body", "bz"}, {"legs", "cdefgh"},
                                           {"arms", "ijkl"}, {"tail", "mn"}, {"hair", "q"}};
template <>
inline constexpr auto last_enumerator<region> = region::hair;

inline constexpr std::string_view sides_names[] = {"one", "both"};
template <>
inline constexpr auto last_enumerator<sides> = sides::both;

struct origin;

} // namespace detail

/// The enumerator's name.
constexpr std::string_view to_string(region r) { return detail::lookup(detail::regions, r).name; }
constexpr std::string_view to_string(sides s) { return detail::lookup(detail::sides_names, s); }

/// Ears go with the head, and Z with the body.
constexpr region region_of(part p) {
    std::size_t index = 0;
    while (detail::regions[index].letters.find(letter_of(p)) == std::string_view::npos) ++index;
    return static_cast<region>(index);
}

/// The joint that the part's point 0 lies on. The body and Z have none.
constexpr std::optional<joint> parent_of(game g, part p) { return detail::parent_joint(g, p); }

/// The spot's left-right twin, as `lint` and `mirrored` see it. On the creature's middle line that is the spot itself.
constexpr spot twin_of(game g, spot s) {
    if (!detail::is_part(s.part)) return s;
    return {detail::twin_part(s.part), detail::twin_row(s.row), detail::twin_point(schema_of(g, s.part), s.point)};
}

class figure;

/// At most one table for each part, all fit for one game. It is a value, though its tables lie on the heap: a copy is
/// independent, and one that was moved from has no parts.
class skeleton {
public:
    explicit skeleton(att::game g) : game_(g) {}

    att::game game() const { return game_; }

    /// A range of the parts that it has, in the order of their letters. It is a copy, so a loop may edit and erase.
    auto parts() const {
        detail::part_list present;
        for (const part p : detail::all_parts)
            if (held(p)) present.push_back(p);
        return present;
    }

    /// Null if the part is absent. The pointer lasts through `set`, `edit`, `move`, and the assignment of a skeleton
    /// that has the part too. It follows the table through a swap or a move construction, and ends with `erase`.
    const any_table* find(part p) const ATT_LIFETIMEBOUND { return held(p) ? &held(p)->table : nullptr; }

    /// The name that the search found for the part, or that `set` was given.
    std::optional<file_name> source(part p) const { return held(p) ? held(p)->source : std::nullopt; }

    /// Adds or replaces a part, and its source. Refuses, and changes nothing, unless the rows and the layout fit.
    result<void> set(part p, any_table t) { return store(p, std::move(t), std::nullopt); }
    result<void> set(part p, any_table t, const file_name& source) { return store(p, std::move(t), source); }

    /// Removes the part, if it is there.
    void erase(part p) { detail::lookup(parts_, p).reset(); }

    /// Calls `change(any_table&)` on a copy of the part's table, and sets that with the same source. Changes nothing if
    /// the part is absent or the table no longer fits. Warns of each number outside 0-255.
    template <class Change>
    result<void> edit(part p, Change change) {
        if (std::optional<diagnostic> fault = absence_of(p)) return std::move(*fault);
        detail::held_part copy = *held(p);
        change(copy.table);
        const result<void> stored = store(p, std::move(copy.table), copy.source);
        return stored ? with_sources(detail::range_warnings(detail::grid_of(*find(p)), p)) : stored;
    }

    /// Moves a point on its image. With both sides its twin moves by (-x, y) too, unless that is the spot itself.
    /// Changes nothing if it fails. Warns if a moved point lies outside 0-255, and allocates only for a diagnostic.
    result<void> move(spot s, point by, sides which = sides::one) {
        const spot twin = which == sides::both ? twin_of(game_, s) : s;
        const detail::offset mirrored{-static_cast<long long>(by.x), by.y};
        std::optional<diagnostic> fault = obstacle(s, {by.x, by.y});
        if (!fault && twin != s) fault = obstacle(twin, mirrored);
        if (fault) return std::move(*fault);

        std::vector<diagnostic> warnings;
        add(s, {by.x, by.y}, warnings);
        if (twin != s) add(twin, mirrored, warnings);
        return with_sources(std::move(warnings));
    }

    /// Compares the game and the tables; not the sources.
    friend bool operator==(const skeleton& a, const skeleton& b) {
        bool is_equal = a.game_ == b.game_;
        for (const part p : detail::all_parts)
            is_equal = is_equal && (a.held(p) && b.held(p) ? *a.find(p) == *b.find(p) : !a.held(p) && !b.held(p));
        return is_equal;
    }
    friend bool operator!=(const skeleton& a, const skeleton& b) { return !(a == b); }

private:
    friend result<figure> assemble(const skeleton& creature, const pose& stance);
    friend struct detail::origin;

    const detail::heap_optional<detail::held_part>& held(part p) const { return detail::lookup(parts_, p); }

    result<void> store(part p, any_table&& t, std::optional<file_name> source) {
        if (std::optional<diagnostic> fault = detail::misfit(game_, p, t.schema())) return std::move(*fault);
        detail::lookup(parts_, p).assign(detail::held_part{std::move(t), source}).update_facts(p);
        return {};
    }

    std::optional<diagnostic> absence_of(part p) const {
        if (!detail::is_part(p)) return detail::fault::no_such_part(p);
        if (!held(p)) return detail::fault::missing_part(severity::error, p);
        return std::nullopt;
    }

    /// Why the spot cannot move that far, if it cannot.
    std::optional<diagnostic> obstacle(spot s, detail::offset by) const {
        if (std::optional<diagnostic> absence = absence_of(s.part)) return absence;
        const any_table& t = *find(s.part);
        if (s.row >= t.rows() || s.point >= t.points())
            return detail::about(s.part, detail::bad_argument(detail::no_such_point(t.schema(), s.row, s.point)));
        const point p = t.at(s.row, s.point);
        if (detail::fits_int(p.x + by.x) && detail::fits_int(p.y + by.y)) return std::nullopt;
        return detail::about(s.part, detail::fault::overflow("the drag", t.schema(), s.row, s.point));
    }

    void add(spot s, detail::offset by, std::vector<diagnostic>& warnings) {
        detail::held_part& moved = *detail::lookup(parts_, s.part);
        point& p = moved.table.at(s.row, s.point);
        p = {static_cast<int>(p.x + by.x), static_cast<int>(p.y + by.y)};
        moved.update_facts(s.part);
        detail::warn_of_range(detail::grid_of(moved.table), s.part, s.row, s.point, {}, warnings);
    }

    std::vector<diagnostic> with_sources(std::vector<diagnostic> all) const {
        for (diagnostic& d : all)
            if (const std::optional<file_name> name = source(*d.part)) d.file = to_string(*name);
        return all;
    }

    att::game game_;
    detail::part_set parts_;
    std::shared_ptr<const detail::origin> origin_; ///< null unless it was loaded
};

/// A creature in a pose. The body's origin is (0, 0).
class figure {
public:
    /// Back to front.
    const std::vector<placed_part>& parts() const& ATT_LIFETIMEBOUND { return parts_; }
    std::vector<placed_part> parts() const&& { return parts_; }

    /// Empty if the part is not placed, or has no such point.
    std::optional<point> position(part p, std::size_t index) const { return points_.position(p, index); }

    /// What a click grabs: the nearest used point within `reach` pixels in x and in y, in the row that the figure
    /// shows. In place of a point 0 it gives the joint that this lies on, so that a drag takes the limb along.
    std::optional<spot> spot_at(point click, int reach) const { return points_.nearest(parts_, click, reach); }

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
    figure(game g, const detail::part_set& creature, const pose& stance) : points_(g, creature, stance, parts_) {}

    point end_of(part p) const { return position(p, 1).value_or(point{}); }

    std::vector<placed_part> parts_;
    detail::placement points_;
};

/// Needs A to L. Any other part is placed if it and its parent are there. Refuses coordinates beyond 2^24.
/// Allocates once.
inline result<figure> assemble(const skeleton& creature, const pose& stance) {
    std::vector<diagnostic> errors = detail::obstacles_to_assembly(creature.parts_);
    if (!errors.empty()) return errors;
    return figure(creature.game_, creature.parts_, stance);
}

} // namespace att
