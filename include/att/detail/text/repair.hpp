#pragma once

// Makes a sound text of a damaged one, changing as little as it can.

#include "judge_rows.hpp"
#include "write_text.hpp"

#include <cstddef>
#include <string>
#include <string_view>

namespace att::detail {

/// Writes numbers with the gaps that the file's first sound line has.
class row_writer {
public:
    row_writer(const extent& table, const judged_rows& judged) : numbers_(judged.numbers) {
        std::size_t sound = 0;
        while (sound < judged.damage.size() && judged.damage[sound].line.source == table.lines[sound].source) ++sound;
        if (sound == table.lines.size()) return;
        const std::string_view model = table.lines[sound].source->text;
        if (starts_with(after_first_cell(after_gap(model)), "\t")) gap_ = '\t';
        has_trailing_gap_ = is_blank(model.back());
    }

    std::string operator()(std::size_t first, std::size_t count) const {
        std::string out;
        for (std::size_t n = first; n < first + count; ++n) {
            append_all(out, numbers_.number(n));
            if (has_trailing_gap_ || n + 1 < first + count) out += gap_;
        }
        return out;
    }

private:
    const grid& numbers_;
    char gap_ = ' ';
    bool has_trailing_gap_ = true;
};

struct repaired_text {
    std::string text;
    std::size_t end_of_rows = 0; ///< the offset after the last row
};

/// Rewrites the damaged lines, removes those that are too many, and adds the missing rows after the last one. Each line
/// that held more than the table shows is copied to the end of the notes. Every other byte stays.
inline repaired_text repair(std::string_view text, const extent& table, const judged_rows& judged) {
    const std::string_view line_end = line_end_of(text);
    const row_writer written(table, judged);
    splicer out(text);
    for (const damaged_line& damaged : judged.damage) {
        const auto& [source, numbers] = damaged.line;
        const std::string_view from_line = text_after(text, offset_in(text, source->text));
        out.replace(numbers > 0 ? source->text : text_before(from_line, after_first_line(from_line)),
                    written(damaged.first, numbers));
    }

    std::size_t size_after_rows = judged.after_rows.size();
    if (!table.is_complete()) {
        const std::string_view below = table.numbers > 0 ? after_first_line(judged.after_rows) : judged.after_rows;
        std::string missing(table.numbers > 0 && table.lines.back().source->is_last ? line_end : "");
        for (std::size_t n = table.numbers; n < table.wanted; n += table.width)
            missing.append(written(n, table.width)).append(line_end);
        out.replace({below.data(), 0}, missing);
        size_after_rows = line_end.size() + below.size();
    }

    repaired_text mended{out.finish()};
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
