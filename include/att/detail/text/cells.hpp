#pragma once

// What a number, a gap and a word are. Each function looks at the front of the rest of one line.

#include "../data/ascii.hpp"
#include "../data/grid.hpp"

#include <climits>
#include <cstddef>
#include <optional>
#include <string_view>

namespace att::detail {

/// What spreadsheets and web pages put between numbers, and the game cannot read. The last two are no-break spaces.
inline constexpr std::string_view separators[] = {",", ";", "\"", "\xA0", "\xC2\xA0"};

constexpr std::size_t separator_length(std::string_view text) {
    for (const std::string_view separator : separators)
        if (starts_with(text, separator)) return separator.size();
    return 0;
}

/// The length of the blank or the separator that opens the text, or 0.
constexpr std::size_t gap_length(std::string_view text) {
    if (text.empty() || is_digit(text[0])) return 0;
    return is_blank(text[0]) ? 1 : separator_length(text);
}

constexpr std::string_view after_blanks(std::string_view text) {
    while (!text.empty() && is_blank(text[0])) text.remove_prefix(1);
    return text;
}

constexpr std::string_view after_gap(std::string_view text) {
    while (const std::size_t length = gap_length(text)) text.remove_prefix(length);
    return text;
}

/// All up to the next gap.
constexpr std::string_view first_cell(std::string_view text) {
    std::size_t length = 0;
    while (length < text.size() && gap_length(text.substr(length)) == 0) ++length;
    return text.substr(0, length);
}

constexpr std::string_view after_first_cell(std::string_view text) { return text.substr(first_cell(text).size()); }
constexpr std::string_view next_cell(std::string_view text) { return after_gap(after_first_cell(text)); }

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

/// A number, or a slip that was meant for one: `1O` and `12.5`, but not `2nd`.
constexpr bool opens_like_number(std::string_view text) {
    return opens_with_digit(text) && !has_word(first_cell(text));
}

struct spelt_number {
    int value;
    std::size_t length;
};

/// A number may run into a comment but not into a letter or a dot (`1O`, `1.5`), nor, unless it is the table's last,
/// into a symbol and more digits (`163-6`, `1/2`).
constexpr std::optional<spelt_number> first_number(std::string_view text, bool is_last = false) {
    if (!opens_with_digit(text)) return std::nullopt;
    std::size_t length = sign_length(text);
    long long value = 0;
    for (; length < text.size() && is_digit(text[length]); ++length) {
        const int digit = text[length] - '0';
        value = value * 10 + (text[0] == '-' ? -digit : digit);
        if (value < INT_MIN || value > INT_MAX) return std::nullopt;
    }

    text.remove_prefix(length);
    if (!text.empty() && gap_length(text) == 0) {
        if (is_letter(text[0]) || text[0] == '.') return std::nullopt;
        if (!is_last && text.size() > 1 && is_digit(text[1])) return std::nullopt;
    }
    return spelt_number{static_cast<int>(value), length};
}

/// The numbers that open a text, with the gap after each.
struct number_run {
    std::size_t count = 0;
    bool all_in_range = true;
    std::string_view rest;
};

constexpr number_run first_numbers(std::string_view text) {
    std::size_t count = 0;
    bool all_in_range = true;
    for (; const std::optional<spelt_number> number = first_number(text); ++count) {
        all_in_range = all_in_range && in_range(number->value);
        text = after_gap(text.substr(number->length));
    }
    return {count, all_in_range, text};
}

} // namespace att::detail
