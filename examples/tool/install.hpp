#pragma once

// A folder of ATT files as a game would see it: with its sprites, and with base games to fall back on.

#include "commands.hpp"

#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace tool {

class install {
public:
    /// Of sprites with one name the first of these wins: those in `sprite_folder`, in the given folder, among the ATTs,
    /// and in Images inside or beside `folder`. But for a Body Data, as in the game, Images comes before the ATTs' own.
    install(const fs::path& folder, const settings& given, const std::optional<fs::path>& sprite_folder = {});

    /// Starts from an ATT or a sprite, which need not exist.
    static install around(const fs::path& file, const settings& given);

    const fs::path& path() const { return path_; }
    const settings& given() const { return given_; }

    /// The folder's own ATTs; and those with the base game's.
    const att::folder& own() const { return own_; }
    const att::folder& tables() const { return tables_; }

    /// Those that `tables` lists: the folder itself, and then each base game's Body Data.
    const std::vector<fs::path>& table_folders() const { return table_folders_; }

    /// The game's kind of sprite, with the base game's.
    const att::folder& sprites(att::game game) const { return sprites_.at(att::sprite_extension(game)); }

    /// Each base game's Images.
    const std::vector<fs::path>& base_images() const { return base_images_; }

    /// Where it has looked for the folder's own sprites.
    const std::vector<fs::path>& sprite_folders() const { return sprite_folders_; }
    bool has_images() const { return sprite_folders_.size() > 1; }

    bool is_from_base(const fs::path& file) const;

    /// Not a base game's, nor one of the Images that belong to another Body Data.
    bool is_own_sprite(const fs::path& file) const;

    /// Those of the game's kind that will be installed: the own ones, and the base games'.
    std::vector<att::file_name> sprite_names(att::game game) const;

    /// The sprite that the game would show for the name.
    std::optional<fs::path> find_sprite(const att::file_name& name, att::game game) const;

    /// The sprites in or above a Body Data, where the game does not look, that Images lacks.
    std::vector<fs::path> misplaced_sprites() const;

    /// An error if the only sprites here are the Mac's.
    att::result<void> refuse_mac_sprites() const;

    att::fallback order(att::game game) const { return given_.order.value_or(att::fallback_of(game)); }

    /// The game that the files are meant to go into: the given one, or else the base's, or else the folder's.
    std::optional<att::game> host_game() const;

    /// The game that most of the creature's files are shaped for.
    std::optional<att::game> shaped_for(const att::file_name& name);

    /// The given game, or else the creature's. So one C2 file among its C3 files is an error, as it would be in the
    /// game.
    att::game game_of(const att::file_name& name);

    /// The diagnostics of a load for that game. If it is a guess, the help for hair of the other width says so first.
    std::vector<att::diagnostic> with_guess_admitted(std::vector<att::diagnostic> all, att::game game) const;

private:
    fs::path path_;
    settings given_;
    std::vector<fs::path> table_folders_, sprite_folders_, base_images_;
    std::set<fs::path> base_folders_;
    std::optional<fs::path> foreign_images_;
    att::folder own_, tables_;
    std::map<std::string_view, att::folder> sprites_;
    std::map<att::file_name, std::optional<att::game>> shapes_;
};

/// C3 and CV, whose heads have joints for ears and hair.
inline bool has_tall_rows(att::game game) { return att::schema{game}.rows() == att::c3::limb::rows(); }

/// The options for the games that read hair in the other width.
inline const char* games_of_other_hair(att::game guess) {
    return guess == att::game::cv ? "--game c3 for Creatures 3, or --game ds for Docking Station"
                                  : "--game cv for Creatures Village";
}

/// A to L, which every creature has.
inline bool is_essential(att::part part) { return att::has_part(att::game::c1, part); }

/// A table of zeros stands for a part that the breed lacks, so no command moves its points.
inline bool stands_for_no_part(const att::any_table& table) { return table == att::any_table(table.schema()); }

/// The parts whose files the game looks for.
inline auto loaded_parts(att::game game) { return att::parts_of(has_tall_rows(game) ? att::game::cv : att::game::c2); }

// What a folder argument means, for input and output alike. A folder that has a Body Data is a breed's or a game's, and
// the game sees only the ATTs in there.

/// The folder inside a game's or a breed's that holds its ATTs, if there is one.
std::optional<fs::path> body_data_in(const fs::path& game_folder);

bool is_body_data(const fs::path& folder);

/// Where the ATTs of that folder belong: its Body Data, or else the folder itself.
fs::path att_folder(const fs::path& path);

/// The same for the ATTs to make new ones from. While Body Data has none, those above it serve.
fs::path source_folder(const fs::path& path);

/// The ATTs of the folder itself, also those that no game would load.
std::vector<fs::path> att_files_at(const fs::path& folder);

/// The Images inside a folder of ATTs, beside it, or beside its link's target; but not another Body Data's.
std::optional<fs::path> own_images_of(const fs::path& folder);

/// "above Body Data" or "in Images", if the folder is such a place, where no game looks for ATTs.
std::optional<std::string> wrong_place_for_atts(const fs::path& folder);

} // namespace tool
