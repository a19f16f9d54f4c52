#pragma once

// Finds the rows that only seem complete, because a semicolon was taken the wrong way.
//
// A semicolon after a complete row opens a comment, and each line knows that by itself. One inside a row may separate
// its numbers, or open the comment of a row that has lost some. The table's other rows tell which:
//
//     55 107 44 ; 2           short if other rows have such comments, and else a row with a separator
//     24 14 12 ; 45 degrees   short, unless semicolons separate the numbers of several other rows
//     18;35 left              a row of hair, with a separator
//     76,5;22                 among rows like `76;22`, a number with a decimal comma and not a row with a comment

#include "../data/strings.hpp"
#include "extent.hpp"
#include "lines.hpp"

#include <cstddef>
#include <string_view>

namespace att::detail {

class semicolon_use {
public:
    /// Only sound lines have a say. So a repair, which rewrites the others, does not change the verdict on any line.
    semicolon_use(const line_list& all, const extent& table) : all_(all), width_(table.width) {
        for (const table_line& each : table.lines) {
            if (!each.source->has_semicolon || each.numbers == 0 || !is_sound(each, table, all)) continue;
            const line& l = *each.source;
            const inner_semicolons inner = semicolons_in(l, each.numbers);
            if (inner.count > 0 && !looks_short(l, inner)) ++separated_rows_;
            if (has_comment_text(l, each.numbers)) ++commented_rows_;
        }
    }

    /// How many numbers the line has for the table, if it seems to have the `needed` ones.
    std::size_t true_count(const line& l, std::size_t needed) const {
        // One row with a separator may be a typing mistake, or the very row in question.
        const bool is_usual_separator = separated_rows_ > 1;
        if (needed == 2 && l.has_comment_after(2) && l.count > 2 && has_comma_after(l, 0))
            return is_usual_separator || has_comma_after(l, 2) ? l.count : needed;

        const inner_semicolons inner = semicolons_in(l, needed);
        if (inner.count != 1) return needed;
        const bool is_usual_comment = commented_rows_ > 0 && commented_rows_ >= separated_rows_;
        const bool stands_apart = inner.numbers_before > 1 || inner.gap != ";";
        const bool is_short = is_usual_comment || (!is_usual_separator && stands_apart && opens_like_comment(l, inner));
        return is_short ? inner.numbers_before : needed;
    }

private:
    /// Those inside a row. One between two joined rows is not.
    struct inner_semicolons {
        std::size_t count = 0;
        std::size_t numbers_before = 0; ///< the last of them
        std::string_view gap{};         ///< the one that holds it
    };

    std::string_view gap_after(const line& l, std::size_t index) const {
        const std::string_view rest = all_.text_after_number(l, index);
        return text_before(rest, after_gap(rest));
    }

    inner_semicolons semicolons_in(const line& l, std::size_t needed) const {
        inner_semicolons found;
        for (std::size_t before = 1; before < needed && before <= l.count; ++before) {
            const std::string_view gap = gap_after(l, before - 1);
            if (before % width_ != 0 && opens_with_semicolon(gap)) found = {found.count + 1, before, gap};
        }
        return found;
    }

    bool has_comment_text(const line& l, std::size_t numbers) const {
        return l.has_comment_after(numbers) && !after_gap(all_.text_after_number(l, numbers - 1)).empty();
    }

    bool has_comma_after(const line& l, std::size_t index) const {
        return index + 1 < l.count && gap_after(l, index) == ",";
    }

    /// One number, and then directly a word or the rest of a date: `45 degrees`, `45°`, `2001-05-12`.
    bool opens_like_comment(const line& l, const inner_semicolons& inner) const {
        const std::string_view text = after_gap(all_.text_after_number(l, inner.numbers_before - 1));
        const number first = first_number(text, true);
        const std::string_view rest = after_blanks(text_after(text, first.digits.size()));
        if (!first || rest.empty() || opens_with_gap(rest)) return false;
        return is_letter(rest[0]) || !is_ascii(rest[0]) || !first_number(text);
    }

    bool looks_short(const line& l, const inner_semicolons& inner) const {
        return inner.count == 1 && inner.numbers_before > 1 && opens_like_comment(l, inner);
    }

    const line_list& all_;
    std::size_t width_;
    std::size_t commented_rows_ = 0; ///< a semicolon follows their numbers, and opens a comment
    std::size_t separated_rows_ = 0; ///< a semicolon stands among their numbers
};

} // namespace att::detail
