#include "shell.hpp"

TEST_CASE("copy gives one creature's files another name, and keeps their formatting") {
    const game_folder game;
    game.edit("c04s.att", " ", "\t");
    expect(att_tool({"copy", game.data(), "04s", "50D"}), 0, {"n50d.att"});
    CHECK(entries_in(game.data()) == 28);
    CHECK(bytes_of(game.data("c50d.att")) == bytes_of(game.data("c04s.att")));
}

TEST_CASE("copy scales and then shifts, but not a table of zeros") {
    const game_folder game;
    game.put("Body Data/c04s.att", repeated("10 20 30 40\n", 16));
    game.put("Body Data/n04s.att", repeated("0 0 0 0\n", 16));
    expect(att_tool({"copy", "--shift", "-1,2", game.data(), "04s", "00s", "--scale", "0.5", "-o", game / "baby"}), 0);
    CHECK(bytes_of(game / "baby/c00s.att") == repeated("4 12 14 22\n", 16));
    CHECK(bytes_of(game / "baby/n00s.att") == repeated("0 0 0 0\n", 16));
}

TEST_CASE("copy succeeds with one warning for each number that it moves outside 0-255") {
    const scratch folder;
    folder.put("c04s.att", "0 9 9 9\n" + repeated("9 9 9 9\n", 15));
    const finished run = att_tool({"copy", folder.root(), "04s", "00s", "--shift", "-1,0"});
    expect(run, 0, {"[out_of_range]", "c00s.att"});
    CHECK(run.output.find("[out_of_range]") == run.output.rfind("[out_of_range]"));
}

TEST_CASE("a fault that a new file has from its source is said once") {
    const scratch folder;
    folder.put("c04s.att", "\xEF\xBB\xBFtitle\n9 9 9 300\n" + limb_rows(15));
    const std::vector<fs::path> commands[] = {
        {"copy", folder.root(), "04s", "00s", "--shift", "1,1"},
        {"mirror", folder / "c04s.att", "--width", "40"},
        {"convert", folder / "c", "--to", "cv", "--slot", "z", "-o", folder / "out"},
        {"fix", folder / "c04s.att"}};
    folder.put("c/c04s.att", bytes_of(folder / "c04s.att"));
    for (const std::vector<fs::path>& command : commands) {
        const finished run = att_tool(command);
        expect(run, 0, {"[out_of_range]"});
        for (const char* code : {"[out_of_range]", "[stray_text]", "[byte_order_mark]"})
            CHECK_MESSAGE(times_in(run, code) <= 1, run.output);
        CHECK(contains(run.output, "run att-tool fix") == (command[0] == "copy" || command[0] == "mirror"));
    }
}

TEST_CASE("copy passes on what only the save can say") {
    const scratch folder;
    folder.put("c047.att", limb_rows(16));
    expect(att_tool({"copy", folder.root(), "047", "007", "--game", "c3"}), 0, {"c007.att: warning", "[wrong_schema]"});
}

TEST_CASE("copy writes all files or none") {
    const game_folder game;
    game.put("Body Data/N44S.ATT", "precious");
    expect(att_tool({"copy", game.data(), "04s", "44s"}), 1, {"N44S.ATT: error", "--force"});
    expect(att_tool({"copy", game.data(), "04s", "44s", "--force", "--scale", "1e300"}), 1, {"[bad_argument]"});
    expect(att_tool({"copy", game.data(), "05s", "44s", "--force"}), 1, {"no files like b05s.att"});
    CHECK(entries_in(game.data()) == 15);
    CHECK(bytes_of(game.data("N44S.ATT")) == "precious");
    expect(att_tool({"copy", game.data(), "04s", "44s", "--force"}), 0);
    CHECK(entries_in(game.data()) == 28);
}

TEST_CASE("copy takes a base game's creature into a new breed") {
    const game_folder game;
    fs::create_directory(game / "new");
    expect(att_tool({"copy", game / "new", "04s", "04z", "--base", game.root()}), 0);
    CHECK(entries_in(game / "new") == 14);
}

TEST_CASE("copy --parts takes only those parts, also in place") {
    const game_folder game;
    const att::any_table thigh = *att::load(game.data("c04s.att"));
    const std::string shin = bytes_of(game.data("d04s.att"));
    expect(att_tool({"copy", game.root(), "04s", "44s", "--parts", "cF"}), 0, {"c44s.att", "f44s.att"});
    CHECK(entries_in(game.data()) == 16);

    expect(att_tool({"copy", game.data(), "04s", "04s", "--parts", "c", "--shift", "010,0", "--force"}), 0);
    CHECK(*att::load(game.data("c04s.att")) == *att::shifted(thigh, {10, 0}));
    CHECK(bytes_of(game.data("d04s.att")) == shin);

    expect(att_tool({"copy", game.data(), "04s", "00s", "--parts", "cq"}), 1, {"q04s.att"});
    expect(att_tool({"copy", game.data(), "04s", "00s", "--parts", "c,f"}), 2, {"--parts"});
    CHECK(entries_in(game.data()) == 16);
}

#ifndef _WIN32
TEST_CASE("no command replaces one of its sources under another name") {
    const game_folder game;
    const std::string thigh = bytes_of(game.data("c04s.att"));
    fs::remove(game.data("f04s.att"));
    fs::create_symlink("c04s.att", game.data("f04s.att"));
    expect(att_tool({"mirror", game.data("c04s.att"), "--width", "40", "--force"}), 1, {"under another name"});
    expect(att_tool({"mirror", game.data("f04s.att"), "--width", "40", "--force"}), 1, {"under another name"});

    fs::create_symlink("c04s.att", game.data("d44s.att"));
    expect(att_tool({"copy", game.data(), "04s", "44s", "--force"}), 1, {"d44s.att: error", "under another name"});
    fs::remove(game.data("d44s.att"));

    fs::create_directory(game / "out");
    fs::create_hard_link(game.data("c04s.att"), game / "out/c04s.att");
    expect(att_tool({"convert", game.data(), "--to", "c2", "--slot", "s", "-o", game / "out", "--force"}), 1,
           {"under another name"});

    fs::create_symlink(game.data("c04s.att"), game / "out.png");
    expect(att_tool({"draw", game.data("b04s.att"), "-o", game / "out.png"}), 1, {"not named as a picture"});
    CHECK(bytes_of(game.data("c04s.att")) == thigh);
}
#endif
