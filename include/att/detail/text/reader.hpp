#pragma once

// The reading rules, for every schema.

#include "../data/grid.hpp"
#include "../data/spelling.hpp"
#include "read_messages.hpp"
#include "scanner.hpp"
#include "shape.hpp"

#include <cstddef>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

namespace att::detail {

/// What a read found, before it becomes a result.
struct reading {
    grid numbers;
    spelling text;
    std::vector<diagnostic> diagnostics;
    bool refused = false; ///< there is nothing to show, not even a best effort

    void refuse(diagnostic why) {
        diagnostics.clear();
        diagnostics.push_back(std::move(why));
        refused = true;
    }
};

/// Reads one text, once.
class reader {
public:
    reader(std::string_view text, reading& out) : text_(text), in_(text), out_(out) {}

    /// Picks the schema by the hint and the shape. The rows that it passes on the way stay read.
    schema choose_schema(hint known) {
        const schema likely = likely_schema(in_, known.part);
        if (known.game) return {*known.game, likely.layout};
        if (likely.rows() == short_rows) {
            const std::size_t rows = in_.take_plain_rows(out_.numbers.cells.data(), likely.points(), tall_rows);
            filled_ = rows * width_of(likely);
            if (!has_tall_rows(in_, likely, rows)) return likely;
            if (width_of({game::c3, likely.layout}) != width_of(likely)) rewind();
        }
        return {likely.game == game::cv || (known.part && only_in_cv(*known.part)) ? game::cv : game::c3,
                likely.layout};
    }

    void read(schema s) {
        out_.numbers.schema = s;
        width_ = width_of(s);
        total_ = width_ * s.rows();
        if (const scanner start(text_); start.offset() > 0) report(start, fault::byte_order_mark());

        while (!complete() && !in_.at_end()) {
            if (row_is_whole()) read_plain_rows();
            if (!complete()) read_line();
        }
        finish();
    }

private:
    static constexpr std::size_t most_diagnostics = 100;

    bool complete() const { return filled_ == total_; }
    bool row_is_whole() const { return filled_ % width_ == 0; }
    std::size_t next_row() const { return filled_ / width_; }
    std::size_t latest_row() const { return (filled_ - 1) / width_; }

    void rewind() {
        in_ = scanner(text_);
        out_.numbers = {};
        filled_ = 0;
    }

    void read_plain_rows() {
        point* const first = out_.numbers.cells.data() + filled_ / 2;
        filled_ += width_ * in_.take_plain_rows(first, width_ / 2, (total_ - filled_) / width_);
    }

    void read_line() {
        in_.skip_blanks();
        if (in_.at_number()) {
            do read_number();
            while (!complete() && line_goes_on());
        } else if (!in_.at_line_end()) {
            read_stray_text();
        }
        if (!complete()) in_.next_line();
    }

    /// Fills the next place in the table, whatever stands there.
    void read_number() {
        const scanner start = in_;
        const std::optional<int> number = in_.take_number(filled_ + 1 == total_);
        if (!number) return read_bad_number();
        if (!in_range(*number) && admits(code::out_of_range))
            report_number(start, fault::out_of_range(concat("row ", next_row() + 1), *number));
        out_.numbers.number(filled_++) = *number;
    }

    void read_bad_number() {
        const scanner start = in_;
        report_number(start, fault::bad_number(next_row(), in_.take_word()));
        out_.numbers.number(filled_++) = 0;

        // A word that no number follows is not a slip of the finger but a comment, which ends the row.
        scanner ahead = in_;
        ahead.take_gap();
        if (start.at_number() || ahead.at_number()) return;
        in_ = start;
        keep_rest_of_line();
        pad_row();
    }

    /// Deals with what follows a number, and says whether the table's next number stands on the same line.
    bool line_goes_on() {
        const scanner number_end = in_;
        const std::string_view gap = in_.take_gap();
        if (row_is_whole() && !in_.at_number() && !in_.at_line_end()) {
            in_ = number_end;
            read_stray_text();
            return false;
        }

        if (in_.at_line_end() && !row_is_whole() && !accept_odd_break(number_end)) end_short_row(number_end);
        if (!seen_commas_ && gap.find_first_of(",;") != std::string_view::npos) report_commas(number_end);
        if (in_.at_line_end()) return false;
        if (!row_is_whole() || accept_odd_break(in_)) return true;
        end_long_row();
        return false;
    }

    /// The first odd break settles the matter for the whole file. If it is not harmless, each line is a row.
    bool accept_odd_break(const scanner& where) {
        if (!std::exchange(seen_odd_break_, true)) {
            out_.text.odd_breaks = line_breaks_are_harmless(scanner(text_), out_.numbers.schema);
            if (out_.text.odd_breaks) report_row(where, fault::odd_line_breaks(latest_row()));
        }
        return out_.text.odd_breaks;
    }

