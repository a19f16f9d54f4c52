// Seeded tests over random tables of every schema.

#include "creatures.hpp"
#include "promises.hpp"

namespace {

using words = std::vector<std::string>;

const std::string& any_of(const words& choices, dice& roll) { return choices[roll.below(choices.size())]; }

std::vector<words> numbers_of(const att::any_table& t) {
    std::vector<words> rows(t.rows());
    for (std::size_t row = 0; row < t.rows(); ++row)
        for (std::size_t i = 0; i < t.points(); ++i)
            for (const int number : {t.at(row, i).x, t.at(row, i).y}) rows[row].push_back(std::to_string(number));
    return rows;
}

/// A file in a random spelling. Only an `untidy` one has anything that would trouble the game.
std::string spelt(const std::vector<words>& rows, bool untidy, dice& roll) {
    const words gaps = untidy ? words{" ", " ", ",", "; ", " ", " ", " ", "\n"} : words{" ", " ", "  ", "\t"};
    const words prefixes = {"", "", "", "", "+", "00"};
    const words ends = untidy ? words{"\r\n", " // 1 2\n", "\n# 3 4\r", ",\n"} : words{" \r\n", "\n", "\r", "\t\n\n  "};

    std::string text = untidy ? any_of({"", "\xEF\xBB\xBF", "Title\r\n"}, roll) : "";
    for (const words& row : rows) {
        if (&row != rows.data()) text += any_of(ends, roll);
        for (const std::string& number : row) {
            if (&number != row.data()) text += any_of(gaps, roll);
            text += any_of(prefixes, roll) + number;
        }
    }
    return text + any_of({"", " \r\n", "\x1A", "//x", "\nnotes 1 2\n3 4", "\n2 px left", " caf\xE9"}, roll);
}

} // namespace

TEST_CASE_TEMPLATE("a random table in a random spelling reads as itself", Table, ALL_TABLES) {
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
        CHECK(broken_promise(read_under(Table::schema(), text), text) == "");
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
