#pragma once

// The rows of an `any_table`, as views of its points. `Point` is const where the table is.

#include "../../point.hpp"
#include "compiler.hpp"
#include "strings.hpp"

#include <iterator>
#include <utility>

namespace att::detail {

/// table.hpp has the contract, at `row_view`.
template <class Point>
class row_span {
public:
    row_span(Point* first, std::size_t size) : first_(first), size_(size) {}
    row_span(const row_span&) = default;
    row_span& operator=(const row_span&) = delete;

    std::size_t size() const { return size_; }
    Point* begin() const { return first_; }
    Point* end() const { return first_ + size_; }

    Point& operator[](std::size_t index) const {
        if (index >= size_)
            misuse<std::out_of_range>(concat("att: a row of ", counted(size_, "point"), " has no point ", index));
        return first_[index];
    }

    template <class Other>
    bool operator==(const row_span<Other>& other) const {
        bool is_equal = size_ == other.size();
        for (std::size_t i = 0; is_equal && i < size_; ++i) is_equal = first_[i] == other[i];
        return is_equal;
    }
    template <class Other>
    bool operator!=(const row_span<Other>& other) const {
        return !(*this == other);
    }

private:
    Point* first_;
    std::size_t size_;
};

template <class Point>
struct row_iterator {
    using iterator_category = std::input_iterator_tag;
    using value_type = row_span<Point>;
    using difference_type = std::ptrdiff_t;
    using pointer = void;
    using reference = const value_type; ///< const, so that `for (auto& row : table)` compiles

    Point* first;
    std::size_t points;

    reference operator*() const { return {first, points}; } // NOLINT(readability-const-return-type)
    row_iterator& operator++() { return first += points, *this; }
    row_iterator operator++(int) { return {std::exchange(first, first + points), points}; }
    friend bool operator==(row_iterator a, row_iterator b) { return a.first == b.first; }
    friend bool operator!=(row_iterator a, row_iterator b) { return !(a == b); }
};

} // namespace att::detail
