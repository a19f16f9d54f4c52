#pragma once

// The reader's first tier: rows of numbers from 0 to 255, each on its own line, in any whitespace. It knows nothing
// of schemas or messages.
//
// A loop over digits spends its time on mispredicted branches, because a number has one, two or three of them at
// random. So no step here branches on a digit:
//
//     16 bytes -> masks -> a list of token ends -> rows -> four numbers at a time -> the caller's table
//
// A token is a run of digits, or a run of line ends. Its tail is the four bytes that it ends with, the first lowest.

#include "../data/grid.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string_view>

namespace att::detail {

// The two steps that SSE2 speeds up. Each has a portable twin.

/// A bit for each of sixteen bytes, the first one lowest.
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

/// Stores the value of each tail as an int at `out`. `count` is a multiple of four. False unless every token is a
/// number of 0-255, in at most three digits.
inline bool portable_store_values(const std::uint32_t* tails, std::size_t count, void* out) {
    std::uint32_t values[most_numbers];
    std::uint32_t faults = 0;
    for (std::size_t n = 0; n != count / 4 * 4; ++n) {  // written so that g++ vectorises it at -O2
        std::uint32_t blanks = ~tails[n] & 0x10101010U; // every digit has bit 4, and no whitespace
        blanks |= blanks >> 8U;
        blanks |= blanks >> 16U; // now also in all bytes before a blank
        const std::uint32_t digits = tails[n] & 0x0F0F0F00U & ~(blanks - (blanks >> 4U));
        const std::uint32_t tens = (10 * (digits << 8U) + digits) >> 16U & 0xFFU; // of the first two digits
        values[n] = 10 * tens + (digits >> 24U);
        faults |= values[n] >> 8U | ((blanks & 0x10000010U) ^ 0x10U); // the first byte must be blank, and the last not
    }
    std::memcpy(out, values, count * sizeof values[0]);
    return faults == 0;
}

// Emscripten can define __SSE2__ too, but has no x86 builtins. The compiler's own vector types stand in for
// <emmintrin.h>, which would add thousands of lines to every reader.
#if defined(__SSE2__) && defined(__GNUC__) && (defined(__x86_64__) || defined(__i386__))
using u8x16 = unsigned char __attribute__((vector_size(16)));
using i8x16 = char __attribute__((vector_size(16)));
using u16x8 = std::uint16_t __attribute__((vector_size(16)));
using i16x8 = short __attribute__((vector_size(16)));
using i32x4 = int __attribute__((vector_size(16)));

inline byte_masks masks_of(const unsigned char* bytes) {
    u8x16 b;
    std::memcpy(&b, bytes, sizeof b);
    const auto mask = [](auto is_set) {
        return static_cast<unsigned>(__builtin_ia32_pmovmskb128(reinterpret_cast<i8x16>(is_set)));
    };
    const auto digits = b - '0' <= 9; // a lower byte wraps round, so one compare tests the range
    const auto whitespace = (b - '\t' <= '\r' - '\t') | (b == ' ');
    return {mask(digits), mask((b == '\n') | (b == '\r')), mask(digits | whitespace) ^ 0xFFFFU};
}

inline bool store_values(const std::uint32_t* tails, std::size_t count, void* out) {
    i32x4 faults{};
    for (std::size_t n = 0; n < count; n += 4) {
        i32x4 four;
        std::memcpy(&four, tails + n, sizeof four);
        auto in_number = reinterpret_cast<i32x4>(reinterpret_cast<i8x16>(four) >= '0');
        in_number &= in_number >> 8;
        in_number &= in_number >> 16; // now only the digits that no blank follows

        // One multiply joins digits into pairs, and the next joins the pairs. A fourth digit counts as 16: too large.
        const auto digits = reinterpret_cast<u16x8>(four & in_number & 0x0F0F0F10);
        const auto pairs = reinterpret_cast<i16x8>(digits * (10 * 256 + 1) >> 8U);
        const i32x4 values = __builtin_ia32_pmaddwd128(pairs, i16x8{100, 1, 100, 1, 100, 1, 100, 1});
        std::memcpy(static_cast<char*>(out) + n * sizeof(int), &values, sizeof values);
        faults |= values | (in_number == 0);
    }
    return in_range(faults[0] | faults[1] | faults[2] | faults[3]);
}
#else
inline constexpr auto& masks_of = portable_masks_of;
inline constexpr auto& store_values = portable_store_values;
#endif

// From masks to rows.

struct set_bits {
    std::uint16_t places[256][8]; ///< of the bits in each mask of eight, the lowest first
    unsigned char count[256];
};

alignas(16) inline constexpr set_bits bits_of_masks = [] {
    set_bits all{};
    for (unsigned mask = 0; mask < 256; ++mask)
        for (std::uint16_t bit = 0; bit < 8; ++bit)
            if ((mask >> bit) % 2 == 1) all.places[mask][all.count[mask]++] = bit;
    return all;
}();

/// Lists the offsets of a mask's bits, and returns the end of the list. It writes eight whatever the mask holds, which
/// is quicker than a loop over the bits. `start` is the offset of bit 0 in each quarter, so one sum serves four places.
inline std::uint16_t* list_bits(std::uint16_t* out, unsigned char mask, std::uint64_t start) {
    std::uint64_t offsets[2];
    std::memcpy(offsets, bits_of_masks.places[mask], sizeof offsets);
    for (std::uint64_t& four : offsets) four += start;
    std::memcpy(out, offsets, sizeof offsets);
    return out + bits_of_masks.count[mask];
}

/// The first byte lowest, on any machine. Compilers make one load of this.
inline std::uint32_t four_bytes(const unsigned char* p) {
    return std::uint32_t{p[0]} | std::uint32_t{p[1]} << 8U | std::uint32_t{p[2]} << 16U | std::uint32_t{p[3]} << 24U;
}

/// Rows that take more bytes than this are left to the second tier.
inline constexpr std::size_t longest_plain_text = 8192;

/// The rows that open a text, up to 16. A row is as many tokens as the first has, and then a line end. Whether those
/// tokens are all plain numbers shows only in `convert`.
class plain_rows {
public:
    explicit plain_rows(std::string_view text) {
        // A copy with blanks before it and foreign bytes after it needs no checks of bounds.
        constexpr std::size_t margin = 48;
        unsigned char padded[margin + longest_plain_text + margin];
        unsigned char* const bytes = padded + margin;
        const std::size_t length = text.copy(reinterpret_cast<char*>(bytes), longest_plain_text);
        std::memset(padded, ' ', margin);
        std::memset(bytes + length, 0, margin);
        if (length == text.size()) bytes[length] = '\n';

        find_rows(bytes, list_tokens(bytes));
    }

