#pragma once

// Makes diagnostics. Each floor keeps the words of its own.

#include "../../diagnostic.hpp"
#include "concat.hpp"

#include <cstddef>
#include <string>
#include <utility>
#include <vector>

namespace att::detail {

inline diagnostic make_diagnostic(severity level, code what, std::string message, std::string help) {
    diagnostic made{level, what};
    made.message = std::move(message);
    made.help = std::move(help);
    return made;
}

inline diagnostic make_error(code what, std::string message, std::string help = {}) {
    return make_diagnostic(severity::error, what, std::move(message), std::move(help));
}

inline diagnostic make_warning(code what, std::string message, std::string help) {
    return make_diagnostic(severity::warning, what, std::move(message), std::move(help));
}

template <class... Pieces>
diagnostic bad_argument(const Pieces&... why) {
    return make_error(code::bad_argument, concat(why...));
}

inline diagnostic about(part p, diagnostic d) {
    d.part = p;
    return d;
}

inline diagnostic about(std::size_t row, diagnostic d) {
    d.row = row;
    return d;
}

inline diagnostic about(std::size_t row, std::size_t index, diagnostic d) {
    d.row = row;
    d.point = index;
    return d;
}

/// The error of a failed result that has been moved from.
inline const diagnostic& moved_away() {
    static const diagnostic moved = bad_argument("this result failed, and its diagnostics were moved to another");
    return moved;
}

inline const diagnostic* first_error(const std::vector<diagnostic>& all) noexcept {
    for (const diagnostic& d : all)
        if (d.severity == severity::error) return &d;
    return nullptr;
}

} // namespace att::detail
