#pragma once

// The reader's first tier: rows of numbers from 0 to 255, each on its own line, in any whitespace. It knows nothing
// of schemas or messages.
//
// A loop over digits spends its time on mispredicted branches, because a number has one, two or three of them at
// random. So this lists where numbers and lines end, sixteen bytes at a time, and then converts the numbers.
// Neither step branches on a digit.

#include "../data/grid.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string_view>

namespace att::detail {

/// Rows that take more bytes than this are left to the second tier.
inline constexpr std::size_t longest_plain_text = 8192;

/// A bit for each byte, the first one lowest.
struct byte_masks {
    unsigned digits;
    unsigned line_ends;
    unsigned foreign; ///< neither digits nor whitespace
};

/// For each byte, a 1 at bit 0 (digit), 16 (line end) or 32 (foreign). Shifting the entries of sixteen bytes by their
/// places and adding them gives all three masks at once.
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

// Emscripten can define __SSE2__ too, but has no x86 builtins.
#if defined(__SSE2__) && defined(__GNUC__) && (defined(__x86_64__) || defined(__i386__))
/// Uses the compiler's own vector type, because <emmintrin.h> would add thousands of lines to every reader.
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

/// The places of the bits in a mask of eight. No two are neighbours, so there are at most four.
struct alignas(16) set_bits {
    std::uint16_t places[4];
    std::uint64_t count; ///< fills the sixteen bytes on any machine, so that there is no padding to warn of
};
static_assert(sizeof(set_bits) == sizeof(set_bits::places) + sizeof(set_bits::count));

inline constexpr auto bits_of_mask = [] {
    std::array<set_bits, 256> all{};
    for (unsigned mask = 0; mask < all.size(); ++mask)
        for (std::uint16_t bit = 0; bit < 8 && all[mask].count < 4; ++bit)
            if ((mask >> bit) % 2 == 1) all[mask].places[all[mask].count++] = bit;
    return all;
}();

/// Room for a table's numbers, one more to show that it has ended, what `list_bits` writes beyond its count, and a row
/// of padding.
using offset_list = std::array<std::uint16_t, most_numbers + 8 + 2 * most_points + 2>;

inline constexpr std::uint64_t in_each_quarter = 0x0001000100010001U;

/// Writes the offsets of a mask's bits, four for each half whatever it holds, and returns how many of them count.
inline std::size_t list_bits(std::uint16_t* out, unsigned mask, std::uint64_t offset_in_each_quarter) {
    const auto write = [&](std::uint16_t* to, const set_bits& bits, std::uint64_t more) {
        std::uint64_t four = 0;
        std::memcpy(&four, bits.places, sizeof four);
        four += offset_in_each_quarter + more * in_each_quarter;
        std::memcpy(to, &four, sizeof four);
        return static_cast<unsigned>(bits.count);
    };
    const std::size_t low = write(out, bits_of_mask[mask & 0xFFU], 0);
    return low + write(out + low, bits_of_mask[(mask >> 8U) & 0xFFU], 8);
}

/// The first byte lowest, on any machine. Compilers make one load of this.
inline std::uint32_t four_bytes(const unsigned char* p) {
    return std::uint32_t{p[0]} | std::uint32_t{p[1]} << 8U | std::uint32_t{p[2]} << 16U | std::uint32_t{p[3]} << 24U;
}

/// The value of the number that the four bytes end with; more than 255 if they are all digits.
constexpr std::uint32_t value_of(std::uint32_t bytes) {
    std::uint32_t blanks = ~bytes & 0x00101010U; // every digit has bit 4, and no whitespace
    blanks |= blanks >> 8U;
    blanks |= blanks >> 16U; // now also in all bytes before a blank
    const std::uint32_t digits = bytes & 0x0F0F0F00U & ~(blanks - (blanks >> 4U));
    const std::uint32_t tens = (10 * (digits << 8U) + digits) >> 16U & 0xFFU; // of the first two digits
    return (10 * tens + (digits >> 24U)) | (~blanks & 0x10U) << 4U;
}

/// The plain rows that open a text, up to 16, and all as wide as the first.
class plain_rows {
public:
    /// Puts their points into `out`, which has room for any table.
    plain_rows(std::string_view text, point* out) {
        // A copy with blanks before it and foreign bytes after it needs no checks of bounds.
        constexpr std::size_t margin = 32;
        unsigned char padded[margin + longest_plain_text + margin];
        unsigned char* const bytes = padded + margin;
        const std::size_t length = text.copy(reinterpret_cast<char*>(bytes), longest_plain_text);
        std::memset(padded, ' ', margin);
        std::memset(bytes + length, 0, margin);
        if (length == text.size()) bytes[length] = '\n';

        find_rows(bytes);
        if (!convert(bytes, out)) rows_ = 0;
    }

