#pragma once

// A picture as a list of things to draw, and the two formats that it can be written in.

#include "sprite.hpp"

#include <att/name.hpp>

#include <string>
#include <variant>
#include <vector>

namespace tool {

/// A line with round ends through the centres of two pixels; a disc if they are the same.
struct stroke {
    att::point from, to;
    int radius = 1;
    colour ink;
};

struct stamp {
    att::point origin;
    bitmap image;
};

using shape = std::variant<stroke, stamp>;

/// In the creature's pixels. Every shape lies inside it.
struct scene {
    static constexpr colour paper{244, 241, 234, 255};

    att::image_size size;
    std::vector<shape> shapes; ///< back to front
};

std::string encode_png(const bitmap& image);
std::string to_png(const scene& picture, int scale);

/// The title is made from the parsed name, so no text of the user's reaches the markup.
std::string to_svg(const scene& picture, int scale, const att::file_name& creature);

} // namespace tool
