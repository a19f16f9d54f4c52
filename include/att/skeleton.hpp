#pragma once

// A creature's tables, and where they put its parts in a pose.

#include "detail/creature/bones.hpp"
#include "detail/creature/placement.hpp"
#include "pose.hpp"
#include "result.hpp"
#include "table.hpp"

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

struct region_facts {
    std::string_view name;
    std::string_view letters;
};

inline constexpr region_facts regions[] = {{"head", "aop"},  {"body", "bz"}, {"legs", "cdefgh"},
                                           {"arms", "ijkl"}, {"tail", "mn"}, {"hair", "q"}};
static_assert(covers(regions, region::hair));

} // namespace detail

/// The enumerator's name.
constexpr std::string_view to_string(region r) { return detail::lookup(detail::regions, r).name; }

/// Ears go with the head, and Z with the body.
constexpr region region_of(part p) {
    std::size_t index = 0;
    while (detail::regions[index].letters.find(letter_of(p)) == std::string_view::npos) ++index;
    return static_cast<region>(index);
}

/// The joint that the part's point 0 lies on. The body and Z have none.
constexpr std::optional<joint> parent_of(game g, part p) {
    const std::optional<detail::socket> parent = detail::socket_of(g, p);
    return parent ? std::optional(joint{parent->part, parent->point}) : std::nullopt;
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
        if (std::optional<diagnostic> fault = detail::misfit(game_, p, t.schema())) return std::move(*fault);
        tables_[static_cast<std::size_t>(p)] = std::move(t);
        return {};
    }

private:
    att::game game_;
    std::optional<any_table> tables_[detail::part_count];
};

/// One image to draw.
struct placed_part {
    att::part part{};
    std::size_t row = 0; ///< of its table, and its image
    point origin{};      ///< where its image's top left goes
};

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

/// Needs A to L. Any other part is placed if it and its parent are there. Refuses coordinates beyond 2^24.
inline result<figure> assemble(const skeleton& creature, const pose& stance) {
    std::vector<diagnostic> errors = detail::obstacles_to_assembly(creature);
    if (!errors.empty()) return errors;

    figure made;
    detail::place(creature, stance, made.parts_, made.positions_);
    return made;
}

} // namespace att
