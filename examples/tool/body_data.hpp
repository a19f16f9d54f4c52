#pragma once

// A folder of ATT files, seen as creatures.

#include "commands.hpp"

#include <map>
#include <string>
#include <vector>

namespace tool {

att::fallback search_order(att::game game);

/// The same creature's file for another part.
att::file_name with_part(att::file_name name, att::part part);

/// Stands for all the files that differ from `name` only in their part.
inline att::file_name creature_of(const att::file_name& name) { return with_part(name, att::part::body); }

inline fs::path folder_of(const fs::path& file) { return file.has_parent_path() ? file.parent_path() : "."; }

/// UTF-8, with its ASCII letters in lower case.
std::string lowered(const fs::path& path);

/// The name of a file that must exist and follow the convention.
att::file_name name_of(const fs::path& file);

class body_data {
public:
    body_data(att::folder files, const settings& given) : files_(std::move(files)), given_game_(given.game) {}

    const att::folder& files() const { return files_; }

    /// The .att files that no game would load, because of their names.
    std::vector<fs::path> misnamed() const;

    /// The given game; or else the one that most of the creature's files are shaped for. So one C2 file among C3
    /// files is an error, as it would be in the game.
    att::game game_of(const att::file_name& name);

    /// Reads one of `files().names()` for its creature's game.
    att::result<att::any_table> load(const att::file_name& name);

private:
    att::game vote(const att::file_name& creature) const;

    att::folder files_;
    std::optional<att::game> given_game_;
    std::map<att::file_name, att::game> games_;
};

} // namespace tool
