// For anyone who owns a game: set ATT_CORPUS to its folder. Nothing in it is changed.

#include "checks.hpp"
#include "files.hpp"

#include <cctype>
#include <cstdlib>
#include <iostream>

namespace {

const char* corpus() { return std::getenv("ATT_CORPUS"); }

} // namespace

TEST_CASE("the files under ATT_CORPUS write back unchanged" * doctest::skip(corpus() == nullptr)) {
    int clean = 0;
    int warned = 0;
    int refused = 0;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(corpus())) {
        std::string extension = to_utf8(entry.path().extension());
        for (char& c : extension) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
        if (extension != ".att") continue;

        const auto table = att::load(entry.path());
        if (!table) {
            std::cout << "refused: " << to_string(table.error());
            ++refused;
            continue;
        }
        CAPTURE(to_utf8(entry.path()));
        CHECK(att::write(*table) == bytes_of(entry.path()));
        ++(table.diagnostics().empty() ? clean : warned);
    }
    std::cout << "corpus: " << clean << " clean, " << warned << " with warnings, " << refused << " refused\n";
    CHECK(clean + warned > 0);
}
