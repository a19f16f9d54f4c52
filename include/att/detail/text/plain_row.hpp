#pragma once

// The scanner's fast lane, for rows as stock files spell them: numbers of 0-255, single spaces, a line end.
//
// A loop over digits spends its time on mispredicted branches, because a number has one, two or three digits at
// random. A whole point, "255 255" at most, fits one 64-bit word, so it is measured and converted without any.

#include "../data/ascii.hpp"
#include "../data/grid.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace att::detail {

/// The first eight bytes, the first one lowest on any machine, padded with zeros.
inline std::uint64_t word_of(std::string_view text) {
    const auto byte = [&](std::size_t i) { return std::uint64_t{static_cast<unsigned char>(text[i])} << (8 * i); };
    if (text.size() >= 8) return byte(0) | byte(1) | byte(2) | byte(3) | byte(4) | byte(5) | byte(6) | byte(7);
    std::uint64_t word = 0;
    for (std::size_t i = 0; i < text.size(); ++i) word |= byte(i);
    return word;
}

constexpr std::uint64_t in_each_byte(std::uint64_t byte) { return byte * 0x0101010101010101U; }

/// Where the digits of "x y" lie in a word; all zero if it starts with no such thing. Aligned to index quickly.
struct alignas(8) point_shape {
    std::uint8_t length = 0, space_at = 0;       ///< in bytes
    std::uint8_t x_up = 0, y_down = 0, y_up = 0; ///< the shifts that `digits_of` needs
};

/// Indexed by a mask with a bit for each of the word's bytes that may be a digit.
inline constexpr auto point_shapes = [] {
    const auto byte = [](unsigned value) { return static_cast<std::uint8_t>(value); };
    std::array<point_shape, 256> shapes{};
    for (unsigned mask = 0; mask < shapes.size(); ++mask) {
        unsigned x = 0;
        unsigned y = 0;
        while ((mask >> x) % 2 == 1) ++x;
        while ((mask >> (x + 1 + y)) % 2 == 1) ++y;
        if (x >= 1 && x <= 3 && y >= 1 && y <= 3)
            shapes[mask] = {byte(x + 1 + y), byte(x), byte(32 - 8 * x), byte(8 * x + 8), byte(64 - 8 * y)};
    }
    return shapes;
}();

/// Digits have bit 4 and whitespace does not. The product gathers that bit of each byte in its top byte.
inline const point_shape& shape_of(std::uint64_t word) {
    return point_shapes[static_cast<std::size_t>(((word & in_each_byte(0x10)) * 0x0010204081020408U) >> 56U)];
}

/// The values of the digits, each number padded to four of them: x in the low half and y in the high one.
constexpr std::uint64_t digits_of(std::uint64_t word, const point_shape& shape) {
    const std::uint64_t values = word ^ in_each_byte('0');
    return ((values << shape.x_up) & 0xFFFFFFFFU) | ((values >> shape.y_down) << shape.y_up);
}

/// Joins neighbouring digits, and then neighbouring pairs. Leaves x in bits 0-15 and y in bits 32-47.
constexpr std::uint64_t numbers_of(std::uint64_t digits) {
    const std::uint64_t pairs = ((digits * (10 * 0x100 + 1)) >> 8U) & 0x00FF00FF00FF00FFU;
    return (pairs * (100 * 0x10000 + 1)) >> 16U;
}

struct spelt_point {
    point value;
    std::string_view x, y; ///< the digits, where they lie in the text
};

/// Visits each point of the line that opens `text`. Returns the line's length; or 0, perhaps after some visits,
/// if it is not a plain row of `points` points.
template <class Visitor>
std::size_t visit_plain_row(std::string_view text, std::size_t points, Visitor& visit) {
    std::string_view rest = text;
    for (;;) {
        const std::uint64_t word = word_of(rest);
        const point_shape& shape = shape_of(word);
        if (shape.length == 0 || rest[shape.space_at] != ' ') return 0;

        const std::uint64_t digits = digits_of(word, shape);
        const std::uint64_t numbers = numbers_of(digits);
        const std::uint64_t above_9 = (digits | (digits + in_each_byte(0x80 - 10))) & in_each_byte(0x80);
        const std::uint64_t above_255 = numbers & 0x0000FF000000FF00U;
        if ((above_9 | above_255) != 0) return 0;

        const std::size_t y_at = shape.space_at + std::size_t{1};
        visit(spelt_point{{static_cast<int>(numbers & 0xFFU), static_cast<int>((numbers >> 32U) & 0xFFU)},
                          {rest.data(), shape.space_at},
                          {rest.data() + y_at, shape.length - y_at}});
        rest.remove_prefix(shape.length);
        if (--points == 0) break;
        if (!starts_with(rest, " ")) return 0;
        rest.remove_prefix(1);
    }

    const std::size_t length = text.size() - rest.size();
    if (starts_with(rest, " \r\n")) return length + 3;
    if (starts_with(rest, "\r\n") || starts_with(rest, " \n")) return length + 2;
    return starts_with(rest, "\n") ? length + 1 : 0;
}

} // namespace att::detail
