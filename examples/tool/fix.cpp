#include "commands.hpp"
#include "messages.hpp"

#include <map>
#include <set>

namespace tool {
namespace {

/// The warnings that the clean style cures.
const std::map<att::code, std::string> cures = {
    {att::code::byte_order_mark, "removed the byte-order mark"},
    {att::code::stray_text, "cleared the rows of text and commas (any text is now below them)"},
    {att::code::odd_line_breaks, "gave each row a line of its own"},
};

void fix_one(const settings& given, const fs::path& file) {
    const att::result<att::any_table> table = att::load(file, {given.game});
    if (!table) throw att::error(rendered(table));

    std::set<std::string> changes;
    for (const att::diagnostic& d : table.diagnostics()) {
        const bool is_long_row = d.code == att::code::extra_numbers && d.row;
        if (is_long_row || d.code == att::code::transposed) throw att::error(rendered(table));
        if (cures.count(d.code) > 0)
            changes.insert(cures.at(d.code));
        else
            std::cerr << to_string(d);
    }

    if (att::write(*table, {}) == att::write(*table)) {
        std::cout << shown(file) << ": already in the game's style\n";
        return;
    }
    att::save(file, *table, {}).value();
    if (changes.empty())
        changes.insert("set the spacing, the line ends and the spelling of numbers to the game's style");
    for (const std::string& change : changes) std::cout << shown(file) << ": " << change << '\n';
}

} // namespace

int fix(const settings& given, const std::vector<fs::path>& files) {
    int status = 0;
    for (const fs::path& file : files) {
        try {
            fix_one(given, file);
        } catch (const att::error& failure) {
            std::cerr << failure.what() << shown(file) << ": left as it is\n";
            status = 1;
        }
    }
    return status;
}

} // namespace tool
