#pragma once

// Saves a creature: chooses the parts that need it, and says where the game will not show what was saved.

#include "../../appearance.hpp"
#include "../../skeleton.hpp"
#include "../../write.hpp"
#include "listing.hpp"
#include "read_file.hpp"
#include "replace_files.hpp"
#include "shadows.hpp"

#include <algorithm>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>
#include <vector>

namespace att::detail {

/// The folders that a creature was loaded from, which the game searches as one.
struct loaded_folders {
    std::vector<fs::path> paths;
};

// The parts to save.

/// `now` must have the part.
inline bool has_changed(part p, const skeleton& now, const skeleton& since) {
    return since.find(p) == nullptr || att::write(*since.find(p)) != att::write(*now.find(p));
}

inline bool was_loaded_for_another_name(const skeleton& creature, const file_name& name) {
    const origin* const loaded = origin::of(creature);
    return loaded != nullptr && loaded->look.table_name(name.part) != name;
}

inline bool holds(const listing& present, const file_name& name, std::string_view text) {
    const std::optional<fs::path> path = present.path_of(name);
    return path && read_file(*path).best_effort() == text;
}

/// `since` says nothing of a name that it was not loaded for, so there the file is asked.
inline bool needs_saving(const file_name& name, const skeleton& now, const skeleton& since, const listing& present) {
    if (!was_loaded_for_another_name(since, name)) return has_changed(name.part, now, since);
    return !holds(present, name, att::write(*now.find(name.part)));
}

/// Whether `since` has an edit that this name's file lacks, as it does if the edit was saved under another name. The
/// file is not replaced then, because what it holds may be another program's later work.
inline bool lacks_edit_of(const skeleton& since, const file_name& name, const listing& present) {
    const origin* const loaded = origin::of(since);
    if (loaded == nullptr || was_loaded_for_another_name(since, name)) return false;
    const std::string text = att::write(*since.find(name.part));
    return text != lookup(loaded->texts, name.part) && !holds(present, name, text);
}

/// The part's table as one of the creature's game, which is the game that will read it.
inline any_table table_to_save(const skeleton& creature, part p) {
    grid numbers = grid_of(*creature.find(p));
    formatting text = formatting_of(*creature.find(p));
    numbers.schema.game = creature.game();
    text.game_is_guess = false;
    return access<any_table>::make(numbers, std::move(text));
}

// What the game makes of the save.

/// C1 looks only in the digit slots, and the later games only in the letters.
inline bool looks_in_slot(game g, const file_name& name) { return is_digit(name.slot) == (g == game::c1); }

inline diagnostic wrong_kind_of_slot(game g, const file_name& name) {
    return make_warning(code::misnamed,
                        concat(lookup(games, g).title, " never looks in slot ", stem(name).substr(stem_length - 1)),
                        "save it under another slot: C1 has the slots 0-9, and the later games a-z");
}

inline diagnostic edit_left_out(part p) {
    return about(p, make_warning(code::data_dropped,
                                 concat("the edited ", to_string(p), " was not saved, and this file does not hold it"),
                                 "`since` has the same edit; to save it, load the creature again and pass that"));
}

inline diagnostic unwanted_part(const file_name& found) {
    return about(
        found.part,
        make_warning(code::missing_part,
                     concat("the creature has no ", to_string(found.part), ", but the game will give it this"),
                     "a save deletes nothing; to leave a part out, give it a table of zeros and a blank sprite"));
}

inline diagnostic hides_saved_file(part p) {
    return about(p, make_warning(code::misnamed,
                                 concat("the game will load this file, and not the ", to_string(p), " that was saved"),
                                 "it searches this folder before the one that was saved in; save here instead"));
}

struct saved_file {
    file_name name;
    fs::path path;
};

/// The game's search, over the files that were there before a save.
struct game_search {
    att::game game;
    fallback order;
    listing before;
    listing earlier{}; ///< of the folders that it searches before the one that is saved in
};

/// `present` lists the folder that is saved in. If that is one of several that the creature was loaded from, the others
/// count too.
inline game_search search_of(game g, listing present, const origin* loaded) {
    game_search search{g, loaded != nullptr ? loaded->order : fallback_of(g), std::move(present)};
    if (loaded == nullptr || !loaded->folders || loaded->folders->paths.size() < 2) return search;

    const std::vector<fs::path>& all = loaded->folders->paths;
    const auto own = std::find_if(all.begin(), all.end(), [&](const fs::path& path) {
        std::error_code ignored; // the dots, because MinGW fails on a path that ends in a slash
        return fs::equivalent(path / ".", search.before.folders[0] / ".", ignored);
    });
    if (own == all.end()) return search;
    search.before = list_folders(all, ".att").best_effort().value_or(search.before);
    search.earlier = list_folders(std::vector<fs::path>(all.begin(), own), ".att").best_effort().value_or(listing{});
    return search;
}

inline void warn_of_names(const std::vector<saved_file>& saved, const skeleton& creature, const game_search& search,
                          std::vector<diagnostic>& out) {
    std::vector<file_name> creatures; // listed only once a file turns out to be new
    for (const auto& [name, path] : saved) {
        std::optional<diagnostic> warning;
        if (!looks_in_slot(search.game, name)) {
            warning = wrong_kind_of_slot(search.game, name);
        } else if (is_loaded(search.game, name.part) && !search.before.path_of(name)) {
            if (creatures.empty()) {
                std::vector<file_name> names = search.before.names;
                for (const saved_file& each : saved) names.push_back(each.name);
                creatures = creatures_of_breeds(search.game, std::move(names));
            }
            warning = shadows(name, att::write(*creature.find(name.part)), search.game, creatures, search.before,
                              search.order);
        }
        if (warning) out.push_back(about(name.part, in_file(path, std::move(*warning))));
    }
}

/// Of equal names the game takes the earlier folder's, so that is the file which needed the save.
inline void warn_of_hidden_parts(const skeleton& creature, const appearance& look, const skeleton& since,
                                 const game_search& search, std::vector<diagnostic>& out) {
    for (const part p : creature.parts()) {
        const file_name name = look.table_name(p);
        const std::optional<fs::path> path = search.earlier.path_of(name);
        if (path && needs_saving(name, creature, since, search.earlier))
            out.push_back(in_file(*path, hides_saved_file(p)));
    }
}

/// A part that was erased, or that the search did not find under the old name, may have a file all the same.
inline void warn_of_absent_parts(const skeleton& creature, const appearance& look, const skeleton& since,
                                 const game_search& search, std::vector<diagnostic>& out) {
    for (const part p : skeletal_parts) {
        const file_name name = look.table_name(p);
        if (creature.find(p) != nullptr || !is_loaded(search.game, p) || !looks_in_slot(search.game, name)) continue;
        if (since.find(p) == nullptr && !was_loaded_for_another_name(creature, name)) continue;
        if (const std::optional<file_name> found = search.before.find(name, search.order))
            out.push_back(in_file(*search.before.path_of(*found), unwanted_part(*found)));
    }
}

inline result<std::vector<fs::path>> save_creature(const fs::path& folder, const skeleton& creature,
                                                   const appearance& look, const skeleton& since) {
    if (std::error_code why; fs::status(folder, why).type() == fs::file_type::not_found) return no_such_folder(folder);
    result<listing> present = list_folders({folder}, ".att");
    if (!present) return present.diagnostics();

    std::vector<saved_file> files;
    std::vector<std::pair<fs::path, any_table>> tables;
    std::vector<diagnostic> warnings;
    for (const part p : creature.parts()) {
        const file_name name = look.table_name(p);
        if (!is_possible(name)) return impossible_name(name);
        const fs::path path = present->path_of(name).value_or(folder / to_string(name));
        if (needs_saving(name, creature, since, *present)) {
            if (std::optional<diagnostic> fault = link_to_another_name(path, name)) return std::move(*fault);
            files.push_back({name, path});
            tables.emplace_back(path, table_to_save(creature, p));
        } else if (lacks_edit_of(since, name, *present)) {
            warnings.push_back(in_file(path, edit_left_out(p)));
        }
    }

    const origin* const loaded = origin::of(origin::of(creature) != nullptr ? creature : since);
    const game_search search = search_of(creature.game(), std::move(*present), loaded);
    const result<void> saved = replace_all(tables);
    if (!saved) return saved.diagnostics();
    append_diagnostics(warnings, saved);
    warn_of_names(files, creature, search, warnings);
    warn_of_hidden_parts(creature, look, since, search, warnings);
    warn_of_absent_parts(creature, look, since, search, warnings);

    std::vector<fs::path> paths;
    paths.reserve(files.size());
    for (saved_file& file : files) paths.push_back(std::move(file.path));
    return {std::move(paths), std::move(warnings)};
}

} // namespace att::detail
