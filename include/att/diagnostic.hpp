#pragma once

// What is wrong and where, as data and as a compiler would print it.

#include "detail/escape.hpp"
#include "schema.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace att {

enum class severity { warning, error };

/// Stable: a program may branch on a code, but not on a message. README.md explains each.
enum class code {
    io,
    too_large,
    not_text,
    no_rows,
    too_few_rows,
    wrong_row_length,
    bad_number,
    byte_order_mark,
    stray_text,
    odd_line_breaks,
    out_of_range,
    extra_numbers,
    bad_name,
    bad_pose,
    bad_argument,
    data_dropped,
    outside_image,
    asymmetric,
    missing_part,
    unattached
};

struct diagnostic {
    att::severity severity = att::severity::error;
    att::code code{};
    std::string file{};     ///< UTF-8; empty for text that came from memory
    std::size_t line = 0;   ///< from 1; 0 where there is none
    std::size_t column = 0; ///< in bytes, from 1; 0 where there is none
    std::optional<att::part> part{};
    std::optional<std::size_t> row{};   ///< from 0
    std::optional<std::size_t> point{}; ///< from 0
    std::string message{};
    std::string help{};             ///< what the game would do, or how to mend the file
    std::string excerpt{};          ///< the source line's own bytes; of a long line, those around the column
    std::size_t excerpt_offset = 0; ///< how many bytes of the line come before the excerpt
};

namespace detail {

inline constexpr std::string_view severity_names[] = {"warning", "error"};

inline constexpr std::string_view code_names[] = {
    "io",           "too_large",       "not_text",     "no_rows",         "too_few_rows",  "wrong_row_length",
    "bad_number",   "byte_order_mark", "stray_text",   "odd_line_breaks", "out_of_range",  "extra_numbers",
    "bad_name",     "bad_pose",        "bad_argument", "data_dropped",    "outside_image", "asymmetric",
    "missing_part", "unattached"};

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

/// The excerpt, cut to fit a terminal, above a caret.
inline std::string render_excerpt(const diagnostic& d) {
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

} // namespace detail

constexpr std::string_view to_string(severity s) { return detail::lookup(detail::severity_names, s); }
constexpr std::string_view to_string(code c) { return detail::lookup(detail::code_names, c); }

/// A file's name, or a line of its notes, as one line of valid UTF-8 that cannot steer a terminal.
/// Control characters and bytes that are not UTF-8 become escapes such as `\x1B`.
inline std::string printable(std::string_view text) {
    std::string out;
    while (!text.empty()) {
        const std::size_t glyph = detail::glyph_length(text);
        if (glyph > 0)
            out += text.substr(0, glyph);
        else
            detail::append_escaped(out, text[0]);
        text.remove_prefix(glyph > 0 ? glyph : 1);
    }
    return out;
}

/// `file:line:column: error: message [code]`, then the excerpt and the help. Every line ends in '\n'.
inline std::string to_string(const diagnostic& d) {
    using detail::concat;
    std::string out = d.file.empty() ? "" : concat(printable(d.file), ":");
    if (d.line > 0) out += concat(d.line, ":");
    if (d.line > 0 && d.column > 0) out += concat(d.column, ":");
    out += concat(out.empty() ? "" : " ", to_string(d.severity), ": ", printable(d.message), " [", to_string(d.code),
                  "]\n");
    if (!d.excerpt.empty()) out += detail::render_excerpt(d);
    if (!d.help.empty()) out += concat("  help: ", printable(d.help), "\n");
    return out;
}

} // namespace att
