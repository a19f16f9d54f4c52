#include "batch.hpp"

#include "messages.hpp"
#include "names.hpp"
#include "sprite_check.hpp"

#include <algorithm>
#include <set>
#include <system_error>
#include <utility>
#include <vector>

namespace tool {
namespace {

/// A link that leads nowhere is there too, and so is whatever the disk will not show.
bool may_be_there(const fs::path& path) {
    std::error_code problem;
    const fs::file_type type = fs::symlink_status(path, problem).type();
    stop_at_disk_fault(path, problem);
    return type != fs::file_type::not_found;
}

/// Creates a folder. When this goes, so do the folders that it made, if they are still empty.
class made_folder {
public:
    explicit made_folder(const fs::path& folder) {
        for (fs::path above = folder; above.has_relative_path() && !may_be_there(above); above = above.parent_path())
            made_.push_back(above);
        std::error_code why;
        fs::create_directories(folder, why);
        if (!why) return;
        remove_empty();
        fail(problem(folder, att::code::io, "cannot write in the folder: " + why.message(), "nothing was written"));
    }
    made_folder(const made_folder&) = delete;
    made_folder& operator=(const made_folder&) = delete;
    ~made_folder() { remove_empty(); }

private:
    void remove_empty() {
        std::error_code ignored;
        for (const fs::path& folder : made_) fs::remove(folder, ignored);
    }

