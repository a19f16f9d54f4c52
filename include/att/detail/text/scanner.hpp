#pragma once

// A place in the text of an ATT file, and the only code that knows what a number, a gap and a line are.

#include "../../diagnostic.hpp"
#include "../data/ascii.hpp"
#include "plain_row.hpp"

#include <climits>
#include <cstddef>
#include <optional>
#include <string_view>

namespace att::detail {

/// Cheap to copy: a copy is a bookmark, or a look ahead.
class scanner {
public:
    /// Starts after the byte-order mark, if there is one.
    explicit scanner(std::string_view text)
        : text_(text), at_(starts_with(text, "\xEF\xBB\xBF") ? 3 : 0), line_start_(at_) {}

    std::size_t offset() const { return at_; }
    bool at_end() const { return at_ == text_.size(); }
    bool at_line_start() const { return at_ == line_start_; }
    bool at_line_end() const { return is_line_end(peek()); }
    bool at_number() const { return is_digit(peek(peek() == '+' || peek() == '-' ? 1 : 0)); }

    void skip_blanks() { take_while(is_blank); }
    void skip_space() {
        for (skip_blanks(); at_line_end() && !at_end(); skip_blanks()) next_line();
    }

    /// Skips what may stand between two numbers of a line.
    std::string_view take_gap() { return take_while(is_gap); }
    std::string_view take_word() {
        return take_while([](char c) { return !is_gap(c) && !is_line_end(c); });
    }
    std::string_view take_rest_of_line() {
        return take_while([](char c) { return !is_line_end(c); });
    }

    void next_line() {
        take_rest_of_line();
        if (at_end()) return;
        at_ += starts_with(rest(), "\r\n") ? 2U : 1U;
        line_start_ = at_;
        ++line_;
    }

    /// Takes a number, or stays put. A number may run into a comment but not into a letter or a dot (`1O`, `1.5`),
    /// nor, unless it is the table's last, into a symbol and more digits (`163-6`, `1/2`).
    std::optional<int> take_number(bool is_last = false) {
        if (!at_number()) return std::nullopt;
        const bool negative = peek() == '-';
        std::size_t length = is_digit(peek()) ? 0 : 1;
        long long value = 0;
        for (; is_digit(peek(length)); ++length) {
            const int digit = peek(length) - '0';
            value = value * 10 + (negative ? -digit : digit);
            if (value < INT_MIN || value > INT_MAX) return std::nullopt;
        }

        const char next = peek(length);
        if (is_letter(next) || next == '.') return std::nullopt;
        if (!is_last && !is_gap(next) && !is_line_end(next) && is_digit(peek(length + 1))) return std::nullopt;
        at_ += length;
        return static_cast<int>(value);
    }

    /// Skips the numbers that come next on this line, with the gap after each, and counts them.
    std::size_t skip_numbers() {
        std::size_t count = 0;
        for (skip_blanks(); take_number(); take_gap()) ++count;
        return count;
    }

    /// Moves from a number's end, or a line's start, over gaps and stray text to the next number.
    void seek_number() {
        if (!at_line_start()) take_gap();
        for (skip_blanks(); !at_number() && !at_end(); skip_blanks()) next_line();
    }

    /// From a line's start, visits the points of up to `rows` rows for as long as they are plain, and counts the rows.
    /// The row after those may be visited too.
    template <class Visitor>
    std::size_t visit_plain_rows(std::size_t points, std::size_t rows, Visitor visit) {
        std::string_view ahead = rest();
        std::size_t taken = 0;
        for (; taken < rows; ++taken) {
            const std::size_t length = visit_plain_row(ahead, points, visit);
            if (length == 0) break;
            ahead.remove_prefix(length);
        }
        at_ = line_start_ = text_.size() - ahead.size();
        line_ += taken;
        return taken;
    }

    /// The same, storing the points.
    std::size_t take_plain_rows(point* out, std::size_t points, std::size_t rows) {
        return visit_plain_rows(points, rows, [out](const spelt_point& p) mutable { *out++ = p.value; });
    }

    /// Makes the diagnostic point here.
    void mark(diagnostic& d) const {
        constexpr std::size_t reach = 200; // so that many diagnostics on one huge line stay small
        d.line = line_;
        d.column = at_ - line_start_ + 1;
        d.excerpt_offset = d.column > reach ? d.column - reach : 0;
        const std::string_view window = text_.substr(line_start_ + d.excerpt_offset, 2 * reach);
        d.excerpt = window.substr(0, window.find_first_of("\r\n"));
    }

private:
    static constexpr bool is_gap(char c) { return is_blank(c) || c == ',' || c == ';'; }

    /// The end of the text looks like the end of a line.
    char peek(std::size_t ahead = 0) const { return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\n'; }
    std::string_view rest() const { return text_.substr(at_); }

    template <class Predicate>
    std::string_view take_while(Predicate belongs) {
        const std::size_t first = at_;
        while (!at_end() && belongs(text_[at_])) ++at_;
        return text_.substr(first, at_ - first);
    }

    std::string_view text_;
    std::size_t at_;
    std::size_t line_start_;
    std::size_t line_ = 1;
};

} // namespace att::detail
