#include "shell.hpp"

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

std::string as_svg(const game_folder& game, const fs::path& file, std::vector<fs::path> options = {}) {
    options.insert(options.begin(), {"draw", file, "-o", game / "out.svg"});
    expect(att_tool(options), 0);
    const std::string svg = bytes_of(game / "out.svg");
    return svg.substr(svg.find("</title>"));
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
    expect(att_tool({"draw", game.data("b04s.att"), "-o", game.put("old/full.png", "old")}, full_disk), 1,
           {"cannot write"});
    CHECK(bytes_of(game / "old/full.png") == "old");
    CHECK(entries_in(game / "old") == 1);
#endif
    game.edit("c04s.att", "14 24 ", "14 16000000 ");
    expect(att_tool({"draw", game.data("b04s.att"), "-o", game / "out.png"}), 1, {"larger than 8192x4096"});
    fs::remove(game.data("c04s.att"));
    expect(att_tool({"draw", game.data("b04s.att"), "-o", game / "out.png"}), 1, {"[missing_part]"});
    CHECK_FALSE(fs::exists(game / "out.png"));
}

TEST_CASE("draw starts from a sprite, or from a name that only falls back") {
    const game_folder game;
    game.put_sprites("44t");
    const std::string from_sprite = as_svg(game, game / "Images/b44t.c16");
    CHECK(contains(from_sprite, "<image"));
    CHECK(as_svg(game, game.data("b45u.att")) == from_sprite);

    fs::create_directories(game / "new/breed");
    CHECK(as_svg(game, game / "new/breed/b44z.att", {"--base", game.root()}) == from_sprite);
    expect(att_tool({"draw", game / "Images/b44t.s16", "-o", game / "out.png"}), 1, {"only .c16"});
    expect(att_tool({"draw", game.data("b04a.att"), "-o", game / "out.png"}), 1, {"[missing_part]"});
    expect(att_tool({"draw", game.data("b04a.att"), "-o", game / "out.png", "--order", "nearest"}), 0);
}

TEST_CASE("draw takes a region from another breed") {
    const game_folder game;
    const fs::path samples = project_path("examples/data");
    const std::string long_legs = as_svg(game, samples / "b04s.att", {"--with", "legs=0t"});
    CHECK(long_legs == as_svg(game, samples / "b04t.att"));
    CHECK(long_legs != as_svg(game, samples / "b04s.att", {"--with", "arms=0t"}));

    game.put("Images/a14s.c16", squares(64, 0x001F));
    CHECK(drawn(game, game.data("b04s.att"), {"--with", "head=1s"}).colours.count(0x0000FF) == 1);
}

TEST_CASE("each pose starts from the one before") {
    const game_folder game;
    CHECK(as_svg(game, game.data("b04s.att"), {"--pose", "330000000000000", "--pose", "??2201122011100"}) ==
          as_svg(game, game.data("b04s.att"), {"--pose", "330000000000000", "--pose", "332201122011100"}));
}

TEST_CASE("draw shows a damaged creature, and exits 1") {
    const game_folder game;
    game.edit("c04s.att", " ", "");
    expect(att_tool({"draw", game.data("b04s.att"), "-o", game / "out.svg"}), 1,
           {"c04s.att:1:", "out.svg, with zeros for what is damaged\n"});
    CHECK(contains(bytes_of(game / "out.svg"), "</svg>"));
}

TEST_CASE("draw says when memory runs out, wherever it does, and keeps the old picture" *
          doctest::skip(!can_limit_memory())) {
    const game_folder game;
    const fs::path picture = game.put("out.png", "old");
    const auto limit = [](int megabytes) { return "ulimit -v " + std::to_string(1024 * megabytes) + "; "; };
    int least = 4;
    while (att_tool({"--version"}, limit(least)).status != 0) ++least;

    int refusals = 0;
    for (int megabytes = least + 2;; ++megabytes) {
        const finished run = att_tool({"draw", game.data("b04s.att"), "--scale", "6", "-o", picture}, limit(megabytes));
        if (run.status == 0) break;
        REQUIRE(contains(run.output, "not enough memory"));
        CHECK(bytes_of(picture) == "old");
        ++refusals;
    }
    CHECK(refusals > 0);
}

TEST_CASE("draw does not replace a picture that save would refuse") {
    const game_folder game;
    const fs::path picture = game.put("out.png", "old");
    fs::permissions(picture, fs::perms::owner_read);
    expect(att_tool({"draw", game.data("b04s.att"), "-o", picture}), 1, {"read-only"});
    fs::permissions(picture, fs::perms::owner_read | fs::perms::owner_write);
#ifndef _WIN32
    // Another user may write in the folder, but not to the file. Only root can become another user.
    const std::string as_nobody = "setpriv --reuid=65534 --regid=65534 --clear-groups ";
    fs::permissions(game.root(), fs::perms::all);
    if (att_tool({"show", game.data("b04s.att")}, as_nobody).status == 0)
        expect(att_tool({"draw", game.data("b04s.att"), "-o", picture}, as_nobody), 1, {"read-only"});
#endif
    CHECK(bytes_of(picture) == "old");
}
