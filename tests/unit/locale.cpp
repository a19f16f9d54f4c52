#include "checks.hpp"
#include "files.hpp"

#include <locale>

#ifdef __cpp_rtti // libstdc++ cannot install a facet without it

namespace {

struct groups_digits : std::numpunct<char> {
    char do_thousands_sep() const override { return '.'; }
    std::string do_grouping() const override { return "\1"; }
};

} // namespace

TEST_CASE("a global locale that groups digits changes nothing") {
    const scratch folder;
    att::c3::z z;
    z[11].start = {1234, 56};

    const std::locale usual = std::locale::global(std::locale(std::locale::classic(), new groups_digits));
    std::ostringstream grouped;
    grouped << 1234;
    const bool saved = att::save(folder / "z.att", z).has_value();
    const auto loaded = att::load<att::c3::z>(folder / "z.att");
    const std::string message = to_string(loaded.diagnostics().at(0));
    std::locale::global(usual);

    CHECK(grouped.str() == "1.2.3.4");
    CHECK(saved);
    CHECK(*loaded == z);
    CHECK(contains(message, ":12:1: warning: row 12 has 1234,"));
}

#endif
