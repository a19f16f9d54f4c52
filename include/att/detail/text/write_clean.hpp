#pragma once

// Writes a table afresh: bare rows, and below them all else that its file held.

#include "../data/grid.hpp"
#include "../data/spelling.hpp"
#include "row_plan.hpp"

#include <array>
#include <charconv>
#include <cstddef>
#include <cstring>
#include <string>
#include <string_view>

namespace att::detail {

struct row_style {
    std::string_view line_end = usual_line_end;
    bool trailing_space = true;
};

/// A number of 0-255 and a space, to be copied in one step.
struct byte_spelling {
    char text[4];
    unsigned length;
};

inline constexpr auto byte_spellings = [] {
    std::array<byte_spelling, 256> all{};
    for (unsigned value = 0; value < all.size(); ++value) {
        byte_spelling& spelt = all[value];
        for (const unsigned unit : {100U, 10U, 1U})
            if (value >= unit || unit == 1) spelt.text[spelt.length++] = static_cast<char>('0' + value / unit % 10);
        spelt.text[spelt.length++] = ' ';
    }
    return all;
}();

inline constexpr std::size_t longest_number = sizeof "-2147483648";

/// Writes the number and a space, and returns their end.
inline char* put_number(char* out, int number) {
    if (!in_range(number)) {
        out = std::to_chars(out, out + longest_number, number).ptr;
        *out = ' ';
        return out + 1;
    }
    const byte_spelling& spelt = byte_spellings[static_cast<std::size_t>(number)];
    std::memcpy(out, spelt.text, sizeof spelt.text);
    return out + spelt.length;
}

inline std::string bare_rows(const grid& numbers, std::size_t numbers_a_line, row_style how = {}) {
    char text[most_numbers * (longest_number + 1)];
    char* out = text;
    const point* p = numbers.cells.data();
    for (const point* const end = p + numbers.numbers() / 2; p != end;) {
        for (const point* const line_end = p + numbers_a_line / 2; p != line_end; ++p)
            out = put_number(put_number(out, p->x), p->y);
        if (!how.trailing_space) --out;
        for (const char c : how.line_end) *out++ = c;
    }
    return {text, static_cast<std::size_t>(out - text)};
}

/// The asides and then the notes; but notes that drew `extra_numbers` stay first, where they draw it again.
inline std::string prose_of(const spelling& source, std::string_view line_end = usual_line_end) {
    if (source.asides.empty()) return std::string(source.notes());
    const bool notes_first = source.notes_stay_beside || opens_with_surplus(source.notes());
    std::string out(notes_first ? source.notes() : "");
    finish_line(out, line_end);
    for (const char c : source.asides) out += c == '\n' ? line_end : std::string_view(&c, 1);
    if (!notes_first) out += source.notes();
    return out;
}

inline std::string rows_and_prose(const grid& numbers, const spelling& source, std::size_t numbers_a_line,
                                  row_style how) {
    std::string out = bare_rows(numbers, numbers_a_line, how);
    if (source.notes_stay_beside) out.erase(out.find_last_not_of(" \r\n") + 1).push_back(' ');
    out += prose_of(source, how.line_end);
    return out;
}

/// A transposed table keeps its shape, and so its doubt.
inline std::string write_clean(const grid& numbers, const spelling& source, row_style how = {}) {
    if (source.breaks == line_breaks::transposed) {
        std::string columns = rows_and_prose(numbers, source, numbers.rows(), how);
        if (plan_odd_breaks(columns, numbers.schema)) return columns;
    }
    return rows_and_prose(numbers, source, width_of(numbers.schema), how);
}

} // namespace att::detail
