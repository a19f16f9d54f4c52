#pragma once

// File names: a04d.att is the head (a) of a male norn (0) at stage 4, of the breed in slot d.

#include "detail/data/grid.hpp"
#include "detail/text/name_syntax.hpp"
#include "result.hpp"
#include "schema.hpp"

#include <iterator>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>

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
    friend constexpr bool operator==(const file_name& a, const file_name& b) { return !(a < b) && !(b < a); }
    friend constexpr bool operator!=(const file_name& a, const file_name& b) { return !(a == b); }
};

namespace detail {

inline constexpr std::string_view genus_names[] = {"norn", "grendel", "ettin", "geat"};
inline constexpr std::string_view sex_names[] = {"male", "female"};
template <>
inline constexpr auto last_enumerator<genus> = genus::geat;
static_assert(std::size(genus_names) == genus_count);
template <>
inline constexpr auto last_enumerator<sex> = sex::female;

} // namespace detail

/// The enumerator's name.
constexpr std::string_view to_string(genus g) { return detail::lookup(detail::genus_names, g); }
constexpr std::string_view to_string(sex s) { return detail::lookup(detail::sex_names, s); }

/// Takes a name without its folder, in any letter case, with no extension or with .att, .spr, .s16 or .c16.
inline result<file_name> parse_name(std::string_view text) {
    if (std::optional<diagnostic> fault = detail::fault_in_name(text)) return std::move(*fault);
    const int kind = text[1] - '0';
    return file_name{*part_of(text[0]), static_cast<genus>(kind % detail::genus_count),
                     static_cast<sex>(kind / detail::genus_count), text[2] - '0', detail::to_lower(text[3])};
}

/// "a04d". An impossible part, genus, sex, stage or slot is written as '?'.
inline std::string stem(const file_name& name) {
    return {detail::is_part(name.part) ? letter_of(name.part) : '?',
            detail::kind_digit(static_cast<int>(name.genus), static_cast<int>(name.sex)), detail::digit_of(name.stage),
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
