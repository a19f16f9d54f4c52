#pragma once

// What each character of a file name may be.

#include "../data/make_diagnostic.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace att::detail {

inline constexpr std::size_t stem_length = 4;

/// The second character of a name is the genus, plus this for a female.
inline constexpr int genus_count = 4;

constexpr bool is_kind(int kind) { return kind >= 0 && kind < 2 * genus_count; }
constexpr bool is_stage(int stage) { return stage >= 0 && stage <= 9; }
constexpr bool is_slot(char slot) { return is_digit(slot) || is_letter(slot); }

/// '?' if there is none.
constexpr char digit_of(int value) { return is_stage(value) ? "0123456789"[value] : '?'; }
constexpr char kind_digit(int genus, int sex) {
    return genus >= 0 && genus < genus_count && (sex == 0 || sex == 1) ? digit_of(genus + sex * genus_count) : '?';
}

constexpr bool is_extension(std::string_view text) {
    for (const game_facts& facts : games)
        if (text == facts.sprite_extension) return true;
    return text.empty() || text == ".att";
}

inline constexpr std::string_view naming_help =
    "the game looks for <part><genus and sex><stage><slot>.att, such as a04d.att";

inline diagnostic bad_name(std::string_view text, std::string_view why) {
    return make_error(code::bad_name, concat(quoted_text(text), " is not the name of a body part: ", why), naming_help);
}

inline std::optional<diagnostic> fault_in_name(std::string_view text) {
    const std::size_t length = text.substr(0, text.find('.')).size();
    if (length != stem_length) return bad_name(text, concat("its stem has ", counted(length, "character"), ", not 4"));
    if (!part_of(text[0])) return bad_name(text, "the part must be one of a-q and z");
    if (!is_kind(text[1] - '0')) return bad_name(text, "the genus and sex must be one of 0-7");
    if (!is_stage(text[2] - '0')) return bad_name(text, "the stage must be a digit");
    if (!is_slot(text[3])) return bad_name(text, "the slot must be a digit or a letter");
    if (!is_extension(lowered(text.substr(stem_length))))
        return bad_name(text, "the extension must be .att, .spr, .s16 or .c16");
    return std::nullopt;
}

} // namespace att::detail