    std::vector<fs::path> made_; ///< innermost first
};

[[noreturn]] void give_up(const std::string& why) { throw att::error(why + "nothing was written\n"); }

/// Whether the two are one file under two names. A command may well replace a source under its own name.
bool is_link_between(const fs::path& a, const fs::path& b) {
    return is_same_file(a, b) &&
           !(lowered(a.filename()) == lowered(b.filename()) && is_same_folder(folder_of(a), folder_of(b)));
}

/// A warning that quotes the file's title, comments and notes, as far as its replacement lacks them.
/// Stops the command if the file cannot be read.
std::optional<att::diagnostic> notes_lost_by_replacing(const fs::path& path, const att::any_table& replacement) {
    const std::optional<att::any_table> old = readable(path).best_effort();
    if (!old) return std::nullopt;
    const std::optional<att::any_table> bare = att::read_as(att::write(*old, {}), old->schema()).best_effort();
    const std::string kept = att::write(replacement);

    constexpr std::size_t longest_quote = 400;
    std::string lost;
    for (const std::string& line : lines_of_notes(bare.value_or(*old))) {
        const bool has_words = line.find_first_not_of(" \t,;\"\x1A") != std::string::npos;
        if (has_words && lost.size() <= longest_quote && kept.find(line) == std::string::npos)
            lost += (lost.empty() ? "" : " / ") + line;
    }
    if (lost.empty()) return std::nullopt;
    if (lost.size() > longest_quote) lost = lost.substr(0, longest_quote) + "...";
    return as_warning(problem(path, att::code::data_dropped, "the old file's notes are gone: " + lost));
}

att::diagnostic not_checked(const att::diagnostic& why) {
    return as_warning(problem(fs::u8path(why.file), att::code::io, why.message,
                              "the files were written, but whether they shadow a creature was not checked"));
}

} // namespace

std::optional<att::any_table> batch::read(const att::file_name& name, const std::optional<fs::path>& file) {
    sources_.push_back(file.value_or(source_.tables().path_of(name).value()));
    const att::result<att::any_table> table = att::load(sources_.back(), {source_.game_of(name)});
    std::optional<att::any_table> kept = keep(table);
    if (!has_code(table.diagnostics(), att::code::transposed)) return kept;
    has_failed_ = true;
    return std::nullopt;
}

bool batch::has_doubt() const {
    return std::any_of(diagnostics_.begin(), diagnostics_.end(),
                       [](const att::diagnostic& d) { return att::is_doubt(d.code); });
}

std::optional<att::any_table> batch::keep(const att::result<att::any_table>& step) {
    for (const att::diagnostic& d : step.diagnostics()) diagnostics_.push_back(with_file(d, sources_.back()));
    has_failed_ = has_failed_ || !step;
    return step ? step.best_effort() : std::nullopt;
}

void batch::add(const att::file_name& name, const std::optional<att::any_table>& table) {
    if (table) tables_.emplace(name, new_table{*table, sources_.back()});
}

std::vector<fs::path> batch::save(const fs::path& folder, bool force) {
    if (has_failed_) give_up(rendered(diagnostics_));
    const made_folder made(folder);
    const install target(folder, at_target_);

    std::vector<std::pair<fs::path, att::any_table>> files;
    std::vector<fs::path> paths;
    std::vector<att::diagnostic> obstacles;
    std::map<std::string, std::string> source_of_path;
    for (auto& [name, made_table] : tables_) {
        const std::optional<fs::path> listed = target.own().path_of(name);
        const fs::path& path = paths.emplace_back(listed.value_or(folder / to_string(name)));
        files.emplace_back(path, std::move(made_table.table));
        source_of_path[path.u8string()] = normal(made_table.source).u8string();
        if (!may_be_there(path)) continue;

        const auto source = std::find_if(sources_.begin(), sources_.end(),
                                         [&](const fs::path& each) { return is_link_between(each, path); });
        if (source != sources_.end())
            obstacles.push_back(problem(path, att::code::bad_argument,
                                        "the file is the source " + source->u8string() + " under another name",
                                        "remove the link"));
        else if (!force)
            obstacles.push_back(problem(path, att::code::io, "the file exists; --force replaces it"));
        else if (const auto loss = listed ? notes_lost_by_replacing(path, files.back().second) : std::nullopt)
            lost_notes_.push_back(*loss);
    }
    if (!obstacles.empty()) give_up(rendered(obstacles));
    const att::result<void> saved = att::save_all(files);
    if (!saved) throw att::error(rendered(saved.diagnostics())); // their helps say whether anything was changed

    // A new file mostly has the faults of its source. Each kind is said once, and of the file that the game will load.
    std::set<std::pair<std::string, att::code>> said_by_save;
    for (const att::diagnostic& d : saved.diagnostics()) said_by_save.emplace(source_of_path.at(d.file), d.code);
    const auto is_said = [&](const att::diagnostic& d) { return said_by_save.count({d.file, d.code}) > 0; };
    diagnostics_.erase(std::remove_if(diagnostics_.begin(), diagnostics_.end(), is_said), diagnostics_.end());
    for (const att::diagnostic& d : saved.diagnostics()) {
        diagnostics_.push_back(d);
        if (is_cured_by_fix(d.code)) diagnostics_.back().help += ": run att-tool fix";
    }
    look_for_shadows(target, files.at(0).second.schema().game);
    return paths;
}

void batch::look_for_shadows(const install& before_save, att::game game) {
    const att::result<att::folder> after = att::open_folders(before_save.table_folders());
    if (!after) return warn(not_checked(after.error()));
    std::vector<att::file_name> breeds = before_save.sprite_names(game); // a breed may have only sprites
    breeds.insert(breeds.end(), after->names().begin(), after->names().end());
    const att::result<void> shadows = visible_shadows(before_save, before_save.tables(), *after, breeds, game);
    if (!shadows) return warn(not_checked(shadows.error()));
    for (const att::diagnostic& d : shadows.diagnostics()) warn(d);
}

void batch::print_warnings(std::size_t most) const {
    ration limit;
    std::cerr << limit.rendered(diagnostics_, {}, most);
    for (const att::diagnostic& d : lost_notes_)
        if (limit.admits("files whose notes are gone", few_files)) std::cerr << to_string(d);
    std::cerr << limit.left_out();
}

void batch::write(const fs::path& folder, bool force) {
    const std::vector<fs::path> paths = save(folder, force);
    print_warnings(few);
    for (const fs::path& path : paths) std::cout << "wrote " << shown(path) << '\n';
    std::cout << news_;
}

void batch::write_briefly(const fs::path& folder, bool force) {
    const std::size_t written = save(folder, force).size();
    print_warnings(1);
    std::cout << news_ << "wrote " << counted(written, "file") << " in " << shown(folder) << '\n';
}

} // namespace tool
