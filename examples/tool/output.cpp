#include "output.hpp"

#include "messages.hpp"

#include <string>
#include <system_error>
#include <utility>

namespace tool {
namespace {

/// A hidden folder inside the target, where the files wait until every one is written. When it goes, so do any
/// folders that were made for it and are still empty.
class staging_area {
public:
    explicit staging_area(const fs::path& folder) {
        for (fs::path above = folder; !above.empty() && !fs::exists(fs::symlink_status(above));
             above = above.parent_path())
            made_.push_back(above);
        std::error_code why;
        fs::create_directories(folder, why);
        for (int attempt = 0; !why && path_.empty(); ++attempt)
            if (const fs::path name = folder / (".att-tool-" + std::to_string(attempt));
                fs::create_directory(name, why))
                path_ = name;
        if (why) {
            clear();
            fail(problem(folder, att::code::io, "cannot write in the folder: " + why.message(), "nothing was written"));
        }
    }
    staging_area(const staging_area&) = delete;
    staging_area& operator=(const staging_area&) = delete;
    ~staging_area() { clear(); }

    fs::path path_of(const att::file_name& name) const { return path_ / to_string(name); }

private:
    void clear() {
        std::error_code ignored;
        if (!path_.empty()) fs::remove_all(path_, ignored);
        for (const fs::path& folder : made_) fs::remove(folder, ignored);
    }

    fs::path path_;
    std::vector<fs::path> made_; ///< innermost first
};

/// Why the path cannot be written, if it cannot.
std::string obstacle_at(const fs::path& path, bool force) {
    const fs::file_status status = fs::symlink_status(path);
    if (!fs::exists(status)) return {};
    if (!force) return "the file exists; --force replaces it";
    if (!fs::is_regular_file(status)) return "it is not a regular file";
    return (status.permissions() & fs::perms::owner_write) == fs::perms::none ? "the file is read-only" : "";
}

} // namespace

void write_all(const fs::path& folder, const std::map<att::file_name, att::any_table>& tables, bool force) {
    const staging_area staged(folder);
    const att::folder present = take(att::open_folder(folder));
    const auto target_of = [&](const att::file_name& name) {
        return present.path_of(name).value_or(folder / to_string(name));
    };

    std::vector<att::diagnostic> errors;
    for (const auto& [name, table] : tables) {
        if (const std::string why = obstacle_at(target_of(name), force); !why.empty())
            errors.push_back(problem(target_of(name), att::code::io, why));
        else if (const att::result<void> saved = att::save(staged.path_of(name), table); !saved)
            errors.push_back(problem(target_of(name), saved.error().code, saved.error().message));
    }
    if (!errors.empty()) throw att::error(rendered(att::result<void>(errors)) + "nothing was written\n");

    for (const auto& [name, table] : tables) {
        const fs::path target = target_of(name);
        if (fs::exists(target)) fs::permissions(staged.path_of(name), fs::status(target).permissions());
        fs::rename(staged.path_of(name), target);
        std::cout << "wrote " << shown(target) << '\n';
    }
}

} // namespace tool
