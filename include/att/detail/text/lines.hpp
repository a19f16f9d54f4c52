#pragma once

// Splits a text into lines and sorts them into kinds. The second tier's rules are all written in these terms.

#include "cells.hpp"

#include <cstddef>
#include <string_view>

namespace att::detail {

enum class line_kind {
    blank,
    filler, ///< nothing but separators, as a spreadsheet writes for an empty row
    text,
    numbers
};

/// `for (line l = first_line(text); l; l = l.next())`. After a final line end comes one more line, which is blank.
struct line {
    std::string_view text;  ///< without its line end
    std::string_view below; ///< all after its line end
    bool exists = false;
    bool is_last = false; ///< no line end follows it
    line_kind kind = line_kind::blank;
    number_run numbers{};  ///< those that it opens with
    std::size_t cells = 0; ///< those, and the mistyped ones among and after them

    line() = default;

    /// The line that opens `rest`.
    explicit line(std::string_view rest) : exists(true) {
        text = rest.substr(0, index_where(rest, [](char c) { return is_line_end(c); }));
        is_last = text.size() == rest.size();
        below = rest.substr(text.size());
        if (!is_last) below.remove_prefix(starts_with(below, "\r\n") ? 2 : 1);
        sort();
    }

    explicit operator bool() const { return exists; }
    line next() const { return is_last ? line() : line(below); }
    bool is_empty() const { return kind == line_kind::blank || kind == line_kind::filler; }

    /// The next line that is not empty.
    line next_filled() const {
        line l = next();
        while (l && l.is_empty()) l = l.next();
        return l;
    }

private:
    /// `2005 edition`, `12 May 2001`, `2nd try`.
    static bool has_word_before_second_number(std::string_view first) {
        std::string_view second = next_cell(first);
        while (!second.empty() && !opens_with_digit(second)) second = next_cell(second);
        return has_word(first.substr(0, offset_in(first, second)));
    }

    void sort() {
        const std::string_view first = after_gap(text);
        if (first.empty()) {
            kind = after_blanks(text).empty() ? line_kind::blank : line_kind::filler;
            return;
        }
        kind = line_kind::text;
        const bool is_comment = text.substr(0, offset_in(text, first)).find(';') != std::string_view::npos;
        if (is_comment || !opens_with_digit(first)) return;

        numbers = first_numbers(first);
        cells = numbers.count;
        for (std::string_view rest = numbers.rest; opens_like_number(rest); rest = next_cell(rest)) ++cells;
        if (numbers.count > 1 || !has_word_before_second_number(first)) kind = line_kind::numbers;
    }
};

inline std::string_view after_byte_order_mark(std::string_view text) {
    return text.substr(starts_with(text, "\xEF\xBB\xBF") ? 3 : 0);
}

inline line first_line(std::string_view text) { return line(after_byte_order_mark(text)); }

/// Nothing but a number such as 1999: far likelier the date of a note than a piece of a row.
inline bool is_year(const line& l) {
    if (l.numbers.count != 1 || !l.numbers.rest.empty()) return false;
    const int value = first_number(after_gap(l.text))->value;
    return value >= 1900 && value < 2100;
}

/// Whether the line has as many cells as a row of the schema; for a head, in any game.
inline bool looks_like_row(const line& l, schema s) {
    return l.kind == line_kind::numbers && (l.cells == width_of(s) || l.cells == width_of({game::c3, s.layout}));
}

} // namespace att::detail
