#pragma once

// Table to text. Whatever is written reads back equal under the same schema, in any locale.

#include "detail/scanner.hpp"
#include "detail/shape.hpp"
#include "table.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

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

/// A copy of a text in which some numbers are replaced, from first to last.
class splicer {
public:
    explicit splicer(std::string_view text) : rest_(text) { out_.reserve(text.size() + sizeof "255 255"); }

    /// `old` views a part of the text.
    void replace(std::string_view old, int number) {
        const auto kept = static_cast<std::size_t>(old.data() - rest_.data());
        out_.append(rest_.data(), kept);
        append(out_, number);
        rest_.remove_prefix(kept + old.size());
    }

    std::string finish() { return std::move(out_ += rest_); }

private:
    std::string_view rest_;
    std::string out_;
};

/// `respell` by the fast lane; nothing unless every row is plain.
inline std::optional<std::string> respell_plain(const grid& numbers, std::string_view text) {
    splicer out(text);
    const auto update = [&out, now = numbers.cells.data()](const spelt_point& old) mutable {
        if (now->x != old.value.x) out.replace(old.x, now->x);
        if (now->y != old.value.y) out.replace(old.y, now->y);
        ++now;
    };
    if (scanner(text).visit_plain_rows(numbers.points(), numbers.rows(), update) < numbers.rows()) return std::nullopt;
    return out.finish();
}

/// Copies `text`, which has been read under the grid's schema, and replaces the numbers that differ from the grid's.
inline std::string respell(const grid& numbers, std::string_view text) {
    if (std::optional<std::string> quick = respell_plain(numbers, text)) return std::move(*quick);

    splicer out(text);
    scanner in(text);
    const std::size_t total = numbers.numbers();
    for (std::size_t n = 0; n < total; ++n) {
        in.seek_number();
        const std::size_t start = in.offset();
        if (in.take_number(n + 1 == total) != numbers.number(n))
            out.replace(text.substr(start, in.offset() - start), numbers.number(n));
    }
    return out.finish();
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
