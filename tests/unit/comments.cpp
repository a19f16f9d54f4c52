// Crosses comments with slips of the hand: some faults need both on one line.

#include "creatures.hpp"
#include "promises.hpp"

namespace {

using words = std::vector<std::string>;

enum class spread { every_row, some_rows, one_row };
enum class row_slip { none, lost, added, joined, split, mistyped, letter };

/// Every number in a comment is 200 or more, and every number of the table less. `@` stands for the row's index.
const words comment_texts = {"left hip",    "2@",          "2@ degrees",  "2@\xC2\xB0", "2@ May 2001",
                             "2001-205-2@", "2@/205/2001", "2@.205.2001", "2@x240",     "2@ x 240",
                             "2@ - left",   "2@, left",    "2@ (left)",   "2@? no",     "2@% smaller"};
const words comment_marks = {" ; ", "; ", " ;", ";", " # ", " // ", "//", " -- ", " ' "};
const words gaps = {" ", " ", "\t", ","};

/// All but `letter`, which can make a row a line of text, so that the error is on another line.
constexpr int crossed_slips = 6;

struct commented_file {
    att::any_table meant;
    std::string text{};
    std::size_t slipped = 0; ///< the row
    std::size_t comments = 0;
};

void make_slip(words& row, row_slip kind, dice& roll) {
    const auto cell =
        row.begin() + static_cast<std::ptrdiff_t>(roll.below(row.size() - (kind == row_slip::joined ? 1 : 0)));
    switch (kind) {
    case row_slip::lost: row.erase(cell); break;
    case row_slip::added: row.insert(cell, "7"); break;
    case row_slip::joined: cell[1] = cell[0] + cell[1], row.erase(cell); break;
    case row_slip::split: row.insert(cell + 1, cell->substr(1))[-1].resize(1); break;
    case row_slip::mistyped: cell->back() = 'O'; break;
    case row_slip::letter: *cell = "O"; break;
    case row_slip::none: break;
    }
}

commented_file typed(att::schema s, const std::string& comment, spread where, row_slip kind, dice& roll) {
    commented_file file{att::any_table(s)};
    file.slipped = roll.below(s.rows());
    const std::string& gap = gaps[roll.below(gaps.size())];
    for (std::size_t row = 0; row < s.rows(); ++row) {
        words cells;
        for (att::point& p : file.meant[row]) {
            p = {roll.between(10, 99), roll.between(10, 99)};
            cells.insert(cells.end(), {std::to_string(p.x), std::to_string(p.y)});
        }
        if (row == file.slipped) make_slip(cells, kind, roll);
        for (const std::string& cell : cells) file.text += (&cell == cells.data() ? "" : gap) + cell;
        if (row == file.slipped || where == spread::every_row || (where == spread::some_rows && roll.below(3) == 0)) {
            for (const char c : comment) file.text += c == '@' ? std::to_string(10 + row) : std::string(1, c);
            ++file.comments;
        }
        file.text += "\r\n";
    }
    return file;
}

/// The comment stands on another row than the slip.
std::string with_slip_and_comment(att::schema s, row_slip kind, std::size_t slipped, const std::string& comment,
                                  dice& roll) {
    const std::size_t commented = (slipped + 1 + roll.below(s.rows() - 1)) % s.rows();
    std::string text;
    for (std::size_t row = 0; row < s.rows(); ++row) {
        words cells(2 * s.points(), "25");
        if (row == slipped) make_slip(cells, kind, roll);
        for (const std::string& cell : cells) text += (&cell == cells.data() ? "" : " ") + cell;
        text += (row == commented ? comment : "") + "\r\n";
    }
    return text;
}

bool has_a_comments_number(const att::any_table& t) {
    const auto is_from_comment = [](int n) { return (n >= 200 && n <= 255) || n == 2001; };
    for (const auto row : t)
        for (const att::point p : row)
            if (is_from_comment(p.x) || is_from_comment(p.y)) return true;
    return false;
}

/// The reference's limits: a short row has the file's only comment, and its line could as well be a sound row with a
/// semicolon for a space. That is `24 14 12 ; 2`, and in a row of one point also `24;45 degrees`.
bool is_a_stated_limit(const commented_file& file, const std::string& mark, const std::string& text, row_slip kind) {
    const bool is_short = kind == row_slip::lost || kind == row_slip::joined;
    return is_short && file.comments == 1 && contains(mark, ";") &&
           (text == "2@" || (mark == ";" && file.meant.points() == 1));
}

std::string broken_by_comment(const commented_file& file, row_slip kind, att::hint known) {
    const auto read = att::read(file.text, known);
    if (std::string broken = broken_promise(read, file.text); !broken.empty()) return broken;
    if (kind == row_slip::none)
        return read && *read == file.meant && !has_doubt(read.diagnostics()) ? "" : "a sound file gives its table";
    if (has_a_comments_number(*read.best_effort())) return "no table has a comment's number";

    // What follows complete rows is never an error, so a number too many in the last one is a doubt.
    const bool is_long = kind == row_slip::added || kind == row_slip::split;
    if (is_long && file.slipped + 1 == file.meant.rows()) return has_doubt(read.diagnostics()) ? "" : "a doubt";
    return !read && read.error().line == file.slipped + 1 ? "" : "a damaged file gives an error on its line";
}

} // namespace

TEST_CASE_TEMPLATE("a row's old values in a comment never take the place of another row that is mistyped", Table,
                   ALL_TABLES) {
    const att::schema s = Table::schema();
    dice roll(8 + 10 * static_cast<unsigned>(s.game) + static_cast<unsigned>(s.layout));
    const std::string old_row = repeated(" 200", 2 * s.points()).substr(1);
    for (const std::string& mark : comment_marks) {
        for (int way = 0; way < 4 * 2; ++way) {
            const row_slip kind = way % 2 == 0 ? row_slip::letter : row_slip::mistyped;
            const std::size_t slipped = way < 6 ? s.rows() - 1 : roll.below(s.rows());
            const std::string text = with_slip_and_comment(s, kind, slipped, mark + old_row, roll);
            CAPTURE(text);
            const auto read = att::read_as(text, s);
            CHECK_FALSE(read.has_value());
            CHECK(broken_promise(read, text) == "");
            CHECK_FALSE(has_a_comments_number(*read.best_effort()));
        }
    }
}

TEST_CASE_TEMPLATE("a comment never lends a row its numbers", Table, ALL_TABLES) {
    const att::schema s = Table::schema();
    dice roll(7 + 10 * static_cast<unsigned>(s.game) + static_cast<unsigned>(s.layout));
    std::optional<att::part> part;
    for (const att::part p : att::parts_of(s.game))
        if (!part && att::schema_of(s.game, p) == s) part = p;

    for (const std::string& mark : comment_marks) {
        for (const std::string& text : comment_texts) {
            for (int way = 0; way < 3 * crossed_slips; ++way) {
                const auto kind = static_cast<row_slip>(way % crossed_slips);
                const commented_file file = typed(s, mark + text, static_cast<spread>(way / crossed_slips), kind, roll);
                const att::hint known{roll.below(2) == 0 ? std::optional(s.game) : std::nullopt, part};
                if (is_a_stated_limit(file, mark, text, kind)) continue;
                CAPTURE(file.text);
                CAPTURE(known.game.has_value());
                CHECK(broken_by_comment(file, kind, known) == "");
            }
        }
    }
}
