#pragma once

// A value or the reason that there is none, with the warnings met on the way.

#include "detail/data/compiler.hpp"
#include "detail/data/make_diagnostic.hpp"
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

template <class T>
class result;

namespace detail {
/// Builds a value where the result holds it, because to move a table is to copy it. `fill` gets an optional that has a
/// default value, and returns the diagnostics. After an error it may leave the optional empty.
template <class T, class Fill>
result<T> made_in_place(Fill fill) {
    return result<T>(std::in_place, fill);
}
} // namespace detail

/// A success or a failure, with no value. It has failed if any diagnostic is an error.
template <>
class [[nodiscard]] result<void> {
public:
    result() = default;
    result(std::vector<diagnostic> all)
        : diagnostics_(std::move(all)), failed_(detail::first_error(diagnostics_) != nullptr) {}
    result(diagnostic failure) : result(std::vector<diagnostic>{std::move(failure)}) {}

    bool has_value() const noexcept { return !failed_; }
    explicit operator bool() const noexcept { return has_value(); }

    /// Throws att::error on a failure.
    void value() const {
        if (!has_value()) detail::misuse<att::error>(to_string(error()));
    }
    void operator*() const { value(); }

    /// The first error. Throws std::logic_error on a success.
    const diagnostic& error() const& ATT_LIFETIMEBOUND {
        if (const diagnostic* const first = detail::first_error(diagnostics_)) return *first;
        static const diagnostic moved = detail::bad_argument("this result failed, and its diagnostics were moved away");
        if (failed_) return moved;
        detail::misuse<std::logic_error>("att: error() was called on a result that holds no error");
    }
    diagnostic error() const&& { return error(); }

    /// Every warning and error, in file order.
    const std::vector<diagnostic>& diagnostics() const& noexcept ATT_LIFETIMEBOUND { return diagnostics_; }
    std::vector<diagnostic> diagnostics() const&& { return diagnostics_; }

private:
    std::vector<diagnostic> diagnostics_;
    bool failed_ = false; ///< outlasts a move of the diagnostics
};

/// The same with a value, read like std::expected. On a failure `*`, `->` and `value()` throw att::error.
/// On a temporary the accessors return by value, so a range-for over `*load(path)` does not dangle. A view of that
/// value, such as one of its rows, still goes with it.
template <class T>
class [[nodiscard]] result : public result<void> {
public:
    /// A success; or, if a diagnostic is an error, a failure whose best effort is `made`.
    result(T made, std::vector<diagnostic> all = {}) : result<void>(std::move(all)), value_(std::move(made)) {}

    /// A failure. Throws std::logic_error unless there is an error among the diagnostics.
    result(std::vector<diagnostic> all) : result<void>(std::move(all)) {
        if (has_value()) detail::misuse<std::logic_error>("att: a result needs a value or an error");
    }
    result(diagnostic failure) : result(std::vector<diagnostic>{std::move(failure)}) {}

    bool has_value() const noexcept { return was_made_ && result<void>::has_value(); }
    explicit operator bool() const noexcept { return has_value(); }

    T& value() & ATT_LIFETIMEBOUND { return require_value(), *value_; }
    const T& value() const& ATT_LIFETIMEBOUND { return require_value(), *value_; }
    T value() && { return std::move(value()); }
    T value() const&& { return value(); }

    T& operator*() & ATT_LIFETIMEBOUND { return value(); }
    const T& operator*() const& ATT_LIFETIMEBOUND { return value(); }
    T operator*() && { return std::move(value()); }
    T operator*() const&& { return value(); }

    T* operator->() ATT_LIFETIMEBOUND { return &value(); }
    const T* operator->() const ATT_LIFETIMEBOUND { return &value(); }

    /// The value; after a failed read, what an editor can show of the damaged file.
    const std::optional<T>& best_effort() const& noexcept ATT_LIFETIMEBOUND { return value_; }
    std::optional<T> best_effort() && { return std::move(value_); }
    std::optional<T> best_effort() const&& { return value_; }

private:
    template <class U, class Fill>
    friend result<U> detail::made_in_place(Fill fill);
    template <class Fill>
    result(std::in_place_t tag, Fill fill) : value_(tag) {
        if (std::vector<diagnostic> all = fill(value_); !all.empty()) result<void>::operator=(std::move(all));
        was_made_ = result<void>::has_value();
    }

    void require_value() const {
        result<void>::value();
        if (!was_made_)
            detail::misuse<att::error>("att: this result failed, and was then assigned to as a result<void>");
    }

    std::optional<T> value_;
    bool was_made_ = result<void>::has_value(); ///< an assignment to the base class cannot turn a failure into a value
};

} // namespace att
