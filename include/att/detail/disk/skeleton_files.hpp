#pragma once

// Loads a creature's parts from a folder, and saves them to one.

#include "../../appearance.hpp"
#include "listing.hpp"
#include "read_file.hpp"
#include "replace_files.hpp"

#include <optional>
#include <utility>
#include <vector>

namespace att::detail {

inline result<skeleton> load_parts(const listing& files, game g, const appearance& look, fallback order) {
    std::vector<file_name> found; // a listing is sorted, and so quicker to search
    for (const part p : skeletal_parts)
        if (const std::optional<file_name> name = files.find(look.table_name(p), order)) found.push_back(*name);

    const auto text_of = [&](const file_name& name) { return read_file(*files.path_of(name)); };
    result<skeleton> creature = read_skeleton(found, text_of, g, look, order);
    if (!creature.best_effort()) return creature;

    std::vector<diagnostic> all = creature.diagnostics();
    for (diagnostic& d : all)
        for (const file_name& name : found)
            if (d.file == to_string(name)) d.file = to_utf8(*files.path_of(name));
    return {*std::move(creature).best_effort(), std::move(all)};
}

/// A save writes through a symbolic link, so one that leads to another ATT's name would change that breed too.
inline std::optional<diagnostic> link_to_another_name(const fs::path& path, const file_name& name) {
    const result<file_name> target = parse_name(to_utf8(through_links(path).filename()));
    if (!target || *target == name) return std::nullopt;
    return in_file(path, make_error(code::bad_argument, "the file is a link to " + to_string(*target),
                                    "nothing was changed; remove the link to give this breed a file of its own"));
}

inline result<std::vector<fs::path>> save_parts(const fs::path& folder_path, const skeleton& creature,
                                                const appearance& look, const skeleton& since) {
    const result<listing> present = list_folders({folder_path}, ".att");
    if (!present) return present.diagnostics();

    std::vector<std::pair<fs::path, any_table>> tables;
    std::vector<fs::path> paths;
    for (const part p : creature.parts()) {
        const file_name name = look.table_name(p);
        if (!is_possible(name)) return impossible_name(name);
        const any_table* const old = since.find(p);
        if (old != nullptr && att::write(*old) == att::write(*creature.find(p))) continue;
        paths.push_back(present->path_of(name).value_or(folder_path / to_string(name)));
        if (std::optional<diagnostic> fault = link_to_another_name(paths.back(), name)) return std::move(*fault);
        tables.emplace_back(paths.back(), *creature.find(p));
    }

    const result<void> saved = replace_all(tables);
    if (!saved) return saved.diagnostics();
    return {std::move(paths), saved.diagnostics()};
}

} // namespace att::detail
