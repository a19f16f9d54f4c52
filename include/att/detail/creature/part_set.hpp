#pragma once

// A creature's tables, with what assembly would otherwise have to find out from every row on every frame.

#include "../../name.hpp"
#include "../../result.hpp"
#include "../../table.hpp"
#include "bones.hpp"
#include "creature_messages.hpp"
#include "left_right.hpp"

#include <cstddef>
#include <optional>
#include <utility>

namespace att::detail {

/// Keeps the sums along a limb well inside an int.
inline constexpr int largest_coordinate = 1 << 24;

/// The end of hair that was widened from one point is as meaningless as an unused point.
inline bool means_something(const grid& numbers, part p, std::size_t index) {
    return !numbers.unused(index) && !(p == part::hair && index > 0 && numbers.always_zero(index));
}

struct held_part {
    any_table table;
    std::optional<file_name> source;
    std::optional<std::size_t> far_number{}; ///< the first that is too large to place
    unsigned meaningful_points = 0;          ///< a bit for each

    /// Call after every change to the table.
    void take_stock(part p) {
        const grid& numbers = grid_of(table);
        far_number.reset();
        for (std::size_t n = numbers.numbers(); n-- > 0;)
            if (numbers.number(n) < -largest_coordinate || numbers.number(n) > largest_coordinate) far_number = n;
        meaningful_points = 0;
        for (std::size_t index = 0; index < numbers.points(); ++index)
            if (means_something(numbers, p, index)) meaningful_points |= 1U << index;
    }
};

class part_set {
public:
    explicit part_set(att::game g) : game_(g) {}

    att::game game() const { return game_; }
    const std::optional<held_part>& operator[](part p) const { return lookup(parts_, p); }

    result<void> set(part p, any_table&& t, std::optional<file_name> source) {
        if (std::optional<diagnostic> fault = misfit(game_, p, t.schema())) return std::move(*fault);
        lookup(parts_, p).emplace(held_part{std::move(t), source}).take_stock(p);
        return {};
    }

    /// `Spot` has a part, a row and a point. A twin that is the spot itself stays.
    template <class Spot>
    result<void> move(Spot own, std::optional<Spot> twin, point by) {
        if (twin == own) twin.reset();
        const long long x = by.x;
        if (std::optional<diagnostic> fault = obstacle(own, x, by.y)) return std::move(*fault);
        if (std::optional<diagnostic> fault = twin ? obstacle(*twin, -x, by.y) : std::nullopt) return std::move(*fault);
        add(own, x, by.y);
        if (twin) add(*twin, -x, by.y);
        return {};
    }

private:
    template <class Spot>
    std::optional<diagnostic> obstacle(Spot at, long long x, long long y) const {
        if (!is_part(at.part)) return fault::no_such_part(at.part);
        if (!(*this)[at.part]) return fault::missing_part(severity::error, at.part);
        const any_table& t = (*this)[at.part]->table;
        if (at.row >= t.rows() || at.point >= t.points())
            return about(at.part, bad_argument(no_such_point(t.schema(), at.row, at.point)));
        const point p = t.at(at.row, at.point);
        if (fits_int(p.x + x) && fits_int(p.y + y)) return std::nullopt;
        return about(at.part, fault::overflow("the drag", t.schema(), at.row, at.point));
    }

    template <class Spot>
    void add(Spot at, long long x, long long y) {
        held_part& held = *lookup(parts_, at.part);
        point& p = held.table.at(at.row, at.point);
        p = {static_cast<int>(p.x + x), static_cast<int>(p.y + y)};
        held.take_stock(at.part);
    }

    att::game game_;
    std::optional<held_part> parts_[part_count];
};

} // namespace att::detail
