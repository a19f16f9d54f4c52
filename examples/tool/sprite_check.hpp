#pragma once

// Checks each sprite against the table that the game would give it.

#include "install.hpp"
#include "sprite.hpp"

#include <map>
#include <set>
#include <vector>

namespace tool {

/// For each ATT, the sprites that some creature shows with it: those whose search finds the ATT, and the one that a
/// search for its own name finds.
std::map<att::file_name, std::set<fs::path>> pair_sprites(install& game_files);

/// `outside_image` and `floating`, each naming the sprite.
std::vector<att::diagnostic> lint_against(const att::any_table& table, att::part part, const fs::path& sprite_path,
                                          const sprite& images);

} // namespace tool
