#pragma once

// All that a file holds besides the values of its numbers.

#include "ascii.hpp"

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>

namespace att::detail {

struct spelling {
    std::string text{};       ///< the rows as they were read, if they were, and then the notes
    std::size_t notes_at = 0; ///< where in `text` the notes start
    std::string stray{};      ///< a copy of the text above and between the rows, each piece ended by '\n'
    bool odd_breaks = false;  ///< some row is wrapped, or shares its line

    std::string_view rows() const { return std::string_view(text).substr(0, notes_at); }
    std::string_view notes() const { return std::string_view(text).substr(rows().size()); }

    void set_notes(std::string_view replacement) {
        std::string edited(rows());
        if (!replacement.empty() && !notes_have_own_line()) edited += own_line_end();
        const std::size_t start = edited.size();
        edited += replacement;
        text = std::move(edited);
        notes_at = start;
    }

    /// The stray text and then the notes: what must survive when the rows are written afresh.
    std::string prose(std::string_view line_end = "\r\n") const {
        std::string out;
        for (const char c : stray) out += c == '\n' ? line_end : std::string_view(&c, 1);
        out += notes();
        return out;
    }

private:
    bool notes_have_own_line() const {
        std::string_view before = rows();
        while (!before.empty() && is_blank(before.back())) before.remove_suffix(1);
        return before.empty() || is_line_end(before.back());
    }

    std::string_view own_line_end() const {
        const std::size_t first = rows().find_first_of("\r\n");
        if (first == std::string_view::npos || starts_with(rows().substr(first), "\r\n")) return "\r\n";
        return rows().substr(first, 1);
    }
};

} // namespace att::detail
