#pragma once

// Where a pose puts each part, which is drawn over which, and which point lies nearest to a click.

#include "../../joint.hpp"
#include "../../name.hpp"
#include "../../pose.hpp"
#include "../../table.hpp"
#include "../data/heap_optional.hpp"
#include "anatomy.hpp"
#include "creature_messages.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <iterator>
#include <optional>
#include <vector>

namespace att::detail {

/// C3's depths. CV is assumed to be the same.
// clang-format off
inline constexpr int tall_depths[][part_count - 1] = {
//   A  B   C   D   E   F   G   H   I   J   K   L   M   N   O   P   Q
    {2, 0, -1, -2, -1,  1,  2,  3, -1, -2,  2,  3, -1,  0, -3,  3,  2}, // right
    {2, 0,  1,  2,  3, -1, -2, -1,  2,  3, -1, -2, -1,  0,  3, -3,  2}, // left
    {3, 0, -1,  0,  1, -1,  0,  1, -1,  1, -1,  1, -1, -2, -5, -5, -4}, // front
    {1, 0, -1, -2, -3, -1, -2, -3, -1, -2, -1, -2,  1,  2,  1,  1,  2}, // back
};
// clang-format on

/// C1's parts from back to front. How its ties fall is assumed, and C2 is assumed to be the same.
inline constexpr part_list short_orders[] = {
    parts_with_letters("edjcibnfkmglah"), // right
    parts_with_letters("hglfkbncimdjae"), // left
    parts_with_letters("mnbfcikgdjlahe"), // front
    parts_with_letters("bfcikngdjlmahe"), // back
};

/// Greater is nearer the viewer. Ears and hair go by the way that the head is turned.
constexpr int tall_depth(part p, facing body, facing head) {
    return lookup(tall_depths, p <= part::tail_tip ? body : head)[static_cast<std::size_t>(p)];
}

/// By depth, and then by letter.
constexpr part_list tall_order(facing body, facing head) {
    constexpr int deepest = 5;
    part_list order;
    for (int depth = -deepest; depth <= deepest; ++depth)
        for (const part p : skeletal_parts)
            if (tall_depth(p, body, head) == depth) order.push_back(p);
    return order;
}

/// For each facing of the body, and then of the head. Sorted at compile time, because assembly runs on every frame.
inline constexpr auto tall_orders = [] {
    std::array<part_list[std::size(facings)], std::size(facings)> all{};
    for (std::size_t body = 0; body < all.size(); ++body)
        for (std::size_t head = 0; head < all.size(); ++head)
            all[body][head] = tall_order(static_cast<facing>(body), static_cast<facing>(head));
    return all;
}();

inline const part_list& back_to_front(game g, facing body, std::size_t head_row) {
    if (!is_tall(g)) return lookup(short_orders, body);
    return lookup(tall_orders.at(static_cast<std::size_t>(body)), facing_of(g, head_row));
}

/// Keeps the sums along a limb well inside an int.
inline constexpr int largest_coordinate = 1 << 24;

/// False for an unused point, and for the end of hair that was widened from one point to a limb's two.
inline bool means_something(const grid& numbers, part p, std::size_t index) {
    return !numbers.unused(index) && !(p == part::hair && index > 0 && numbers.always_zero(index));
}

/// A part of a creature, with the facts about its whole table that would be slow to find anew on every frame.
struct held_part {
    any_table table;
    std::optional<file_name> source;
    std::optional<std::size_t> far_number{}; ///< the first that is too large to place
    unsigned meaningful_points = 0;          ///< a bit for each

