#pragma once

// Lays a creature out in its poses.

#include "commands.hpp"
#include "scene.hpp"

#include <map>

namespace tool {

struct skin {
    std::map<att::part, sprite> sprites; ///< a part without one is drawn as a stick
    palette colours;
};

/// The poses side by side, standing on one line. Refuses a picture that would be too large.
scene compose(const att::skeleton& creature, const skin& look, const drawing& job);

} // namespace tool
