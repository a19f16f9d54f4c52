#include "shell.hpp"

TEST_CASE("--help has an example for each command") {
    for (const std::string command : {"show", "check", "which", "fix", "copy", "convert", "mirror", "draw"}) {
        expect(att_tool({"--help"}), 0, {"\n  att-tool " + command + " "});
        expect(att_tool({command, "--help"}), 0, {"\n  att-tool " + command + " "});
    }
}

TEST_CASE("--version gives the library's") {
    const std::string version = std::to_string(ATT_VERSION_MAJOR) + "." + std::to_string(ATT_VERSION_MINOR) + "." +
                                std::to_string(ATT_VERSION_PATCH);
    expect(att_tool({"--version"}), 0, {"att-tool " + version + "\n"});
}

TEST_CASE("wrong usage exits 2") {
    expect(att_tool({}), 2);
    expect(att_tool({"dance"}), 2);
    expect(att_tool({"show"}), 2, {"FILE"});
    expect(att_tool({"show", "x", "--game", "c4"}), 2, {"--game"});
    expect(att_tool({"convert", "x", "--to", "c1", "--slot", "z", "-o", "y"}), 2, {"c1 takes a digit"});
    expect(att_tool({"convert", "x", "--to", "c3", "--slot", "zz", "-o", "y"}), 2, {"one digit or letter"});
    expect(att_tool({"which", "x", "4d"}), 2, {"such as 44d"});
    expect(att_tool({"which", "x", "44d", "--order", "best"}), 2, {"--order"});
    expect(att_tool({"copy", "x", "04a", "040"}), 2, {"convert"});
    expect(att_tool({"copy", "x", "04a", "44a", "--shift", "3"}), 2, {"--shift"});
    expect(att_tool({"copy", "x", "04a", "44a", "--scale", "0"}), 2, {"--scale"});
    expect(att_tool({"draw", "x", "-o", "y.png", "--with", "feet=1p"}), 2, {"legs=1p"});
    expect(att_tool({"draw", "x", "-o", "y.png", "--with", "legs=9p"}), 2, {"legs=1p"});
    expect(att_tool({"mirror", "x", "--width", "0"}), 2, {"--width"});
    expect(att_tool({"draw", "x", "-o", "y.att"}), 2, {".png or .svg"});
    expect(att_tool({"draw", "x", "-o", "y.png", "--scale", "17"}), 2, {"--scale"});
    expect(att_tool({"draw", "x", "-o", "y.png", "--pose", "212"}), 2, {"3 characters"});
}

TEST_CASE("an option is not taken for a path that was forgotten") {
    const game_folder game;
    expect(att_tool({"copy", game.root(), "04s", "44s", "-o", "--force"}), 2, {"give a path before --force"});
    expect(att_tool({"convert", game.root(), "--to", "c2", "--slot", "t", "-o", "--force"}), 2, {"give a path"});
    expect(att_tool({"draw", game.data("b04s.att"), "-o", "--scale=2.png"}), 2, {"give a path"});
    for (const char* option : {"--images", "--base"})
        expect(att_tool({"check", game.root(), option, "--strict"}), 2, {"give a path before --strict"});
    CHECK_FALSE(fs::exists("--force"));
    expect(att_tool({"copy", game.root(), "04s", "44s", "-o", game / "--force"}), 0);
}

TEST_CASE("a scale that is no number gets a short message that shows one") {
    for (const char* scale : {"0,5", "50%", "-1", "nan"}) {
        const finished run = att_tool({"copy", "x", "04a", "00a", "--scale", scale});
        expect(run, 2, {"--scale", "0.5"});
        CHECK(run.output.size() < 160);
    }
}

TEST_CASE("no command floods the terminal with diagnostics") {
    const game_folder game;
    const auto is_brief = [](const std::vector<fs::path>& arguments, int status) {
        const finished run = att_tool(arguments);
        expect(run, status, {" more"});
        return times_in(run, "\n") < 120;
    };
    CHECK(is_brief({"copy", game.root(), "04s", "00s", "--scale", "50"}, 0));
    CHECK(is_brief({"convert", game.root(), "--to", "c2", "--slot", "s", "-o", game / "c2"}, 0));
    CHECK(is_brief({"show", game.data("b00s.att")}, 0));
    CHECK(is_brief({"fix", game.root()}, 0));

    const scratch crowd;
    for (char slot = 'a'; slot <= 'z'; ++slot)
        for (const char* rest : {"z00", "z01", "z02", "z03"})
            crowd.put(rest + std::string(1, slot) + ".att", repeated("1 2 3\n", 15) + "1 2\n");
    CHECK(is_brief({"check", crowd.root()}, 1));
    CHECK(times_in(att_tool({"check", "--all", crowd.root()}), "[wrong_row_length]") == std::size_t{104} * 15);
    CHECK(times_in(att_tool({"fix", crowd.root()}), "\n") < 150);
}

TEST_CASE("show names the facings and the joints, and prints the notes") {
    expect(att_tool({"show", project_path("examples/data/c04s.att")}), 0,
           {"c3 left_thigh (male norn, stage 4, slot s)", "hip", "knee", "  6  left  1        6,6       9,26\n"});
    expect(att_tool({"show", project_path("examples/data/other-games/m04r.att")}), 0,
           {" 10  back   ", "notes: The tail root of the C2 sample.\n"});
    expect(att_tool({"show", project_path("tests/cases/lf.att"), "--game", "CV"}), 0, {"cv limb", "start"});
    expect(att_tool({"show", project_path("tests/cases/short-row.att")}), 1, {"short-row.att:7:9: error"});
}

TEST_CASE("show splits the notes at any kind of line end") {
    const scratch folder;
    const fs::path file = folder.put("c04s.att", att::write(att::c3::limb{}) + "one\r  two\r\n \nthree\n");
    expect(att_tool({"show", file}), 0, {"notes: one\nnotes:   two\nnotes: three\n"});
}

#ifndef _WIN32
TEST_CASE("no name, note or argument puts an escape code in the terminal or markup in a picture") {
    const game_folder game;
    const std::string nasty = "\x1B[2J<script>";
    game.put("Body Data/b04s.att", nasty + "\n" + bytes_of(game.data("b04s.att")) + nasty);
    game.put("Body Data/" + nasty + ".att", nasty);
    const fs::path folder = game / nasty;
    fs::rename(game.data(), folder);

    for (const std::vector<fs::path>& arguments :
         std::vector<std::vector<fs::path>>{{nasty, "show", "x"},
                                            {"show", folder / "b04s.att"},
                                            {"check", folder},
                                            {"copy", folder, "04s", "44s"},
                                            {"convert", folder, "--to", "c2", "--slot", "a", "-o", folder / "out"},
                                            {"mirror", folder / "c04s.att", "--width", "40", "--force"},
                                            {"draw", folder / "b04s.att", "-o", folder / "out.svg"},
                                            {"fix", folder / "b04s.att"}}) {
        const std::string output = att_tool(arguments).output;
        CAPTURE(output);
        CHECK(contains(output, "\\x1B[2J"));
        CHECK_FALSE(contains(output, "\x1B"));
    }
    CHECK(contains(bytes_of(folder / "out.svg"), "</svg>"));
    CHECK_FALSE(contains(bytes_of(folder / "out.svg"), "script"));
}
#endif
