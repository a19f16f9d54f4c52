#include "checks.hpp"
#include "sprites.hpp"

#include <sprite.hpp>

using tool::sprite_kind;

namespace {

/// The last image's pixels, or the error.
std::string decoded(const std::string& bytes, sprite_kind kind = sprite_kind::s16_or_c16) {
    const auto sprite = tool::sprite::parse(bytes, kind);
    if (!sprite) return sprite.error().message;
    const tool::palette colours = *tool::parse_palette(packed(1, {9, 9, 9, 63, 0, 21}) + std::string(762, '\0'));
    std::string out;
    for (const tool::colour c : sprite->image(sprite->sizes().size() - 1, colours).pixels)
        out += c.alpha == 0
                   ? "- "
                   : std::to_string(c.red) + "," + std::to_string(c.green) + "," + std::to_string(c.blue) + " ";
    return out;
}

} // namespace

TEST_CASE("an SPR takes its colours from the palette, and index 0 is transparent") {
    CHECK(decoded(spr_file(2, 3, 1, {0, 1, 2}), sprite_kind::spr) == "- 255,0,85 0,0,0 ");
    CHECK_FALSE(tool::parse_palette(std::string(767, '\0')).has_value());
}

TEST_CASE("an S16 is RGB555 or RGB565") {
    CHECK(decoded(s16_file(0, 1, 2, 2, {0x7C00, 0x03E0, 0x001F, 0})) == "255,0,0 0,255,0 0,0,255 - ");
    CHECK(decoded(s16_file(1, 2, 2, 2, {0xF800, 0x07E0, 0x001F, 0})) == "255,0,0 0,255,0 0,0,255 - ");
}

TEST_CASE("a C16 is runs, in which black is a colour") {
    CHECK(decoded(s16_file(3, 2, 4, 2, {2, 5, 0xF800, 0, 0})) == repeated("- 255,0,0 0,0,0 - ", 2));
    CHECK(decoded(s16_file(2, 1, 1, 1, {3, 0x03E0, 0})) == "0,255,0 ");
}

TEST_CASE("a Mac sprite is refused as one") {
    for (const std::size_t flags : {0x01000000U, 0x03000000U})
        CHECK(contains(decoded(packed(4, {flags, 0})), "Mac sprite"));
}

TEST_CASE("a file that is cut off anywhere is refused") {
    for (const auto& [bytes, kind] : {std::pair{spr_file(2, 2, 1, {1, 1}), sprite_kind::spr},
                                      {s16_file(1, 2, 2, 1, {1, 1}), sprite_kind::s16_or_c16},
                                      {squares(2), sprite_kind::s16_or_c16}}) {
        CHECK(tool::sprite::parse(bytes, kind).has_value());
        for (std::size_t size = 0; size < bytes.size(); ++size)
            CHECK(contains(decoded(bytes.substr(0, size), kind), "runs past the end of the file"));
    }
}

TEST_CASE("a lying flag, count, offset, size or run is refused") {
    const auto patched = [](std::size_t at, const std::string& with) {
        return decoded(s16_file(3, 1, 2, 2, {5, 1, 1, 0}).replace(at, with.size(), with));
    };
    CHECK(contains(patched(0, "RIFF"), "does not start like"));
    CHECK(contains(patched(4, packed(2, {65535})), "list of 65535 images"));
    CHECK(contains(patched(6, packed(4, {0xFFFFFFFF})), "image 0 runs past the end"));
    CHECK(contains(patched(14, packed(4, {2})), "points into the header"));
    CHECK(contains(patched(10, packed(2, {65535, 65535})), "claims 65535x65535"));
    CHECK(contains(patched(10, packed(2, {1})), "longer than its width"));
    CHECK(contains(decoded(s16_file(3, 1, 2, 1, std::vector<std::size_t>(99, 1))), "longer than its width"));
    CHECK(contains(decoded(s16_file(3, 65, 1024, 1024, {0})), "pixels in all"));
}
