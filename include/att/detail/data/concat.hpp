#pragma once

// Builds messages from text and numbers, without the streams that obey the global locale.

#include <charconv>
#include <cstddef>
#include <string>
#include <string_view>
#include <type_traits>

namespace att::detail {

inline void append(std::string& out, std::string_view text) { out += text; }

template <class Integer, std::enable_if_t<std::is_integral_v<Integer>, int> = 0>
void append(std::string& out, Integer number) {
    char digits[sizeof "-9223372036854775808"];
    const char* const end = std::to_chars(digits, digits + sizeof digits, number).ptr;
    out.append(digits, static_cast<std::size_t>(end - digits));
}

/// Joins text and numbers into a message.
template <class... Pieces>
std::string concat(const Pieces&... pieces) {
    std::string out;
    (append(out, pieces), ...);
    return out;
}

/// "1 row", "3 rows".
inline std::string counted(std::size_t count, std::string_view noun) {
    return concat(count, " ", noun, count == 1 ? "" : "s");
}

} // namespace att::detail
