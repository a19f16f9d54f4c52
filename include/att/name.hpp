#pragma once

// File names: a04d.att is the head (a) of a male norn (0) at stage 4, of the breed in slot d.

#include "detail/data/grid.hpp"
#include "result.hpp"
#include "schema.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>

namespace att {

enum class genus { norn, grendel, ettin, geat };
enum class sex { male, female };

/// What a name says. Names sort by their members, in this order; the slot's letter case means nothing.
struct file_name {
    att::part part{};
    att::genus genus{};
    att::sex sex{};
    int stage = 0;   ///< 0-9
    char slot = 'a'; ///< '0'-'9' in C1, 'a'-'z' later

    friend constexpr bool operator<(const file_name& a, const file_name& b) {
        return std::tuple(a.part, a.genus, a.sex, a.stage, detail::to_lower(a.slot)) <
               std::tuple(b.part, b.genus, b.sex, b.stage, detail::to_lower(b.slot));
    }
    friend constexpr bool operator>(const file_name& a, const file_name& b) { return b < a; }
    friend constexpr bool operator<=(const file_name& a, const file_name& b) { return !(b < a); }
    friend constexpr bool operator>=(const file_name& a, const file_name& b) { return !(a < b); }
    friend constexpr bool operator==(const file_name& a, const file_name& b) { return !(a < b) && !(b < a); }
    friend constexpr bool operator!=(const file_name& a, const file_name& b) { return !(a == b); }
};

namespace detail {

inline constexpr std::string_view genus_names[] = {"norn", "grendel", "ettin", "geat"};
template <>
inline constexpr auto last_enumerator<genus> = genus::geat;

inline constexpr std::string_view sex_names[] = {"male", "female"};
template <>
inline constexpr auto last_enumerator<sex> = sex::female;

inline constexpr std::size_t stem_length = 4;

/// The second character of a name is the genus, plus this for a female.
inline constexpr int genus_count = enumerator_count<genus>;

constexpr bool is_kind(int kind) { return kind >= 0 && kind < 2 * genus_count; }
constexpr bool is_stage(int stage) { return stage >= 0 && stage <= 9; }
constexpr bool is_slot(char slot) { return is_digit(slot) || is_letter(slot); }

/// The second character of a name, as a number; -1 if the genus or the sex is impossible.
constexpr int kind_of(const file_name& name) {
    if (name.genus < genus::norn || name.genus > genus::geat || name.sex < sex::male || name.sex > sex::female)
        return -1;
    return static_cast<int>(name.genus) + static_cast<int>(name.sex) * genus_count;
}

constexpr bool is_possible(const file_name& name) {
    return is_kind(kind_of(name)) && is_stage(name.stage) && is_slot(name.slot);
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

} // namespace detail

/// The enumerator's name.
constexpr std::string_view to_string(genus g) { return detail::lookup(detail::genus_names, g); }
constexpr std::string_view to_string(sex s) { return detail::lookup(detail::sex_names, s); }

/// Takes a name without its folder, in any letter case, with no extension or with .att, .spr, .s16 or .c16.
inline result<file_name> parse_name(std::string_view text) {
    using namespace detail;
    const std::size_t length = text.substr(0, text.find('.')).size();
    if (length != stem_length) return bad_name(text, concat("its stem has ", counted(length, "character"), ", not 4"));
    if (!part_of(text[0])) return bad_name(text, "the part must be one of a-q and z");
    if (!is_kind(text[1] - '0')) return bad_name(text, "the genus and sex must be one of 0-7");
    if (!is_stage(text[2] - '0')) return bad_name(text, "the stage must be a digit");
    if (!is_slot(text[3])) return bad_name(text, "the slot must be a digit or a letter");
    if (!is_extension(lowered(text.substr(stem_length))))
        return bad_name(text, "the extension must be .att, .spr, .s16 or .c16");

    const int kind = text[1] - '0';
    return file_name{*part_of(text[0]), static_cast<genus>(kind % genus_count), static_cast<sex>(kind / genus_count),
                     text[2] - '0', to_lower(text[3])};
}

/// "a04d". An impossible part, genus, sex, stage or slot is written as '?'.
inline std::string stem(const file_name& name) {
    const auto digit = [](int value) { return value >= 0 && value <= 9 ? static_cast<char>('0' + value) : '?'; };
    return {detail::is_part(name.part) ? letter_of(name.part) : '?', digit(detail::kind_of(name)), digit(name.stage),
            detail::is_slot(name.slot) ? detail::to_lower(name.slot) : '?'};
}

/// "a04d.att".
inline std::string to_string(const file_name& name) { return stem(name) + ".att"; }

/// The one kind of sprite that the game looks for: ".spr", ".s16" or ".c16". For CV that is assumed.
constexpr std::string_view sprite_extension(game g) { return detail::lookup(detail::games, g).sprite_extension; }

/// The part, and C1 if the slot is a digit.
inline hint hint_of(const file_name& name) {
    return {detail::is_digit(name.slot) ? std::optional(game::c1) : std::nullopt, name.part};
}

} // namespace att
