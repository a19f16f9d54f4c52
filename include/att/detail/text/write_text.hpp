#pragma once

// The writer. It writes a table afresh, or into the text that it was read from.

#include "../data/formatting.hpp"
#include "../data/grid.hpp"
#include "extent.hpp"
#include "places.hpp"
#include "plain_rows.hpp"

#include <array>
#include <charconv>
#include <cstddef>
#include <cstring>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace att::detail {

// Afresh.

struct row_style {
    std::string_view line_end = usual_line_end;
    bool trailing_space = true;
};

/// A number of 0-255 and a space, to be copied in one step.
struct byte_text {
    char text[4];
    unsigned length;
};

inline constexpr auto byte_texts = [] {
    std::array<byte_text, 256> all{};
    for (unsigned value = 0; value < all.size(); ++value) {
        byte_text& entry = all[value];
        for (const unsigned unit : {100U, 10U, 1U})
            if (value >= unit || unit == 1) entry.text[entry.length++] = static_cast<char>('0' + value / unit % 10);
        entry.text[entry.length++] = ' ';
    }
    return all;
}();

inline constexpr std::size_t longest_number = sizeof "-2147483648";

/// Writes the number and a space, and returns their end.
inline char* put_number(char* out, int value) {
    if (!in_range(value)) {
        out = std::to_chars(out, out + longest_number, value).ptr;
        *out = ' ';
        return out + 1;
    }
    const byte_text& entry = byte_texts[static_cast<std::size_t>(value)];
    std::memcpy(out, entry.text, sizeof entry.text);
    return out + entry.length;
}

inline std::string bare_rows(const grid& numbers, std::size_t numbers_a_line, row_style how = {}) {
    char text[most_numbers * (longest_number + 1)];
    char* out = text;
    const point* p = numbers.cells.data();
    for (const point* const end = p + numbers.numbers() / 2; p != end;) {
        for (const point* const line_end = p + numbers_a_line / 2; p != line_end; ++p)
            out = put_number(put_number(out, p->x), p->y);
        if (!how.trailing_space) --out;
        for (const char c : how.line_end) *out++ = c;
    }
    return {text, static_cast<std::size_t>(out - text)};
}

/// The comments and then the notes. But notes that drew `extra_numbers` stay first, where they draw it again.
inline std::string text_after_rows(const formatting& source, std::string_view line_end = usual_line_end) {
    std::string_view notes = source.notes();
    // After bare numbers, a semicolon would turn a number too many into a comment.
    if (source.place == notes_place::in_last_row && opens_with_semicolon(notes)) notes = after_gap(notes);
    if (source.comments.empty()) return std::string(notes);

    const bool notes_first = source.place != notes_place::below || looks_like_surplus(first_filled_line(notes));
    std::string out(notes_first ? notes : "");
    finish_line(out, line_end);
    for (const char c : source.comments) out += c == '\n' ? line_end : std::string_view(&c, 1);
    if (!notes_first) out += notes;
    return out;
}

/// Whether wrapped or joined rows still read as such, and take no line from the text after the first `rows_size` bytes.
inline bool keeps_odd_breaks(std::string_view text, std::size_t rows_size, schema s) {
    const line_list all(after_byte_order_mark(text));
    const extent table = find_extent(all, s);
    return table.breaks != line_breaks::one_row_a_line &&
           offset_in(text, after_blanks(table.lines.back().source->text)) < rows_size;
}

inline std::string rows_and_notes(const grid& numbers, const formatting& source, std::size_t numbers_a_line,
                                  row_style how) {
    std::string out = bare_rows(numbers, numbers_a_line, how);
    if (source.place != notes_place::below) out.erase(out.find_last_not_of(" \r\n") + 1).push_back(' ');
    out += text_after_rows(source, how.line_end);
    return out;
}

/// Bare rows, and below them all else that the table's file held. A transposed table keeps its shape, so that it draws
/// its doubt again.
inline std::string write_clean(const grid& numbers, const formatting& source, row_style how = {}) {
    if (source.breaks == line_breaks::transposed) {
        std::string columns = rows_and_notes(numbers, source, numbers.rows(), how);
        if (keeps_odd_breaks(columns, columns.size(), numbers.schema)) return columns;
    }
    return rows_and_notes(numbers, source, width_of(numbers.schema), how);
}

// Into the old text.

/// Builds a copy of a text in which some pieces are replaced.
class splicer {
public:
    explicit splicer(std::string_view text) : rest_(text) { out_.reserve(text.size() + sizeof "255 255"); }

    /// `old` views a part of the text, after the pieces that were replaced before. `with` is text or a number.
    template <class Piece>
    void replace(std::string_view old, const Piece& with) {
        const std::size_t kept = offset_in(rest_, old);
        out_.append(rest_.data(), kept);
        append(out_, with);
        rest_.remove_prefix(kept + old.size());
    }

    std::string finish() { return std::move(out_ += rest_); }

private:
    std::string_view rest_;
    std::string out_;
};

/// A quicker `replace_numbers`, through the reader's first tier. Nothing unless the rows are plain.
inline std::optional<std::string> replace_plain_numbers(const grid& numbers, std::string_view text) {
    const plain_rows plain(text);
    grid old{numbers.schema};
    if (!plain.has_shape_of(numbers.schema) || !plain.convert(old.begin())) return std::nullopt;
    if (old.has_numbers_of(numbers)) return std::string(text);

    splicer out(text);
    for (std::size_t row = 0, n = 0; row < plain.rows(); ++row) {
        for (std::size_t column = 0; column < plain.width(); ++column, ++n) {
            if (numbers.number(n) == old.number(n)) continue;
            // The old value tells how many digits it has, quicker than a search. The loop is for leading zeros.
            const std::size_t end = plain.end_of(row, column);
            std::size_t start = end - (byte_texts[static_cast<std::size_t>(old.number(n))].length - 1);
            while (start > 0 && is_digit(text[start - 1])) --start;
            out.replace(text.substr(start, end - start), numbers.number(n));
        }
    }
    return out.finish();
}

/// The source's text, with the numbers that differ from the grid's replaced.
inline std::string replace_numbers(const grid& numbers, const formatting& source) {
    if (std::optional<std::string> quick = replace_plain_numbers(numbers, source.text)) return std::move(*quick);
    splicer out(source.text);
    visit_numbers(source.text, numbers.schema, [&](std::size_t n, const number& old) {
        if (old.value != numbers.number(n)) out.replace(old.digits, numbers.number(n));
    });
    return out.finish();
}

/// False if an edit has made the reader find the table in other lines, such as rows that a semicolon seems to join.
inline bool shows_numbers(std::string_view text, const grid& numbers) {
    std::size_t same = 0;
    visit_numbers(text, numbers.schema,
                  [&](std::size_t n, number at) { same += at.value == numbers.number(n) ? 1U : 0U; });
    return same == numbers.numbers();
}

inline std::string write_as_read(const grid& numbers, const formatting& source) {
    if (source.rows().empty()) return write_clean(numbers, source);
    if (source.breaks == line_breaks::one_row_a_line) return replace_numbers(numbers, source);

    // New notes, or a number that left 0-255, can make wrapped or joined rows ambiguous.
    const auto is_clear = [&](std::string_view text) {
        return keeps_odd_breaks(text, text.size() - source.notes().size(), numbers.schema);
    };
    if (!is_clear(source.text)) return write_clean(numbers, source);
    std::string edited = replace_numbers(numbers, source);
    if (is_clear(edited) && shows_numbers(edited, numbers)) return edited;
    return write_clean(numbers, source);
}

} // namespace att::detail
