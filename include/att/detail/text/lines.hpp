#pragma once

// The first step of the reader's second tier: splits a text into lines, sorts them into kinds and parses their numbers.
// Every later step asks the resulting list.
//
// A gap is what stands between numbers: blanks and separators. A cell is all up to the next gap.

#include "../data/grid.hpp"
#include "../data/lists.hpp"
#include "../data/strings.hpp"

#include <climits>
#include <cstddef>
#include <cstdlib>
#include <string_view>

namespace att::detail {

// Gaps, cells and numbers. Each function looks at the front of a text that holds no line end.

/// What spreadsheets and web pages put between numbers, and the game cannot read. The last two are no-break spaces.
inline constexpr std::string_view separators[] = {",", ";", "\"", "\xA0", "\xC2\xA0"};

constexpr std::size_t length_of_listed_separator(std::string_view text) {
    for (const std::string_view separator : separators)
        if (starts_with(text, separator)) return separator.size();
    return 0;
}

/// The length of the separator that opens the text, or 0.
constexpr std::size_t separator_length(std::string_view text) {
    return text.empty() || is_digit(text[0]) || is_line_end(text[0]) ? 0 : length_of_listed_separator(text);
}

constexpr bool opens_with_gap(std::string_view text) {
    return !text.empty() && (is_blank(text[0]) || separator_length(text) > 0);
}

constexpr std::string_view after_blanks(std::string_view text) {
    while (!text.empty() && is_blank(text[0])) text.remove_prefix(1);
    return text;
}

constexpr std::string_view after_gap(std::string_view text) {
    text = after_blanks(text);
    while (const std::size_t length = separator_length(text)) text = after_blanks(text_after(text, length));
    return text;
}

constexpr std::string_view after_first_cell(std::string_view text) {
    while (!text.empty() && !opens_with_gap(text)) text.remove_prefix(1);
    return text;
}

constexpr std::string_view first_cell(std::string_view text) { return text_before(text, after_first_cell(text)); }
constexpr std::string_view next_cell(std::string_view text) { return after_gap(after_first_cell(text)); }

constexpr bool opens_with_semicolon(std::string_view text) {
    return text_before(text, after_gap(text)).find(';') != std::string_view::npos;
}

/// Two letters in a row.
constexpr bool has_word(std::string_view text) {
    for (std::size_t i = 1; i < text.size(); ++i)
        if (is_letter(text[i - 1]) && is_letter(text[i])) return true;
    return false;
}

constexpr std::size_t sign_length(std::string_view text) {
    return !text.empty() && (text[0] == '+' || text[0] == '-') ? 1 : 0;
}

constexpr bool opens_with_digit(std::string_view text) {
    return text.size() > sign_length(text) && is_digit(text[sign_length(text)]);
}

/// A number, or a mistyped one: `1O` and `12.5`, but not `2nd`.
constexpr bool opens_like_number(std::string_view text) {
    return opens_with_digit(text) && !has_word(first_cell(text));
}

struct number {
    int value = 0;
    std::string_view digits; ///< with its sign; empty if there is no number

