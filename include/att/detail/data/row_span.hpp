#pragma once

// The rows of an `any_table`, as views of its points. `Point` is const where the table is.

#include "../../point.hpp"
#include "compiler.hpp"
#include "strings.hpp"

#include <cstddef>
#include <iterator>
#include <stdexcept>
#include <string_view>
#include <type_traits>
#include <utility>

namespace att::detail {

/// table.hpp has the contract, at `row_view`.
template <class Point>
class row_span {
public:
    row_span(Point* first, std::size_t size) : first_(first), size_(size) {}
    row_span(const row_span&) = default;
    template <class Other, std::enable_if_t<std::is_same_v<const Other, Point>, int> = 0>
    row_span(const row_span<Other>& writable) : first_(writable.begin()), size_(writable.size()) {}
    row_span& operator=(const row_span&) = delete;
    row_span& operator=(row_span&&) & noexcept = default; ///< a standard view must have this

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

/// A random-access iterator. It makes each view when asked, as that of std::vector<bool> makes its references.
template <class Point>
class row_iterator {
public:
    using iterator_category = std::random_access_iterator_tag;
    using value_type = row_span<Point>;
    using difference_type = std::ptrdiff_t;
    using reference = const value_type; ///< const, so that `for (auto& row : table)` compiles

    /// Holds the view for as long as `->` needs it.
    struct pointer {
        value_type row;
        const value_type* operator->() const { return &row; }
    };

    row_iterator() = default;
    row_iterator(Point* first, std::size_t points) : first_(first), points_(static_cast<difference_type>(points)) {}
    template <class Other, std::enable_if_t<std::is_same_v<const Other, Point>, int> = 0>
    row_iterator(const row_iterator<Other>& writable) : first_(writable.first_), points_(writable.points_) {}

    // NOLINTBEGIN(readability-const-return-type)
    reference operator*() const { return {first_, static_cast<std::size_t>(points_)}; }
    reference operator[](difference_type rows) const { return *(*this + rows); }
    // NOLINTEND(readability-const-return-type)
    pointer operator->() const { return {**this}; }

    row_iterator& operator+=(difference_type rows) { return first_ += rows * points_, *this; }
    row_iterator& operator-=(difference_type rows) { return *this += -rows; }
    row_iterator& operator++() { return *this += 1; }
    row_iterator& operator--() { return *this -= 1; }
    row_iterator operator++(int) { return std::exchange(*this, *this + 1); }
    row_iterator operator--(int) { return std::exchange(*this, *this - 1); }

    friend row_iterator operator+(row_iterator it, difference_type rows) { return it += rows; }
    friend row_iterator operator+(difference_type rows, row_iterator it) { return it += rows; }
    friend row_iterator operator-(row_iterator it, difference_type rows) { return it -= rows; }
    friend difference_type operator-(row_iterator a, row_iterator b) { return (a.first_ - b.first_) / a.points_; }

    friend bool operator==(row_iterator a, row_iterator b) { return a.first_ == b.first_; }
    friend bool operator!=(row_iterator a, row_iterator b) { return a.first_ != b.first_; }
    friend bool operator<(row_iterator a, row_iterator b) { return a.first_ < b.first_; }
    friend bool operator>(row_iterator a, row_iterator b) { return a.first_ > b.first_; }
    friend bool operator<=(row_iterator a, row_iterator b) { return a.first_ <= b.first_; }
    friend bool operator>=(row_iterator a, row_iterator b) { return a.first_ >= b.first_; }

private:
    template <class Other>
    friend class row_iterator;

    Point* first_ = nullptr;
    difference_type points_ = 1; ///< in each row
};

} // namespace att::detail

// <string_view> declares these templates too, and compiles much sooner than <ranges>.
#ifdef __cpp_lib_ranges
template <class Point>
inline constexpr bool std::ranges::enable_borrowed_range<att::detail::row_span<Point>> = true;
template <class Point>
inline constexpr bool std::ranges::enable_view<att::detail::row_span<Point>> = true;
#endif
