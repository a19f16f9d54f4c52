#include "body_data.hpp"
#include "findings.hpp"
#include "images.hpp"

#include <set>
#include <system_error>

namespace tool {
namespace {

/// Checks some or all of one folder's files, each against the rest of its creature.
class folder_check {
public:
    folder_check(const fs::path& path, att::folder files, const settings& given, findings& found)
        : path_(path), data_(std::move(files), given), images_(path, given), given_(given), found_(found) {}

    void select_all() {
        whole_ = true;
        names_.insert(data_.files().names().begin(), data_.files().names().end());
        for (const fs::path& path : data_.misnamed()) loose_.insert(path.filename());
        if (names_.empty() && loose_.empty())
            found_.add(
                problem(path_, att::code::io, "the folder has no .att files", "the games keep them in Body Data"),
                path_);
    }

    void select(const fs::path& file) {
        const auto name = att::parse_name(file.filename().u8string());
        const auto listed = name ? data_.files().path_of(*name) : std::nullopt;
        if (std::error_code ignored; listed && fs::equivalent(*listed, file, ignored))
            names_.insert(*name);
        else
            loose_.insert(file.filename());
    }

    /// Returns how many files it checked.
    std::size_t run() {
        for (const fs::path& file : loose_)
            found_.add(att::load(path_ / file, {given_.game}).diagnostics(), path_ / file);

        std::set<att::file_name> creatures;
        for (const att::file_name& name : names_) {
            check_file(name);
            if (name.part != att::part::z) creatures.insert(creature_of(name));
        }
        for (const att::file_name& creature : creatures) check_creature(creature);
        return names_.size() + loose_.size();
    }

private:
    fs::path path_of(const att::file_name& name) const {
        return data_.files().path_of(name).value_or(path_ / to_string(name));
    }

    const att::result<att::any_table>& table_of(const att::file_name& name) {
        const auto known = tables_.find(name);
        return (known != tables_.end() ? known : tables_.emplace(name, data_.load(name)).first)->second;
    }

    /// None if there is no sprite, or a damaged one.
    std::vector<att::image_size> image_sizes(const att::file_name& name, att::schema schema) {
        const std::optional<fs::path> path = images_.find(name, schema.game);
        if (!path) return {};
        const auto [entry, is_new] = sizes_.try_emplace({*path, schema.rows()});
        if (is_new) {
            const att::result<sprite> loaded = load_sprite(*path, schema.rows());
            found_.add(loaded.diagnostics(), *path);
            if (loaded) entry->second = loaded->sizes();
        }
        return entry->second;
    }

    void check_file(const att::file_name& name) {
        const att::result<att::any_table>& table = table_of(name);
        found_.add(table.diagnostics(), path_of(name));
        if (table) found_.add(att::lint(*table, image_sizes(name, table->schema())), path_of(name));
    }

    /// Unlike att::load_skeleton, this goes on without the parts that are missing or damaged.
    void check_creature(const att::file_name& creature) {
        att::skeleton skeleton(data_.game_of(creature));
        std::map<att::part, att::file_name> sources;
        const bool loads_ears = att::schema_of(skeleton.game(), att::part::head).points() > 2;
        for (const att::part part : att::parts_of(loads_ears ? att::game::cv : att::game::c2)) {
            const auto source = data_.files().find(with_part(creature, part), search_order(skeleton.game()));
            if (!source) continue;
            sources[part] = *source;
            if (!table_of(*source)) continue;
            const att::result<void> fitted = skeleton.set(part, *table_of(*source));
            if (is_selected(*source)) found_.add(fitted.diagnostics(), path_of(*source));
        }

        for (att::diagnostic d : att::lint(skeleton)) {
            const att::part part = d.part.value();
            if (d.code == att::code::missing_part) {
                if (whole_ && sources.count(part) == 0) found_.add(d, path_of(with_part(creature, part)));
                continue;
            }
            const att::file_name& twin = sources.at(d.code == att::code::asymmetric ? att::opposite(part) : part);
            if (twin.part != part) d.message += ", in " + path_of(twin).filename().u8string();
            if (is_selected(sources.at(part)) || is_selected(twin)) found_.add(d, path_of(sources.at(part)));
        }
    }

    bool is_selected(const att::file_name& name) const { return names_.count(name) > 0; }

    fs::path path_;
    body_data data_;
    images images_;
    const settings& given_;
    findings& found_;

    bool whole_ = false;
    std::set<att::file_name> names_;
    std::set<fs::path> loose_; ///< files that belong to no creature
    std::map<att::file_name, att::result<att::any_table>> tables_;
    std::map<std::pair<fs::path, std::size_t>, std::vector<att::image_size>> sizes_;
};

} // namespace

int check(const settings& given, const std::vector<fs::path>& paths, bool strict) {
    findings found;
    std::map<fs::path, folder_check> folders;
    for (const fs::path& path : paths) {
        std::error_code ignored;
        const bool is_folder = fs::is_directory(path, ignored);
        const fs::path folder = is_folder ? path : folder_of(path);
        const fs::path key = fs::weakly_canonical(fs::absolute(folder) / ".", ignored);
        if (folders.count(key) == 0) {
            att::result<att::folder> files = att::open_folder(folder);
            if (!files) {
                found.add(files.error(), path);
                continue;
            }
            folders.try_emplace(key, folder, std::move(*files), given, found);
        }
        is_folder ? folders.at(key).select_all() : folders.at(key).select(path);
    }

    std::size_t files = 0;
    for (auto& [key, folder] : folders) files += folder.run();

    const std::size_t errors = found.count(att::severity::error);
    const std::size_t warnings = found.count(att::severity::warning);
    found.print();
    std::cout << counted(files, "file") << ": " << counted(errors, "error") << ", " << counted(warnings, "warning")
              << '\n';
    return errors > 0 || (strict && warnings > 0) ? 1 : 0;
}

} // namespace tool
