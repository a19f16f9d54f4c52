#pragma once

// Lays a diagnostic out as a compiler would. These are templates only because its header includes this one.

#include "concat.hpp"
#include "escape.hpp"

#include <cstddef>
#include <string>
#include <string_view>

namespace att::detail {

/// The excerpt, cut to fit a terminal, above a caret.
template <class Diagnostic>
std::string render_excerpt(const Diagnostic& d) {
    constexpr std::size_t most_before = 60;
    constexpr std::size_t most_shown = 100;
    constexpr std::size_t gutter = 5;

    const std::string_view line = d.excerpt;
    const std::size_t caret = line.substr(0, d.column > d.excerpt_offset ? d.column - d.excerpt_offset - 1 : 0).size();
    const std::size_t first = line.size() > most_shown && caret > most_before ? caret - most_before : 0;
    const std::string before =
        concat(first + d.excerpt_offset > 0 ? "..." : "", escaped(line.substr(first, caret - first)));
    const std::string after =
        concat(escaped(line.substr(caret, first + most_shown - caret)), line.size() > first + most_shown ? "..." : "");

    std::string number = d.line > 0 ? std::to_string(d.line) : "";
    if (number.size() < gutter) number.insert(0, gutter - number.size(), ' ');
    std::string out = concat(number, " | ", before, after, "\n");
    if (d.column > 0) out += concat(std::string(number.size(), ' '), " | ", std::string(before.size(), ' '), "^\n");
    return out;
}

template <class Diagnostic>
std::string render(const Diagnostic& d) {
    std::string out = d.file.empty() ? "" : concat(escaped_but_for_glyphs(d.file), ":");
    if (d.line > 0) out += concat(d.line, ":");
    if (d.line > 0 && d.column > 0) out += concat(d.column, ":");
    out += concat(out.empty() ? "" : " ", to_string(d.severity), ": ", escaped_but_for_glyphs(d.message), " [",
                  to_string(d.code), "]\n");
    if (!d.excerpt.empty()) out += render_excerpt(d);
    if (!d.help.empty()) out += concat("  help: ", escaped_but_for_glyphs(d.help), "\n");
    return out;
}

} // namespace att::detail
