#pragma once

// From a row and a point back to a line and a column.

#include "../../diagnostic.hpp"
#include "../../write.hpp"
#include "scanner.hpp"

#include <cstddef>
#include <string>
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
        for (scanner in(text_); bookmarks_.size() < table_.rows() * width_of(table_.schema()); in.take_number()) {
            in.seek_number();
            bookmarks_.push_back(in);
        }
    }

    const any_table& table_;
    std::string text_;
    std::vector<scanner> bookmarks_;
};

} // namespace att::detail
