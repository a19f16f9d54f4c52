#include "commands.hpp"
#include "messages.hpp"
#include "names.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <system_error>

namespace tool {
namespace {

/// The warnings that the clean style cures.
const std::map<att::code, std::string> cures = {
    {att::code::byte_order_mark, "removed the byte-order mark"},
    {att::code::stray_text, "cleared the rows of text and separators (any text is now below them)"},
    {att::code::odd_line_breaks, "gave each row a line of its own"},
};

/// Whether the rows themselves may be wrong, so that only a person can mend them.
bool needs_a_person(const att::diagnostic& d) {
    const bool is_long_last_row = d.code == att::code::extra_numbers && d.row;
    return d.severity == att::severity::error || d.code == att::code::transposed || is_long_last_row;
}

/// A spreadsheet writes separators even for the empty rows at its end.
bool has_only_empty_cells(const att::any_table& table) {
    const std::string text = att::write(table);
    return table.notes().find_first_not_of(",;\" \t\r\n") == std::string_view::npos &&
           text.find_first_of(",;") < text.size() - table.notes().size();
}

void fix_one(const settings& given, const fs::path& file) {
    att::result<att::any_table> table = att::load(file, {given.game});
    const std::vector<att::diagnostic>& all = table.diagnostics();
    if (std::any_of(all.begin(), all.end(), needs_a_person)) throw att::error(rendered(all));

    std::set<std::string> changes;
    std::vector<att::diagnostic> remaining;
    for (const att::diagnostic& d : all) {
        if (cures.count(d.code) > 0)
            changes.insert(cures.at(d.code));
        else
            remaining.push_back(d);
    }

    if (att::write(*table, {}) == att::write(*table)) {
        changes = {"already in the game's style"};
    } else {
        if (has_only_empty_cells(*table)) table->set_notes("");
        att::save(file, *table, {}).value();
        if (changes.empty())
            changes = {"set the spacing, the line ends and the spelling of numbers to the game's style"};
    }
    std::cerr << rendered(remaining);
    for (const std::string& change : changes) std::cout << shown(file) << ": " << change << '\n';
}

std::vector<fs::path> files_at(const fs::path& path) {
    if (std::error_code ignored; !fs::is_directory(path, ignored)) return {path};
    const att::folder folder = take(att::open_folder(path));
    std::vector<fs::path> files;
    for (const att::file_name& name : folder.names()) files.push_back(folder.path_of(name).value());
    std::copy_if(folder.strays().begin(), folder.strays().end(), std::back_inserter(files), is_loose_att);
    if (files.empty()) fail(no_att_files(path));
    return files;
}

/// Says why a step on the path failed, if it does.
template <class Step>
bool attempt(const fs::path& path, Step step) {
    try {
        step();
        return true;
    } catch (const att::error& failure) {
        std::cerr << failure.what() << shown(path) << ": left as it is\n";
        return false;
    }
}

} // namespace

int fix(const settings& given, const std::vector<fs::path>& paths) {
    bool is_done = true;
    for (const fs::path& path : paths) {
        std::vector<fs::path> files;
        is_done = attempt(path, [&] { files = files_at(path); }) && is_done;
        for (const fs::path& file : files) is_done = attempt(file, [&] { fix_one(given, file); }) && is_done;
    }
    return is_done ? 0 : 1;
}

} // namespace tool
