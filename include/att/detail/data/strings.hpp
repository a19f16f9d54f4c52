#pragma once

// Characters, searches in text, and the building of messages that are safe to show. None of it uses <cctype> or the
// streams, which obey the global locale.

#include "compiler.hpp"

#include <charconv>
#include <cstddef>
#include <initializer_list>
#include <string>
#include <string_view>
#include <type_traits>

namespace att::detail {

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_line_end(char c) { return c == '\r' || c == '\n'; }
constexpr bool is_blank(char c) { return c == ' ' || c == '\t' || c == '\v' || c == '\f'; }
constexpr bool is_ascii(char c) { return static_cast<unsigned char>(c) <= 0x7F; }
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

/// The text between the start of `text` and `piece`, which is a view of a part of it.
constexpr std::string_view text_before(std::string_view text, std::string_view piece) {
    return {text.data(), static_cast<std::size_t>(piece.data() - text.data())};
}

/// `substr(count)` for a count that is known to fit, without the code that would throw.
constexpr std::string_view text_after(std::string_view text, std::size_t count) {
    return {text.data() + count, text.size() - count};
}

constexpr bool has_letter(std::string_view text) { return index_where(text, is_letter) < text.size(); }
constexpr bool has_digit(std::string_view text) { return index_where(text, is_digit) < text.size(); }

/// Where a view of a part of `text` starts in it.
constexpr std::size_t offset_in(std::string_view text, std::string_view piece) {
    return text_before(text, piece).size();
}

inline std::string lowered(std::string_view text) {
    std::string lower(text);
    for (char& c : lower) c = to_lower(c);
    return lower;
}

inline void append(std::string& out, std::string_view text) { out += text; }

inline void append(std::string& out, long long number) {
    char digits[sizeof "-9223372036854775808"];
    const char* const end = std::to_chars(digits, digits + sizeof digits, number).ptr;
    out.append(digits, static_cast<std::size_t>(end - digits));
}

/// A text or a number, in two words. All messages go through this one type, which keeps their object code small.
struct message_piece {
    explicit message_piece(std::string_view words)
        : text(words.data() != nullptr ? words.data() : ""), value(static_cast<long long>(words.size())) {}
    template <class Integer, std::enable_if_t<std::is_integral_v<Integer>, int> = 0>
    explicit message_piece(Integer number) : value(static_cast<long long>(number)) {}

    const char* text = nullptr; ///< null for a number
    long long value;            ///< the number, or the length of the text
};

inline void append_pieces(std::string& out, std::initializer_list<message_piece> pieces) {
    for (const auto& [text, value] : pieces)
        text == nullptr ? append(out, value) : append(out, {text, static_cast<std::size_t>(value)});
}

/// Adds text and numbers to a message.
template <class... Pieces>
void append_all(std::string& out, const Pieces&... pieces) {
    append_pieces(out, {message_piece(pieces)...});
}

inline std::string join(std::initializer_list<message_piece> pieces) {
    constexpr std::size_t usual_length = 64;
    std::string out;
    out.reserve(usual_length);
    append_pieces(out, pieces);
    return out;
}

/// Joins text and numbers into a message.
template <class... Pieces>
std::string concat(const Pieces&... pieces) {
    return join({message_piece(pieces)...});
}

/// "1 row", "3 rows".
inline std::string counted(std::size_t count, std::string_view noun) {
    return concat(count, " ", noun, count == 1 ? "" : "s");
}

/// Appends printable ASCII as it is, and any other byte as an escape.
inline void append_escaped(std::string& out, char c) {
    constexpr std::string_view hex = "0123456789ABCDEF";
    const std::size_t byte = static_cast<unsigned char>(c);
    if (c == '\t')
        out += "\\t";
    else if (byte < 0x20 || byte > 0x7E)
        out += {'\\', 'x', hex[byte / 16], hex[byte % 16]};
    else
        out += c;
}

inline std::string escaped(std::string_view bytes) {
    std::string out;
    for (const char c : bytes) append_escaped(out, c);
    return out;
}

/// A user's text for a message: escaped, cut short and in quotes.
inline std::string quoted_text(std::string_view bytes) {
    constexpr std::size_t longest = 24;
    return concat("\"", escaped(bytes.substr(0, longest)), bytes.size() > longest ? "...\"" : "\"");
}

/// The length of the well-formed, harmless, non-ASCII UTF-8 character that opens `text`, or 0.
constexpr std::size_t glyph_length(std::string_view text) {
    const unsigned lead = static_cast<unsigned char>(text[0]);
    const std::size_t length = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
    if (lead < 0xC0 || lead > 0xF4 || text.size() < length) return 0;

    unsigned value = lead & (0x7FU >> length);
    for (const char c : text.substr(1, length - 1)) {
        const unsigned byte = static_cast<unsigned char>(c);
        if ((byte & 0xC0U) != 0x80) return 0;
        value = (value << 6U) | (byte & 0x3FU);
    }

    // Left out: overlong forms, control characters, overrides of the writing direction, surrogates, U+FFFE and U+FFFF.
    constexpr unsigned allowed[][3] = {{2, 0xA0, 0x7FF},    {3, 0x800, 0x2027},  {3, 0x202F, 0x2065},
                                       {3, 0x206A, 0xD7FF}, {3, 0xE000, 0xFFFD}, {4, 0x10000, 0x10FFFF}};
    for (const auto& [bytes, first, last] : allowed)
        if (bytes == length && value >= first && value <= last) return length;
    return 0;
}

} // namespace att::detail