    std::size_t rows() const { return rows_; }
    std::size_t width() const { return width_; }
    bool has_shape_of(schema s) const { return rows_ == s.rows() && width_ == width_of(s); }

    /// The offset just after a number.
    std::size_t end_of(std::size_t row, std::size_t column) const { return token_ends_[first_tokens_[row] + column]; }

    /// Fills the packed points of a table that has this shape. False if the rows are not plain after all.
    bool convert(void* points) const { return store_values(tails_, rows_ * width_, points); }
    static_assert(sizeof(point) == 2 * sizeof(std::uint32_t));

private:
    static constexpr std::size_t most_tokens = 2 * most_numbers; ///< which leaves room for blank lines

    /// Lists the offset after each token, up to the first foreign byte, and returns how many there are.
    std::size_t list_tokens(const unsigned char* bytes) {
        constexpr std::uint64_t eight_bytes = 0x0008000800080008U; // in each quarter
        const auto ends_of_runs = [](unsigned now, unsigned last) { return (now << 1U | last >> 15U) & ~now; };
        std::uint16_t* out = token_ends_;
        byte_masks last{};
        byte_masks next = masks_of(bytes);
        for (std::uint64_t start = 0; last.foreign == 0 && out < token_ends_ + most_tokens; start += 2 * eight_bytes) {
            const byte_masks now = next;
            next = masks_of(bytes += 16); // one block early, because the load may have to wait for the list's stores
            unsigned ends = ends_of_runs(now.digits, last.digits) | ends_of_runs(now.line_ends, last.line_ends);
            ends &= now.foreign ^ (now.foreign - 1); // the bits up to the lowest foreign one, or all
            out = list_bits(out, static_cast<unsigned char>(ends), start);
            out = list_bits(out, static_cast<unsigned char>(ends >> 8U), start + eight_bytes);
            last = now;
        }
        return static_cast<std::size_t>(out - token_ends_);
    }

    /// Also gathers the tails of the rows' tokens.
    void find_rows(const unsigned char* bytes, std::size_t tokens) {
        const auto is_line_end_at = [&](std::size_t token) {
            return token < tokens && bytes[token_ends_[token] - 1] < '0';
        };
        std::size_t token = 0;
        while (is_line_end_at(token)) ++token;
        std::size_t width = 2;
        while (width < 2 * most_points && !is_line_end_at(token + width)) width += 2;

        std::size_t rows = 0;
        for (std::uint32_t* tail = tails_; rows < tall_rows && is_line_end_at(token + width); ++rows) {
            first_tokens_[rows] = token;
            for (const std::size_t line_end = token + width; token != line_end; token += 2) {
                *tail++ = four_bytes(bytes - 4 + token_ends_[token]);
                *tail++ = four_bytes(bytes - 4 + token_ends_[token + 1]);
            }
            do ++token;
            while (is_line_end_at(token));
        }
        width_ = width;
        rows_ = rows;
    }

    std::uint16_t token_ends_[most_tokens + 16]; ///< with room for one more block
    std::size_t first_tokens_[tall_rows];        ///< of each row
    std::uint32_t tails_[most_numbers];
    std::size_t width_ = 0;
    std::size_t rows_ = 0;
};

} // namespace att::detail
