// Builds a creature from texts in memory, as from an archive, and opens it although one file is damaged.

#include <att/appearance.hpp>

#include <iostream>
#include <map>
#include <string>
#include <vector>

namespace {

/// A plain C2 breed in slot a, and one left thigh of slot b in which a number is missing.
std::map<att::file_name, std::string> unpack() {
    std::map<att::file_name, std::string> archive;
    for (const att::part part : att::parts_of(att::game::c2)) {
        const char* const row = part == att::part::body ? "9 0 5 20 13 20 0 4 18 4 9 22\n" : "3 0 3 10\n";
        for (int i = 0; i < 10; ++i) archive[{part, att::genus::norn, att::sex::male, 0, 'a'}] += row;
    }
    archive[*att::parse_name("c00b")] = archive[*att::parse_name("c00a")].substr(2);
    return archive;
}

} // namespace

int main() {
    const std::map<att::file_name, std::string> archive = unpack();
    std::vector<att::file_name> names;
    names.reserve(archive.size());
    for (const auto& [name, text] : archive) names.push_back(name);

    att::appearance look(*att::parse_name("b44a"));
    look.set(att::region::legs, {att::genus::norn, 'b'});
    const auto text_of = [&](const att::file_name& name) { return archive.at(name); };
    const auto creature = att::read_skeleton(names, text_of, att::game::c2, look, att::fallback_of(att::game::c2));

    for (const att::diagnostic& d : creature.diagnostics()) std::cout << att::to_string(d);
    if (!creature.best_effort()) return 1;
    for (const att::part part : creature.best_effort()->parts())
        std::cout << to_string(part) << " is " << to_string(*creature.best_effort()->source(part)) << '\n';
}
