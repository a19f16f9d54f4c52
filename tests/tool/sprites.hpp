#pragma once

// Builds small sprite files.

#include <algorithm>
#include <cstddef>
#include <string>
#include <vector>

/// Each of the numbers in `length` bytes, lowest first.
inline std::string packed(std::size_t length, const std::vector<std::size_t>& numbers) {
    std::string bytes;
    for (const std::size_t number : numbers)
        for (std::size_t i = 0; i < length; ++i) bytes += static_cast<char>(number >> (8 * i));
    return bytes;
}

/// `count` images that share their pixels.
inline std::string spr_file(std::size_t count, std::size_t width, std::size_t height,
                            const std::vector<std::size_t>& pixels) {
    std::string bytes = packed(2, {count});
    for (std::size_t i = 0; i < count; ++i) bytes += packed(4, {2 + 8 * count}) + packed(2, {width, height});
    return bytes + packed(1, pixels);
}

/// An S16 or, if the flags say so, a C16 of `count` images. In a C16 every line shares the same tags.
inline std::string s16_file(std::size_t flags, std::size_t count, std::size_t width, std::size_t height,
                            const std::vector<std::size_t>& words) {
    const std::size_t more_offsets = flags >= 2 ? height - 1 : 0;
    const std::size_t offset = 6 + count * (8 + 4 * more_offsets);
    std::string bytes = packed(4, {flags}) + packed(2, {count});
    for (std::size_t i = 0; i < count; ++i)
        bytes += packed(4, {offset}) + packed(2, {width, height}) + packed(4, std::vector(more_offsets, offset));
    return bytes + packed(2, words);
}

/// A C16 of squares of one RGB565 colour.
inline std::string squares(std::size_t side, std::size_t colour = 0xF800, std::size_t count = 16) {
    std::vector<std::size_t> line(side + 2, colour);
    line.front() = 2 * side + 1;
    line.back() = 0;
    return s16_file(3, count, side, side, line);
}

/// The same with as many as a C3 part of that letter needs.
inline std::string squares_for(char letter, std::size_t side, std::size_t colour = 0xF800) {
    if (letter == 'a') return squares(side, colour, 192);
    return squares(side, colour, letter == 'o' || letter == 'p' ? 64 : 16);
}

/// An S16 with a square image of each of these sides, all drawn.
inline std::string squares_of(const std::vector<std::size_t>& sides) {
    std::string bytes = packed(4, {1}) + packed(2, {sides.size()});
    for (const std::size_t side : sides) bytes += packed(4, {6 + 8 * sides.size()}) + packed(2, {side, side});
    const std::size_t longest = *std::max_element(sides.begin(), sides.end());
    return bytes + std::string(2 * longest * longest, '\x11');
}

/// A C16 of 16 squares, with only the last `drawn` pixels of each line visible.
inline std::string stripes(std::size_t side, std::size_t drawn) {
    std::vector<std::size_t> line(drawn + 3, 0xF800);
    line[0] = 2 * (side - drawn);
    line[1] = 2 * drawn + 1;
    line.back() = 0;
    return s16_file(3, 16, side, side, line);
}
