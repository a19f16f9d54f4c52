#pragma once

// File names: a04d.att is the head (a) of a male norn (0) at stage 4, of the breed in slot d.

#include "result.hpp"
#include "schema.hpp"

#include <cstddef>
#include <iterator>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>

namespace att {

enum class genus { norn, grendel, ettin, geat };
enum class sex { male, female };

struct file_name {
    att::part part{};
    att::genus genus{};
    att::sex sex{};
    int stage = 0;   ///< 0-9
    char slot = 'a'; ///< '0'-'9' in C1, 'a'-'z' later

    friend constexpr bool operator<(const file_name& a, const file_name& b) {
        return std::tie(a.part, a.genus, a.sex, a.stage, a.slot) < std::tie(b.part, b.genus, b.sex, b.stage, b.slot);
    }
    friend constexpr bool operator==(const file_name& a, const file_name& b) { return !(a < b) && !(b < a); }
    friend constexpr bool operator!=(const file_name& a, const file_name& b) { return !(a == b); }
};

namespace detail {

inline constexpr std::string_view genus_names[] = {"norn", "grendel", "ettin", "geat"};
inline constexpr std::string_view sex_names[] = {"male", "female"};
inline constexpr std::size_t stem_length = 4;

/// The second character of a name is the genus, plus this for a female.
inline constexpr int genus_count = static_cast<int>(std::size(genus_names));

constexpr bool is_kind(int kind) { return kind >= 0 && kind < 2 * genus_count; }
constexpr bool is_stage(int stage) { return stage >= 0 && stage <= 9; }
constexpr bool is_slot(char slot) { return is_digit(slot) || is_letter(slot); }
constexpr bool is_extension(std::string_view text) {
    return text.empty() || text == ".att" || text == ".spr" || text == ".s16" || text == ".c16";
}

inline diagnostic bad_name(std::string_view text, std::string_view why) {
    return make_error(code::bad_name, concat(quoted_text(text), " is not the name of a body part: ", why),
                      "the game looks for <part><genus and sex><stage><slot>.att, such as a04d.att");
}

} // namespace detail

constexpr std::string_view to_string(genus g) { return detail::lookup(detail::genus_names, g); }
constexpr std::string_view to_string(sex s) { return detail::lookup(detail::sex_names, s); }

/// Takes a name without its folder, in any letter case, with no extension or with .att, .spr, .s16 or .c16.
inline result<file_name> parse_name(std::string_view text) {
    using namespace detail;
    const std::size_t length = text.substr(0, text.find('.')).size();
    if (length != stem_length) return bad_name(text, concat("its stem has ", counted(length, "character"), ", not 4"));

    const std::optional<part> p = part_of(text[0]);
    const int kind = text[1] - '0';
    const int stage = text[2] - '0';
    if (!p) return bad_name(text, "the part must be one of a-q and z");
    if (!is_kind(kind)) return bad_name(text, "the genus and sex must be one of 0-7");
    if (!is_stage(stage)) return bad_name(text, "the stage must be a digit");
    if (!is_slot(text[3])) return bad_name(text, "the slot must be a digit or a letter");

    if (!is_extension(lowered(text.substr(stem_length))))
        return bad_name(text, "the extension must be .att, .spr, .s16 or .c16");
    return file_name{*p, static_cast<genus>(kind % genus_count), static_cast<sex>(kind / genus_count), stage,
                     to_lower(text[3])};
}

/// "a04d". An impossible stage or slot is written as '?'.
inline std::string stem(const file_name& name) {
    using namespace detail;
    const int kind = static_cast<int>(name.genus) + (name.sex == sex::female ? genus_count : 0);
    return {letter_of(name.part), is_kind(kind) ? static_cast<char>('0' + kind) : '?',
            is_stage(name.stage) ? static_cast<char>('0' + name.stage) : '?',
            is_slot(name.slot) ? to_lower(name.slot) : '?'};
}

/// "a04d.att".
inline std::string to_string(const file_name& name) { return stem(name) + ".att"; }

/// The part, and C1 if the slot is a digit.
inline hint hint_of(const file_name& name) {
    return {detail::is_digit(name.slot) ? std::optional(game::c1) : std::nullopt, name.part};
}

} // namespace att