    explicit operator bool() const { return !digits.empty(); }
};

/// A number may run into a comment (`4//x`), but not into a letter or a dot (`1O`, `1.5`). Only the table's last number
/// may run into a symbol and more digits (`163-6`, `1/2`), because anything may follow that one.
constexpr bool may_follow_number(std::string_view rest, bool is_last) {
    if (rest.empty() || opens_with_gap(rest)) return true;
    return !is_letter(rest[0]) && rest[0] != '.' && (is_last || rest.size() == 1 || !is_digit(rest[1]));
}

constexpr number first_number(std::string_view text, bool is_last = false) {
    if (!opens_with_digit(text)) return {};
    std::size_t length = sign_length(text);
    long long value = 0;
    for (; length < text.size() && is_digit(text[length]) && value <= UINT_MAX; ++length)
        value = value * 10 + (text[length] - '0');
    if (text[0] == '-') value = -value;
    if (!fits_int(value) || !may_follow_number(text_after(text, length), is_last)) return {};
    return {static_cast<int>(value), {text.data(), length}};
}

/// The same, but quicker for the usual number: a few digits, and then a blank or the end of the line.
constexpr number first_usual_number(std::string_view text) {
    std::size_t length = 0;
    int value = 0;
    for (; length < text.size() && length < 4 && is_digit(text[length]); ++length)
        value = value * 10 + (text[length] - '0');
    if (length == text.size() || is_blank(text[length])) return {value, {text.data(), length}};
    return first_number(text);
}

/// `2005 edition`, `12 May 2001` and `2nd try` open with a digit, but are text.
constexpr bool has_word_before_second_number(std::string_view text) {
    std::string_view second = next_cell(text);
    while (!second.empty() && !opens_with_digit(second)) second = next_cell(second);
    return has_word(text_before(text, second));
}

// Lines.

constexpr bool has_byte_order_mark(std::string_view text) { return starts_with(text, "\xEF\xBB\xBF"); }

constexpr std::string_view after_byte_order_mark(std::string_view text) {
    return text_after(text, has_byte_order_mark(text) ? 3 : 0);
}

constexpr std::string_view first_line(std::string_view text) {
    return {text.data(), index_where(text, [](char c) { return is_line_end(c); })};
}

constexpr std::string_view after_first_line(std::string_view text) {
    text.remove_prefix(first_line(text).size());
    return text_after(text, starts_with(text, "\r\n") ? 2 : text.empty() ? 0 : 1);
}

enum class line_kind : unsigned char {
    blank,
    filler, ///< nothing but separators, as a spreadsheet writes for an empty row
    text,
    numbers,
    end ///< stands after the last line of a list, so that a pointer to a line is enough to walk on
};

/// Its counts are `unsigned` to keep it small: a text can have half a million lines.
struct line {
    std::string_view text; ///< without its line end
    line_kind kind = line_kind::end;
    bool is_last = false;          ///< no line end follows it
    bool is_year = false;          ///< one number of 1000 or more, whatever its sign: a date, not a piece of a row
    bool is_in_range = true;       ///< its numbers are all from 0 to 255
    bool has_separators = false;   ///< before, among or after its numbers
    bool has_semicolon = false;    ///< among or after its numbers
    unsigned first = 0;            ///< where its numbers start among those of its list
    unsigned count = 0;            ///< the numbers that it opens with
    unsigned cells = 0;            ///< those, and the mistyped and sound ones that follow them
    unsigned before_semicolon = 0; ///< those before a semicolon that may open a comment; else 0
    unsigned rest_at = 0;          ///< where the text after its numbers starts

    bool exists() const { return kind != line_kind::end; }
    bool is_empty() const { return kind == line_kind::blank || kind == line_kind::filler; }
    std::string_view rest() const { return text_after(text, rest_at); }

    /// A semicolon opens a comment if it follows a complete row and does not separate that row's numbers.
    bool has_comment_after(std::size_t needed) const { return before_semicolon == needed; }

