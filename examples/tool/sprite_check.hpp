#pragma once

// Checks that a breed's sprites and ATTs go together: that none is forgotten, and that each sprite fits its table.

#include "install.hpp"
#include "sprite.hpp"

#include <map>
#include <set>
#include <vector>

namespace tool {

struct sprite_pairs {
    std::map<att::file_name, std::set<fs::path>> by_table; ///< for each ATT, the sprites that a creature shows with it
    std::map<att::file_name, fs::path> without_table;      ///< the folder's own sprites whose search finds no ATT
};

/// Tries each name that a sprite or an ATT has, and each sex and stage of each of the folder's own breeds. `host` is
/// the game that the folder is for.
sprite_pairs pair_sprites(install& game_files, std::optional<att::game> host);

/// A warning for each of the folder's breeds that has sprites, but none of the kind that its game shows.
std::vector<att::diagnostic> sprites_of_another_game(install& game_files, std::optional<att::game> host);

/// A warning for each sprite that is absent from a creature whose other sprites show that it is meant to be whole.
std::vector<att::diagnostic> forgotten_sprites(install& game_files, std::optional<att::game> host);

/// The same for ATTs, where the game would use another. Where it would find none, the creature's lint or
/// `sprite_pairs::without_table` tells.
std::vector<att::diagnostic> forgotten_tables(install& game_files);

/// At most one warning on what `load_sprite` gave. A sound sprite has whole sets of images, and each set goes through
/// the rows once. A head or an ear needs several sets.
std::vector<att::diagnostic> odd_image_count(att::game game, att::part part, const fs::path& path,
                                             const att::result<sprite>& images);

/// The same for each other sprite of the folder's own that the host would load, such as a blank ear without an ATT. One
/// that cannot be read gives its error.
std::vector<att::diagnostic> count_other_sprites(install& game_files, att::game host,
                                                 const std::set<fs::path>& counted_already);

/// Whether each image is blank, or has one pixel. A breed ships such a sprite for a part that it lacks.
bool shows_nothing(const sprite& images);

/// Whether any creature that loads both of these ATTs shows something for the part of the first.
bool is_ever_shown(const install& game_files, const att::file_name& table, const att::file_name& parent,
                   att::game game);

/// The warnings of `att::find_shadows`, with the install's sprites and order. For an ear or hair it leaves out each
/// breed that shows nothing there, both with those sprites and with the bases' alone. Fails if it cannot list those.
att::result<void> visible_shadows(const install& game_files, const att::folder& before, const att::folder& after,
                                  const std::vector<att::file_name>& breeds, att::game game);

/// `outside_image` and `floating`, for each image of the sprite against its row, and once for each joint. A point that
/// was never set is not held against the sprite.
std::vector<att::diagnostic> lint_against(const att::any_table& table, att::part part, const fs::path& sprite_path,
                                          const sprite& images);

} // namespace tool