    /// Call after every change to the table.
    void update_facts(part p) {
        const grid& numbers = grid_of(table);
        far_number.reset();
        for (std::size_t n = numbers.numbers(); n-- > 0;)
            if (numbers.number(n) < -largest_coordinate || numbers.number(n) > largest_coordinate) far_number = n;
        meaningful_points = 0;
        for (std::size_t index = 0; index < numbers.points(); ++index)
            if (means_something(numbers, p, index)) meaningful_points |= 1U << index;
    }
};

using part_set = heap_optional<held_part>[part_count];

/// An error for each part that is missing or holds a number too large to place.
inline std::vector<diagnostic> obstacles_to_assembly(const part_set& creature) {
    std::vector<diagnostic> errors;
    for (const part p : skeletal_parts) {
        if (const heap_optional<held_part>& held = lookup(creature, p); !held) {
            if (is_essential(p)) errors.push_back(fault::missing_part(severity::error, p));
        } else if (const std::optional<std::size_t> n = held->far_number) {
            errors.push_back(
                fault::too_far_out(p, *n / width_of(held->table.schema()), grid_of(held->table).number(*n)));
        }
    }
    return errors;
}

/// Each part after the one that it hangs on, once `with_tail_of` has been applied.
inline constexpr part_list parents_first = parts_with_letters("bacdefghijklmnopq");

/// The points of a creature in a pose.
class placement {
public:
    /// Fills `drawn`, from back to front, with the part, the row and the origin of each.
    placement(game g, const part_set& creature, const pose& stance, std::vector<placed_part>& drawn) : game_(g) {
        placed_part all[part_count];
        for (const part link : parents_first) {
            const part p = with_tail_of(game_, link);
            if (lookup(creature, p)) place(*lookup(creature, p), all[index_of(p)] = {p, stance.row(game_, p), {}});
        }
        drawn.reserve(skeletal_parts.size());
        for (const part p : back_to_front(game_, stance.facing(), all[index_of(part::head)].row))
            if (counts_[index_of(p)] > 0) drawn.push_back(all[index_of(p)]);
    }

    std::optional<point> position(part p, std::size_t index) const {
        return index < lookup(counts_, p) ? std::optional(points_[first_of(p) + index]) : std::nullopt;
    }

    /// Of equally near points, that of the part in front. A point 0 stands for the joint that it lies on.
    std::optional<spot> nearest(const std::vector<placed_part>& drawn, point click, int reach) const {
        std::optional<joint> best;
        long long least = 0;
        for (auto placed = drawn.rbegin(); placed != drawn.rend(); ++placed) {
            for (std::size_t index = 0; index < counts_[index_of(placed->part)]; ++index) {
                const joint own{placed->part, index};
                const joint grip = index == 0 ? parent_joint(game_, own.part).value_or(own) : own;
                const point p = points_[first_of(own.part) + index];
                const long long x = std::llabs(static_cast<long long>(p.x) - click.x);
                const long long y = std::llabs(static_cast<long long>(p.y) - click.y);
                if (x > reach || y > reach || !is_meaningful(grip) || (best && x * x + y * y >= least)) continue;
                best = grip;
                least = x * x + y * y;
            }
        }
        for (const placed_part& placed : drawn)
            if (best && placed.part == best->part) return spot{placed.part, placed.row, best->point};
        return std::nullopt;
    }

private:
    static constexpr std::size_t index_of(part p) { return static_cast<std::size_t>(p); }

    /// The head and the body have room for the most points, and every other part for two.
    static constexpr std::size_t first_of(part p) {
        return p <= part::body ? index_of(p) * most_points : 2 * most_points + 2 * (index_of(p) - 2);
    }

    bool is_meaningful(joint s) const { return (unsigned{meaningful_[index_of(s.part)]} >> s.point) % 2 == 1; }

    /// Leaves out a part that has no joint to hang on.
    void place(const held_part& held, placed_part& placed) {
        const grid& numbers = grid_of(held.table);
        const std::size_t count = numbers.points();
        const point* const row = &numbers.cells[placed.row * count];
        if (const std::optional<joint> parent = parent_joint(game_, placed.part)) {
            if (parent->point >= counts_[index_of(parent->part)]) return;
            placed.origin = points_[first_of(parent->part) + parent->point] - row[0];
        }
        for (std::size_t i = 0; i < count; ++i) points_[first_of(placed.part) + i] = placed.origin + row[i];
        counts_[index_of(placed.part)] = static_cast<std::uint8_t>(count);
        meaningful_[index_of(placed.part)] = static_cast<std::uint8_t>(held.meaningful_points);
    }

    att::game game_;
    point points_[2 * most_points + 2 * (part_count - 2)];
    std::uint8_t counts_[part_count]{};     ///< 0 for a part that is not placed
    std::uint8_t meaningful_[part_count]{}; ///< a bit for each point
};

} // namespace att::detail
