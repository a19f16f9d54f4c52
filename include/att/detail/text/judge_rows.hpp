#pragma once

// Takes the numbers from the lines of a plan, and says what is wrong with each line.

#include "findings.hpp"
#include "read_messages.hpp"
#include "row_plan.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace att::detail {

struct damaged_line {
    planned_line line;
    std::size_t first = 0;  ///< the index in the table of its first number
    bool held_more = false; ///< than the table shows
};

struct judged_rows {
    grid numbers;
    std::string asides{}; ///< see `spelling`
    std::vector<damaged_line> damage{};
    std::string_view after_rows{};  ///< all after the last number, or after the last line if that is damaged
    bool has_comment_lines = false; ///< between the rows
};

class row_judge {
public:
    row_judge(std::string_view text, const choice& chosen, findings& found)
        : text_(text), chosen_(chosen), width_(width_of(chosen.schema)), found_(found), out_{grid{chosen.schema}} {}

    /// The plan must have a line.
    judged_rows judge(const row_plan& plan) && {
        is_transposed_ = plan.breaks == line_breaks::transposed;
        const bool is_spreadsheet = has_separators(plan.lines[0].text);
        std::string_view rest = after_byte_order_mark(text_);
        for (const planned_line& planned : plan.lines) {
            for (line l(rest.substr(0, offset_in(rest, planned.text))); l; l = l.next())
                judge_between_rows(l, is_spreadsheet);
            judge_line(planned);
            filled_ += planned.numbers;
            rest.remove_prefix(offset_in(rest, planned.text) + planned.text.size());
        }
        return std::move(out_);
    }

private:
    static bool has_separators(std::string_view row) {
        return separator_length(after_blanks(after_first_cell(after_gap(row)))) > 0;
    }

    void judge_between_rows(const line& l, bool is_spreadsheet) {
        if (l.kind == line_kind::blank) return;
        if (l.kind == line_kind::filler && is_spreadsheet) return judge_gap(l.text);
        if (l.kind == line_kind::text && filled_ > 0) out_.has_comment_lines = true;
        keep_aside(l.text);
    }

    void judge_line(const planned_line& planned) {
        damaged_ = held_more_ = false;
        std::string_view rest = planned.text;
        const std::size_t end = filled_ + planned.numbers;
        std::size_t n = filled_;
        while (n < end && judge_cell(rest, n)) ++n;

        const bool ends_table = end == out_.numbers.numbers();
        if (n == end && end % width_ != 0) report_odd_break(rest, end / width_);
        if (!damaged_ && !ends_table) judge_end_of_line(rest, (end - 1) / width_);
        if (damaged_) {
            out_.damage.push_back({planned, filled_, held_more_ || !after_gap(rest).empty()});
            rest.remove_prefix(rest.size());
        }
        out_.after_rows = text_.substr(offset_in(text_, rest));
    }

    /// Takes the table's n-th number from the front of `rest`, and says whether the line can hold more.
    bool judge_cell(std::string_view& rest, std::size_t n) {
        const std::size_t row = n / width_;
        const std::string_view cell = after_gap(rest);
        if (cell.empty()) {
            report_damage(rest, about(row, fault::wrong_row_length(chosen_, row, n % width_)));
            return false;
        }
        judge_gap(rest);
        if (n > filled_ && n % width_ == 0) report_odd_break(cell, row - 1);

        if (const std::optional<spelt_number> number = first_number(cell, n + 1 == out_.numbers.numbers())) {
            if (!in_range(number->value) && found_.admits(code::out_of_range))
                found_.add(cell,
                           about(row, n % width_ / 2, fault::out_of_range(concat("row ", row + 1), number->value)));
            out_.numbers.number(n) = number->value;
            rest = cell.substr(number->length);
            return true;
        }
        report_damage(cell, about(row, n % width_ / 2, fault::bad_number(row, first_cell(cell))));
        held_more_ = true;
        rest = after_first_cell(cell);

        // A word that no number follows is not a slip of the finger but a comment, which ends the row.
        return opens_with_digit(cell) || opens_with_digit(after_gap(rest));
    }

    void judge_end_of_line(std::string_view rest, std::size_t row) {
        const std::string_view cell = after_gap(rest);
        if (cell.empty()) return judge_gap(rest);
        if (const std::size_t surplus = first_numbers(cell).count; surplus > 0)
            return report_damage(cell, about(row, fault::wrong_row_length(chosen_, row, width_ + surplus)));
        if (opens_like_number(cell)) return report_damage(cell, about(row, fault::bad_number(row, first_cell(cell))));
        keep_aside(rest);
    }

    void judge_gap(std::string_view rest) {
        const std::string_view separator = after_blanks(rest);
        if (gap_length(separator) > 0 && !std::exchange(seen_separator_, true))
            found_.add(separator, fault::stray_separator(separator.substr(0, gap_length(separator))));
    }

    void keep_aside(std::string_view rest) {
        const std::string_view aside = after_blanks(rest);
        out_.asides.append(aside).push_back('\n');
        if (found_.admits(code::stray_text)) found_.add(aside, fault::stray_text(aside));
    }

    void report_odd_break(std::string_view where, std::size_t row) {
        if (std::exchange(seen_odd_break_, true)) return;
        found_.add(where, about(row, fault::odd_line_breaks(row)));
        if (is_transposed_) found_.add(where, fault::transposed(chosen_.schema));
    }

    void report_damage(std::string_view where, diagnostic d) {
        damaged_ = true;
        found_.add(where, std::move(d));
    }

    std::string_view text_;
    choice chosen_;
    std::size_t width_;
    findings& found_;
    judged_rows out_;

    std::size_t filled_ = 0; ///< the table's numbers in the lines before this one
    bool damaged_ = false;   ///< this line
    bool held_more_ = false; ///< this line
    bool is_transposed_ = false;
    bool seen_separator_ = false;
    bool seen_odd_break_ = false;
};

} // namespace att::detail
