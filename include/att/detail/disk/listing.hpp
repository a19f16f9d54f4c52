#pragma once

// Sorts a folder's entries into the names that a game would load, and strays.

#include "../../fallback.hpp"
#include "paths.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <tuple>
#include <utility>
#include <vector>

namespace att::detail {

struct listing {
    std::vector<file_name> names; ///< sorted
    std::vector<fs::path> paths;  ///< one for each name
    std::vector<fs::path> strays; ///< sorted

    std::optional<file_name> find(const file_name& wanted, fallback order) const {
        if (std::binary_search(names.begin(), names.end(), wanted)) return wanted;
        const auto by_part = [](const file_name& a, const file_name& b) { return a.part < b.part; };
        const auto [first, last] = std::equal_range(names.begin(), names.end(), wanted, by_part);
        return first_reached(wanted, first, last, lookup(fallbacks, order).loops);
    }

    std::optional<fs::path> path_of(const file_name& name) const {
        const auto found = std::lower_bound(names.begin(), names.end(), name);
        if (found == names.end() || *found != name) return std::nullopt;
        return paths[static_cast<std::size_t>(found - names.begin())];
    }
};

/// The name of a file that follows the convention and has the extension, which is in lower case.
inline std::optional<file_name> name_of(const fs::directory_entry& entry, std::string_view extension) {
    const std::string text = lowered(to_utf8(entry.path().filename()));
    std::error_code ignored;
    if (text.size() < stem_length || text.substr(stem_length) != extension || !entry.is_regular_file(ignored))
        return std::nullopt;
    return parse_name(text).best_effort();
}

struct found_file {
    file_name name;
    std::size_t folder; ///< its place among those that were asked for
    fs::path path;

    /// Among equal names the winner comes first. Lower case follows upper case in ASCII, so the greater path wins.
    friend bool operator<(const found_file& a, const found_file& b) {
        return std::tie(a.name, a.folder, b.path) < std::tie(b.name, b.folder, a.path);
    }
};

inline result<listing> list_folders(const std::vector<fs::path>& paths, std::string_view extension) {
    const std::string wanted = lowered(extension);
    if (!is_extension(wanted))
        return bad_argument("the extension is ", quoted_text(extension), ", not .att, .spr, .s16 or .c16");

    listing listed;
    std::vector<found_file> found;
    for (std::size_t folder = 0; folder < paths.size(); ++folder) {
        std::error_code problem;
        for (fs::directory_iterator entry(paths[folder], problem), end; !problem && entry != end;
             entry.increment(problem)) {
            if (const std::optional<file_name> name = name_of(*entry, wanted))
                found.push_back({*name, folder, entry->path()});
            else
                listed.strays.push_back(entry->path());
        }
        if (problem)
            return in_file(paths[folder], make_error(code::io, "cannot list the folder: " + problem.message(),
                                                     "give the path of a folder that you may read"));
    }

    std::sort(found.begin(), found.end());
    for (auto& [name, folder, file] : found) {
        const bool repeats = !listed.names.empty() && listed.names.back() == name;
        if (!repeats) listed.names.push_back(name);
        (repeats ? listed.strays : listed.paths).push_back(std::move(file));
    }
    std::sort(listed.strays.begin(), listed.strays.end());
    return listed;
}

} // namespace att::detail
