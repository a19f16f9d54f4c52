#pragma once

// From a row and a point back to a line and a column.

#include "../../diagnostic.hpp"
#include "line_counter.hpp"
#include "number_places.hpp"

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace att::detail {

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
    diagnostic located(axis which, diagnostic d) {
        if (text_.empty()) return d;
        if (bookmarks_.empty()) find_numbers();
        bookmarks_[2 * (*d.row * schema_.points() + *d.point) + (which == axis::y ? 1 : 0)].mark(d);
        return d;
    }

private:
    void find_numbers() {
        line_counter counter(text_);
        visit_numbers(text_, schema_, [&](std::size_t /*n*/, int /*value*/, std::string_view digits) {
            counter.move_to(offset_in(text_, digits));
            bookmarks_.push_back(counter);
        });
    }

    std::string text_;
    schema schema_;
    std::vector<line_counter> bookmarks_;
};

} // namespace att::detail
