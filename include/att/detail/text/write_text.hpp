#pragma once

// From numbers and their spelling to a text.

#include "../data/grid.hpp"
#include "../data/spelling.hpp"
#include "scanner.hpp"
#include "shape.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace att::detail {

inline std::string write_clean(const grid& numbers, const spelling& source, std::string_view newline = "\r\n",
                               bool trailing_space = true) {
    const std::size_t width = width_of(numbers.schema);
    std::string out;
    out.reserve(numbers.numbers() * sizeof "255");
    for (std::size_t row = 0; row < numbers.rows(); ++row) {
        for (std::size_t column = 0; column < width; ++column) {
            append(out, numbers.number(row * width + column));
            out += ' ';
        }
        if (!trailing_space) out.pop_back();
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
    return !source.rows().empty() && reads_back ? respell(numbers, source.text) : write_clean(numbers, source);
}

} // namespace att::detail