    std::size_t rows() const { return rows_; }
    std::size_t width() const { return width_; }
    bool has_shape_of(schema s) const { return rows_ == s.rows() && width_ == width_of(s); }

    /// The offset just after the n-th number; and after the last, if there are rows.
    std::size_t end_of(std::size_t n) const { return number_ends_[n]; }
    std::size_t end() const { return end_of(rows_ * width_ - 1); }

private:
    /// Stops at the first foreign byte, and drops its line.
    void find_rows(const unsigned char* bytes) {
        offset_list line_ends;
        std::size_t numbers = 0;
        std::size_t lines = 0;
        byte_masks last{};
        for (std::uint64_t offset = 0; last.foreign == 0 && numbers <= most_numbers && lines <= most_numbers;
             offset += 16 * in_each_quarter) {
            const byte_masks now = masks_of(bytes);
            const unsigned after_digits = 2 * now.digits + (last.digits >> 15U);
            const unsigned after_line_ends = 2 * now.line_ends + (last.line_ends >> 15U);
            const unsigned before_foreign = (now.foreign - 1) & ~now.foreign;
            numbers += list_bits(&number_ends_[numbers], after_digits & ~now.digits, offset);
            lines += list_bits(&line_ends[lines], now.line_ends & ~after_line_ends & before_foreign, offset);
            last = now;
            bytes += 16;
        }
        std::memset(&number_ends_[numbers], 0xFF, (2 * most_points + 1) * sizeof number_ends_[0]);
        count_rows(line_ends.data(), line_ends.data() + lines);
    }

    /// Each line must hold no number, or exactly as many as the first.
    void count_rows(const std::uint16_t* line_end, const std::uint16_t* last) {
        const std::uint16_t* row = number_ends_.data();
        while (line_end != last && *line_end < row[0]) ++line_end;
        if (line_end == last) return;
        std::size_t width = 2;
        while (width < 2 * most_points && row[width] <= *line_end) width += 2;

        std::size_t rows = 0;
        for (; line_end != last && rows < tall_rows; ++line_end) {
            if (*line_end < row[0]) continue;
            if (*line_end < row[width - 1] || *line_end >= row[width]) break;
            row += width;
            ++rows;
        }
        width_ = width;
        rows_ = rows;
    }

    /// In two steps and by fours, so that compilers vectorise the second. Any table has a multiple of four numbers.
    bool convert(const unsigned char* bytes, point* out) const {
        const std::size_t count = rows_ * width_ / 4 * 4;
        std::uint32_t numbers[most_numbers];
        for (std::size_t n = 0; n < count; n += 2) {
            numbers[n] = four_bytes(bytes - 4 + number_ends_[n]);
            numbers[n + 1] = four_bytes(bytes - 4 + number_ends_[n + 1]);
        }
        std::uint32_t all = 0;
        for (std::size_t n = 0; n < count; ++n) all |= numbers[n] = value_of(numbers[n]);
        static_assert(sizeof(point) == 2 * sizeof numbers[0]);
        std::memcpy(static_cast<void*>(out), numbers, count * sizeof numbers[0]);
        return all <= 255;
    }

    offset_list number_ends_;
    std::size_t width_ = 0;
    std::size_t rows_ = 0;
};

} // namespace att::detail
