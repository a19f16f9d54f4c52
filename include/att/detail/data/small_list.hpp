#pragma once

// A list that never allocates, usable in constant expressions.

#include <cstddef>

namespace att::detail {

/// Unchecked: whoever fills it knows that `Capacity` is enough.
template <class T, std::size_t Capacity>
class small_list {
public:
    constexpr void push_back(const T& item) { items_[size_++] = item; }
    constexpr const T* begin() const { return items_; }
    constexpr const T* end() const { return items_ + size_; }
    constexpr const T& operator[](std::size_t index) const { return items_[index]; }
    constexpr const T& back() const { return items_[size_ - 1]; }
    constexpr std::size_t size() const { return size_; }

private:
    T items_[Capacity]{};
    std::size_t size_ = 0;
};

} // namespace att::detail