    void end_short_row(const scanner& where) {
        report_row(where, fault::wrong_row_length(out_.numbers.schema, latest_row(), filled_ % width_));
        pad_row();
    }

    void end_long_row() {
        scanner start = in_;
        if (const std::size_t surplus = in_.skip_numbers(); surplus > 0)
            report_row(start, fault::wrong_row_length(out_.numbers.schema, latest_row(), width_ + surplus));
        else
            report_row(in_, fault::bad_number(latest_row(), start.take_word()));
        if (!in_.at_line_end()) keep_rest_of_line();
    }

    void pad_row() {
        while (!row_is_whole()) out_.numbers.number(filled_++) = 0;
    }

    void read_stray_text() {
        in_.skip_blanks();
        const scanner start = in_;
        const std::string_view text = keep_rest_of_line();
        if (admits(code::stray_text)) report(start, fault::stray_text(text));
    }

    std::string_view keep_rest_of_line() {
        const std::string_view text = in_.take_rest_of_line();
        out_.text.stray.append(text).push_back('\n');
        return text;
    }

    void finish() {
        // A NUL byte among the rows always causes some diagnostic, so a clean file is not searched for one.
        if (!out_.diagnostics.empty() && text_.substr(0, in_.offset()).find('\0') != std::string_view::npos)
            return out_.refuse(fault::not_text());

        if (filled_ == 0)
            out_.diagnostics = {fault::no_rows()};
        else if (!complete())
            report_too_few_rows();
        else
            find_notes();

        if (filled_ > 0 && !damaged_row_) {
            out_.text.text = text_;
            out_.text.notes_at = in_.offset();
        } else {
            out_.text.text = text_.substr(in_.offset());
            out_.text = {out_.text.prose()};
        }
    }

    /// Moves from the last number to the notes, and warns if those look like more of the table.
    void find_notes() {
        if (in_.at_end()) return;
        scanner same_line = in_;
        same_line.take_gap();
        const bool row_goes_on = !in_.at_line_start() && scanner(same_line).skip_numbers() > 0;
        in_.skip_space();
        if (row_goes_on)
            report_row(same_line, fault::extra_numbers(out_.numbers.schema));
        else if (numbers_opening_notes(in_) >= 2)
            report(in_, fault::extra_numbers(out_.numbers.schema));
    }

    void report_too_few_rows() {
        diagnostic d = fault::too_few_rows(out_.numbers.schema, next_row());
        d.row = next_row();
        report(in_, std::move(d));
    }

    void report_commas(scanner number_end) {
        seen_commas_ = true;
        number_end.skip_blanks();
        report(number_end, fault::stray_commas());
    }

    void report_number(const scanner& where, diagnostic d) {
        d.row = next_row();
        d.point = filled_ % width_ / 2;
        report(where, std::move(d));
    }

    void report_row(const scanner& where, diagnostic d) {
        d.row = latest_row();
        report(where, std::move(d));
    }

    static constexpr unsigned bit_of(code c) { return 1U << static_cast<unsigned>(c); }

    bool is_full() const { return out_.diagnostics.size() == most_diagnostics; }
    bool admits(code warning) const { return !is_full() || (codes_reported_ & bit_of(warning)) == 0; }

    /// A row gets one error at most. Errors, and the first warning of each code, get into even a full list.
    /// So the cap hides no damaged row and no kind of fault.
    void report(const scanner& where, diagnostic d) {
        if (d.severity == severity::error ? std::exchange(damaged_row_, d.row) == d.row : !admits(d.code)) return;
        if (is_full()) drop_last_repeated_warning(out_.diagnostics);
        codes_reported_ |= bit_of(d.code);
        where.mark(d);
        out_.diagnostics.push_back(std::move(d));
    }

    static void drop_last_repeated_warning(std::vector<diagnostic>& all) {
        auto last_repeat = all.end();
        unsigned seen = 0;
        for (auto d = all.begin(); d != all.end(); seen |= bit_of(d++->code))
            if (d->severity == severity::warning && (seen & bit_of(d->code)) != 0) last_repeat = d;
        all.erase(last_repeat); // a full list has far more entries than there are rows and codes
    }

    std::string_view text_;
    scanner in_;
    reading& out_;
    std::size_t width_ = 0;                  ///< numbers in a row
    std::size_t total_ = 0;                  ///< numbers in the table
    std::size_t filled_ = 0;                 ///< numbers so far
    std::optional<std::size_t> damaged_row_; ///< the row of the latest error
    unsigned codes_reported_ = 0;            ///< a bit for each
    bool seen_commas_ = false;
    bool seen_odd_break_ = false;
};

} // namespace att::detail