    /// `count` and `cells` without such a comment, for a row that needs so many numbers.
    std::size_t count_for(std::size_t needed) const { return has_comment_after(needed) ? needed : count; }
    std::size_t cells_for(std::size_t needed) const { return has_comment_after(needed) ? needed : cells; }
};

/// The first line from `l` on that is not empty.
inline const line* first_filled(const line* l) {
    while (l->is_empty()) ++l;
    return l;
}

/// Notes where semicolons stand among the numbers that open `rest`, which the line has counted. The first may open a
/// comment. But several separate the numbers if they make equal groups (`1 2; 3 4; 5 6`), or follow a decimal comma
/// (`76,5;22;92`).
inline void find_semicolons(line& l, std::string_view rest) {
    unsigned before_first = 0; // the numbers before the first semicolon
    unsigned between_numbers = 0;
    bool has_decimal_comma = true;
    for (unsigned numbers = 1; numbers <= l.count; ++numbers) {
        rest = text_after(rest, first_number(rest).digits.size());
        if (numbers <= 2) has_decimal_comma = has_decimal_comma && starts_with(rest, numbers == 1 ? "," : ";");
        const bool is_semicolon = opens_with_semicolon(rest);
        rest = after_gap(rest);
        if (is_semicolon && before_first == 0) before_first = numbers;
        if (is_semicolon && opens_with_digit(rest)) ++between_numbers;
    }
    const bool makes_equal_groups = l.count == before_first * (between_numbers + 1);
    const bool separates_numbers = between_numbers > 1 && (has_decimal_comma || makes_equal_groups);
    const bool may_follow_row = before_first > 1; // no row is a single number
    l.has_semicolon = before_first > 0;
    l.before_semicolon = may_follow_row && !separates_numbers ? before_first : 0;
}

using number_list = growing_list<number, 256>;

/// Counts the numbers that open `rest` into the line, and returns what follows them and their gap.
inline std::string_view parse_numbers(line& l, std::string_view rest, number_list* kept) {
    unsigned count = 0;
    int all_bits = 0;
    while (const number found = first_usual_number(rest)) {
        // Member by member: to load `found` whole, just after it was stored in pieces, would stall.
        if (kept != nullptr) kept->push_back({found.value, {rest.data(), found.digits.size()}});
        ++count;
        all_bits |= found.value;
        rest = after_blanks(text_after(rest, found.digits.size()));
        if (separator_length(rest) == 0) continue;
        l.has_separators = true;
        rest = after_gap(rest);
    }
    l.count = count;
    l.is_in_range = in_range(all_bits);
    return rest;
}

/// `text` has no line end. Its numbers go to `kept`, if that is given.
inline line parse_line(std::string_view text, number_list* kept = nullptr) {
    line l{text, line_kind::text};
    std::string_view start = text;
    if (text.empty() || !is_digit(text[0])) { // most lines skip this, which is quicker
        start = after_gap(text);
        l.has_separators = after_blanks(text).size() > start.size();
        if (start.empty()) l = {text, l.has_separators ? line_kind::filler : line_kind::blank};
        if (!opens_with_digit(start) || (l.has_separators && opens_with_semicolon(text))) return l;
    }

    if (kept != nullptr) l.first = static_cast<unsigned>(kept->size());
    std::string_view rest = parse_numbers(l, start, kept);
    if (l.has_separators) find_semicolons(l, start);
    l.rest_at = static_cast<unsigned>(offset_in(text, rest));
    for (l.cells = l.count; !rest.empty() && opens_like_number(rest); rest = next_cell(rest)) ++l.cells;

    if (l.count > 1 || !has_word_before_second_number(start)) l.kind = line_kind::numbers;
    if (l.kind == line_kind::numbers && l.count == 1 && l.cells == 1)
        l.is_year = std::llabs(first_number(start).value) >= 1000;
    return l;
}

/// The text's first line that is not empty; else its last.
inline line first_filled_line(std::string_view text) {
    line l = parse_line(first_line(text));
    while (l.is_empty() && !(text = after_first_line(text)).empty()) l = parse_line(first_line(text));
    return l;
}

using plain_line_list = growing_list<line, 128>;

/// Adds the lines of a text, and then one of the kind `end`. After a final line end comes one blank line.
inline void split_lines(std::string_view text, plain_line_list& lines, number_list* kept = nullptr) {
    // Blank lines matter only where they stand for missing rows, and no table lacks more than 16. So after that many,
    // the list keeps just the first of each run, which saves memory.
    constexpr std::size_t most_blanks = 16;
    std::size_t blanks = 0;
    for (bool is_last = false, was_blank = false; !is_last;) {
        line l = parse_line(first_line(text), kept);
        l.is_last = is_last = l.text.size() == text.size();
        const bool is_blank_line = l.kind == line_kind::blank;
        if (!is_blank_line || ++blanks <= most_blanks + 1 || !was_blank) lines.push_back(l);
        was_blank = is_blank_line;
        text = after_first_line(text_after(text, l.text.size()));
    }
    lines.push_back({text});
}

/// The lines of a text, with their numbers.
class line_list {
public:
    explicit line_list(std::string_view text) { split_lines(text, lines_, &numbers_); }

    const line* begin() const { return lines_.begin(); }
    const line* end() const { return begin() + lines_.size() - 1; }

    /// The `count` numbers that the line opens with.
    const number* numbers_of(const line& l) const { return numbers_.begin() + l.first; }

    /// The line's number at that index, if it has one there that may be the table's last.
    number number_at(const line& l, std::size_t index) const {
        if (index < l.count) return numbers_of(l)[index];
        return index == l.count ? first_number(l.rest(), true) : number{};
    }

    /// The rest of the line. The index must be less than its `count`.
    std::string_view text_after_number(const line& l, std::size_t index) const {
        const std::string_view digits = numbers_of(l)[index].digits;
        return text_after(l.text, offset_in(l.text, digits) + digits.size());
    }

private:
    plain_line_list lines_;
    number_list numbers_;
};

} // namespace att::detail
