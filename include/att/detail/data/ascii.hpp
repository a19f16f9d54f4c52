#pragma once

// Classes of characters, and searches in text. ASCII only, because <cctype> obeys the global locale.

#include <cstddef>
#include <string>
#include <string_view>

namespace att::detail {

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_line_end(char c) { return c == '\r' || c == '\n'; }
constexpr bool is_blank(char c) { return c == ' ' || c == '\t' || c == '\v' || c == '\f'; }
constexpr char to_lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }
constexpr bool is_letter(char c) { return to_lower(c) >= 'a' && to_lower(c) <= 'z'; }

constexpr bool starts_with(std::string_view text, std::string_view prefix) {
    return text.size() >= prefix.size() && std::string_view(text.data(), prefix.size()) == prefix;
}

/// The index of the first character that passes the test, or the text's size. <algorithm> would add a fifth to the
/// lines that a reader must compile.
template <class Test>
constexpr std::size_t index_where(std::string_view text, Test passes) {
    std::size_t index = 0;
    while (index < text.size() && !passes(text[index])) ++index;
    return index;
}

constexpr bool has_letter(std::string_view text) { return index_where(text, is_letter) < text.size(); }
constexpr bool has_digit(std::string_view text) { return index_where(text, is_digit) < text.size(); }

/// Where a view of a part of `text` starts in it.
constexpr std::size_t offset_in(std::string_view text, std::string_view piece) {
    return static_cast<std::size_t>(piece.data() - text.data());
}

inline std::string lowered(std::string_view text) {
    std::string lower(text);
    for (char& c : lower) c = to_lower(c);
    return lower;
}

} // namespace att::detail
