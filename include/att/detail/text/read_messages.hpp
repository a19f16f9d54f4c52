#pragma once

// The words for each fault that a file can have. Rows count from 0 in the arguments and from 1 in the messages.

#include "../data/grid.hpp"
#include "../data/make_diagnostic.hpp"

#include <cstddef>
#include <string>
#include <string_view>

namespace att::detail {

inline constexpr std::size_t largest_file = std::size_t{1} << 20U;

namespace fault {

inline diagnostic too_large() {
    return make_error(code::too_large, "the file is larger than 1 MiB",
                      "the rows of an ATT file take less than 1 KiB; is this another kind of file?");
}

inline diagnostic not_text() {
    return make_error(code::not_text, "the file has a NUL byte, so it is UTF-16 or not text at all",
                      "the game cannot read it; if it is text, save it as ANSI");
}

inline diagnostic no_rows() {
    return make_error(code::no_rows, "the file has no rows: no line starts with a number",
                      "the game would find no joints; a row is whole numbers with spaces between them");
}

inline diagnostic too_few_rows(schema s, std::size_t found) {
    return make_error(code::too_few_rows,
                      concat("the file ends after ", counted(found, "row"), ", but a ", describe(s), " has ", s.rows()),
                      concat("the game would repeat the last values for the missing rows",
                             found == short_rows ? "; 10 rows are right for C1 and C2" : ""));
}

inline diagnostic wrong_row_length(schema s, std::size_t row, std::size_t found) {
    const bool old_head = s.layout == layout::head && found == width_of({game::c2, layout::head});
    return make_error(
        code::wrong_row_length,
        concat("row ", row + 1, " has ", counted(found, "number"), ", but a ", describe(s), " row has ", width_of(s)),
        old_head ? "the game does not pad a C1 or C2 head, so it would misread this one; add six zeros to the row"
                 : "the game ignores line breaks, so every number after this one would shift");
}

inline diagnostic bad_number(std::size_t row, std::string_view word) {
    const bool overflows =
        word.size() >= 10 && word.find_first_not_of("0123456789", word[0] == '-' ? 1 : 0) == std::string_view::npos;
    const bool typeset = static_cast<unsigned char>(word[0]) > 0x7F;
    return make_error(code::bad_number,
                      concat("row ", row + 1, " has ", quoted_text(word),
                             overflows ? ", which is too large a number" : " where it needs a whole number"),
                      concat("the game would stop reading here, and the rest of the table would be wrong",
                             typeset ? "; retype any no-break space or dash from a word processor" : ""));
}

inline diagnostic byte_order_mark() {
    return make_warning(code::byte_order_mark, "the file starts with a UTF-8 byte-order mark",
                        "the game would stop reading here, before the first number; save the file as ANSI");
}

inline diagnostic stray_text(std::string_view text) {
    return make_warning(code::stray_text, concat("the text ", quoted_text(text), " stands before the last row"),
                        "the game would stop reading here; move the text below the rows");
}

inline diagnostic stray_commas() {
    return make_warning(code::stray_text, "commas or semicolons stand between the numbers",
                        "the game would stop reading at the first one; use spaces");
}

inline diagnostic odd_line_breaks(std::size_t row) {
    return make_warning(code::odd_line_breaks, concat("row ", row + 1, " does not have one line to itself"),
                        "the game ignores line breaks and the count of numbers is right, so it reads the same table");
}

/// `where` names the number's place: "row 3".
inline diagnostic out_of_range(std::string_view where, int number) {
    return make_warning(code::out_of_range, concat(where, " has ", number, ", which is outside 0-255"),
                        concat("the game keeps the low 8 bits, so it would read ", as_the_game_reads(number)));
}

inline diagnostic extra_numbers(schema s) {
    return make_warning(code::extra_numbers, concat("numbers follow the ", s.rows(), " rows of a ", describe(s)),
                        "the game never reads them, and they are kept as notes; look for a number or a row too many");
}

} // namespace fault
} // namespace att::detail
