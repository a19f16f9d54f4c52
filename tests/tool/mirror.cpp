#include "shell.hpp"

TEST_CASE("mirror takes its widths from the sprite, or from --width") {
    const scratch game;
    const fs::path left = game.put("Body Data/c04a.att", limb_rows(16) + "notes");
    const fs::path right = game / "Body Data/f04a.att";
    expect(att_tool({"mirror", left}), 1, {"no sprite", "--width"});
    expect(att_tool({"mirror", left, "--width", "9,9"}), 1, {"widths for 2 rows"});

    game.put("Images/c02a.c16", squares(20));
    expect(att_tool({"mirror", left}), 0, {"c02a.c16", "f04a.att"});
    CHECK(bytes_of(right) == repeated("18 2 16 4 \r\n", 16) + "notes");

    expect(att_tool({"mirror", "--width", "10", left}), 1, {"--force"});
    CHECK(bytes_of(right) == repeated("18 2 16 4 \r\n", 16) + "notes");
    expect(att_tool({"mirror", "--width", "10", left, "--force"}), 0);
    CHECK(bytes_of(right) == repeated("8 2 6 4 \r\n", 16) + "notes");
}

TEST_CASE("mirror needs a part that has an opposite") {
    const game_folder game;
    expect(att_tool({"mirror", game.data("b04s.att"), "--width", "60", "--force"}), 1, {"the body has no opposite"});
    expect(att_tool({"mirror", game.put("thigh.att", limb_rows(16)), "--width", "60"}), 1, {"[bad_name]"});
    expect(att_tool({"mirror", game.data("c04t.att"), "--width", "60"}), 1, {"c04t.att: error: cannot read"});
}

TEST_CASE("mirror replaces no file from a source with a doubt") {
    const scratch game;
    const fs::path left = game.put("c04a.att", limb_rows(17));
    const fs::path right = game.put("f04a.att", limb_rows(16));
    expect(att_tool({"mirror", left, "--width", "10", "--force"}), 1, {"f04a.att: error: not replaced"});
    CHECK(bytes_of(right) == limb_rows(16));
    fs::remove(right);
    expect(att_tool({"mirror", left, "--width", "10"}), 0, {"[extra_numbers]"});
    CHECK(summary(att::load(right)) == "extra_numbers@17:1");
}

TEST_CASE("a width with leading zeros is decimal") {
    const scratch game;
    expect(att_tool({"mirror", game.put("c04a.att", limb_rows(16)), "--width", "032"}), 0);
    CHECK(bytes_of(game / "f04a.att") == repeated("30 2 28 4 \r\n", 16));
    expect(att_tool({"mirror", game / "c04a.att", "--width", "3x"}), 2, {"--width"});
}

TEST_CASE("mirror warns of another stage's sprite, and refuses it if the table was not made for it") {
    const game_folder breed;
    breed.put_sprites("04s", 40);
    expect(att_tool({"copy", breed.root(), "04s", "00s", "--scale", "0.5"}), 0);
    expect(att_tool({"copy", breed.root(), "04s", "06s", "--shift", "1,1"}), 0);
    const std::string baby_thigh = bytes_of(breed.data("f00s.att"));

    expect(att_tool({"mirror", breed.data("c00s.att"), "--force", "--game", "ds"}), 1,
           {"not made for c04s.c16", "--width"});
    CHECK(bytes_of(breed.data("f00s.att")) == baby_thigh);
    expect(att_tool({"mirror", breed.data("c00s.att"), "--force", "--game", "ds", "--width", "8"}), 0);

    expect(att_tool({"mirror", breed.data("c06s.att"), "--force"}), 0,
           {"warning", "the sprite of stage 4", "f06s.att"});
    CHECK(*att::load(breed.data("f06s.att")) ==
          *att::mirrored(*att::load(breed.data("c06s.att")), std::vector(16, 40)));
    CHECK(times_in(att_tool({"mirror", breed.data("c04s.att"), "--force"}), "warning") == 0);

    fs::remove(breed.data("c04s.att"));
    fs::remove(breed.data("c00s.att"));
    breed.put("Images/c04s.c16", squares(12));
    expect(att_tool({"mirror", breed.data("c06s.att"), "--force"}), 1, {"not made for c04s.c16"});
}

