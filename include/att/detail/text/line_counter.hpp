#pragma once

// From an offset in a text to a line, a column and an excerpt.

#include "../../diagnostic.hpp"
#include "lines.hpp"

#include <cstddef>
#include <string_view>

namespace att::detail {

/// Cheap to copy: a copy is a bookmark.
class line_counter {
public:
    explicit line_counter(std::string_view text)
        : text_(text), at_(offset_in(text, after_byte_order_mark(text))), line_start_(at_) {}

    /// Forwards only.
    void move_to(std::size_t offset) {
        for (; at_ < offset; ++at_) {
            if (!is_line_end(text_[at_]) || starts_with(text_.substr(at_), "\r\n")) continue;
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
        const std::string_view window = text_.substr(line_start_ + d.excerpt_offset, 2 * reach);
        d.excerpt = window.substr(0, window.find_first_of("\r\n"));
    }

private:
    std::string_view text_;
    std::size_t at_;
    std::size_t line_start_;
    std::size_t line_ = 1;
};

} // namespace att::detail
