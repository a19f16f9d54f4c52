#pragma once

// Types a table as people do: in some formatting, with a title, comments and an ending, and with at most one slip.

#include "dice.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>
#include <vector>

using words = std::vector<std::string>;

enum class slip {
    none,
    lost,
    added,
    joined,
    split,
    mistyped,
    retyped,
    row_lost,
    row_doubled,
    cut_off,
    swapped,
    numbered
};
inline constexpr std::size_t slip_count = 12;

struct typed_file {
    std::string text;
    words sound_lines;            ///< all that the slip left alone, in order, without their line ends
    std::vector<bool> sound_rows; ///< those whose numbers and place the slip left alone
    bool one_row_a_line = true;
    bool is_ambiguous = false; ///< a sound file of another table has the same bytes
};

class typist {
public:
    /// `rows` are the numbers of a table. `game_is_known` says how the file will be read.
    typist(std::vector<words> rows, bool game_is_known, dice& roll)
        : rows_(std::move(rows)), height_(rows_.size()), game_is_known_(game_is_known), roll_(roll) {}

    typed_file type(slip kind) {
        for (const words& row : rows_) old_rows_ += as_typed(row) + line_end_;
        out_.sound_rows.assign(height_, true);
        wraps_ = wraps_ && kind != slip::swapped; // the columns would no longer have the shape that gives them away
        wraps_ = wraps_ && kind != slip::retyped; // that is about one line
        make(kind);
        add_line(any_of({"", "", "", "Left thigh", "2005 edition", "; v2", "12 May 2001", "2003-05-01 by Anna"}), true);
        has_title_ = !out_.text.empty();
        if (roll_.below(8) == 0) out_.text.insert(0, "\xEF\xBB\xBF");

        for (std::size_t row = 0; row < rows_.size(); ++row) {
            if (row > 0 && roll_.below(16) < comment_lines_) add_comment_line(row, kind);
            const std::size_t start = out_.text.size();
            if (kind == slip::retyped && row == slipped_)
                add_retyped_row();
            else
                add_row(row);
            if (kind == slip::cut_off && row == slipped_) {
                cut_off(start);
                break;
            }
        }
        if (kind != slip::cut_off) add_ending();
        if (may_be_text_ || kind >= slip::row_lost) allow_for_missing_row();
        return out_;
    }

private:
    std::string any_of(const words& choices) { return choices[roll_.below(choices.size())]; }

    void spoil(std::size_t first, std::size_t count) {
        for (std::size_t i = first; i < first + count && i < height_; ++i) out_.sound_rows[i] = false;
    }

    void make(slip kind) {
        words& row = rows_[slipped_];
        const auto cell =
            row.begin() + static_cast<std::ptrdiff_t>(roll_.below(row.size() - (kind == slip::joined ? 1 : 0)));
        const auto at_row = rows_.begin() + static_cast<std::ptrdiff_t>(slipped_);
        may_be_text_ = row.size() == 2 && kind != slip::none; // `12 // hip` is
        spoil(slipped_, kind == slip::none ? 0 : kind < slip::row_lost ? 1 : height_);
        switch (kind) {
        case slip::lost: row.erase(cell); break;
        case slip::added: row.insert(cell + static_cast<std::ptrdiff_t>(roll_.below(2)), "77"); break;
        case slip::joined: cell[1] = cell[0] + cell[1], row.erase(cell); break;
        case slip::split: row.insert(cell + 1, cell->size() > 1 ? cell->substr(1) : "0")[-1].resize(1); break;
        case slip::mistyped:
            cell->replace(roll_.below(cell->size()), 1, any_of({"O", "l", "x", "5.5"}));
            may_be_text_ = may_be_text_ || row[0][0] > '9';
            is_half_a_word_ = row.size() == 2 && cell->size() == 1;
            break;
        case slip::row_lost: rows_.erase(at_row); break;
        case slip::row_doubled: rows_.insert(at_row, words(row)); break;
        case slip::swapped: swap_rows_and_columns(), spoil(0, height_); break;
        case slip::numbered: number_rows(), spoil(0, height_); break;
        default: break;
        }
    }

    void swap_rows_and_columns() {
        std::vector<words> columns(rows_[0].size());
        for (const words& row : rows_)
            for (std::size_t i = 0; i < row.size(); ++i) columns[i].push_back(row[i]);
        rows_ = columns;
    }

    void number_rows() {
        for (std::size_t row = 0; row < height_; ++row) rows_[row].insert(rows_[row].begin(), std::to_string(row + 1));
    }

    std::string as_typed(const words& cells) const {
        const auto& [before, between, after] = formats[format_];
        std::string line = before;
        for (const std::string& cell : cells) {
            if (&cell != cells.data()) line += between;
            line += std::string(*between == 0 && cell.size() < 4 ? 4 - cell.size() : *between == 0 ? 1 : 0, ' ') + cell;
        }
        return line + after;
    }

    void add_line(const std::string& line, bool is_sound) {
        if (line.empty()) return;
        out_.text += line + line_end_;
        if (is_sound) out_.sound_lines.push_back(line);
    }

    void add_comment_line(std::size_t row, slip kind) {
        // Behind the first comment between the rows, a row too many looks just like a note.
        if (kind == slip::row_doubled && row == height_ && !has_comment_line_) out_.is_ambiguous = true;
        if (has_extra_line_ && row + 1 == height_ && !has_comment_line_) spoil(slipped_, height_);
        has_comment_line_ = true;
        add_line(comment_, true);
    }

