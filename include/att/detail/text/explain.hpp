#pragma once

// The reader's second tier, for every text that the first turns down: plan the rows, judge them, find the notes, and
// repair what is damaged.

#include "judge_rows.hpp"
#include "likely_cause.hpp"
#include "notes.hpp"
#include "repair.hpp"
#include "row_plan.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace att::detail {

/// What a read found, before it becomes a result.
struct reading {
    grid numbers{};
    spelling text{};
    std::vector<diagnostic> diagnostics{};
    bool refused = false; ///< there is nothing to show, not even a best effort
};

inline reading refusal(diagnostic why) { return {{}, {}, {std::move(why)}, true}; }

/// One pass of the rules over one text.
struct verdict {
    row_plan plan;
    judged_rows rows;
    notes_found notes{};

    verdict(std::string_view text, const choice& chosen, findings& found)
        : plan(plan_rows(text, chosen.schema)), rows{grid{chosen.schema}} {
        if (plan.numbers == 0) {
            report_no_rows(text, found);
            return;
        }
        if (after_byte_order_mark(text).size() < text.size()) found.add(text, fault::byte_order_mark());
        rows = row_judge(text, chosen, found).judge(plan);
        if (!is_complete()) {
            const std::size_t count = plan.numbers / width_of(chosen.schema);
            found.add(text.substr(text.size()), about(count, fault::too_few_rows(chosen, count)));
            return;
        }
        notes = find_notes(rows.after_rows, chosen, rows.has_comment_lines);
        if (!notes.surplus) return;
        diagnostic doubt = fault::extra_numbers(chosen);
        if (notes.is_in_last_row) doubt.row = chosen.schema.rows() - 1;
        found.add(notes.surplus, std::move(doubt));
    }

    bool is_complete() const { return plan.numbers == rows.numbers.numbers(); }

    /// Of a text that is sound.
    spelling spelling_of(std::string_view text) {
        return {std::string(text), offset_in(text, notes.text), std::move(rows.asides), plan.breaks, notes.stay_beside};
    }

private:
    static void report_no_rows(std::string_view text, findings& found) {
        std::optional<std::string_view> label = label_before_numbers(text, 2);
        if (!label) label = label_before_numbers(text, 1);
        found.add(label, fault::no_rows(label));
    }
};

/// `found` may hold diagnostics about the file as a whole.
inline reading explain(std::string_view text, const choice& chosen, findings& found) {
    verdict first(text, chosen, found);
    const std::string_view rows = first.is_complete() ? text.substr(0, offset_in(text, first.rows.after_rows)) : text;
    if (rows.find('\0') != std::string_view::npos) return refusal(fault::not_text());
    if (!found.has_error()) return {first.rows.numbers, first.spelling_of(text), found.finish()};

    if (const auto cause = first.plan.numbers > 0 ? likely_cause(first.plan, chosen) : std::nullopt)
        found.set_help_of_first_error(*cause);
    const std::string mended = repaired(text, first.plan, first.rows);
    findings ignored(mended);
    return {first.rows.numbers, verdict(mended, chosen, ignored).spelling_of(mended), found.finish()};
}

} // namespace att::detail
