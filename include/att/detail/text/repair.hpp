#pragma once

// Makes a sound text of a damaged one, changing as little as it can.

#include "judge_rows.hpp"
#include "splicer.hpp"

#include <cstddef>
#include <string>
#include <string_view>

namespace att::detail {

/// Spells rows as the file's first sound line does.
class row_speller {
public:
    row_speller(const row_plan& plan, const judged_rows& judged) : numbers_(judged.numbers) {
        std::size_t sound = 0;
        while (sound < judged.damage.size() && judged.damage[sound].line.text.data() == plan.lines[sound].text.data())
            ++sound;
        if (sound == plan.lines.size()) return;
        const std::string_view model = plan.lines[sound].text;
        if (starts_with(after_first_cell(after_gap(model)), "\t")) gap_ = '\t';
        has_trailing_gap_ = is_blank(model.back());
    }

    std::string operator()(std::size_t first, std::size_t count) const {
        std::string out;
        for (std::size_t n = first; n < first + count; ++n) out += concat(numbers_.number(n)) + gap_;
        if (!has_trailing_gap_) out.pop_back();
        return out;
    }

private:
    const grid& numbers_;
    char gap_ = ' ';
    bool has_trailing_gap_ = true;
};

/// Rewrites the damaged lines, adds the missing rows after the last one, and copies to the end of the notes each line
/// that held more than the table shows. Every other byte stays.
inline std::string repaired(std::string_view text, const row_plan& plan, const judged_rows& judged) {
    const std::string_view line_end = line_end_of(text);
    const row_speller spelt(plan, judged);
    splicer out(text);
    for (const damaged_line& damaged : judged.damage)
        out.replace(damaged.line.text, spelt(damaged.first, damaged.line.numbers));

    const std::size_t width = width_of(judged.numbers.schema);
    const line last(judged.after_rows);
    std::string missing;
    for (std::size_t n = plan.numbers; n < judged.numbers.numbers(); n += width)
        missing += concat(n > 0 && missing.empty() && last.is_last ? line_end : "", spelt(n, width), line_end);
    out.replace((plan.numbers == 0 ? after_byte_order_mark(text) : last.below).substr(0, 0), missing);

    std::string mended = out.finish();
    if (plan.numbers == 0) finish_line(mended, line_end);
    for (const damaged_line& damaged : judged.damage) {
        if (!damaged.held_more) continue;
        finish_line(mended, line_end);
        mended += concat("was: ", damaged.line.text, line_end);
    }
    return mended;
}

} // namespace att::detail
