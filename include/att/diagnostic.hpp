#pragma once

// What is wrong and where, as data and as a compiler would print it.

#include "detail/data/strings.hpp"
#include "schema.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace att {

/// An error makes a result fail, and a warning does not.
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
    unattached,
    transposed,
    wrong_schema,
    floating,
    never_set,
    misnamed,
    shadows
};

/// Whether the code is a doubt: a warning that the table may not be the one that the file's author meant.
constexpr bool is_doubt(code c) { return c == code::extra_numbers || c == code::transposed; }

/// One finding. The part, row and point are there for an editor to highlight.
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
template <>
inline constexpr auto last_enumerator<severity> = severity::error;

inline constexpr std::string_view code_names[] = {
    "io",           "too_large",       "not_text",     "no_rows",         "too_few_rows",  "wrong_row_length",
    "bad_number",   "byte_order_mark", "stray_text",   "odd_line_breaks", "out_of_range",  "extra_numbers",
    "bad_name",     "bad_pose",        "bad_argument", "data_dropped",    "outside_image", "asymmetric",
    "missing_part", "unattached",      "transposed",   "wrong_schema",    "floating",      "never_set",
    "misnamed",     "shadows"};
template <>
inline constexpr auto last_enumerator<code> = code::shadows;

/// The excerpt, cut to fit a terminal, above a caret.
inline void append_excerpt(std::string& out, const diagnostic& d) {
    constexpr std::size_t most_before = 60;
    constexpr std::size_t most_shown = 100;
    constexpr std::size_t gutter = 5;

    const std::string_view line = d.excerpt;
    const std::size_t caret = line.substr(0, d.column > d.excerpt_offset ? d.column - d.excerpt_offset - 1 : 0).size();
    const std::size_t first = line.size() > most_shown && caret > most_before ? caret - most_before : 0;
    const std::string before = escaped(line.substr(first, caret - first));
    const std::string_view dots = first + d.excerpt_offset > 0 ? "..." : "";

    const std::size_t start = out.size();
    if (d.line > 0) append_all(out, d.line);
    if (out.size() < start + gutter) out.insert(start, start + gutter - out.size(), ' ');
    const std::size_t indent = out.size() - start;
    append_all(out, " | ", dots, before, escaped(line.substr(caret, first + most_shown - caret)),
               line.size() > first + most_shown ? "...\n" : "\n");
    if (d.column > 0) out.append(indent, ' ').append(" | ").append(dots.size() + before.size(), ' ').append("^\n");
}

} // namespace detail

/// The enumerator's name.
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
    using detail::append_all;
    std::string out = printable(d.file);
    if (!d.file.empty()) out += ':';
    if (d.line > 0) append_all(out, d.line, ":");
    if (d.line > 0 && d.column > 0) append_all(out, d.column, ":");
    append_all(out, out.empty() ? "" : " ", to_string(d.severity), ": ", printable(d.message), " [", to_string(d.code),
               "]\n");
    if (!d.excerpt.empty()) detail::append_excerpt(out, d);
    if (!d.help.empty()) append_all(out, "  help: ", printable(d.help), "\n");
    return out;
}

} // namespace att
