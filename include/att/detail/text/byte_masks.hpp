#pragma once

// Classifies sixteen bytes at once, for the reader's first tier.

#include "../data/ascii.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>

namespace att::detail {

/// A bit for each byte, the first one lowest.
struct byte_masks {
    unsigned digits;
    unsigned line_ends;
    unsigned foreign; ///< neither digits nor whitespace
};

/// A byte's classes, so far apart that those of sixteen bytes add up to the three masks.
inline constexpr auto byte_classes = [] {
    std::array<std::uint64_t, 256> classes{};
    for (std::size_t byte = 0; byte < classes.size(); ++byte) {
        const auto c = static_cast<char>(byte);
        if (!is_blank(c)) classes[byte] = std::uint64_t{1} << (is_digit(c) ? 0U : is_line_end(c) ? 16U : 32U);
    }
    return classes;
}();

inline byte_masks portable_masks_of(const unsigned char* bytes) {
    const auto two = [&](std::size_t i) { return byte_classes[bytes[i]] + 2 * byte_classes[bytes[i + 1]]; };
    const auto eight = [&](std::size_t i) { return two(i) + 4 * two(i + 2) + 16 * (two(i + 4) + 4 * two(i + 6)); };
    const std::uint64_t all = eight(0) + 256 * eight(8);
    return {static_cast<std::uint16_t>(all), static_cast<std::uint16_t>(all >> 16U),
            static_cast<std::uint16_t>(all >> 32U)};
}

#if defined(__SSE2__) && defined(__GNUC__)
/// By the compiler's own vectors, because <emmintrin.h> would add thousands of lines to every reader.
inline byte_masks masks_of(const unsigned char* bytes) {
    using sixteen = char __attribute__((vector_size(16)));
    sixteen b;
    std::memcpy(&b, bytes, sizeof b);
    const auto mask = [](auto is_set) {
        return static_cast<unsigned>(__builtin_ia32_pmovmskb128(reinterpret_cast<sixteen>(is_set)));
    };
    const unsigned digits = mask((b >= '0') & (b <= '9'));
    const unsigned whitespace = mask((b == ' ') | ((b >= '\t') & (b <= '\r')));
    return {digits, mask((b == '\n') | (b == '\r')), (digits | whitespace) ^ 0xFFFFU};
}
#else
inline byte_masks masks_of(const unsigned char* bytes) { return portable_masks_of(bytes); }
#endif

} // namespace att::detail
