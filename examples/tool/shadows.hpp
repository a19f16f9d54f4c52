#pragma once

// New ATTs that take over other creatures' searches, and the commands that give those creatures their points back.

#include "install.hpp"
#include "messages.hpp"

#include <cstddef>
#include <string>
#include <vector>

namespace tool {

/// A change to the ATTs that a game searches.
struct change {
    const install& place; ///< where the new files go, and where the commands will run
    const att::folder& before;
    const att::folder& after;
    std::vector<att::file_name> breeds; ///< any of the names of each breed that counts
    att::game game;
};

/// `att::find_shadows`, with a help for breed makers.
std::vector<att::diagnostic> shadows_of(const change& made);

/// The `copy` commands that mend those warnings, one on each line, after a line that introduces them.
std::string mending_commands(const change& made, const std::vector<att::diagnostic>& shadows, ration& limit,
                             std::size_t most);

} // namespace tool
