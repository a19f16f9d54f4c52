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

/// Any number or row may be the extra one, so the clean style must not make the last look like notes.
bool would_hide(const att::diagnostic& extra, const att::any_table& table) {
    const bool on_last_row = extra.row.has_value();
    const auto after = att::read(att::write(table, {}), {table.schema().game, extra.part}).diagnostics();
    return on_last_row || after.empty() || after.back().code != extra.code;
}

void fix_one(const settings& given, const fs::path& file) {
    const att::result<att::any_table> table = att::load(file, {given.game});
    if (!table) throw att::error(rendered(table));

    std::set<std::string> changes;
    for (const att::diagnostic& d : table.diagnostics()) {
        if (d.code == att::code::extra_numbers && would_hide(d, *table)) throw att::error(rendered(table));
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
