#pragma once

// Table to text. Whatever is written reads back equal under the same schema, in any locale.

#include "detail/text/write_text.hpp"
#include "table.hpp"

#include <string>
#include <string_view>

namespace att {

enum class line_end { crlf, lf };

/// The default is the style of the games' own files.
struct style {
    att::line_end line_end = att::line_end::crlf;
    bool trailing_space = true;
};

namespace detail {

struct line_end_facts {
    std::string_view name;
    std::string_view bytes;
};

inline constexpr line_end_facts line_ends[] = {{"crlf", "\r\n"}, {"lf", "\n"}};
template <>
inline constexpr auto last_enumerator<line_end> = line_end::lf;

} // namespace detail

/// The enumerator's name.
constexpr std::string_view to_string(line_end e) { return detail::lookup(detail::line_ends, e).name; }

/// The bytes that the table was read from, with only the edited numbers and notes changed.
/// A best effort is those bytes with the damaged lines repaired. A table that was not read takes the default style.
template <class Table>
std::string write(const Table& t) {
    return detail::write_as_read(detail::grid_of(t), detail::formatting_of(t));
}

/// Bare rows, as the game wants them; then any text that stood above or between the rows; then the notes.
/// A table that drew `extra_numbers` or `transposed` is written so that it draws them again.
template <class Table>
std::string write(const Table& t, style how) {
    return detail::write_clean(detail::grid_of(t), detail::formatting_of(t),
                               {detail::lookup(detail::line_ends, how.line_end).bytes, how.trailing_space});
}

} // namespace att
