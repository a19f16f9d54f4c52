#pragma once

// The ways to ask whether a line is a row. Each step of the reader needs another degree of doubt. For a limb:
//
//     line              kind      holds_numbers   looks_like_row   looks_like_surplus   is_mostly_digits   is_damaged
//     `4 16 32 2`       numbers   yes             yes              yes                  no                 no
//     `4 16 32 2 ; 7`   numbers   yes             yes              yes                  no                 no
//     `4 1O 32 2`       numbers   yes             yes              yes                  no                 yes
//     `4 16 32`         numbers   yes             no               yes                  no                 yes
//     `4`               numbers   yes             no               yes                  no                 yes
//     `1999`            numbers   no              no               no                   no                 yes
//     `12 // hip`       text      yes             no               no                   yes                yes
//     `NaN 16 32 2`     text      no              no               no                   yes                yes
//     `12 May 2001`     text      no              no               no                   no                 yes

#include "../../schema.hpp"
#include "../data/grid.hpp"
#include "../data/strings.hpp"
#include "lines.hpp"

#include <cstddef>
#include <string_view>

namespace att::detail {

/// Whether the line has as many cells as a row of the schema; for a head, in any game.
inline bool looks_like_row(const line& l, schema s) {
    const auto fills = [&](std::size_t width) { return l.cells_for(width) == width; };
    return l.kind == line_kind::numbers && (fills(width_of(s)) || fills(width_of({game::c3, s.layout})));
}

/// Whether the line may be a row or a piece of one. `12 // hip` counts as text, but it may well end a wrapped row.
inline bool holds_numbers(const line& l) {
    if (l.kind == line_kind::text) return l.count > 0 && !has_word(first_cell(l.rest()));
    return l.kind == line_kind::numbers && !l.is_year;
}

/// Whether the line may be a row too many, or what is left of one: two or more numbers, even with a mistyped one among
/// them; or one number on a line with no letter, unless it is a year.
inline bool looks_like_surplus(const line& l) {
    if (l.cells >= (l.count > 0 ? 2U : 3U)) return true;
    return l.count == 1 && !l.is_year && !has_letter(l.text);
}

/// Whether a line of text may be a row that was mistyped: three quarters of its cells have a digit. That is true of
/// `NaN 16 32 2`, but not of `12 May 2001`, nor of a lone `v2`. Marks such as `//` do not count, nor does a comment
/// that one opens after the numbers: `12 ; hip` is a row that lost a number.
inline bool is_mostly_digits(const line& l) {
    if (l.kind != line_kind::text) return false;
    if (l.count > 0 && (l.has_semicolon || !is_letter(l.rest()[0]))) return true;

    std::size_t with_digit = 0;
    std::size_t words = 0;
    for (std::string_view rest = after_gap(l.text); !rest.empty(); rest = next_cell(rest)) {
        if (has_digit(first_cell(rest)))
            ++with_digit;
        else if (has_letter(first_cell(rest)))
            ++words;
        else if (with_digit > 0)
            break;
    }
    return (with_digit > 1 || l.count > 0) && with_digit >= 3 * words;
}

/// Whether the line has anything but `width` sound numbers before its comment.
inline bool is_damaged(const line& l, std::size_t width) {
    return l.count_for(width) != width || l.cells_for(width) != width;
}

} // namespace att::detail
