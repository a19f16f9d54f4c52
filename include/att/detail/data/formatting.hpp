#pragma once

// All that a file holds besides the values of its numbers.

#include "strings.hpp"

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>

namespace att::detail {

inline constexpr std::string_view usual_line_end = "\r\n";

/// The text's first line end, or the games' own.
constexpr std::string_view line_end_of(std::string_view text) {
    const std::size_t first = index_where(text, is_line_end);
    if (first == text.size() || starts_with(text_after(text, first), usual_line_end)) return usual_line_end;
    return text.substr(first, 1);
}

/// Ends the text's last line, unless that is blank.
inline void finish_line(std::string& text, std::string_view line_end) {
    const std::size_t last = text.find_last_not_of(" \t\v\f");
    if (last != std::string::npos && !is_line_end(text[last])) text += line_end;
}

enum class line_breaks {
    one_row_a_line,
    odd,       ///< some row is wrapped, or shares its line
    transposed ///< odd, in the shape that swapping rows and columns would give
};

/// Where a rewrite must put the notes, so that it does not hide a doubt about them.
enum class notes_place {
    below,      ///< on a line of their own
    beside,     ///< on the last row's line, because they are that row's comment and more numbers follow it
    in_last_row ///< on the last row's line, because they open with a number too many
};

struct formatting {
    std::string text{};       ///< the rows as they were read or repaired (none for a new table), and then the notes
    std::size_t notes_at = 0; ///< where in `text` the notes start
    std::string comments{};   ///< a copy of the titles and comments before the last row, each ended by '\n'
    line_breaks breaks = line_breaks::one_row_a_line;
    notes_place place = notes_place::below;
    bool game_is_guess = false; ///< nobody named the table's game, so a save does not hold it to that game

    std::string_view rows() const { return std::string_view(text).substr(0, notes_at); }
    std::string_view notes() const { return std::string_view(text).substr(rows().size()); }

    void set_notes(std::string_view replacement) {
        std::string edited(rows());
        if (!replacement.empty()) finish_line(edited, line_end_of(rows()));
        const std::size_t start = edited.size();
        edited += replacement;
        text = std::move(edited);
        notes_at = start;
        place = notes_place::below;
    }
};

} // namespace att::detail
