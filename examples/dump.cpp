// Prints ATT files as tables with named joints, or says what is wrong with them.

#include <att/att.hpp>

#include <algorithm>
#include <cstddef>
#include <iomanip>
#include <iostream>
#include <sstream>
#include <string>

namespace {

void print(const att::any_table& table) {
    constexpr int column = 11;
    std::cout << "row";
    for (std::size_t i = 0; i < table.points(); ++i) std::cout << std::setw(column) << table.schema().point_name(i);
    for (std::size_t row = 0; row < table.rows(); ++row) {
        std::cout << '\n' << std::setw(3) << row + 1;
        for (const att::point p : table[row])
            std::cout << ' ' << std::setw(column - 1) << std::to_string(p.x) + "," + std::to_string(p.y);
    }
    std::cout << '\n';

    std::string notes(table.notes());
    std::replace(notes.begin(), notes.end(), '\r', '\n'); // lines may end in CR, LF or both
    std::istringstream lines(notes);
    for (std::string line; std::getline(lines, line);)
        if (line.find_first_not_of(" \t") != std::string::npos) std::cout << "notes: " << att::printable(line) << '\n';
}

} // namespace

int main(int argc, char** argv) {
    if (argc < 2) {
        std::cerr << "usage: dump FILE...\n";
        return 2;
    }

    int status = 0;
    for (int i = 1; i < argc; ++i) {
        const auto table = att::load(argv[i]);
        for (const att::diagnostic& d : table.diagnostics()) std::cerr << att::to_string(d);
        if (!table) {
            status = 1;
            continue;
        }
        const att::schema schema = table->schema();
        std::cout << att::printable(argv[i]) << ": " << to_string(schema.game) << ' ' << to_string(schema.layout)
                  << '\n';
        print(*table);
    }
    return status;
}
