#include "install.hpp"

#include "messages.hpp"
#include "names.hpp"
#include "sprite.hpp"

#include <algorithm>
#include <system_error>
#include <vector>

namespace tool {
namespace {

/// In any letter case. The given spelling wins, and then that in lower case; only those two need no listing.
std::optional<fs::path> folder_in(const fs::path& parent, const fs::path& name) {
    const std::string wanted = lowered(name);
    for (const fs::path& usual : {parent / name, parent / wanted})
        if (is_folder(usual)) return usual;
    std::error_code problem;
    std::optional<fs::path> found;
    for (fs::directory_iterator entry(parent, problem), end; !problem && entry != end; entry.increment(problem))
        if (lowered(entry->path().filename()) == wanted && is_folder(entry->path()))
            found = std::max(found, std::optional(entry->path()));
    stop_at_disk_fault(parent, problem);
    return found;
}

std::optional<fs::path> images_in(const fs::path& game_folder) { return folder_in(game_folder, "Images"); }

} // namespace

std::optional<fs::path> body_data_in(const fs::path& game_folder) { return folder_in(game_folder, "Body Data"); }

bool is_body_data(const fs::path& folder) { return is_same_folder(att_folder(parent_of(folder)), folder); }

fs::path att_folder(const fs::path& path) { return path.empty() ? path : body_data_in(path).value_or(path); }

fs::path source_folder(const fs::path& path) {
    const fs::path below = att_folder(path);
    return below != path && att_files_at(below).empty() && !att_files_at(path).empty() ? path : below;
}

std::vector<fs::path> att_files_at(const fs::path& folder) { return att_files_in(take(att::open_folder(folder))); }

std::optional<fs::path> own_images_of(const fs::path& folder) {
    if (std::optional<fs::path> inside = images_in(folder)) return inside;
    for (const fs::path& above : {parent_of(folder), parent_of(key_of(folder))})
        if (const std::optional<fs::path> owner = body_data_in(above); !owner || is_same_folder(*owner, folder))
            if (std::optional<fs::path> beside = images_in(above)) return beside;
    return std::nullopt;
}

std::optional<std::string> wrong_place_for_atts(const fs::path& folder) {
    if (body_data_in(folder)) return "above Body Data";
    const std::optional<fs::path> images = images_in(parent_of(folder));
    return images && is_same_folder(*images, folder) ? std::optional<std::string>("in Images") : std::nullopt;
}

install::install(const fs::path& folder, const settings& given, const std::optional<fs::path>& sprite_folder)
    : path_(folder), given_(given), table_folders_{folder}, own_(take(att::open_folder(folder))), tables_(own_) {
    const std::optional<fs::path> own_images = given.images ? given.images : own_images_of(folder);
    if (!own_images) foreign_images_ = images_in(parent_of(folder));
    const std::optional<fs::path> images = own_images ? own_images : foreign_images_;
    const bool images_win = given.images || is_body_data(folder);
    if (sprite_folder) sprite_folders_.push_back(*sprite_folder);
    if (images && images_win) sprite_folders_.push_back(*images);
    sprite_folders_.push_back(folder);
    if (images && !images_win) sprite_folders_.push_back(*images);

    for (const fs::path& base : given.bases) {
        if (!body_data_in(base))
            fail(
                problem(base, att::code::io, "there is no Body Data folder in it", "--base takes a game's own folder"));
        base_folders_.insert(normal(table_folders_.emplace_back(*body_data_in(base))));
        if (const std::optional<fs::path> of_base = images_in(base))
            base_folders_.insert(normal(base_images_.emplace_back(*of_base)));
    }
    if (!given.bases.empty()) tables_ = take(att::open_folders(table_folders_));
    std::vector<fs::path> searched_for_sprites = sprite_folders_;
    searched_for_sprites.insert(searched_for_sprites.end(), base_images_.begin(), base_images_.end());
    for (const att::game game : {att::game::c1, att::game::c2, att::game::c3})
        sprites_.emplace(att::sprite_extension(game),
                         take(att::open_folders(searched_for_sprites, att::sprite_extension(game))));
}

install install::around(const fs::path& file, const settings& given) {
    const fs::path folder = folder_of(file);
    if (is_att(file) || !take(att::open_folder(folder)).names().empty())
        return {folder, given, is_att(file) ? std::nullopt : std::optional(folder)};
    return {body_data_in(parent_of(folder)).value_or(folder), given, folder};
}

bool install::is_from_base(const fs::path& file) const {
    return file.parent_path() != path_ && base_folders_.count(normal(file.parent_path())) > 0;
}

bool install::is_own_sprite(const fs::path& file) const {
    return !is_from_base(file) && file.parent_path() != foreign_images_;
}

std::vector<att::file_name> install::sprite_names(att::game game) const {
    std::vector<att::file_name> names;
    for (const att::file_name& name : sprites(game).names())
        if (sprites(game).path_of(name)->parent_path() != foreign_images_) names.push_back(name);
    return names;
}

std::optional<fs::path> install::find_sprite(const att::file_name& name, att::game game) const {
    const std::optional<att::file_name> found = sprites(game).find(name, order(game));
    return found ? sprites(game).path_of(*found) : std::nullopt;
}

std::vector<fs::path> install::misplaced_sprites() const {
    std::vector<fs::path> misplaced;
    if (!is_body_data(path_)) return misplaced;
    for (const auto& [extension, all] : sprites_) {
        for (const fs::path& folder : {path_, parent_of(path_)}) {
            std::error_code refusal;
            const fs::directory_iterator entries(folder, refusal);
            stop_at_disk_fault(folder, refusal);
            if (refusal) continue; // a folder may be entered but not listed
            const att::folder listed = take(att::open_folder(folder, extension));
            for (const att::file_name& name : listed.names()) {
                const std::optional<fs::path> first = all.path_of(name);
                if (!first || !has_images() || !is_same_folder(folder_of(*first), sprite_folders_[0]))
                    misplaced.push_back(*listed.path_of(name));
            }
        }
    }
    return misplaced;
}

att::result<void> install::refuse_mac_sprites() const {
    for (const auto& [extension, folder] : sprites_)
        if (!folder.names().empty()) return {};
    for (const fs::path& stray : sprites(att::game::c3).strays())
        if (is_mac_sprite(stray)) return in_file(stray, mac_sprite_refusal());
    return {};
}

std::optional<att::game> install::host_game() const {
    if (given_.game) return given_.game;
    for (const fs::path& base : given_.bases)
        if (const std::optional<att::game> of_base = att::game_of(take(att::open_folder(*body_data_in(base)))))
            return of_base;
    return att::game_of(own_);
}

std::optional<att::game> install::shaped_for(const att::file_name& name) {
    if (const std::optional<att::game> named = att::hint_of(name).game) return named;
    const auto [entry, is_new] = shapes_.try_emplace(creature_of(name));
    if (!is_new) return entry->second;

    std::vector<att::file_name> own;
    for (const att::part part : att::parts_of(att::game::cv)) own.push_back(with_part(name, part));
    // The hair tells C3 from CV, also if another stage or sex of the breed lends it.
    const att::file_name hair = with_part(name, att::part::hair);
    if (const auto lent = tables_.find(hair, order(att::game::c3)); lent && breed_of(*lent) == breed_of(name))
        std::replace(own.begin(), own.end(), hair, *lent);
    entry->second = att::game_of(tables_, own);
    if (entry->second) return entry->second;

    std::vector<att::file_name> borrowed;
    for (const att::file_name& wanted : own)
        if (const std::optional<att::file_name> found = tables_.find(wanted, order(att::game::c3)))
            borrowed.push_back(*found);
    return entry->second = att::game_of(tables_, borrowed);
}

att::game install::game_of(const att::file_name& name) {
    return given_.game ? *given_.game : shaped_for(name).value_or(att::game::c3);
}

std::vector<att::diagnostic> install::with_guess_admitted(std::vector<att::diagnostic> all, att::game game) const {
    for (att::diagnostic& d : all)
        if (!given_.game && has_tall_rows(game) && d.code == att::code::wrong_schema && d.part == att::part::hair)
            d.help = word(game) + " is a guess; give " + games_of_other_hair(game) + "; otherwise " + d.help;
    return all;
}

} // namespace tool
