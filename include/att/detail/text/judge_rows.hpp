#pragma once

// Takes a table's numbers from its lines, and reports what is wrong with each line.

#include "extent.hpp"
#include "findings.hpp"
#include "read_messages.hpp"
#include "semicolons.hpp"

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace att::detail {

struct damaged_line {
    table_line line;
    std::size_t first = 0;  ///< the index in the table of its first number
    bool held_more = false; ///< it has something that the table does not show
};

struct judged_rows {
    grid numbers;
    std::string comments{}; ///< as in `formatting`
    std::vector<damaged_line> damage{};
    std::string_view after_rows{}; ///< all after the last number, or after the last line if that is damaged
    bool blames_semicolon = false; ///< the first error is a row that a comment cuts short
};

class row_judge {
public:
    /// Fills `out`, which starts as zeros. Each damaged line gets one error.
    row_judge(const line_list& all, const extent& table, const choice& chosen, findings& found, judged_rows& out)
        : all_(all), table_(table), chosen_(chosen), width_(table.width), semicolons_(all, table), found_(found),
          out_(out) {}

    /// The table must have a line.
    void judge() {
        const std::string_view first_row = after_gap(table_.lines[0].source->text);
        const bool is_spreadsheet = separator_length(after_blanks(after_first_cell(first_row))) > 0;
        const line* l = all_.begin();
        for (const table_line& each : table_.lines) {
            for (; l != each.source; ++l) {
                if (l->kind == line_kind::filler && is_spreadsheet)
                    judge_gap(l->text);
                else if (l->kind != line_kind::blank)
                    keep_comment(l->text);
            }
            judge_line(*l++, each.numbers);
            filled_ += each.numbers;
        }
    }

private:
    /// `numbers` is 0 for a line too many. That gets the error that it would get as a row, but gives the table nothing.
    void judge_line(const line& l, std::size_t numbers) {
        const std::size_t count = numbers > 0 ? numbers : width_;
        const bool ends_table = filled_ + numbers == table_.wanted;
        damaged_ = false;
        held_more_ = numbers == 0;

        const bool is_plain = l.count >= count && count <= width_ && l.is_in_range && !l.has_separators;
        std::string_view rest = is_plain ? take_numbers(l, count) : judge_odd_line(l, count, ends_table);
        if (count < width_) report_odd_break(rest); // a wrapped row, reported at its first line
        if (!damaged_ && !ends_table && !after_blanks(rest).empty()) judge_end_of_line(l, count, rest);

        if (damaged_) {
            out_.damage.push_back({{&l, numbers}, filled_, held_more_ || !after_gap(rest).empty()});
            rest.remove_prefix(rest.size());
        }
        for (std::size_t i = numbers; i < count; ++i) out_.numbers.number(filled_ + i) = 0;
        out_.after_rows = {rest.data(), offset_in(rest, all_.end()->text)};
    }

    /// For a line with nothing to report among its numbers. Returns the rest of the line.
    std::string_view take_numbers(const line& l, std::size_t count) {
        const number* const numbers = all_.numbers_of(l);
        for (std::size_t i = 0; i < count; ++i) out_.numbers.number(filled_ + i) = numbers[i].value;
        return all_.text_after_number(l, count - 1);
    }

    /// For any other line. Returns the rest of the line.
    std::string_view judge_odd_line(const line& l, std::size_t count, bool ends_table) {
        const std::size_t lacking = l.has_semicolon ? semicolons_.numbers_lacking(l, count) : 0;
        const bool is_long = semicolons_.has_decimal_comma(l, count);
        const std::string_view rest = judge_cells(l, count - lacking, ends_table && lacking == 0 && !is_long);
        if (is_long) report_wrong_length(after_blanks(rest), filled_ / width_, filled_ % width_ + l.count);
        if (lacking == 0) return rest;

        if (!damaged_ && out_.damage.empty()) out_.blames_semicolon = true;
        const std::size_t reached = filled_ + count - lacking;
        report_wrong_length(after_blanks(rest), reached / width_, reached % width_, fault::semicolon_help);
        return rest;
    }

    /// Goes through the line cell by cell, also past a bad number. Returns the rest of the line.
    std::string_view judge_cells(const line& l, std::size_t count, bool ends_table) {
        std::string_view rest = l.text;
        if (opens_with_semicolon(rest)) report_bad_number(after_blanks(rest), ";", filled_);
        for (std::size_t i = 0; i < count; ++i) {
            const std::size_t n = filled_ + i;
            const std::string_view cell = after_gap(rest);
            if (cell.empty()) {
                report_wrong_length(rest, n / width_, n % width_);
                break;
            }
            judge_gap(rest);
            if (i == width_) report_odd_break(cell);

            const bool is_last = ends_table && i + 1 == count;
            if (const auto found = i < l.count ? all_.numbers_of(l)[i] : first_number(cell, is_last)) {
                if (!in_range(found.value)) report_range(found, n);
                out_.numbers.number(n) = found.value;
                rest = text_after(cell, found.digits.size());
                continue;
            }
            report_bad_number(cell, first_cell(cell), n);
            rest = after_first_cell(cell);

            // A word that no number follows is not a mistyped number but a comment, which ends the row.
            if (!opens_with_digit(cell) && !opens_with_digit(after_gap(rest))) break;
        }
        return rest;
    }

    /// `rest` follows the line's `count` numbers.
    void judge_end_of_line(const line& l, std::size_t count, std::string_view rest) {
        const std::string_view cell = after_gap(rest);
        const std::size_t row = (filled_ + count - 1) / width_;
        if (cell.empty())
            judge_gap(rest);
        else if (l.cells_for(count) == count)
            keep_comment(rest);
        else if (l.count > count)
            report_wrong_length(cell, row, width_ + l.count - count);
        else if (is_first_damage())
            found_.add(cell, fault::bad_number(row, first_cell(cell)), row);
    }

    void judge_gap(std::string_view rest) {
        const std::string_view separator = after_blanks(rest);
        if (const std::size_t length = separator_length(separator); length > 0 && !std::exchange(seen_separator_, true))
            found_.add(separator, fault::stray_separator({separator.data(), length}));
    }

    void keep_comment(std::string_view rest) {
        const std::string_view comment = after_blanks(rest);
        out_.comments.append(comment).push_back('\n');
        if (found_.admits(code::stray_text)) found_.add(comment, fault::stray_text(comment));
    }

    bool is_first_damage() { return !std::exchange(damaged_, true); }

    void report_bad_number(std::string_view where, std::string_view word, std::size_t n) {
        held_more_ = true;
        if (is_first_damage()) found_.add(where, fault::bad_number(n / width_, word), n / width_, n % width_ / 2);
    }

    void report_wrong_length(std::string_view where, std::size_t row, std::size_t count, std::string_view help = {}) {
        if (!is_first_damage()) return;
        diagnostic error = fault::wrong_row_length(chosen_, row, count);
        if (!help.empty()) error.help = help;
        found_.add(where, std::move(error), row);
    }

    void report_range(const number& wild, std::size_t n) {
        const std::size_t row = n / width_;
        found_.add(wild.digits, fault::out_of_range(concat("row ", row + 1), wild.value), row, n % width_ / 2);
    }

    void report_odd_break(std::string_view where) {
        if (std::exchange(seen_odd_break_, true)) return;
        const std::size_t row = filled_ / table_.width;
        found_.add(where, fault::odd_line_breaks(row), row);
        if (table_.breaks == line_breaks::transposed) found_.add(where, fault::transposed(chosen_.schema));
    }

    const line_list& all_;
    const extent& table_;
    choice chosen_;
    std::size_t width_;
    semicolon_use semicolons_;
    findings& found_;
    judged_rows& out_;

    std::size_t filled_ = 0; ///< the table's numbers in the lines before this one
    bool damaged_ = false;   ///< of this line
    bool held_more_ = false; ///< of this line
    bool seen_separator_ = false;
    bool seen_odd_break_ = false;
};

} // namespace att::detail
