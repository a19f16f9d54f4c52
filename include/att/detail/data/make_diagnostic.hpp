#pragma once

// Makes diagnostics. The wording of each stands on the floor that finds the fault.

#include "../../diagnostic.hpp"
#include "strings.hpp"

#include <cstddef>
#include <string_view>
#include <vector>

namespace att::detail {

inline diagnostic make_diagnostic(severity level, code what, std::string_view message, std::string_view help) {
    diagnostic made{level, what};
    made.message = message;
    made.help = help;
    return made;
}

inline diagnostic make_error(code what, std::string_view message, std::string_view help = {}) {
    return make_diagnostic(severity::error, what, message, help);
}

inline diagnostic make_warning(code what, std::string_view message, std::string_view help) {
    return make_diagnostic(severity::warning, what, message, help);
}

template <class... Pieces>
diagnostic bad_argument(const Pieces&... why) {
    return make_error(code::bad_argument, concat(why...));
}

inline diagnostic about(part p, diagnostic d) {
    d.part = p;
    return d;
}

inline diagnostic about(std::size_t row, std::size_t index, diagnostic d) {
    d.row = row;
    d.point = index;
    return d;
}

inline const diagnostic* first_error(const std::vector<diagnostic>& all) noexcept {
    for (const diagnostic& d : all)
        if (d.severity == severity::error) return &d;
    return nullptr;
}

} // namespace att::detail
