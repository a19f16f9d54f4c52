#include "batch.hpp"

#include "messages.hpp"

#include <system_error>
#include <utility>
#include <vector>

namespace tool {
namespace {

/// Creates a folder. When this goes, so do the folders that it made, if they are still empty.
class made_folder {
public:
    explicit made_folder(const fs::path& folder) {
        std::error_code why;
        for (fs::path above = folder; above.has_relative_path() && !fs::exists(fs::symlink_status(above, why));
             above = above.parent_path())
            made_.push_back(above);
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

} // namespace

std::optional<att::any_table> batch::read(const att::file_name& name, const std::optional<fs::path>& file) {
    const att::result<att::any_table> table =
        att::load(file.value_or(source_.tables().path_of(name).value()), {source_.game_of(name)});
    std::optional<att::any_table> kept = keep(table, name);
    has_doubt_ = has_doubt_ || has_code(table.diagnostics(), att::code::extra_numbers);
    if (!has_code(table.diagnostics(), att::code::transposed)) return kept;
    has_failed_ = true;
    return std::nullopt;
}

std::optional<att::any_table> batch::keep(const att::result<att::any_table>& step, const att::file_name& name) {
    diagnostics_ += rendered(step.diagnostics(), source_.tables().path_of(name).value());
    has_failed_ = has_failed_ || !step;
    return step ? step.best_effort() : std::nullopt;
}

void batch::add(const att::file_name& name, const std::optional<att::any_table>& table) {
    if (table) tables_.emplace(name, *table);
}

void batch::write(const fs::path& folder, bool force) {
    if (has_failed_) give_up(diagnostics_);
    const made_folder made(folder);
    const att::folder present = take(att::open_folder(folder));

    std::vector<std::pair<fs::path, att::any_table>> files;
    std::vector<att::diagnostic> obstacles;
    for (auto& [name, table] : tables_) {
        const fs::path& path =
            files.emplace_back(present.path_of(name).value_or(folder / to_string(name)), std::move(table)).first;
        if (std::error_code ignored; !force && fs::exists(fs::symlink_status(path, ignored)))
            obstacles.push_back(problem(path, att::code::io, "the file exists; --force replaces it"));
    }
    if (!obstacles.empty()) give_up(rendered(obstacles));
    // Its warnings are not printed, because reading and transforming have given the same ones.
    if (const att::result<void> saved = att::save_all(files); !saved) give_up(rendered(saved.diagnostics()));

    std::cerr << diagnostics_;
    for (const auto& [path, table] : files) std::cout << "wrote " << shown(path) << '\n';
    std::cout << news_;
}

} // namespace tool
