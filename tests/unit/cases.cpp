// Each row of cases/expected.tsv is one call of load(file, hint). "-" means none, or not checked.
//
//   game, part   the hint; the part by its letter
//   schema       the game and the layout that result, or "-" if the read fails
//   codes        on success every distinct code; on failure the first error's
//   line         the line of the first of those diagnostics
//   numbers      the table, row by row
//   notes_hex    notes() in hexadecimal
//   says         text that the first diagnostic's message or help has

#include "creatures.hpp"

#include <iomanip>
#include <set>

namespace {

struct expectation {
    std::string file, game, part, schema, codes, line, numbers, notes_hex, says;
};

std::vector<expectation> expectations() {
    std::vector<expectation> all;
    std::istringstream rows(bytes_of(project_path("tests/cases/expected.tsv")));
    for (std::string row; std::getline(rows, row);) {
        std::istringstream cells(row);
        expectation& e = all.emplace_back();
        for (std::string* cell :
             {&e.file, &e.game, &e.part, &e.schema, &e.codes, &e.line, &e.numbers, &e.notes_hex, &e.says})
            std::getline(cells, *cell, '\t');
    }
    all.erase(all.begin());
    return all;
}

att::hint hint_in(const expectation& e) { return {att::from_string<att::game>(e.game), att::part_of(e.part[0])}; }

std::string numbers_in(const att::any_table& t) {
    std::string out;
    for (std::size_t row = 0; row < t.rows(); ++row)
        for (std::size_t i = 0; i < t.points(); ++i)
            out += " " + std::to_string(t.at(row, i).x) + " " + std::to_string(t.at(row, i).y);
    return out.substr(1);
}

/// The distinct codes in the order of the alphabet, with commas between.
std::string codes_in(const std::vector<att::diagnostic>& diagnostics) {
    std::set<std::string_view> codes;
    for (const att::diagnostic& d : diagnostics) codes.insert(to_string(d.code));
    std::string out;
    for (const std::string_view code : codes) out += "," + std::string(code);
    return out.empty() ? "-" : out.substr(1);
}

std::string in_hex(std::string_view bytes) {
    std::ostringstream out;
    for (const char c : bytes) out << std::hex << std::setw(2) << std::setfill('0') << (c & 0xFF);
    return bytes.empty() ? "-" : out.str();
}

} // namespace

TEST_CASE("every case gives its expected result") {
    const std::vector<expectation> all = expectations();
    std::set<fs::path> listed_files{"expected.tsv"};
    std::set<fs::path> files;
    for (const expectation& e : all) listed_files.insert(e.file);
    for (const auto& entry : fs::directory_iterator(project_path("tests/cases"))) files.insert(entry.path().filename());
    CHECK(listed_files == files);

    for (const expectation& e : all) {
        CAPTURE(e.file);
        const fs::path path = project_path("tests/cases/" + e.file);
        const auto table = att::load(path, hint_in(e));
        const std::vector<att::diagnostic> listed = table ? table.diagnostics() : std::vector{table.error()};

        CHECK(table.has_value() == (e.schema != "-"));
        CHECK(codes_in(listed) == e.codes);
        for (const att::diagnostic& d : listed) CHECK_FALSE(d.help.empty());
        if (e.says != "-") CHECK(contains(listed.at(0).message + listed.at(0).help, e.says));
        if (e.line != "-") CHECK(std::to_string(listed.at(0).line) == e.line);
        if (!table) continue;

        CHECK(summary(table->schema()) == e.schema);
        CHECK(numbers_in(*table) == e.numbers);
        CHECK(in_hex(table->notes()) == e.notes_hex);
        CHECK(att::write(*table) == bytes_of(path));
    }
}
