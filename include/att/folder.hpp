#pragma once

// A Body Data or Images folder as it really is: mixed letter case, stray files, most wanted names absent.

#include "appearance.hpp"
#include "detail/data/compiler.hpp"
#include "detail/disk/listing.hpp"
#include "detail/disk/save_creature.hpp"
#include "detail/disk/shadows.hpp"
#include "fallback.hpp"
#include "file.hpp"
#include "skeleton.hpp"

#include <filesystem>
#include <memory>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

namespace att {

class folder;

/// Lists the folders as one, as Docking Station does with C3's, and reads no file. With ".c16", ".s16" or ".spr" it
/// lists sprites. Of equal names the earlier folder's wins, and then the lower-case one; the others are strays.
inline result<folder> open_folders(const std::vector<std::filesystem::path>& paths,
                                   std::string_view extension = ".att");

/// The listing of a folder, or of several as one, at the time that it was opened. No member touches the disk.
class folder {
public:
    /// Sorted.
    const std::vector<file_name>& names() const& ATT_LIFETIMEBOUND { return listed_.names; }
    std::vector<file_name> names() const&& { return listed_.names; }

    /// Every other entry, sorted.
    const std::vector<std::filesystem::path>& strays() const& ATT_LIFETIMEBOUND { return listed_.strays; }
    std::vector<std::filesystem::path> strays() const&& { return listed_.strays; }

    /// The name that the game would load for `wanted`.
    std::optional<file_name> find(const file_name& wanted, fallback order) const { return listed_.find(wanted, order); }

    /// The path of exactly this name, in the case that it has on disk.
    std::optional<std::filesystem::path> path_of(file_name name) const { return listed_.path_of(name); }

private:
    friend result<folder> open_folders(const std::vector<std::filesystem::path>& paths, std::string_view extension);
    friend std::optional<game> game_of(const folder& files, const std::vector<file_name>& among);
    friend std::vector<diagnostic> lint(const folder& files);
    friend result<skeleton> load_skeleton(const folder& files, game g, const appearance& look, fallback order);
    friend std::vector<diagnostic> find_shadows(const folder& before, const folder& after,
                                                const std::vector<file_name>& breeds, game g, fallback order,
                                                const std::vector<file_name>& sprites);

    explicit folder(detail::listing listed) : listed_(std::move(listed)) {}

    detail::listing listed_;
};

inline result<folder> open_folders(const std::vector<std::filesystem::path>& paths, std::string_view extension) {
    result<detail::listing> listed = detail::list_folders(paths, extension);
    if (!listed) return listed.error();
    return folder(std::move(*listed));
}

/// The same for one folder.
inline result<folder> open_folder(const std::filesystem::path& path, std::string_view extension = ".att") {
    return open_folders({path}, extension);
}

/// The game that most of these files of the folder are named and shaped for. Between C3 and CV, each breed has one
/// vote, so the guess can be wrong where a folder mixes the two. It reads each file; empty if none reads.
inline std::optional<game> game_of(const folder& files, const std::vector<file_name>& among) {
    return detail::vote(files.listed_, among);
}

/// The same among all of its files.
inline std::optional<game> game_of(const folder& files) { return game_of(files, files.names()); }

/// `misnamed`, for each stray that looks meant as an ATT, with the name that was probably meant. A listing of sprites
/// gives nothing, because every ATT is a stray there.
inline std::vector<diagnostic> lint(const folder& files) {
    std::vector<diagnostic> found;
    if (!files.listed_.is_of_atts) return found;
    for (const std::filesystem::path& stray : files.strays())
        if (const std::optional<diagnostic> d = detail::misnamed(files.listed_, stray)) found.push_back(*d);
    return found;
}

/// `read_skeleton` on the folder's files. A diagnostic's `file` is the whole path.
inline result<skeleton> load_skeleton(const folder& files, game g, const appearance& look, fallback order) {
    std::vector<file_name> found; // a folder is sorted, and so quicker to search than `read_skeleton` can be
    for (const part p : detail::skeletal_parts)
        if (const std::optional<file_name> name = files.find(look.table_name(p), order)) found.push_back(*name);

    const auto text_of = [&](const file_name& name) { return detail::read_file(*files.path_of(name)); };
    result<skeleton> creature = read_skeleton(found, text_of, g, look, order);
    if (!creature.best_effort()) return creature;

    std::vector<diagnostic> all = creature.diagnostics();
    for (diagnostic& d : all)
        for (const file_name& name : found)
            if (d.file == to_string(name)) d.file = detail::to_utf8(*files.path_of(name));

    skeleton loaded = *std::move(creature).best_effort();
    const auto folders = std::make_shared<detail::loaded_folders>(files.listed_.folders);
    detail::origin::record(loaded, {look, order, folders});
    return {std::move(loaded), std::move(all)};
}

/// The same for a creature of one breed.
inline result<skeleton> load_skeleton(const folder& files, game g, const file_name& any_part_of_it, fallback order) {
    return load_skeleton(files, g, appearance(any_part_of_it), order);
}

/// The parts of `now` whose text differs from that in `since`, or which `since` lacks, in the order of their letters.
/// Unlike `==`, this sees an edit of the notes or the formatting.
inline std::vector<part> changed_parts(const skeleton& now, const skeleton& since) {
    std::vector<part> changed;
    for (const part p : now.parts())
        if (detail::has_changed(p, now, since)) changed.push_back(p);
    return changed;
}

/// Compares two listings of ATTs. It gives `shadows` once for each name that only `after` has, if a creature now loads
/// that file in place of one with other points. It tries both sexes and stages 0-6 of each breed that has one of the
/// names in `breeds`. A creature of the new file's own breed does not count if it shared that file's old one, or if its
/// search among the `sprites`, which may be in any order, gives one of that breed and of the new file's stage. For an
/// ear or hair, one of another breed counts if its search among the `sprites` ends in the new file's breed, even if it
/// had no file, or a third breed's with the same points. An unreadable file gives `io` in place of `shadows`.
inline std::vector<diagnostic> find_shadows(const folder& before, const folder& after,
                                            const std::vector<file_name>& breeds, game g, fallback order,
                                            const std::vector<file_name>& sprites = {}) {
    return detail::shadows_between(before.listed_, after.listed_, breeds, g, order, sprites);
}

/// Saves the parts that have changed `since` the creature was last loaded or saved, as `save_all` does. Each gets the
/// name that `look` wants, so a part that fell back on another breed becomes this breed's own file. If `since` was
/// loaded with another name for a part, this is a "save as": the part is saved unless its file already holds its text.
///
/// It replaces a file of that name in any letter case, deletes nothing, and gives the paths that it wrote. Then it
/// searches for every part as the game would, and warns unless it finds that part's points in a sound file. It also
/// passes on what a load of each of those files says, and what `find_shadows` says of the new ones. What the
/// disk does not let it check gives one `io` warning.
inline result<std::vector<std::filesystem::path>> save_skeleton(const std::filesystem::path& folder_path,
                                                                const skeleton& creature, const appearance& look,
                                                                const skeleton& since) {
    return detail::save_creature(folder_path, creature, look, since);
}

/// The same for every part that the creature has.
inline result<std::vector<std::filesystem::path>> save_skeleton(const std::filesystem::path& folder_path,
                                                                const skeleton& creature, const appearance& look) {
    return save_skeleton(folder_path, creature, look, skeleton(creature.game()));
}

} // namespace att