TEST_CASE("mirror takes no widths from a blank sprite, unless that is the part's own") {
    const stock_game c3;
    const std::string blank = s16_file(1, 16, 2, 2, {0, 0, 0, 0});
    c3.put("Images/o00a.c16", blank);
    const std::string ear = repeated("9 9 30 9\n", 16);
    for (const std::string creature : {"04z", "00z", "00a"}) {
        const scratch breed;
        const fs::path left = breed.put("Body Data/o" + creature + ".att", ear);
        const fs::path right = breed.put("Body Data/p" + creature + ".att", ear);
        const auto mirror = [&] { return att_tool({"mirror", left, "--force", "--base", c3.root()}); };
        expect(mirror(), 1, {"o00a.c16, which is blank", "--width"});
        breed.put("Images/o00b.c16", squares(1));
        expect(mirror(), 1, {"which is blank", "--width"});
        CHECK(bytes_of(right) == ear);

        breed.put("Images/o" + creature + ".c16", blank);
        breed.put("Body Data/o" + creature + ".att", repeated("0 1 0 1\n", 16));
        expect(mirror(), 0, {"took the widths from"});
        CHECK(bytes_of(right) == repeated("1 1 1 1\n", 16));
    }
}

TEST_CASE("mirror takes no widths from another breed's sprite, and prints them ready to paste") {
    std::vector<std::size_t> sides;
    for (std::size_t side = 24; side < 56; ++side) sides.push_back(side);
    const std::string widths = "24,25,26,27,28,29,30,31,32,33,34,35,36,37,38,39";
    const scratch game;
    game.put("Body Data/c04a.att", limb_rows(16));
    for (const char* file : {"Images/c04a.c16", "Images/c44a.c16"}) game.put(file, squares_of(sides));

    for (const std::string creature : {"04e", "44d", "24a"}) {
        const scratch breed;
        breed.put("Images/c04f.c16", squares(9));
        if (creature == "44d") breed.put("Images/c04d.c16", squares(9)); // C3 tries another slot before the other sex
        const fs::path left = breed.put("Body Data/c" + creature + ".att", limb_rows(16));
        const fs::path right = breed.put("Body Data/f" + creature + ".att", limb_rows(16));
        expect(att_tool({"mirror", left, "--force", "--base", game.root()}), 1,
               {"another breed's sprite", "nothing was written", " --width " + widths + "\n"});
        CHECK(bytes_of(right) == limb_rows(16));
        expect(att_tool({"mirror", left, "--force", "--width", widths}), 0);
        CHECK(att::load(right)->at(0, 0) == att::point{26, 2});
        if (creature == "44d")
            expect(att_tool({"mirror", left, "--force", "--base", game.root(), "--game", "ds"}), 0, {"c04d.c16"});
    }

    const scratch patch;
    expect(att_tool({"mirror", patch.put("c04a.att", limb_rows(16)), "--base", game.root()}), 0, {"took the widths"});
}

TEST_CASE("mirror leaves a table of zeros as it is, and needs no widths for it") {
    const scratch breed;
    const std::string zeros = repeated("0 0 0 0\n", 16) + "no ears";
    const fs::path left = breed.put("o04d.att", zeros);
    expect(att_tool({"mirror", left, "--width", "19"}), 0);
    CHECK(bytes_of(breed / "p04d.att") == zeros);
    expect(att_tool({"mirror", left, "--force"}), 0);
    CHECK(bytes_of(breed / "p04d.att") == zeros);
}

TEST_CASE("a command that replaces a file quotes the notes that go with it") {
    const scratch folder;
    const fs::path left = folder.put("in/c04a.att", limb_rows(16) + "by Anna");
    const std::pair<std::vector<fs::path>, const char*> commands[] = {
        {{"mirror", left, "--width", "9", "--force"}, "in/f04a.att"},
        {{"copy", folder / "in", "04a", "04z", "-o", folder / "out", "--force"}, "out/c04z.att"},
        {{"convert", folder / "in", "--to", "c2", "--slot", "y", "-o", folder / "c2", "--force"}, "c2/c04y.att"}};
    for (const auto& [command, file] : commands) {
        folder.put(file, "right thigh\n" + limb_rows(16) + "by Anna\nknee too low\n\x1A");
        expect(att_tool(command), 0,
               {"warning: the old file's notes are gone: right thigh / knee too low [data_dropped]"});
        CHECK_FALSE(contains(att_tool(command).output, "notes are gone"));
    }
}
