#pragma once

// Which row of a table a facing, an angle, an image or a whole pose uses.

#include "result.hpp"
#include "schema.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <iterator>
#include <string>
#include <string_view>

namespace att {

/// In the order of the rows.
enum class facing { right, left, front, back };

namespace detail {

inline constexpr int highest_angle = 3;
inline constexpr int look_away = 5;

struct facing_facts {
    std::string_view name;
    std::size_t first_tall_row;
    std::size_t first_short_row;
    bool has_short_angles; ///< whether a table of 10 rows has a row for each angle
    char pose_digit;
    facing tall_looks[2]; ///< where a head of 16 rows turns to look at, and away from, the viewer
};

inline constexpr facing_facts facings[] = {
    {"right", 0, 0, true, '2', {facing::front, facing::back}},
    {"left", 4, 4, true, '3', {facing::front, facing::back}},
    {"front", 8, 8, false, '1', {facing::front, facing::front}},
    {"back", 12, 9, false, '0', {facing::back, facing::back}},
};

constexpr std::size_t rows_of(game g) { return lookup(games, g).rows; }
constexpr bool is_tall(game g) { return rows_of(g) == tall_rows; }

} // namespace detail

constexpr std::string_view to_string(facing f) { return detail::lookup(detail::facings, f).name; }

/// Angle 0 is furthest down or back, and 3 furthest up or forward. The angle is clamped to 0-3.
constexpr std::size_t row_of(game g, facing f, int angle) {
    const detail::facing_facts& facts = detail::lookup(detail::facings, f);
    const auto step = static_cast<std::size_t>(std::clamp(angle, 0, detail::highest_angle));
    if (detail::is_tall(g)) return facts.first_tall_row + step;
    return facts.first_short_row + (facts.has_short_angles ? step : 0);
}

/// Rows past the last one start again from the first, as images do.
constexpr facing facing_of(game g, std::size_t row) {
    for (const facing f : {facing::back, facing::front, facing::left})
        if (row % detail::rows_of(g) >= row_of(g, f, 0)) return f;
    return facing::right;
}

/// A sprite can hold more images than its table has rows; they reuse the rows.
constexpr std::size_t row_of_image(game g, part p, std::size_t image) {
    if (g != game::c1 || p != part::head) return image % detail::rows_of(g);

    // A C1 head comes in sets of 13: one image for each row, then three expressions seen from the front.
    const std::size_t in_set = image % 13;
    return in_set < detail::short_rows ? in_set : row_of(g, facing::front, 0);
}

/// A facing, and an angle for each of the parts A to N. It starts as standing, facing right.
/// The ears and the hair share the head's angle, and Z the body's.
class pose {
public:
    att::facing facing() const { return facing_; }
    void set_facing(att::facing f) { facing_ = f; }

    int angle(part p) const { return angles_[index_of(p)]; }

    /// Clamps to 0-3. The head also takes 4 and 5: look at, and away from, the viewer.
    void set_angle(part p, int value) {
        angles_[index_of(p)] = std::clamp(value, 0, index_of(p) == 0 ? detail::look_away : detail::highest_angle);
    }

    std::size_t row(game g, part p) const {
        if (angle(p) <= detail::highest_angle) return row_of(g, facing_, angle(p));
        const bool away = angle(p) == detail::look_away;
        if (!detail::is_tall(g)) return row_of(g, away ? att::facing::back : att::facing::front, 0);
        return row_of(g, detail::lookup(detail::facings, facing_).tall_looks[away ? 1 : 0], 0);
    }

    friend bool operator==(const pose& a, const pose& b) { return a.facing_ == b.facing_ && a.angles_ == b.angles_; }
    friend bool operator!=(const pose& a, const pose& b) { return !(a == b); }

private:
    static std::size_t index_of(part p) {
        const part owner = p == part::z ? part::body : has_part(game::c2, p) ? p : part::head;
        return static_cast<std::size_t>(owner);
    }

    att::facing facing_ = att::facing::right;
    std::array<int, parts_of(game::c2).size()> angles_{1, 2, 2, 1, 2, 2, 1, 2, 0, 1, 1, 2, 0, 0};
};

namespace detail {

/// The parts of a pose string, after its facing.
inline constexpr part_list posed_parts = parts_of(game::c2);

/// `?` and `!` depend on what the creature attends to, which only the game knows.
constexpr bool keeps_current(char c) { return to_lower(c) == 'x' || c == '?' || c == '!'; }

inline diagnostic bad_pose(std::string_view text, std::string_view why) {
    return make_error(code::bad_pose, concat(quoted_text(text), " is not a pose: ", why),
                      "a pose is a facing (0 back, 1 front, 2 right, 3 left), then an angle of 0-3 for each of the "
                      "parts A to N; the head also takes 4 and 5, and X keeps a value");
}

inline diagnostic bad_pose_character(std::string_view text, std::size_t index, std::string_view meaning) {
    diagnostic d = bad_pose(
        text, concat("character ", index + 1, ", the ", meaning, ", cannot be ", quoted_text(text.substr(index, 1))));
    d.column = index + 1;
    d.excerpt = text;
    return d;
}

} // namespace detail

/// Reads the games' 15-character pose strings. `X`, `?` and `!` keep the value in `current`.
inline result<pose> parse_pose(std::string_view text, const pose& current = {}) {
    using namespace detail;
    if (text.size() != 1 + posed_parts.size())
        return bad_pose(text, concat("it has ", counted(text.size(), "character"), ", not ", 1 + posed_parts.size()));

    pose parsed = current;
    if (!keeps_current(text[0])) {
        const auto* const match = std::find_if(std::begin(facings), std::end(facings),
                                               [&](const facing_facts& f) { return f.pose_digit == text[0]; });
        if (match == std::end(facings)) return bad_pose_character(text, 0, "facing");
        parsed.set_facing(static_cast<facing>(match - facings));
    }
    for (const part p : posed_parts) {
        const std::size_t index = 1 + static_cast<std::size_t>(p);
        if (keeps_current(text[index])) continue;
        parsed.set_angle(p, text[index] - '0');
        if (parsed.angle(p) != text[index] - '0')
            return bad_pose_character(text, index, concat("angle of the ", to_string(p)));
    }
    return parsed;
}

/// "212212212011200".
inline std::string to_string(const pose& shown) {
    std::string text(1, detail::lookup(detail::facings, shown.facing()).pose_digit);
    for (const part p : detail::posed_parts) text += static_cast<char>('0' + shown.angle(p));
    return text;
}

} // namespace att
