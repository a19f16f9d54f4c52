#pragma once

// Sprites and their palette, from files.

#include "commands.hpp"
#include "sprite.hpp"

#include <cstddef>
#include <optional>

namespace tool {

/// Fails unless the sprite has an image for each of a table's rows. One that has too few is still the best effort.
att::result<sprite> load_sprite(const fs::path& path, std::size_t rows);

/// False also if either cannot be read.
bool have_same_bytes(const fs::path& a, const fs::path& b);

/// The colours of palette.dta, if there is one among the sprites.
std::optional<palette> load_palette(const att::folder& sprites);

palette grey_palette();

} // namespace tool
