#pragma once

// Lists that spare the reader and the assembly of a creature their allocations.

#include "compiler.hpp"

#include <cstddef>
#include <new>
#include <vector>

namespace att::detail {

/// Never allocates, and works in constant expressions. Unchecked: whoever fills it knows that `Capacity` is enough.
template <class T, std::size_t Capacity>
class small_list {
public:
    constexpr void push_back(const T& item) { items_[size_++] = item; }
    constexpr const T* begin() const { return items_; }
    constexpr const T* end() const { return items_ + size_; }
    constexpr T* begin() { return items_; }
    constexpr T* end() { return items_ + size_; }
    constexpr const T& operator[](std::size_t index) const { return items_[index]; }
    constexpr const T& back() const { return items_[size_ - 1]; }
    constexpr std::size_t size() const { return size_; }

private:
    T items_[Capacity]{};
    std::size_t size_ = 0;
};

/// Holds any number of plain values, and allocates only for more than `Usual`.
template <class T, std::size_t Usual>
class growing_list {
public:
    growing_list() {} // NOLINT(modernize-use-equals-default): the union would delete that
    growing_list(const growing_list&) = delete;
    growing_list& operator=(const growing_list&) = delete;

    void push_back(const T& item) {
        if (size_ < Usual)
            ::new (static_cast<void*>(few_ + size_)) T(item);
        else
            push_to_heap(item);
        ++size_;
    }
    const T* begin() const { return size_ <= Usual ? few_ : many_.data(); }
    std::size_t size() const { return size_; }

private:
    void push_to_heap(T item) {
        for (std::size_t i = many_.size(); i <= size_; ++i) many_.push_back(i < size_ ? few_[i] : item);
    }

    union {
        T few_[Usual]; ///< in a union, so that no time goes into clearing it
    };
    std::vector<T> many_;
    std::size_t size_ = 0;
};

} // namespace att::detail