    void add_row(std::size_t row) {
        const words& cells = rows_[row];
        const bool is_sound = row < height_ && out_.sound_rows[row];
        const std::string remark = roll_.below(16) < remarks_ ? " // " + any_of({"hip", "was 5 6"}) : "";
        if (wraps_ && cells.size() > 1) {
            out_.one_row_a_line = false;
            const auto half = cells.begin() + static_cast<std::ptrdiff_t>(cells.size() / 2);
            add_line(as_typed({cells.begin(), half}), is_sound);
            add_line(as_typed({half, cells.end()}), is_sound);
        } else {
            add_line(as_typed(cells) + remark, is_sound);
        }
    }

    /// The row as an editor's preview sees it while someone retypes it.
    void add_retyped_row() {
        words cells = rows_[slipped_];
        const auto some = cells.begin() + static_cast<std::ptrdiff_t>(roll_.below(cells.size()));
        std::string line;
        switch (roll_.below(5)) {
        case 0: // half typed, or emptied
            if (some != cells.begin()) line = as_typed({cells.begin(), some});
            may_be_text_ = line.empty();
            if (line.empty() && slipped_ == 0 && has_title_) spoil(0, height_); // people leave an empty line there
            break;
        case 1: may_be_text_ = true, line = "// " + as_typed(cells); break;
        case 2: may_be_text_ = true, cells.front().insert(0, "l"), cells.back() += "A", line = as_typed(cells); break;
        case 3: cells.insert(cells.end(), {"7", "7", "7"}), line = as_typed(cells); break;
        default: // Enter, and a number that is left over
            line = as_typed(cells) + line_end_ + "4";
            has_extra_line_ = true;
        }
        out_.text += line + line_end_;
    }

    /// Where a row is missing or became text, a comment that is mostly digits may be taken for it, and so may an old
    /// row in the notes. Nor can half a row of two numbers be told from a comment.
    void allow_for_missing_row() {
        if (has_comment_line_ && comment_ == "// 1 2 3 4") {
            spoil(0, height_);
            out_.sound_lines.erase(std::remove(out_.sound_lines.begin(), out_.sound_lines.end(), comment_),
                                   out_.sound_lines.end());
        }
        if (has_old_rows_ || is_half_a_word_) spoil(slipped_, height_);
    }

    /// Somewhere in the row that starts at `start`, but before its last number: nothing shows that a number is cut.
    void cut_off(std::size_t start) {
        const std::size_t end = std::min(out_.text.find(" //", start), out_.text.size());
        const std::size_t last_number =
            out_.text.find_last_not_of("0123456789", out_.text.find_last_of("0123456789", end));
        out_.text.resize(start + roll_.below(last_number + 2 - start));
        const bool has_digit = out_.text.find_first_of("0123456789", start) != std::string::npos;
        const bool ends_a_line = out_.text.find_first_of("\r\n", start) != std::string::npos;
        out_.is_ambiguous = slipped_ == 10 && !game_is_known_ && (!has_digit || (ends_a_line && has_comment_line_));
    }

    void add_ending() {
        const std::string ending = any_of({"", "", "<", "<\x1A", "< // done", "\x1A", "notes", "1999", "\n12 May 2001",
                                           "2003-05-01 by Anna", "2 px left", "old:", std::string("\x1A\0\0", 3)});
        if (ending[0] == '<') { // on the last row's line
            out_.text.replace(out_.text.size() - line_end_.size(), line_end_.size(), ending.substr(1));
            return;
        }
        if (ending == "old:") {
            add_line(ending, true);
            out_.text += old_rows_;
            has_old_rows_ = true;
        } else {
            out_.text += ending;
            if (!ending.empty()) out_.sound_lines.push_back(ending.substr(ending[0] == '\n' ? 1 : 0));
        }
    }

    /// Before, between and after a line's numbers. Nothing between them means columns of width 4.
    static constexpr std::array<const char*, 3> formats[] = {
        {"", " ", " "},  {"", " ", ""},  {"", "\t", ""},        {"", "", ""},         {"", ",", ""},
        {",", ",", ","}, {"", "; ", ""}, {"\"", "\",\"", "\""}, {"", "\xC2\xA0", ""}, {"\xA0", " ", ""}};

    std::vector<words> rows_;
    std::size_t height_;
    bool game_is_known_;
    dice& roll_;

    std::size_t slipped_ = roll_.below(height_);
    std::size_t format_ = roll_.below(std::size(formats));
    std::string line_end_ = any_of({"\r\n", "\r\n", "\n", "\r"});
    std::string comment_ = any_of({"# front", "; 2 px up", "2nd try", "// 1 2 3 4"});
    std::size_t comment_lines_ = std::array<std::size_t, 6>{0, 0, 0, 1, 4, 16}[roll_.below(6)]; ///< in 16 rows
    std::size_t remarks_ = std::array<std::size_t, 5>{0, 0, 0, 2, 16}[roll_.below(5)];          ///< in 16 rows
    bool wraps_ = roll_.below(12) == 0;

    std::string old_rows_;
    bool has_title_ = false;
    bool has_comment_line_ = false;
    bool has_old_rows_ = false;
    bool may_be_text_ = false; ///< the reader may take the row with the slip for a comment
    bool is_half_a_word_ = false;
    bool has_extra_line_ = false;
    typed_file out_;
};
