#pragma once

// Saves a creature, and then checks the result. `since` is only the caller's guess at what is on the disk, so it
// chooses the files to write, and the warnings come from the files that the game will load.

#include "../../appearance.hpp"
#include "../../skeleton.hpp"
#include "../../write.hpp"
#include "../creature/creature_messages.hpp"
#include "listing.hpp"
#include "paths.hpp"
#include "read_file.hpp"
#include "replace_files.hpp"
#include "shadows.hpp"

#include <algorithm>
#include <filesystem>
#include <optional>
#include <string>
#include <system_error>
#include <utility>
#include <vector>

namespace att::detail {

/// The folders that a creature was loaded from, which the game searches as one.
struct loaded_folders {
    explicit loaded_folders(const std::vector<fs::path>& as_spelled) {
        for (const fs::path& each : as_spelled) paths.emplace_back(each, full_path(each));
    }

    /// Each as the caller spelled it, and absolute, because the working directory may change before a save.
    std::vector<std::pair<fs::path, fs::path>> paths;
};

// The parts to save.

/// `now` must have the part.
inline bool has_changed(part p, const skeleton& now, const skeleton& since) {
    return since.find(p) == nullptr || att::write(*since.find(p)) != att::write(*now.find(p));
}

/// Where a save puts the file, in the one folder that `present` lists.
inline fs::path own_path(const listing& present, const file_name& name) {
    return present.path_of(name).value_or(present.folders[0] / to_string(name));
}

/// `since` says nothing of a name that it was not loaded for, so there the file is asked.
inline bool needs_saving(const file_name& name, const skeleton& now, const skeleton& since, const fs::path& path) {
    const origin* const loaded = origin::of(since);
    if (loaded == nullptr || loaded->look.table_name(name.part) == name) return has_changed(name.part, now, since);
    return read_file(path).best_effort() != att::write(*now.find(name.part));
}

/// The part's table as one of the creature's game, which is the game that will read it.
inline any_table table_to_save(const skeleton& creature, part p) {
    grid numbers = grid_of(*creature.find(p));
    formatting text = formatting_of(*creature.find(p));
    numbers.schema.game = creature.game();
    text.game_is_guess = false;
    return access<any_table>::make(numbers, std::move(text));
}

// Where the game looks.

inline diagnostic cannot_look_at(const fs::path& path, std::error_code why) {
    return in_file(path, make_error(code::io, "cannot look at the path: " + why.message()));
}

/// Those that the creature was loaded from, if `folder` is among them; else that one alone. Each keeps its spelling as
/// long as that leads to it.
inline result<std::vector<fs::path>> folders_searched(const fs::path& folder, const origin* loaded) {
    if (loaded == nullptr || !loaded->folders) return std::vector{folder};
    std::vector<fs::path> all;
    for (const auto& [spelled, absolute] : loaded->folders->paths) {
        std::error_code ignored; // the absolute path is always right
        const fs::path& path = is_same_folder(spelled, absolute, ignored) ? spelled : absolute;
        std::error_code problem;
        all.push_back(is_same_folder(path, folder, problem) ? folder : path);
        if (is_disk_fault(problem)) return cannot_look_at(path, problem);
    }
    return std::find(all.begin(), all.end(), folder) != all.end() ? all : std::vector{folder};
}

/// Each Images in the folder, in any letter case. If it may be entered but not listed, only two spellings can be tried.
inline result<std::vector<fs::path>> images_in(const fs::path& folder) {
    std::vector<fs::path> found;
    std::error_code problem;
    for (fs::directory_iterator it(folder, problem), end; !problem && it != end; it.increment(problem))
        if (lowered(to_utf8(it->path().filename())) == "images" && !it->is_regular_file(problem)) found.push_back(*it);
    const bool is_closed = problem == std::errc::permission_denied || problem == std::errc::operation_not_permitted;
    if (problem && !is_closed && !leads_nowhere(problem)) return cannot_look_at(folder, problem);
    for (const char* name : {"Images", "images"})
        if (is_closed && (fs::exists(folder / name, problem) || problem)) found.push_back(folder / name);
    return found;
}

/// The sprites in the Images beside each of the folders; for a link that has none, beside its target.
inline result<listing> sprites_beside(const std::vector<fs::path>& folders, game g) {
    std::vector<fs::path> images;
    for (const fs::path& folder : folders) {
        std::error_code no_target; // POSIX follows a link before ".." by itself, but Windows does not
        const fs::path target = fs::canonical(folder, no_target);
        result<std::vector<fs::path>> beside = images_in(folder_above(folder));
        if (beside && beside->empty()) beside = images_in((no_target ? folder : target) / "..");
        if (!beside) return beside.error();
        images.insert(images.end(), beside->begin(), beside->end());
    }
    return files_in(images, sprite_extension(g));
}

// What it finds there.

inline diagnostic wrong_kind_of_slot(game g, const file_name& name) {
    return make_warning(code::misnamed,
                        concat(lookup(games, g).title, " never looks in slot ", stem(name).substr(stem_length - 1)),
                        "save it under another slot: C1 has the slots 0-9, and the later games a-z");
}

inline diagnostic unwanted_part(part p) {
    return make_warning(
        code::missing_part, concat("the creature has no ", to_string(p), ", but the game will give it this"),
        concat("a save deletes nothing; to leave a part out, give it a table of zeros and a blank sprite",
               images_of_blank(p)));
}

inline diagnostic hides_own_file(part p) {
    return make_warning(code::misnamed,
                        concat("the game will load this file, and not the ", to_string(p), " that was saved"),
                        "it searches this folder before the one that was saved in; save here instead");
}

/// `error` is the first of the file's, if it has one.
inline diagnostic part_left_out(part p, const diagnostic* error) {
    return make_warning(code::data_dropped,
                        concat("the ", to_string(p), " was not saved, and the game will find this file, which ",
                               error != nullptr ? "does not load: " + error->message : "has other points"),
                        concat("to keep your part, edit it and save again; or ",
                               error != nullptr ? "mend that file and " : "", "load it again, which drops your part"));
}

inline diagnostic parts_without_file(const std::vector<part>& all) {
    std::string message = "the game will find no file for these parts, which were not saved";
    for (const part p : all) append_all(message, p == all[0] ? ": " : ", ", to_string(p));
    return make_warning(code::data_dropped, message, "they had not changed; each of them needs a file");
}

/// Turns the first `io` into the warning that the save was not checked, and leaves out any other.
inline std::vector<diagnostic> with_one_io_warning(std::vector<diagnostic> all) {
    const auto is_io = [](const diagnostic& d) { return d.code == code::io; };
    const auto first = std::find_if(all.begin(), all.end(), is_io);
    if (first == all.end()) return all;
    first->severity = severity::warning;
    first->help = "your changes were saved, but what the game will load could not be checked";
    all.erase(std::remove_if(first + 1, all.end(), is_io), all.end());
    return all;
}

/// Compares a part with the file that the game has `found` for it. `own` is where a save puts that part.
inline std::vector<diagnostic> check_part(const skeleton& creature, part p, const fs::path& found,
                                          const fs::path& own) {
    const any_table& table = *creature.find(p);
    const result<any_table> loaded = load_text<any_table>(found, schema{creature.game(), table.schema().layout}, {});
    if (loaded && *loaded == table)
        return warnings_of_saved(found, grid_of(*loaded), formatting_of(*loaded), formatting_of(*loaded).text);
    const diagnostic* const error = first_error(loaded.diagnostics());
    if (error != nullptr && error->code == code::io) return {about(p, *error)};

    std::error_code problem;
    const bool is_hidden = found != own && fs::is_regular_file(own, problem);
    if (problem && !leads_nowhere(problem)) return {about(p, cannot_look_at(own, problem))};
    return {about(p, in_file(found, is_hidden ? hides_own_file(p) : part_left_out(p, error)))};
}

/// Searches the `files` for each part as the game would. `present` lists the folder that was saved in.
inline std::vector<diagnostic> check_creature(const skeleton& creature, const appearance& look, const skeleton& since,
                                              const listing& files, fallback order, const listing& present) {
    const game g = creature.game();
    std::vector<diagnostic> warnings;
    std::vector<part> without_file;
    for (const part p : all_parts) {
        const file_name name = look.table_name(p);
        const std::optional<file_name> found = files.find(name, order);
        if (creature.find(p) == nullptr) {
            // A skeleton that was built in code may be meant as only some of a creature's parts.
            const bool is_lacking = origin::of(creature) != nullptr || since.find(p) != nullptr;
            if (is_lacking && !found && is_essential(p))
                warnings.push_back(in_file(own_path(present, name), fault::missing_part(severity::warning, p)));
            if (is_lacking && found && is_loaded(g, p) && looks_in_slot(g, name))
                warnings.push_back(about(p, in_file(*files.path_of(*found), unwanted_part(p))));
        } else if (found) {
            const fs::path own = own_path(present, name);
            append_diagnostics(warnings, check_part(creature, p, *files.path_of(*found), own));
            if (!looks_in_slot(g, name)) warnings.push_back(about(p, in_file(own, wrong_kind_of_slot(g, name))));
        } else {
            without_file.push_back(p);
        }
    }
    if (!without_file.empty()) warnings.push_back(in_file(present.folders[0], parts_without_file(without_file)));
    return warnings;
}

/// What the files that are new `after` the save do to each breed that has an ATT or a sprite there.
inline std::vector<diagnostic> check_new_files(const result<listing>& before, const listing& after, game g,
                                               fallback order) {
    if (!before) return before.diagnostics();
    const result<listing> sprites = sprites_beside(after.folders, g);
    if (!sprites) return sprites.diagnostics();
    std::vector<file_name> breeds = sprites->names;
    breeds.insert(breeds.end(), after.names.begin(), after.names.end());
    return shadows_between(*before, after, breeds, g, order, sprites->names);
}

inline result<std::vector<fs::path>> save_creature(const fs::path& folder, const skeleton& creature,
                                                   const appearance& look, const skeleton& since) {
    if (std::error_code why; fs::status(folder, why).type() == fs::file_type::not_found) return no_such_folder(folder);
    const result<listing> present = list_folders({folder}, ".att");
    if (!present) return present.diagnostics();

    std::vector<fs::path> paths;
    std::vector<std::pair<fs::path, any_table>> tables;
    bool adds_file = false;
    for (const part p : creature.parts()) {
        const file_name name = look.table_name(p);
        if (!is_possible(name)) return impossible_name(name);
        const fs::path path = own_path(*present, name);
        if (!needs_saving(name, creature, since, path)) continue;
        if (const result<void> allowed = refuse_link_to_another_name(path, name); !allowed) return allowed.error();
        paths.push_back(path);
        tables.emplace_back(path, table_to_save(creature, p));
        adds_file = adds_file || !present->path_of(name);
    }

    const game g = creature.game();
    const origin* const loaded = origin::of(origin::of(creature) != nullptr ? creature : since);
    const fallback order = loaded != nullptr ? loaded->order : fallback_of(g);
    const result<std::vector<fs::path>> folders = folders_searched(folder, loaded);
    const auto list_if = [&](bool is_needed) -> result<listing> {
        if (!folders) return folders.error();
        return is_needed ? files_in(*folders) : listing{};
    };
    const result<listing> before = list_if(adds_file);
    const result<void> saved = replace_all(tables);
    if (!saved) return saved.diagnostics();

    const bool needs_listing = adds_file || (folders && folders->size() > 1); // else `present` has every name
    const result<listing> listed = list_if(needs_listing);
    std::vector<diagnostic> warnings = listed.diagnostics();
    if (listed) {
        warnings = check_creature(creature, look, since, needs_listing ? *listed : *present, order, *present);
        if (adds_file) append_diagnostics(warnings, check_new_files(before, *listed, g, order));
    } else {
        append_diagnostics(warnings, saved); // these rest only on the texts that it wrote
    }
    return {std::move(paths), with_one_io_warning(std::move(warnings))};
}

} // namespace att::detail
