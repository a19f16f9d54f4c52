#pragma once

// Which row of a table a facing, an angle, an image or a whole pose uses.

#include "detail/creature/anatomy.hpp"
#include "detail/data/grid.hpp"
#include "result.hpp"
#include "schema.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>
#include <string_view>

namespace att {

/// In the order of the rows.
enum class facing { right, left, front, back };

namespace detail {

struct facing_facts {
    std::string_view name;
    std::size_t first_tall_row;
    std::size_t first_short_row;
    bool has_short_angles; ///< whether a table of 10 rows has a row for each angle
    facing tall_looks[2];  ///< where a head of 16 rows turns to look at, and away from, the viewer
};

inline constexpr facing_facts facings[] = {
    {"right", 0, 0, true, {facing::front, facing::back}},
    {"left", 4, 4, true, {facing::front, facing::back}},
    {"front", 8, 8, false, {facing::front, facing::front}},
    {"back", 12, 9, false, {facing::back, facing::back}},
};
template <>
inline constexpr auto last_enumerator<facing> = facing::back;

inline constexpr int highest_angle = 3;
inline constexpr int look_away = 5;

/// A pose string's first character for right, left, front and back.
inline constexpr std::string_view facing_digits = "2310";

/// The parts of a pose string, after its facing.
inline constexpr part_list posed_parts = parts_of(game::c2);

/// Which of a pose's angles a part takes: its own if it has one, the body's for Z, and the head's for ears and hair.
constexpr std::size_t angle_index(part p) {
    if (p == part::z) return static_cast<std::size_t>(part::body);
    const bool is_posed = p >= part::head && p <= part::tail_tip;
    return static_cast<std::size_t>(is_posed ? p : part::head);
}

constexpr int highest_angle_of(part p) { return angle_index(p) == angle_index(part::head) ? look_away : highest_angle; }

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

/// The enumerator's name.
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

/// The angle that a row shows; 0 for a row that serves every angle, as the front and the back of 10 rows do.
constexpr int angle_of(game g, std::size_t row) {
    return static_cast<int>(row % detail::rows_of(g) - row_of(g, facing_of(g, row), 0));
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

    int angle(part p) const { return angles_[detail::angle_index(p)]; }

    /// Clamps to 0-3. The head also takes 4 and 5: look at, and away from, the viewer.
    void set_angle(part p, int value) {
        angles_[detail::angle_index(p)] = std::clamp(value, 0, detail::highest_angle_of(p));
    }

    /// The row of the part's table, which is also its image. The tail's angles run from the body, so in C1, where N
    /// is the segment there, M and N trade them.
    std::size_t row(game g, part p) const {
        const int own = angle(detail::with_tail_of(g, p));
        if (own <= detail::highest_angle) return row_of(g, facing_, own);
        const bool away = own == detail::look_away;
        if (!detail::is_tall(g)) return row_of(g, away ? att::facing::back : att::facing::front, 0);
        return row_of(g, detail::lookup(detail::facings, facing_).tall_looks[away ? 1 : 0], 0);
    }

    friend bool operator==(const pose& a, const pose& b) { return a.facing_ == b.facing_ && a.angles_ == b.angles_; }
    friend bool operator!=(const pose& a, const pose& b) { return !(a == b); }

private:
    att::facing facing_ = att::facing::right;
    std::array<int, detail::posed_parts.size()> angles_{1, 2, 2, 1, 2, 2, 1, 2, 0, 1, 1, 2, 0, 0};
};

/// Reads the games' pose strings of 15 characters. A genome stores a sixteenth, which is ignored, as the engine ignores
/// it. `X`, `?` and `!` keep the value in `current`.
inline result<pose> parse_pose(std::string_view text, const pose& current = {}) {
    using namespace detail;
    constexpr std::size_t length = 1 + posed_parts.size();
    if (text.size() != length && text.size() != length + 1)
        return bad_pose(text,
                        concat("it has ", counted(text.size(), "character"), ", not ", length, " or ", length + 1));

    pose parsed = current;
    if (const std::size_t index = facing_digits.find(text[0]); index != std::string_view::npos)
        parsed.set_facing(static_cast<facing>(index));
    else if (!keeps_current(text[0]))
        return bad_pose_character(text, 0, "facing");
    for (const part p : posed_parts) {
        const char c = text[1 + angle_index(p)];
        if (keeps_current(c)) continue;
        if (c < '0' || c > '0' + highest_angle_of(p))
            return bad_pose_character(text, 1 + angle_index(p), concat("angle of the ", to_string(p)));
        parsed.set_angle(p, c - '0');
    }
    return parsed;
}

/// "212212212011200".
inline std::string to_string(const pose& shown) {
    std::string text(1, detail::facing_digits.at(static_cast<std::size_t>(shown.facing())));
    for (const part p : detail::posed_parts) text += static_cast<char>('0' + shown.angle(p));
    return text;
}

} // namespace att
