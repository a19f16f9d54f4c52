#pragma once

// A value or the reason that there is none, with the warnings met on the way.

#include "detail/misuse.hpp"
#include "diagnostic.hpp"

#include <optional>
#include <stdexcept>
#include <utility>
#include <vector>

namespace att {

/// Thrown on asking a failed result for its value. `what()` is the rendered diagnostic.
class error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

namespace detail {

inline const diagnostic* first_error(const std::vector<diagnostic>& all) noexcept {
    for (const diagnostic& d : all)
        if (d.severity == severity::error) return &d;
    return nullptr;
}

/// The half of a result that does not depend on the value's type. It has failed if any diagnostic is an error.
class outcome {
public:
    bool has_value() const noexcept { return first_error(diagnostics_) == nullptr; }
    explicit operator bool() const noexcept { return has_value(); }

    /// The first error. Throws std::logic_error on a success.
    const diagnostic& error() const& {
        if (const diagnostic* const first = first_error(diagnostics_)) return *first;
        misuse<std::logic_error>("att: error() was called on a result that holds no error");
    }
    diagnostic error() const&& { return error(); }

    /// Every warning and error, in file order.
    const std::vector<diagnostic>& diagnostics() const& noexcept { return diagnostics_; }
    std::vector<diagnostic> diagnostics() const&& { return diagnostics_; }

protected:
    explicit outcome(std::vector<diagnostic> all) : diagnostics_(std::move(all)) {}

    void require_success() const {
        if (!has_value()) misuse<att::error>(to_string(error()));
    }

private:
    std::vector<diagnostic> diagnostics_;
};

} // namespace detail

/// Reads like std::expected. On a failure `*`, `->` and `value()` throw att::error.
/// On a temporary the accessors return by value, so a range-for over one does not dangle.
template <class T>
class [[nodiscard]] result : public detail::outcome {
public:
    /// A success; or, if a diagnostic is an error, a failure whose best effort is `made`.
    result(T made, std::vector<diagnostic> all = {}) : outcome(std::move(all)), value_(std::move(made)) {}

    /// A failure. Throws std::logic_error unless there is an error among the diagnostics.
    result(std::vector<diagnostic> all) : outcome(std::move(all)) {
        if (has_value()) detail::misuse<std::logic_error>("att: a result needs a value or an error");
    }
    result(diagnostic failure) : result(std::vector<diagnostic>{std::move(failure)}) {}

    T& value() & { return require_success(), *value_; }
    const T& value() const& { return require_success(), *value_; }
    T value() && { return std::move(value()); }
    T value() const&& { return value(); }

    T& operator*() & { return value(); }
    const T& operator*() const& { return value(); }
    T operator*() && { return std::move(value()); }
    T operator*() const&& { return value(); }

    T* operator->() { return &value(); }
    const T* operator->() const { return &value(); }

    /// The value; after a failed read, what an editor can show of the damaged file.
    const std::optional<T>& best_effort() const& noexcept { return value_; }
    std::optional<T> best_effort() && { return std::move(value_); }
    std::optional<T> best_effort() const&& { return value_; }

private:
    std::optional<T> value_;
};

template <>
class [[nodiscard]] result<void> : public detail::outcome {
public:
    result() : outcome({}) {}
    result(std::vector<diagnostic> all) : outcome(std::move(all)) {}
    result(diagnostic failure) : outcome({std::move(failure)}) {}

    void value() const { require_success(); }
    void operator*() const { require_success(); }
};

} // namespace att
