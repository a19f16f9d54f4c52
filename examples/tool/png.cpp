#include "scene.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <new>

namespace {

/// stb would abort where an allocation fails.
void* reallocate_or_throw(void* old, std::size_t size) {
    void* const memory = std::realloc(old, size);
    if (memory == nullptr) throw std::bad_alloc();
    return memory;
}

void* allocate_or_throw(std::size_t size) { return reallocate_or_throw(nullptr, size); }

} // namespace

#define STBIW_MALLOC allocate_or_throw
#define STBIW_REALLOC reallocate_or_throw
#define STBIW_FREE std::free
#define STB_IMAGE_WRITE_STATIC
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb_image_write.h>

namespace tool {
namespace {

void blend(colour& under, colour over, double cover) {
    const auto mix = [&](std::uint8_t a, std::uint8_t b) {
        return static_cast<std::uint8_t>(std::lround(a + (b - a) * cover));
    };
    under = {mix(under.red, over.red), mix(under.green, over.green), mix(under.blue, over.blue), 255};
}

void paint(bitmap& canvas, int scale, const stamp& s) {
    for (int y = 0; y < s.image.size.height * scale; ++y)
        for (int x = 0; x < s.image.size.width * scale; ++x)
            if (const colour c = s.image.at({x / scale, y / scale}); c.alpha > 0)
                canvas.at({s.origin.x * scale + x, s.origin.y * scale + y}) = c;
}

void paint(bitmap& canvas, int scale, const stroke& s) {
    const auto [left, right] = std::minmax(s.from.x, s.to.x);
    const auto [top, bottom] = std::minmax(s.from.y, s.to.y);
    const double dx = s.to.x - s.from.x;
    const double dy = s.to.y - s.from.y;
    for (int y = (top - s.radius) * scale; y < (bottom + s.radius + 1) * scale; ++y) {
        for (int x = (left - s.radius) * scale; x < (right + s.radius + 1) * scale; ++x) {
            const double px = (x + 0.5) / scale - (s.from.x + 0.5);
            const double py = (y + 0.5) / scale - (s.from.y + 0.5);
            const double along = std::clamp((px * dx + py * dy) / std::max(dx * dx + dy * dy, 1.0), 0.0, 1.0);
            const double inside = (s.radius - std::hypot(px - along * dx, py - along * dy)) * scale + 0.5;
            if (inside > 0) blend(canvas.at({x, y}), s.ink, std::min(inside, 1.0));
        }
    }
}

} // namespace

std::string encode_png(const bitmap& image) {
    // stbi_write_png would ignore a failed write, so the bytes come here first.
    const auto collect = [](void* out, void* bytes, int size) {
        static_cast<std::string*>(out)->append(static_cast<const char*>(bytes), static_cast<std::size_t>(size));
    };
    std::string png;
    stbi_write_png_to_func(collect, &png, image.size.width, image.size.height, sizeof(colour), image.pixels.data(), 0);
    return png;
}

std::string to_png(const scene& picture, int scale) {
    bitmap canvas{{picture.size.width * scale, picture.size.height * scale}, {}};
    canvas.pixels.assign(canvas.index_of({0, canvas.size.height}), scene::paper);
    for (const shape& any : picture.shapes) std::visit([&](const auto& s) { paint(canvas, scale, s); }, any);
    return encode_png(canvas);
}

} // namespace tool
