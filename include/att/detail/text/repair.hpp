#pragma once

// Makes a sound text of a damaged one, changing as little as it can.

#include "judge_rows.hpp"
#include "write_text.hpp"

#include <cstddef>
#include <string>
#include <string_view>

namespace att::detail {

/// The first line of the table that is not damaged, or else a row in the games' style.
inline std::string_view model_row(const extent& table, const judged_rows& judged) {
    std::size_t sound = 0;
    while (sound < judged.damage.size() && judged.damage[sound].line.source == table.lines[sound].source) ++sound;
    return sound < table.lines.size() ? table.lines[sound].source->text : "0 0 ";
}

/// Some of the table's numbers, with tabs or spaces as the model has, and with one at the end if the model has.
inline std::string row_like(std::string_view model, const grid& numbers, std::size_t first, std::size_t count) {
    const char gap = starts_with(after_first_cell(after_gap(model)), "\t") ? '\t' : ' ';
    std::string out;
    for (std::size_t n = first; n < first + count; ++n) {
        append_all(out, numbers.number(n));
        if (n + 1 < first + count || is_blank(model.back())) out += gap;
    }
    return out;
}

struct repaired_text {
    std::string text;
    std::size_t end_of_rows = 0; ///< the offset after the last row
};

/// Rewrites the damaged lines, removes those that are too many, and adds the missing rows after the last one. Each line
/// that held more than the table shows is copied to the end of the notes. Every other byte stays.
inline repaired_text repair(std::string_view text, const extent& table, const judged_rows& judged) {
    const std::string_view line_end = line_end_of(text);
    const std::string_view model = model_row(table, judged);
    splicer out(text);
    for (const damaged_line& damaged : judged.damage) {
        const auto& [source, numbers] = damaged.line;
        const std::string_view from_line = text_after(text, offset_in(text, source->text));
        out.replace(numbers > 0 ? source->text : text_before(from_line, after_first_line(from_line)),
                    row_like(model, judged.numbers, damaged.first, numbers));
    }

    std::size_t size_after_rows = judged.after_rows.size();
    if (!table.is_complete()) {
        const std::string_view below = table.numbers > 0 ? after_first_line(judged.after_rows) : judged.after_rows;
        std::string missing(table.numbers > 0 && table.lines.back().source->is_last ? line_end : "");
        for (std::size_t n = table.numbers; n < table.wanted; n += table.width)
            append_all(missing, row_like(model, judged.numbers, n, table.width), line_end);
        out.replace({below.data(), 0}, missing);
        size_after_rows = line_end.size() + below.size();
    }

    repaired_text mended{out.finish()};
    // Bytes that were text in a later line must not become a byte-order mark, now that the lines above them are gone.
    if (has_byte_order_mark(mended.text) && !has_byte_order_mark(text)) mended.text.insert(0, line_end);
    mended.end_of_rows = mended.text.size() - size_after_rows;
    if (table.numbers == 0) finish_line(mended.text, line_end);
    for (const damaged_line& damaged : judged.damage) {
        if (!damaged.held_more) continue;
        finish_line(mended.text, line_end);
        append_all(mended.text, "was: ", damaged.line.source->text, line_end);
    }
    return mended;
}

} // namespace att::detail
