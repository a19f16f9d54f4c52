#pragma once

// Makes bytes from a file safe to show.

#include "strings.hpp"

#include <cstddef>
#include <string>
#include <string_view>

namespace att::detail {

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

/// Like `escaped`, but harmless characters outside ASCII stay as they are.
inline std::string escaped_utf8(std::string_view text) {
    std::string out;
    while (!text.empty()) {
        const std::size_t glyph = glyph_length(text);
        if (glyph > 0)
            out += text.substr(0, glyph);
        else
            append_escaped(out, text[0]);
        text.remove_prefix(glyph > 0 ? glyph : 1);
    }
    return out;
}

} // namespace att::detail
