#pragma once

// Where things stand in a text: the line and the column of an offset, and the digits of each of a table's numbers.

#include "../../diagnostic.hpp"
#include "extent.hpp"
#include "lines.hpp"

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace att::detail {

/// Turns offsets in a text into lines and columns. It is cheap to copy, and a copy is a bookmark.
class line_counter {
public:
    explicit line_counter(std::string_view text)
        : text_(text), at_(offset_in(text, after_byte_order_mark(text))), line_start_(at_) {}

    /// Forwards only.
    void move_to(std::size_t offset) {
        for (; at_ < offset; ++at_) {
            if (!is_line_end(text_[at_]) || starts_with(text_after(text_, at_), "\r\n")) continue;
            line_start_ = at_ + 1;
            ++line_;
        }
    }

    /// Makes the diagnostic point here.
    void mark(diagnostic& d) const {
        constexpr std::size_t reach = 200; // so that many diagnostics on one huge line stay small
        d.line = line_;
        d.column = at_ - line_start_ + 1;
        d.excerpt_offset = d.column > reach ? d.column - reach : 0;
        d.excerpt = first_line(text_.substr(line_start_ + d.excerpt_offset, 2 * reach));
    }

private:
    std::string_view text_;
    std::size_t at_;
    std::size_t line_start_;
    std::size_t line_ = 1;
};

/// Calls `visit(index, number)` for each of the table's numbers, in order. The text must be sound.
template <class Visitor>
void visit_numbers(std::string_view text, schema s, Visitor visit) {
    const line_list all(after_byte_order_mark(text));
    const extent table = find_extent(all, s);
    std::size_t n = 0;
    for (const auto& [source, numbers] : table.lines)
        for (std::size_t i = 0; i < numbers; ++i, ++n)
            if (const number found = all.number_at(*source, i)) visit(n, found);
}

enum class axis { x, y };

/// Knows where each number of a table stands in its text. It scans the text once, and only if it is asked.
class locator {
public:
    /// Without a text it leaves diagnostics as they are.
    locator() = default;
    locator(std::string text, schema s) : text_(std::move(text)), schema_(s) {}
    locator(const locator&) = delete; // the bookmarks point into this object's text
    locator& operator=(const locator&) = delete;

    /// Gives a diagnostic that has a row and a point the line and the column of that point's x or y.
    diagnostic located(axis which, diagnostic d) const {
        if (text_.empty()) return d;
        if (bookmarks_.empty()) {
            line_counter counter(text_);
            visit_numbers(text_, schema_, [&](std::size_t /*n*/, const number& found) {
                counter.move_to(offset_in(text_, found.digits));
                bookmarks_.push_back(counter);
            });
        }
        bookmarks_[2 * (*d.row * schema_.points() + *d.point) + (which == axis::y ? 1 : 0)].mark(d);
        return d;
    }

private:
    std::string text_;
    schema schema_;
    mutable std::vector<line_counter> bookmarks_;
};

} // namespace att::detail
