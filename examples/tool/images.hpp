#pragma once

// The sprites that go with a folder of ATT files.

#include "commands.hpp"
#include "sprite.hpp"

#include <map>
#include <string_view>

namespace tool {

class images {
public:
    /// Lists the given folder, or else the Images folder beside `body_data`. Without either it finds no sprite.
    images(const fs::path& body_data, const settings& given);

    /// The sprite that the game would show for the name.
    std::optional<fs::path> find(const att::file_name& name, att::game game) const;

    /// The colours of palette.dta, if the folder has one.
    std::optional<palette> load_palette() const;

private:
    std::map<std::string_view, att::folder> by_extension_;
};

/// Fails unless the sprite has an image for each of a table's rows.
att::result<sprite> load_sprite(const fs::path& path, std::size_t rows);

} // namespace tool
