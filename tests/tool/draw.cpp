#include "shell.hpp"
#include "sprites.hpp"

#include <stb_image.h>

#include <set>

namespace {

struct picture {
    int width = 0;
    int height = 0;
    std::set<unsigned> colours; ///< 0xRRGGBB
};

picture drawn(const game_folder& game, const fs::path& file, std::vector<fs::path> options = {}) {
    options.insert(options.begin(), {"draw", file, "-o", game / "out.png"});
    expect(att_tool(options), 0);
    const std::string text = bytes_of(game / "out.png");
    const std::vector<stbi_uc> bytes(text.begin(), text.end());

    picture found;
    stbi_uc* const pixels =
        stbi_load_from_memory(bytes.data(), static_cast<int>(bytes.size()), &found.width, &found.height, nullptr, 3);
    REQUIRE(pixels != nullptr);
    for (int i = 0; i < 3 * found.width * found.height; i += 3)
        found.colours.insert(pixels[i] * 0x10000U + pixels[i + 1] * 0x100U + pixels[i + 2]);
    stbi_image_free(pixels);
    return found;
}

constexpr unsigned joint_colour = 0xD62839;
constexpr unsigned stick_head_colour = 0xECBE78;

} // namespace

TEST_CASE("draw makes a stick figure in four facings, or in a pose, at a scale") {
    const game_folder game;
    const picture four = drawn(game, game.data("e04s.att"));
    CHECK(four.colours.count(joint_colour) == 1);
    CHECK(four.colours.count(stick_head_colour) == 1);

    const picture one = drawn(game, game.data("e04s.att"), {"--pose", "1XXXXXXXXXXXXXX", "--scale", "1"});
    CHECK(four.width > 3 * 4 * one.width);
    CHECK(drawn(game, game.data("e04s.att"), {"--pose", "1XXXXXXXXXXXXXX", "--scale", "2"}).height == 2 * one.height);
}

TEST_CASE("the README's picture is what draw makes of the sample") {
    const game_folder game;
    expect(att_tool({"draw", game.data("b04s.att"), "--scale", "2", "-o", game / "out.SVG"}), 0);
    CHECK(bytes_of(game / "out.SVG") == bytes_of(project_path("examples/sample.svg")));
}

TEST_CASE("draw uses the sprites that the game's search finds") {
    const game_folder game;
    game.put("Images/a00a.c16", squares(64, 0xF800));
    game.put("Images/a05s.c16", squares(64, 0x001F));
    const picture png = drawn(game, game.data("b04s.att"));
    CHECK(png.colours.count(0xFF0000) == 1);
    CHECK(png.colours.count(0x0000FF) + png.colours.count(stick_head_colour) == 0);

    expect(att_tool({"draw", game.data("b04s.att"), "-o", game / "out.svg"}), 0);
    CHECK(contains(bytes_of(game / "out.svg"), "href='data:image/png,%89%50%4E%47"));
}

TEST_CASE("draw colours a C1 creature from palette.dta") {
    const game_folder game;
    expect(att_tool({"convert", game.data(), "--to", "c1", "--slot", "0", "-o", game / "Body data 1"}), 0);
    game.put("Images/A040.SPR", spr_file(26, 2, 2, {1, 1, 1, 1}));
    CHECK(drawn(game, game / "Body data 1/b040.att").colours.count(0x010101) == 1);
    game.put("Images/PALETTE.DTA", packed(1, {0, 0, 0, 0, 63, 0}) + std::string(762, '\0'));
    CHECK(drawn(game, game / "Body data 1/b040.att").colours.count(0x00FF00) == 1);
}

TEST_CASE("draw refuses a huge picture and half a creature, and reports a failed write") {
    const game_folder game;
    expect(att_tool({"draw", game.data("b04s.att"), "-o", game / "no/out.png"}), 1, {"out.png: error: cannot write"});
#ifndef _WIN32
    expect(att_tool({"draw", game.data("b04s.att"), "-o", game / "full.png"}, full_disk), 1, {"cannot write"});
#endif
    game.edit("c04s.att", "14 24 ", "14 16000000 ");
    expect(att_tool({"draw", game.data("b04s.att"), "-o", game / "out.png"}), 1, {"larger than 8192x4096"});
    fs::remove(game.data("c04s.att"));
    expect(att_tool({"draw", game.data("b04s.att"), "-o", game / "out.png"}), 1, {"[missing_part]"});
    CHECK_FALSE(fs::exists(game / "out.png"));
}
