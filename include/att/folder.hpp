#pragma once

// A Body Data or Images folder as it really is: mixed letter case, stray files, most wanted names absent.

#include "fallback.hpp"
#include "file.hpp"
#include "skeleton.hpp"

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>
#include <vector>

namespace att {

class folder;

/// Lists the folder once and reads no file. With ".c16", ".s16" or ".spr" it lists sprites.
/// Of names that differ only in case, the lower-case one wins and the others are strays.
inline result<folder> open_folder(const std::filesystem::path& path, std::string_view extension = ".att");

/// A folder's listing at the time that it was opened. No member touches the disk.
class folder {
public:
    /// Sorted.
    const std::vector<file_name>& names() const& { return names_; }
    std::vector<file_name> names() const&& { return names_; }

    /// Every other entry of the folder, sorted.
    const std::vector<std::filesystem::path>& strays() const& { return strays_; }
    std::vector<std::filesystem::path> strays() const&& { return strays_; }

    /// The name that the game would load for `wanted`.
    std::optional<file_name> find(const file_name& wanted, fallback order) const {
        if (std::binary_search(names_.begin(), names_.end(), wanted)) return wanted;
        const auto by_part = [](const file_name& a, const file_name& b) { return a.part < b.part; };
        const auto [first, last] = std::equal_range(names_.begin(), names_.end(), wanted, by_part);
        return detail::first_reached(wanted, first, last, order);
    }

    /// The path of exactly this name, in the case that it has on disk.
    std::optional<std::filesystem::path> path_of(file_name name) const {
        name.slot = detail::to_lower(name.slot);
        const auto found = std::lower_bound(names_.begin(), names_.end(), name);
        if (found == names_.end() || *found != name) return std::nullopt;
        return paths_[static_cast<std::size_t>(found - names_.begin())];
    }

private:
    friend result<folder> open_folder(const std::filesystem::path& path, std::string_view extension);
    folder() = default;

    std::vector<file_name> names_;
    std::vector<std::filesystem::path> paths_; ///< one for each name
    std::vector<std::filesystem::path> strays_;
};

namespace detail {

/// The name of a file that follows the convention and has the extension, which is in lower case.
inline std::optional<file_name> name_of(const fs::directory_entry& entry, std::string_view extension) {
    const std::string text = lowered(utf8_of(entry.path().filename()));
    std::error_code ignored;
    if (text.size() < stem_length || text.substr(stem_length) != extension || !entry.is_regular_file(ignored))
        return std::nullopt;
    return parse_name(text).best_effort();
}

} // namespace detail

inline result<folder> open_folder(const std::filesystem::path& path, std::string_view extension) {
    using namespace detail;
    const std::string wanted = lowered(extension);
    if (!is_extension(wanted))
        return fault::bad_argument("the extension is ", quoted_text(extension), ", not .att, .spr, .s16 or .c16");

    folder listed;
    std::vector<std::pair<file_name, fs::path>> files;
    std::error_code problem;
    for (fs::directory_iterator entry(path, problem), end; !problem && entry != end; entry.increment(problem)) {
        if (const std::optional<file_name> name = name_of(*entry, wanted))
            files.emplace_back(*name, entry->path());
        else
            listed.strays_.push_back(entry->path());
    }
    if (problem)
        return in_file(path, make_error(code::io, "cannot list the folder: " + problem.message(),
                                        "give the path of a folder that you may read"));

    // Lower case follows upper case in ASCII, so among equal names the greatest path comes first.
    std::sort(files.begin(), files.end(), [](const auto& a, const auto& b) {
        return a.first != b.first ? a.first < b.first : a.second > b.second;
    });
    for (auto& [name, file] : files) {
        const bool repeats = !listed.names_.empty() && listed.names_.back() == name;
        if (!repeats) listed.names_.push_back(name);
        (repeats ? listed.strays_ : listed.paths_).push_back(std::move(file));
    }
    std::sort(listed.strays_.begin(), listed.strays_.end());
    return listed;
}

/// The creature that the game would build, with a search of its own for each part. Needs A to L; takes M and N,
/// and with 16 rows O to Q, if the search finds them. Passes on each file's diagnostics.
inline result<skeleton> load_skeleton(const folder& files, game g, const file_name& any_part_of_it, fallback order) {
    using namespace detail;
    if (!is_possible(any_part_of_it))
        return fault::bad_argument("the name ", stem(any_part_of_it), " has an impossible stage or slot");

    skeleton creature(g);
    std::vector<diagnostic> all;
    const auto pass_on = [&](const outcome& step) {
        all.insert(all.end(), step.diagnostics().begin(), step.diagnostics().end());
        return step.has_value();
    };
    for (const part p : is_tall(g) ? skeletal_parts : posed_parts) {
        file_name wanted = any_part_of_it;
        wanted.part = p;
        if (const std::optional<file_name> found = files.find(wanted, order)) {
            result<any_table> loaded = load(*files.path_of(*found), {g, p});
            if (pass_on(loaded)) pass_on(creature.set(p, std::move(*loaded)));
        } else if (is_essential(p)) {
            all.push_back(fault::missing_part(severity::error, p));
            all.back().message += concat(": the folder has no ", to_string(wanted), ", and nothing to fall back on");
        }
    }
    if (first_error(all) != nullptr) return all;
    return {std::move(creature), std::move(all)};
}

} // namespace att
