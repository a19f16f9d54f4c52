#pragma once

// A Body Data or Images folder as it really is: mixed letter case, stray files, most wanted names absent.

#include "detail/disk/listing.hpp"
#include "detail/disk/load_parts.hpp"
#include "fallback.hpp"
#include "file.hpp"
#include "skeleton.hpp"

#include <filesystem>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

namespace att {

/// A folder's listing at the time that it was opened. No member touches the disk.
class folder {
public:
    /// Sorted.
    const std::vector<file_name>& names() const& { return listed_.names; }
    std::vector<file_name> names() const&& { return listed_.names; }

    /// Every other entry of the folder, sorted.
    const std::vector<std::filesystem::path>& strays() const& { return listed_.strays; }
    std::vector<std::filesystem::path> strays() const&& { return listed_.strays; }

    /// The name that the game would load for `wanted`.
    std::optional<file_name> find(const file_name& wanted, fallback order) const { return listed_.find(wanted, order); }

    /// The path of exactly this name, in the case that it has on disk.
    std::optional<std::filesystem::path> path_of(file_name name) const { return listed_.path_of(name); }

private:
    friend result<folder> open_folder(const std::filesystem::path& path, std::string_view extension);
    explicit folder(detail::listing listed) : listed_(std::move(listed)) {}

    detail::listing listed_;
};

/// Lists the folder once and reads no file. With ".c16", ".s16" or ".spr" it lists sprites.
/// Of names that differ only in case, the lower-case one wins and the others are strays.
inline result<folder> open_folder(const std::filesystem::path& path, std::string_view extension = ".att") {
    result<detail::listing> listed = detail::list_folder(path, extension);
    if (!listed) return listed.diagnostics();
    return folder(std::move(*listed));
}

/// The creature that the game would build, with a search of its own for each part. Needs A to L; takes M and N,
/// and with 16 rows O to Q, if the search finds them. Passes on each file's diagnostics.
inline result<skeleton> load_skeleton(const folder& files, game g, const file_name& any_part_of_it, fallback order) {
    return detail::load_parts(files, g, any_part_of_it, order);
}

} // namespace att
