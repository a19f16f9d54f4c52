#include "shell.hpp"
#include "sprites.hpp"

TEST_CASE("check passes the sample files") {
    expect(att_tool({"check", "--strict", project_path("examples/data")}), 0, {"18 files: 0 errors, 0 warnings\n"});
}

TEST_CASE("check finds a typing mistake by the twin and by the sprite") {
    const game_folder game;
    game.put("Images/C04A.C16", squares(40));
    game.edit("c04s.att", "6 26 ", "6 250 ");
    expect(att_tool({"check", game.data()}), 0,
           {"c04s.att:2:7: warning: the knee of left_thigh", "in f04s.att [asymmetric]", "40x40 [outside_image]",
            "14 files: 0 errors, 2 warnings"});
    expect(att_tool({"check", "--strict", game.data()}), 1);
    expect(att_tool({"check", game.data(), "--images", game.root()}), 0, {"1 warning\n"});
    expect(att_tool({"check", game.data(), "--images", game / "absent"}), 1, {"absent: error"});
}

TEST_CASE("check of one file reports only what concerns it") {
    const game_folder game;
    game.edit("c04s.att", "6 26 ", "6 250 ");
    fs::remove(game.data("l04s.att"));
    expect(att_tool({"check", "--strict", game.data("d04s.att")}), 0, {"1 file: 0 errors, 0 warnings"});
    expect(att_tool({"check", game.data("f04s.att")}), 0, {"[asymmetric]", "1 warning"});
    expect(att_tool({"check", game.data()}), 0, {"l04s.att: warning: the creature has no right_forearm", "2 warnings"});
}

TEST_CASE("check reports each finding once") {
    const game_folder game;
    game.edit("c04s.att", "6 26 ", "6 260 ");
    game.edit("d04s.att", "6 24 ", "624 ");
    for (const char* heir : {"a44s.att", "a05t.att"}) fs::copy_file(game.data("a04s.att"), game.data(heir));
    expect(att_tool({"check", game.data(), game.data("."), game.data("c04s.att")}), 1,
           {"d04s.att:2:9: error: row 2 has 3 numbers", "[asymmetric]", "16 files: 1 error, 3 warnings"});
}

TEST_CASE("check reads a creature's files for one game") {
    const game_folder game;
    game.put("Body Data/m04s.att", limb_rows(10));
    expect(att_tool({"check", game.data()}), 1, {"m04s.att:11:1: error", "[too_few_rows]", "1 error,"});
    expect(att_tool({"check", game.data("m04s.att"), "--game", "c2"}), 0);
}

TEST_CASE("check gives a C2 creature no ears from a CV breed in the same folder") {
    const game_folder game;
    expect(att_tool({"convert", game.data(), "--to", "c2", "--slot", "t", "-o", game.data()}), 0);
    game.put("Body Data/o04s.att", att::write(att::cv::limb{}));
    expect(att_tool({"check", "--strict", game.data()}), 0, {"29 files"});
}

TEST_CASE("check reads misnamed files, and names what it cannot read") {
    const game_folder game;
    game.put("Body Data/draft.ATT", "1 2 3");
    game.put("Body Data/World.sfc", "1 2 3");
    expect(att_tool({"check", game.data()}), 1, {"draft.ATT:1:6: error", "15 files"});
    expect(att_tool({"check", game.root()}), 1, {"no .att files"});
    expect(att_tool({"check", game.data("absent.att"), game / "no/such.att"}), 1,
           {"absent.att: error", "such.att: error"});
}

TEST_CASE("a damaged sprite is an error that names it, in each command that needs it") {
    const game_folder game;
    for (const std::string& bytes :
         {squares(40).substr(0, 99), s16_file(3, 15, 1, 1, {0}), s16_file(1, 16, 60000, 60000, {})}) {
        game.put("Images/c04s.c16", bytes);
        expect(att_tool({"check", game.data()}), 1, {"c04s.c16: error", "1 error,"});
        expect(att_tool({"mirror", game.data("c04s.att"), "--force"}), 1, {"c04s.c16: error"});
        expect(att_tool({"draw", game.data("b04s.att"), "-o", game / "out.png"}), 1, {"c04s.c16: error"});
    }
}
