#pragma once

// Writes a table into the text that it was read from.

#include "number_places.hpp"
#include "plain_rows.hpp"
#include "splicer.hpp"
#include "write_clean.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace att::detail {

/// `respell` by the first tier; nothing unless the rows are plain.
inline std::optional<std::string> respell_plain(const grid& numbers, std::string_view text) {
    grid old{numbers.schema};
    const plain_rows plain(text, old.cells.data());
    if (!plain.fill(numbers.schema)) return std::nullopt;
    if (old.has_numbers_of(numbers)) return std::string(text);

    splicer out(text);
    const auto replace = [&](std::size_t n, int number) {
        // Counted, not searched for, which would mispredict. Only leading zeros are left to the loop.
        std::size_t start = plain.end_of(n) - (byte_spellings[static_cast<std::size_t>(old.number(n))].length - 1);
        while (start > 0 && is_digit(text[start - 1])) --start;
        out.replace(text.substr(start, plain.end_of(n) - start), number);
    };
    for (std::size_t i = 0, points = numbers.numbers() / 2; i < points; ++i) {
        if (numbers.cells[i].x != old.cells[i].x) replace(2 * i, numbers.cells[i].x);
        if (numbers.cells[i].y != old.cells[i].y) replace(2 * i + 1, numbers.cells[i].y);
    }
    return out.finish();
}

/// The source's text, with the numbers that differ from the grid's replaced.
inline std::string respell(const grid& numbers, const spelling& source) {
    if (std::optional<std::string> quick = respell_plain(numbers, source.text)) return std::move(*quick);
    splicer out(source.text);
    visit_numbers(source.rows(), numbers.schema, [&](std::size_t n, int old, std::string_view digits) {
        if (old != numbers.number(n)) out.replace(digits, numbers.number(n));
    });
    return out.finish();
}

inline std::string write_as_read(const grid& numbers, const spelling& source) {
    if (source.rows().empty()) return write_clean(numbers, source);
    std::string text = respell(numbers, source);

    // New notes, or a number that left 0-255, can make wrapped or joined rows ambiguous.
    if (source.breaks != line_breaks::one_row_a_line && !plan_odd_breaks(text, numbers.schema))
        return write_clean(numbers, source);
    return text;
}

} // namespace att::detail
