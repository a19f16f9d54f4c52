#pragma once

// What each character of a pose string stands for, and may be.

#include "../data/make_diagnostic.hpp"

#include <cstddef>
#include <optional>
#include <string_view>

namespace att::detail {

inline constexpr int highest_angle = 3;
inline constexpr int look_away = 5;

/// The first character for right, left, front and back.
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

inline std::optional<diagnostic> fault_in_pose(std::string_view text) {
    constexpr std::size_t length = 1 + posed_parts.size();
    if (text.size() != length && text.size() != length + 1)
        return bad_pose(text,
                        concat("it has ", counted(text.size(), "character"), ", not ", length, " or ", length + 1));
    if (!keeps_current(text[0]) && facing_digits.find(text[0]) == std::string_view::npos)
        return bad_pose_character(text, 0, "facing");
    for (const part p : posed_parts) {
        const char c = text[1 + angle_index(p)];
        if (!keeps_current(c) && (c < '0' || c > '0' + highest_angle_of(p)))
            return bad_pose_character(text, 1 + angle_index(p), concat("angle of the ", to_string(p)));
    }
    return std::nullopt;
}

} // namespace att::detail
