// Seeded tests over random tables of every schema.

#include "creatures.hpp"
#include "promises.hpp"
#include "typist.hpp"

namespace {

const std::string& any_of(const words& choices, dice& roll) { return choices[roll.below(choices.size())]; }

std::vector<words> numbers_of(const att::any_table& t) {
    std::vector<words> rows(t.rows());
    for (std::size_t row = 0; row < t.rows(); ++row)
        for (std::size_t i = 0; i < t.points(); ++i)
            for (const int number : {t.at(row, i).x, t.at(row, i).y}) rows[row].push_back(std::to_string(number));
    return rows;
}

/// A file with random formatting. Only an `untidy` one has anything that would trouble the game.
std::string spelt(const std::vector<words>& rows, bool untidy, dice& roll) {
    const words gaps = untidy ? words{" ", " ", ",", "; ", "\",\"", "\xA0"} : words{" ", " ", "  ", "\t"};
    const words prefixes = {"", "", "", "", "+", "00"};
    const words ends = untidy ? words{"\r\n", " // 1 2\n", "\n# 3 4\r", ",\n"} : words{" \r\n", "\n", "\r", "\t\n\n  "};

    const bool wraps = untidy && roll.below(2) == 0;

    std::string text = untidy ? any_of({"", "\xEF\xBB\xBF", "Title\r\n"}, roll) : "";
    for (const words& row : rows) {
        if (&row != rows.data()) text += any_of(ends, roll);
        for (const std::string& number : row) {
            if (&number != row.data()) text += wraps && &number == &row.back() ? "\n" : any_of(gaps, roll);
            text += any_of(prefixes, roll) + number;
        }
    }
    return text + any_of({"", " \r\n", "\x1A", "//x", "\nnotes 1 2\n3 4", "\n2 px left", " caf\xE9"}, roll);
}

bool same_numbers(const att::any_table& a, const att::any_table& b) { return numbers_of(a) == numbers_of(b); }

att::part some_part_of(att::schema s) {
    for (const att::part p : att::parts_of(s.game))
        if (att::schema_of(s.game, p) == s) return p;
    return {};
}

/// What goes wrong when `file`, typed from `meant` with that slip, is read with the hint.
std::string broken_by_slip(const att::any_table& meant, const typed_file& file, slip kind, att::hint known) {
    const auto read = att::read(file.text, known);
    if (std::string broken = broken_promise(read, file.text); !broken.empty()) return broken;

    const bool is_right = read && same_numbers(*read, meant);
    if (kind == slip::none && !is_right) return "a sound file gives its table";
    if (read) {
        const bool doubts = has_doubt(read.diagnostics());
        if (!is_right && !doubts && !file.is_ambiguous) return "a wrong table comes only with a doubt";
        const auto again = att::read(att::write(*read, {}), known);
        const bool is_kept = again && *again == *read && (!doubts || has_doubt(again.diagnostics()));
        return is_kept ? "" : "a rewrite keeps the table and the doubt";
    }

    if (!read.best_effort() || !file.one_row_a_line) return {};
    if (!keeps_lines(att::write(*read.best_effort()), file.sound_lines)) return "a repair keeps every sound line";
    const std::vector<words> repaired = numbers_of(*read.best_effort());
    for (std::size_t row = 0; row < meant.rows(); ++row)
        if (file.sound_rows[row] && (row >= repaired.size() || repaired[row] != numbers_of(meant)[row]))
            return "a repair keeps every sound row in its place";
    return {};
}

} // namespace

TEST_CASE_TEMPLATE("a slip of the hand is never a silent misread, and never loses a line", Table, ALL_TABLES) {
    const att::schema s = Table::schema();
    dice roll(5 + 10 * static_cast<unsigned>(s.game) + static_cast<unsigned>(s.layout));
    for (std::size_t round = 0; round < 40 * slip_count; ++round) {
        const auto kind = static_cast<slip>(round % slip_count);
        const att::hint known{round / slip_count % 2 == 0 ? std::optional(s.game) : std::nullopt, some_part_of(s)};
        const att::any_table meant = random_table(s, roll);
        const typed_file file = typist(numbers_of(meant), known.game.has_value(), roll).type(kind);
        CAPTURE(round);
        CAPTURE(file.text);
        CHECK(broken_by_slip(meant, file, kind, known) == "");
    }
}

TEST_CASE_TEMPLATE("a random table with random formatting reads as itself", Table, ALL_TABLES) {
    dice roll(3);
    for (int round = 0; round < 60; ++round) {
        const bool untidy = round % 2 == 1;
        const att::any_table expected = random_table(Table::schema(), roll);
        const std::string text = spelt(numbers_of(expected), untidy, roll);
        CAPTURE(text);
        const auto read = att::read<Table>(text);
        REQUIRE(read.has_value());
        CHECK(*read == expected);
        CHECK(read.diagnostics().empty() == !untidy);
        CHECK(broken_promise(att::read_as(text, Table::schema()), text) == "");
    }
}

TEST_CASE_TEMPLATE("no number deleted from or inserted into a row is a silent success", Table, ALL_TABLES) {
    dice roll(4);
    const auto check_noticed = [&](const std::vector<words>& rows) {
        const std::string text = spelt(rows, false, roll);
        CAPTURE(text);
        CHECK_FALSE(att::read<Table>(text).diagnostics().empty());
        CHECK_FALSE(att::read(text).diagnostics().empty());
    };

    const std::vector<words> whole = numbers_of(random_table(Table::schema(), roll));
    const auto width = static_cast<std::ptrdiff_t>(whole[0].size());
    for (std::size_t row = 0; row < whole.size(); ++row) {
        for (std::ptrdiff_t column = 0; column <= width; ++column) {
            std::vector<words> longer = whole;
            longer[row].insert(longer[row].begin() + column, "7");
            check_noticed(longer);
            if (column == width) continue;
            std::vector<words> shorter = whole;
            shorter[row].erase(shorter[row].begin() + column);
            check_noticed(shorter);
        }
    }
}
