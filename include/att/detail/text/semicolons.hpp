#pragma once

// Finds the rows that only seem complete, because a semicolon was taken the wrong way.
//
// A semicolon after a complete row opens a comment, and each line knows that by itself. One inside a row may separate
// its numbers, or open the comment of a row that has lost some. The table's other rows tell which:
//
//     55 107 44 ; 2           short if other rows have such comments, and else a row with a separator
//     24 14 12 ; 45 degrees   short, unless semicolons separate the numbers of several other rows
//     24 14 12 ; 4 - left     the same
//     24 14 12;4 // hip       a row with a separator, and a comment of its own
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
    semicolon_use(const line_list& all, const extent& table) : all_(all), table_(table) {
        for (const table_line& each : table.lines) {
            if (!each.source->has_semicolon || each.numbers == 0 || !is_sound(each, table, all)) continue;
            const line& l = *each.source;
            const inner_semicolons inner = semicolons_in(l, each.numbers);
            if (inner.count > 0 && !looks_short(l, inner)) ++separated_rows_;
            if (has_comment_text(l, each.numbers)) ++commented_rows_;
        }
    }

    /// Whether a line that seems to be a row of one point and a comment is a longer one with a decimal comma:
    /// `76,5;22`.
    bool has_decimal_comma(const line& l, std::size_t needed) const {
        return needed == 2 && l.has_comment_after(2) && l.count > 2 && has_comma_after(l, 0) &&
               (is_usual_separator() || has_comma_after(l, 2));
    }

    /// How many of the `needed` numbers the line lacks, because a semicolon among them opens a comment.
    std::size_t numbers_lacking(const line& l, std::size_t needed) const {
        const inner_semicolons inner = semicolons_in(l, needed);
        if (inner.count != 1) return 0;
        const bool is_usual_comment = commented_rows_ > 0 && commented_rows_ >= separated_rows_;
        const bool stands_apart = inner.numbers_before > 1 || !inner.is_bare();
        const bool is_short =
            is_usual_comment || (!is_usual_separator() && stands_apart && opens_like_comment(l, inner));
        return is_short ? needed - inner.numbers_before : 0;
    }

private:
    /// Those inside a row. One between two joined rows is not.
    struct inner_semicolons {
        std::size_t count = 0;
        std::size_t numbers_before = 0; ///< the last of them
        std::string_view gap{};         ///< the one that holds it

        /// No blank or other separator stands beside it.
        bool is_bare() const { return gap.size() == 1; }
    };

    /// One row with a separator may be a typing mistake, or the very row in question.
    bool is_usual_separator() const { return separated_rows_ > 1; }

    std::string_view gap_after(const line& l, std::size_t index) const {
        const std::string_view rest = all_.text_after_number(l, index);
        return text_before(rest, after_gap(rest));
    }

    inner_semicolons semicolons_in(const line& l, std::size_t needed) const {
        inner_semicolons found;
        for (std::size_t before = 1; before < needed && before <= l.count; ++before) {
            const std::string_view gap = gap_after(l, before - 1);
            if (before % table_.width != 0 && opens_with_semicolon(gap)) found = {found.count + 1, before, gap};
        }
        return found;
    }

    static bool has_comment_text(const line& l, std::size_t numbers) {
        return l.has_comment_after(numbers) && (l.count > numbers || !l.rest().empty());
    }

    bool has_comma_after(const line& l, std::size_t index) const {
        const std::string_view rest = all_.text_after_number(l, index);
        return index + 1 < l.count && rest[0] == ',' && opens_with_digit(text_after(rest, 1));
    }

    /// Whether a sound row has a comment that opens with this character. The last row has no say, because its comment
    /// is the notes, which an edit can replace.
    bool is_mark_of_other_comments(char mark) const {
        for (const table_line& each : table_.lines) {
            const line& l = *each.source;
            if (each.numbers == 0 || &each == &table_.lines.back() || is_damaged(l, each.numbers)) continue;
            const std::string_view comment = all_.text_after_number(l, each.numbers - 1);
            if (!after_gap(comment).empty() && after_blanks(comment)[0] == mark &&
                semicolons_in(l, each.numbers).count == 0)
                return true;
        }
        return false;
    }

    /// One number, and then text that is neither another number nor a comment of its own: `45 degrees`, `4 - left`,
    /// `50% smaller`, `2001-05-12`.
    bool opens_like_comment(const line& l, const inner_semicolons& inner) const {
        const std::string_view text = text_after(l.text, offset_in(l.text, inner.gap) + inner.gap.size());
        const number first = first_number(text, true);
        const std::string_view rest = after_blanks(text_after(text, first.digits.size()));
        const std::string_view words = after_gap(rest);
        if (!first || words.empty()) return false;
        const bool is_date = !may_follow_number(text_after(text, first.digits.size()), false);
        if (is_date || is_letter(rest[0])) return true;

        constexpr char dos_end_of_file = '\x1A';
        const bool is_own_comment = rest[0] == '#' || starts_with(rest, "//") || starts_with(rest, "/*") ||
                                    (rest[0] == ';' && inner.is_bare()) || is_mark_of_other_comments(rest[0]);
        return !first_number(words) && words[0] != dos_end_of_file && !is_own_comment;
    }

    bool looks_short(const line& l, const inner_semicolons& inner) const {
        return inner.count == 1 && inner.numbers_before > 1 && opens_like_comment(l, inner);
    }

    const line_list& all_;
    const extent& table_;
    std::size_t commented_rows_ = 0; ///< a semicolon follows their numbers, and opens a comment
    std::size_t separated_rows_ = 0; ///< a semicolon stands among their numbers
};

} // namespace att::detail
