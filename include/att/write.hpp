#pragma once

// Table to text. Whatever is written reads back equal under the same schema, in any locale.

#include "detail/scanner.hpp"
#include "detail/shape.hpp"
#include "table.hpp"

#include <cstddef>
#include <string>
#include <string_view>

namespace att {

enum class line_end { crlf, lf };

/// The default is the style of the games' own files.
struct style {
    att::line_end line_end = att::line_end::crlf;
    bool trailing_space = true;
};

namespace detail {

struct line_end_facts {
    std::string_view name;
    std::string_view bytes;
};

inline constexpr line_end_facts line_ends[] = {{"crlf", "\r\n"}, {"lf", "\n"}};

inline std::string write_clean(const grid& numbers, const spelling& source, style how) {
    const std::string_view newline = lookup(line_ends, how.line_end).bytes;
    const std::size_t width = width_of(numbers.schema);
    std::string out;
    out.reserve(numbers.numbers() * sizeof "255");
    for (std::size_t row = 0; row < numbers.rows(); ++row) {
        for (std::size_t column = 0; column < width; ++column) {
            append(out, numbers.number(row * width + column));
            out += ' ';
        }
        if (!how.trailing_space) out.pop_back();
        out += newline;
    }
    out += source.prose(newline);
    return out;
}

/// Copies `text`, which has been read under the grid's schema, and replaces the numbers that differ from the grid's.
inline std::string respell(const grid& numbers, std::string_view text) {
    // Most often every row is plain and unchanged, which the fast lane can tell.
    grid original{numbers.schema};
    const std::size_t total = numbers.numbers();
    const std::size_t plain = scanner(text).take_plain_rows(original.cells.data(), numbers.points(), numbers.rows());
    if (plain == numbers.rows() && numbers.has_numbers_of(original)) return std::string(text);

    scanner in(text);
    std::string out;
    out.reserve(text.size());
    std::size_t copied = 0;
    for (std::size_t n = 0; n < total; ++n) {
        in.seek_number();
        const std::size_t start = in.offset();
        if (in.take_number(n + 1 == total) == numbers.number(n)) continue;
        out += text.substr(copied, start - copied);
        append(out, numbers.number(n));
        copied = in.offset();
    }
    out += text.substr(copied);
    return out;
}

inline std::string write_as_read(const grid& numbers, const spelling& source) {
    // New notes that open with numbers would make wrapped or joined rows ambiguous.
    const bool reads_back = !source.odd_breaks || line_breaks_are_harmless(scanner(source.text), numbers.schema);
    return !source.rows().empty() && reads_back ? respell(numbers, source.text) : write_clean(numbers, source, {});
}

} // namespace detail

constexpr std::string_view to_string(line_end e) { return detail::lookup(detail::line_ends, e).name; }

/// The bytes that the table was read from, with only the edited numbers and notes changed.
/// A table that was not read, or is a best effort, is written in the default style.
template <class Table>
std::string write(const Table& t) {
    return detail::write_as_read(detail::access<Table>::grid_of(t), detail::access<Table>::spelling_of(t));
}

/// Bare rows, as the game wants them; then any text that stood above or between the rows; then the notes.
template <class Table>
std::string write(const Table& t, style how) {
    return detail::write_clean(detail::access<Table>::grid_of(t), detail::access<Table>::spelling_of(t), how);
}

} // namespace att
