#pragma once

// From a row and a point back to a line and a column.

#include "../../diagnostic.hpp"
#include "../../write.hpp"
#include "line_counter.hpp"
#include "number_places.hpp"

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace att::detail {

/// Knows where each number stands in `write(table)`. It scans that text once, and only if it is asked.
class locator {
public:
    explicit locator(const any_table& t) : table_(t) {}
    locator(const locator&) = delete; // the bookmarks point into this object's text
    locator& operator=(const locator&) = delete;

    const any_table& table() const { return table_; }

    /// Gives a diagnostic that has a row and a point the place of that point's x, or its y.
    /// A table that was never read has no lines to point at.
    diagnostic located(bool at_y, diagnostic d) {
        if (spelling_of(table_).rows().empty()) return d;
        if (bookmarks_.empty()) find_numbers();
        bookmarks_[2 * (*d.row * table_.points() + *d.point) + (at_y ? 1 : 0)].mark(d);
        return d;
    }

private:
    void find_numbers() {
        text_ = att::write(table_);
        line_counter counter(text_);
        visit_numbers(text_, table_.schema(), [&](std::size_t /*n*/, int /*value*/, std::string_view digits) {
            counter.move_to(offset_in(text_, digits));
            bookmarks_.push_back(counter);
        });
    }

    const any_table& table_;
    std::string text_;
    std::vector<line_counter> bookmarks_;
};

} // namespace att::detail
