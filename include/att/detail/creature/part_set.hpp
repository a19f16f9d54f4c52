#pragma once

// Holds and edits a creature's tables. It also keeps the facts about whole tables that assembly needs, because finding
// them anew on every frame would be slow.

#include "../../name.hpp"
#include "../../result.hpp"
#include "../../table.hpp"
#include "anatomy.hpp"
#include "creature_messages.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

namespace att::detail {

/// Keeps the sums along a limb well inside an int.
inline constexpr int largest_coordinate = 1 << 24;

/// False for an unused point, and for the end of hair that was widened from one point to a limb's two.
inline bool means_something(const grid& numbers, part p, std::size_t index) {
    return !numbers.unused(index) && !(p == part::hair && index > 0 && numbers.always_zero(index));
}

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

class part_set {
public:
    explicit part_set(att::game g) : game_(g) {}

    att::game game() const { return game_; }
    const std::optional<held_part>& operator[](part p) const { return lookup(parts_, p); }

    part_list present() const {
        part_list list;
        for (const part p : all_parts)
            if ((*this)[p]) list.push_back(p);
        return list;
    }

    /// Why the part cannot be edited, if it cannot.
    std::optional<diagnostic> absence_of(part p) const {
        if (!is_part(p)) return fault::no_such_part(p);
        if (!(*this)[p]) return fault::missing_part(severity::error, p);
        return std::nullopt;
    }

    result<void> set(part p, any_table&& t, std::optional<file_name> source) {
        if (std::optional<diagnostic> fault = misfit(game_, p, t.schema())) return std::move(*fault);
        lookup(parts_, p).emplace(held_part{std::move(t), source}).update_facts(p);
        return {};
    }

    void erase(part p) { lookup(parts_, p).reset(); }

    /// The twin moves the other way in x, unless it is the spot itself.
    result<void> move(spot own, spot twin, point by) {
        const long long x = by.x;
        std::optional<diagnostic> fault = obstacle(own, x, by.y);
        if (!fault && twin != own) fault = obstacle(twin, -x, by.y);
        if (fault) return std::move(*fault);

        std::vector<diagnostic> warnings;
        add(own, x, by.y, warnings);
        if (twin != own) add(twin, -x, by.y, warnings);
        return warnings;
    }

    std::vector<diagnostic> range_warnings_of(part p) const {
        std::vector<diagnostic> warnings = range_warnings(grid_of((*this)[p]->table));
        for (diagnostic& d : warnings) d = about_part(p, std::move(d));
        return warnings;
    }

    friend bool operator==(const part_set& a, const part_set& b) {
        const auto is_same = [&](part p) { return a[p] && b[p] ? a[p]->table == b[p]->table : !a[p] && !b[p]; };
        return a.game_ == b.game_ && std::all_of(all_parts.begin(), all_parts.end(), is_same);
    }

private:
    std::optional<diagnostic> obstacle(spot at, long long x, long long y) const {
        if (std::optional<diagnostic> fault = absence_of(at.part)) return fault;
        const any_table& t = (*this)[at.part]->table;
        if (at.row >= t.rows() || at.point >= t.points())
            return about(at.part, bad_argument(no_such_point(t.schema(), at.row, at.point)));
        const point p = t.at(at.row, at.point);
        if (fits_int(p.x + x) && fits_int(p.y + y)) return std::nullopt;
        return about(at.part, fault::overflow("the drag", t.schema(), at.row, at.point));
    }

    void add(spot at, long long x, long long y, std::vector<diagnostic>& warnings) {
        held_part& held = *lookup(parts_, at.part);
        point& p = held.table.at(at.row, at.point);
        p = {static_cast<int>(p.x + x), static_cast<int>(p.y + y)};
        held.update_facts(at.part);
        for (const int value : {p.x, p.y})
            if (!in_range(value))
                warnings.push_back(
                    about_part(at.part, fault::out_of_range(held.table.schema(), at.row, at.point, value)));
    }

    diagnostic about_part(part p, diagnostic d) const {
        if (const std::optional<file_name>& source = (*this)[p]->source) d.file = to_string(*source);
        return about(p, std::move(d));
    }

    att::game game_;
    std::optional<held_part> parts_[part_count];
};

} // namespace att::detail
