#pragma once

// Small questions about the names of files.

#include "commands.hpp"
#include "paths.hpp"

#include <algorithm>
#include <iterator>
#include <set>
#include <string>
#include <vector>

namespace tool {

/// The same creature's file for another part.
inline att::file_name with_part(att::file_name name, att::part part) {
    name.part = part;
    return name;
}

/// Stands for all the files that differ from `name` only in their part.
inline att::file_name creature_of(const att::file_name& name) { return with_part(name, att::part::body); }

inline att::breed breed_of(const att::file_name& name) { return {name.genus, name.slot}; }

/// In every game a creature has one of two sexes, and lives through the stages 0-6. These are all the creatures of the
/// breeds that have one of the names.
inline std::set<att::file_name> creatures_of_breeds(const std::vector<att::file_name>& names) {
    std::set<att::file_name> creatures;
    for (const att::file_name& name : names) {
        if (creatures.count({att::part::body, name.genus, att::sex::male, 0, name.slot}) > 0) continue;
        for (const att::sex sex : {att::sex::male, att::sex::female})
            for (int stage = 0; stage <= 6; ++stage)
                creatures.insert({att::part::body, name.genus, sex, stage, name.slot});
    }
    return creatures;
}

/// The name of the ATT that a diagnostic is about. It must have one.
inline att::file_name name_in(const att::diagnostic& d) {
    return *att::parse_name(fs::u8path(d.file).filename().u8string());
}

/// For comparing with a name in ASCII: lower case, and '?' for any other character.
inline std::string lowered(const fs::path& path) {
    std::string text;
    for (const auto c : path.native())
        text += static_cast<unsigned>(c) > 0x7F ? '?' : static_cast<char>(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
    return text;
}

inline bool is_att(const fs::path& path) { return lowered(path.extension()) == ".att"; }

/// Of a stray: one that ends in .att and is not hidden, as the `._` files from a Mac are.
inline bool is_loose_att(const fs::path& path) { return is_att(path) && lowered(path.filename())[0] != '.'; }

/// Also those that no game would load.
inline std::vector<fs::path> att_files_in(const att::folder& folder) {
    std::vector<fs::path> files;
    for (const att::file_name& name : folder.names()) files.push_back(folder.path_of(name).value());
    std::copy_if(folder.strays().begin(), folder.strays().end(), std::back_inserter(files), is_loose_att);
    return files;
}

inline bool is_picture(const fs::path& path) {
    return lowered(path.extension()) == ".png" || lowered(path.extension()) == ".svg";
}

inline bool is_sprite(const fs::path& path) {
    const std::string extension = lowered(path.extension());
    return extension == ".spr" || extension == ".s16" || extension == ".c16";
}

inline bool is_mac_sprite(const fs::path& path) {
    return lowered(path.extension()) == ".m16" || lowered(path.extension()) == ".n16";
}

} // namespace tool
