#pragma once

// An optional value that lies on the heap, so that its owner stays small on the stack.

#include "compiler.hpp"

#include <memory>
#include <utility>

namespace att::detail {

/// A copy is independent. As with std::optional, assigning one value to another keeps its address.
template <class T>
class heap_optional {
public:
    heap_optional() = default;
    heap_optional(const heap_optional& other) : value_(other ? std::make_unique<T>(*other) : nullptr) {}
    heap_optional(heap_optional&&) noexcept = default;
    ~heap_optional() = default;

    heap_optional& operator=(const heap_optional& other) {
        if (this != &other) *this = heap_optional(other);
        return *this;
    }
    heap_optional& operator=(heap_optional&& other) noexcept {
        if (std::unique_ptr<T> taken = std::move(other.value_); value_ && taken)
            *value_ = std::move(*taken);
        else
            value_ = std::move(taken);
        return *this;
    }

    T& assign(T&& value) {
        return value_ ? *value_ = std::move(value) : *(value_ = std::make_unique<T>(std::move(value)));
    }
    void reset() { value_.reset(); }

    explicit operator bool() const { return value_ != nullptr; }
    T& operator*() { return *value_; }
    const T& operator*() const { return *value_; }
    const T* operator->() const { return value_.get(); }

private:
    std::unique_ptr<T> value_;
};

} // namespace att::detail
