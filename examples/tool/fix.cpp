#include "commands.hpp"
#include "install.hpp"
#include "messages.hpp"
#include "names.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace tool {
namespace {

/// The warnings that the clean style cures.
const std::map<att::code, std::string> cures = {
    {att::code::byte_order_mark, "removed the byte-order mark"},
    {att::code::stray_text, "cleared the rows of text and separators (any text is now below them)"},
    {att::code::odd_line_breaks, "gave each row a line of its own"},
};

/// Whether the rows may be wrong, so that only a person can mend them. That is so after an error or a doubt, with one
/// exception: a whole row too many. A rewrite keeps that below the others, where it draws its warning again. It differs
/// from a number too many in that its diagnostic names no row.
bool needs_a_person(const att::diagnostic& d) {
    const bool is_row_too_many = d.code == att::code::extra_numbers && !d.row;
    return d.severity == att::severity::error || (att::is_doubt(d.code) && !is_row_too_many);
}

/// A file that is not named as an ATT may be anything, so it must be one table with no doubt, and no rows in its notes.
bool is_one_table(const att::result<att::any_table>& table) {
    const att::result<att::any_table> more = att::read_as(table->notes(), table->schema());
    const auto is_doubt = [](const att::diagnostic& d) { return att::is_doubt(d.code); };
    return !more && more.error().code != att::code::too_few_rows &&
           std::none_of(table.diagnostics().begin(), table.diagnostics().end(), is_doubt);
}

/// Without a game, the reader guesses between 10 and 16 rows, and moving text below the rows can change that guess.
bool reads_back(const settings& given, const fs::path& file, const att::any_table& table) {
    const auto name = att::parse_name(file.filename().u8string());
    att::hint known = name ? att::hint_of(*name) : att::hint{};
    if (given.game) known.game = given.game;
    const auto again = att::read(att::write(table, {}), known);
    return again && *again == table;
}

/// A spreadsheet writes separators even for the empty rows at its end.
bool has_only_empty_cells(const att::any_table& table) {
    const std::string text = att::write(table);
    return table.notes().find_first_not_of(",;\" \t\r\n") == std::string_view::npos &&
           text.find_first_of(",;") < text.size() - table.notes().size();
}

/// Says why the path is left as it is, and returns false.
bool refuse(const fs::path& path, const std::vector<att::diagnostic>& why, ration& news) {
    std::cerr << news.rendered(why);
    if (news.admits("left as it is", few_files)) std::cerr << shown(path) << ": left as it is\n";
    return false;
}

/// Returns whether the file is now in the game's style.
bool fix_file(const settings& given, const fs::path& file, ration& news) {
    att::result<att::any_table> table = att::load(file, {given.game});
    const std::vector<att::diagnostic>& all = table.diagnostics();
    if (std::any_of(all.begin(), all.end(), needs_a_person)) return refuse(file, all, news);
    if (!is_att(file) && !is_one_table(table))
        return refuse(file,
                      {problem(file, att::code::extra_numbers,
                               "the name does not end in .att, and the file holds more than one table's numbers",
                               "if it is an ATT file, rename it")},
                      news);

    std::set<std::string> changes;
    std::vector<att::diagnostic> remaining;
    for (const att::diagnostic& d : all) {
        if (is_cured_by_fix(d.code))
            changes.insert(cures.at(d.code));
        else
            remaining.push_back(d);
    }

    if (att::write(*table, {}) == att::write(*table)) {
        changes = {"already in the game's style"};
    } else {
        if (has_only_empty_cells(*table)) table->set_notes("");
        if (!reads_back(given, file, *table))
            return refuse(file,
                          {problem(file, att::code::extra_numbers,
                                   "once rewritten, the rows in the notes would be read as part of the table",
                                   "remove them, or name the game with --game")},
                          news);
        if (const att::result<void> saved = att::save(file, *table, {}); !saved)
            return refuse(file, saved.diagnostics(), news);
        if (changes.empty())
            changes = {"set the spacing, the line ends and the formatting of numbers to the game's style"};
    }
    std::cerr << news.rendered(remaining);
    for (const std::string& change : changes)
        if (news.admits(change, few_files)) std::cout << shown(file) << ": " << change << '\n';
    return true;
}

/// Those above a Body Data are mended too.
att::result<std::vector<fs::path>> files_at(const fs::path& path) {
    if (!is_folder(path)) return std::vector{path};
    const att::result<att::folder> listed = att::open_folder(att_folder(path));
    if (!listed) return listed.diagnostics();
    std::vector<fs::path> files = att_files_in(*listed);
    if (att_folder(path) != path)
        for (const fs::path& above : att_files_at(path)) files.push_back(above);
    if (files.empty()) return no_att_files(att_folder(path));
    return files;
}

} // namespace

bool is_cured_by_fix(att::code what) { return cures.count(what) > 0; }

int fix(const settings& given, const std::vector<fs::path>& paths) {
    ration news;
    bool is_done = true;
    for (const fs::path& path : paths) {
        if (const att::result<std::vector<fs::path>> files = files_at(path); !files)
            is_done = refuse(path, files.diagnostics(), news);
        else
            for (const fs::path& file : *files) is_done = fix_file(given, file, news) && is_done;
    }
    std::cout << news.left_out();
    return is_done ? 0 : 1;
}

} // namespace tool
