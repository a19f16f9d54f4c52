#pragma once

// Places and sizes on an image, in pixels.

#include "detail/data/compiler.hpp"

namespace att {

/// A place on an image: (0, 0) is its top left, x runs right and y runs down.
struct point {
    int x = 0;
    int y = 0;

    friend constexpr bool operator==(point a, point b) { return a.x == b.x && a.y == b.y; }
    friend constexpr bool operator!=(point a, point b) { return !(a == b); }
    friend constexpr point operator+(point a, point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr point operator-(point a, point b) { return {a.x - b.x, a.y - b.y}; }
    constexpr point& operator+=(point by) { return *this = *this + by; }
    constexpr point& operator-=(point by) { return *this = *this - by; }
};

struct image_size {
    int width = 0;
    int height = 0;
};

} // namespace att
