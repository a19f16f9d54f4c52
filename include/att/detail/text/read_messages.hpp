#pragma once

// The words for each fault that a file can have. Rows count from 0 in the arguments and from 1 in the messages.

#include "../data/grid.hpp"
#include "../data/make_diagnostic.hpp"
#include "../data/strings.hpp"
#include "choose_schema.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace att::detail {

inline constexpr std::size_t largest_file = std::size_t{1} << 20U;

/// "C3 limb"; only "limb" where the game is a guess.
inline std::string describe(const choice& chosen) {
    return chosen.is_guess ? std::string(to_string(chosen.schema.layout)) : describe(chosen.schema);
}

namespace fault {

inline diagnostic too_large() {
    return make_error(code::too_large, "the file is larger than 1 MiB",
                      "the rows of an ATT file take less than 1 KiB; is this another kind of file?");
}

inline diagnostic not_text() {
    return make_error(code::not_text,
                      "the file is not plain text: it has a NUL byte, as UTF-16, rich text, sprites and archives do",
                      "the game cannot read it; if an editor shows the rows, save them as plain ANSI text");
}

/// `label` is what stands before the numbers of some line.
inline diagnostic no_rows(std::optional<std::string_view> label) {
    return make_error(code::no_rows,
                      label ? concat("the file has no rows: ", quoted_text(*label), " stands before the numbers")
                            : "the file has no rows",
                      "the game would find no joints; a row is only whole numbers, with spaces between them");
}

inline diagnostic too_few_rows(const choice& chosen, std::size_t found) {
    const schema s = chosen.schema;
    const bool may_be_short = chosen.is_guess && s.points() > 1 && s.points() == schema{game::c2, s.layout}.points();
    diagnostic d = make_error(code::too_few_rows, "the file ends after ",
                              "the game would repeat the last values for the missing rows");
    append_all(d.message, counted(found, "row"), ", but a ", describe(chosen),
               chosen.is_guess && !may_be_short ? " of this width has " : " has ");
    if (may_be_short) append_all(d.message, short_rows, " or ");
    append_all(d.message, may_be_short ? tall_rows : s.rows(), " rows");
    if (found == short_rows && !chosen.is_guess) d.help += "; 10 rows are right for C1 and C2";
    return d;
}

inline diagnostic wrong_row_length(const choice& chosen, std::size_t row, std::size_t found) {
    const bool old_head = chosen.schema.layout == layout::head && found == width_of({game::c2, layout::head});
    return make_error(
        code::wrong_row_length,
        concat("row ", row + 1, " has ", counted(found, "number"), ", but a ", describe(chosen), " row has ",
               width_of(chosen.schema)),
        old_head ? "a game of 16 rows does not pad an older game's head, but misreads it; add six zeros to the row"
                 : "the game ignores line breaks, so every number after this one would shift");
}

inline constexpr std::string_view swapped_help =
    "rows and columns may be swapped: each line should be one pose, with an x and a y for each joint";
inline constexpr std::string_view numbered_help =
    "the rows look numbered, and the game would read the numbering as joints; remove the first column";

inline constexpr std::string_view semicolon_help =
    "the semicolon seems to open a comment, so a number is missing; if it stands for a space, type a space";
inline constexpr std::string_view decimal_comma_help =
    "the numbers may have decimal commas, and the game reads only whole numbers with spaces between them";

inline diagnostic bad_number(std::size_t row, std::string_view word) {
    const bool overflows =
        word.size() >= 10 && word.find_first_not_of("0123456789", word[0] == '-' ? 1 : 0) == std::string_view::npos;
    const bool typeset = !is_ascii(word[0]);
    return make_error(code::bad_number,
                      concat("row ", row + 1, " has ", quoted_text(word),
                             overflows ? ", which is too large a number" : " where it needs a whole number"),
                      concat("the game would stop reading here, and the rest of the table would be wrong",
                             typeset ? "; retype any space or dash from a word processor" : ""));
}

inline diagnostic byte_order_mark() {
    return make_warning(code::byte_order_mark, "the file starts with a UTF-8 byte-order mark",
                        "the game would stop reading here, before the first number; save the file as ANSI");
}

inline diagnostic stray_text(std::string_view text) {
    return make_warning(code::stray_text, concat("the text ", quoted_text(text), " stands before the last row"),
                        "the game would stop reading here; move the text below the rows");
}

inline diagnostic stray_separator(std::string_view separator) {
    const bool is_space = separator.back() == '\xA0';
    const std::string_view others = separator == "\"" ? "quotes" : "commas or semicolons";
    return make_warning(code::stray_text, concat(is_space ? "no-break spaces" : others, " stand among the numbers"),
                        "the game would stop reading at the first one; use plain spaces");
}

inline diagnostic odd_line_breaks(std::size_t row) {
    return make_warning(code::odd_line_breaks, concat("row ", row + 1, " does not have one line to itself"),
                        "the game ignores line breaks and the count of numbers is right, so it reads the same table");
}

/// `where` names the number's place: "row 3".
inline diagnostic out_of_range(std::string_view where, int value) {
    return make_warning(code::out_of_range, concat(where, " has ", value, ", which is outside 0-255"),
                        concat("the game keeps the low 8 bits, so it would read ", as_the_game_reads(value)));
}

inline diagnostic extra_numbers(const choice& chosen) {
    return make_warning(code::extra_numbers,
                        concat("numbers follow the ", chosen.schema.rows(), " rows of a ", describe(chosen)),
                        "the game never reads them, and they are kept as notes; look for a number or a row too many");
}

inline diagnostic transposed(schema s) {
    return make_warning(
        code::transposed,
        concat("the file has ", width_of(s), " lines of ", s.rows(), " numbers, not ", s.rows(), " of ", width_of(s)),
        swapped_help);
}

/// It is mended by hand, because a breed's conversion to C3 leaves its hair out.
inline diagnostic hair_of_other_width(schema found, schema wanted) {
    return make_warning(code::wrong_schema,
                        concat("the hair's rows have ", width_of(found), " numbers, but ",
                               lookup(games, wanted.game).title, " reads ", width_of(wanted)),
                        wanted.layout == layout::hair
                            ? "the game would misread it; remove the last two numbers of each row"
                            : "the game would misread it; add 0 0 to the end of each row");
}

inline diagnostic wrong_schema(const choice& chosen, schema wanted, part p) {
    if (p == part::hair && suits(chosen.schema.layout, p) && chosen.schema.rows() == wanted.rows())
        return hair_of_other_width(chosen.schema, wanted);
    diagnostic d =
        make_warning(code::wrong_schema,
                     concat("the table is a ", describe(chosen), ", but the game reads this ", to_string(p), " as a ",
                            describe(choice{wanted, chosen.is_guess})),
                     "the game would misread it; correct the file's name or the table's type, or convert it");
    if (!chosen.is_guess) append_all(d.message, ", with ", wanted.rows(), " rows of ", width_of(wanted), " numbers");
    return d;
}

} // namespace fault
} // namespace att::detail
