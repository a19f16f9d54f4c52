#pragma once

// A stick figure, for the parts that have no sprite.

#include "scene.hpp"

#include <att/att.hpp>

#include <vector>

namespace tool {

/// The strokes for one placed part. An ATT has only joints, so the thicknesses are a guess from the body's length.
std::vector<stroke> sticks_for(const att::skeleton& creature, const att::figure& figure,
                               const att::placed_part& placed);

} // namespace tool
