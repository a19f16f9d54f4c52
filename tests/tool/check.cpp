#include "shell.hpp"

namespace {

bool tells_cases_apart() {
    const scratch disk;
    disk.put("lower", "");
    return !fs::exists(disk / "LOWER");
}

} // namespace

TEST_CASE("check passes the sample files") {
    expect(att_tool({"check", "--strict", project_path("examples/data")}), 0, {"18 files: 0 errors, 0 warnings\n"});
}

TEST_CASE("check finds a typing mistake by the twin and by the sprite") {
    const game_folder game;
    game.put("Images/C04S.C16", squares(40));
    game.edit("c04s.att", "6 26 ", "6 250 ");
    expect(att_tool({"check", game.data()}), 0,
           {"c04s.att:2:7: warning: the knee of left_thigh", "in f04s.att [asymmetric]",
            "40x40, in C04S.C16 [outside_image]", "14 files: 0 errors, 2 warnings"});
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
    expect(att_tool({"check", game.data()}), 0, {"29 files: 0 errors, 1 warning\n", "[wrong_schema]"});
}

TEST_CASE("check reads misnamed files, and names what it cannot read") {
    const game_folder game;
    game.put("Body Data/draft.ATT", "1 2 3");
    game.put("Body Data/World.sfc", "1 2 3");
    expect(att_tool({"check", game.data()}), 1, {"draft.ATT:1:6: error", "15 files"});
    expect(att_tool({"check", game.put("empty/readme.txt", "").parent_path()}), 1, {"no .att files"});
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

TEST_CASE("check pairs each sprite with the table that the game would give it, and summarises") {
    const game_folder game;
    game.put_sprites("04s");
    game.put_sprites("46t");
    game.put("Images/b45u.s16", "another game's kind of sprite");
    expect(att_tool({"check", "--strict", game.data()}), 0);

    game.put("Images/b45t.c16", squares(1));
    const finished brief = att_tool({"check", "--strict", game.data()});
    expect(brief, 1, {"b04s.att:1:1: warning", "1x1, in b45t.c16 [outside_image]", "and 95 more", "96 warnings"});
    CHECK(std::count(brief.output.begin(), brief.output.end(), '\n') == 8);
    const finished whole = att_tool({"check", "--all", game.data()});
    CHECK(std::count(whole.output.begin(), whole.output.end(), '\n') == 96 * 4 + 3);
}

TEST_CASE("check finds a table that was made for another sprite, also one beside the tables") {
    const game_folder game;
    game.put("Body Data/c44s.c16", stripes(80, 10));
    expect(att_tool({"check", game.data()}), 0, {"c04s.att:1:1", "in c44s.c16 [floating]"});
}

TEST_CASE("check tries every sex and stage of a breed, with the files that the game would pair") {
    const game_folder game;
    expect(att_tool({"copy", game.data(), "04s", "44a"}), 0);
    fs::create_directories(game / "breed/Body Data");
    expect(att_tool({"copy", game / "breed", "04s", "00z", "--scale", "0.25", "--base", game.root()}), 0);
    for (const char letter : std::string("abcdefghijklmn"))
        for (const char* creature : {"00z", "40z"})
            game.put(std::string("breed/Images/") + letter + creature + ".c16", squares_for(letter, 20));
    expect(att_tool({"check", "--strict", game / "breed"}), 0, {"compared 28 sprites"});
    expect(att_tool({"check", "--strict", game / "breed", "--base", game.root()}), 1,
           {"b44a.att:", "20x20, in b40z.c16 [outside_image]"});
}

TEST_CASE("a sprite whose search finds no ATT is a missing part, once") {
    const game_folder game;
    game.put("Images/c00s.c16", squares(80));
    game.put("Images/z00s.c16", squares(80));
    game.put("Images/d00s.s16", "another game's kind of sprite");
    expect(att_tool({"check", "--strict", game.data()}), 1,
           {"c00s.c16: warning: the sprite has no ATT: there is no c00s.att", "[missing_part]", " 1 warning\n"});
    fs::rename(game / "Images/c00s.c16", game / "Images/c04s.c16");
    fs::remove(game.data("c04s.att"));
    expect(att_tool({"check", game.data()}), 0, {"[missing_part]", " 1 warning\n"});
}

TEST_CASE("a tail whose sprite shows nothing fits every table, but a table of zeros floats under one that is drawn") {
    const game_folder game;
    for (const std::string& table : {bytes_of(game.data("n04s.att")), att::write(att::c3::limb{})}) {
        game.put("Body Data/n04s.att", table);
        for (const std::string& nothing :
             {squares(1), s16_file(1, 16, 0, 0, {}), s16_file(1, 16, 2, 2, {0, 0, 0, 0})}) {
            game.put("Images/n04s.c16", nothing);
            expect(att_tool({"check", "--strict", game.data()}), 0, {"compared 1 sprite"});
        }
    }
    game.put("Images/n04s.c16", stripes(40, 10));
    expect(att_tool({"check", "--strict", game.data()}), 1, {"in n04s.c16 [floating]"});
}

TEST_CASE("only a tail, ear or hair may show nothing, and only if none of its images shows more") {
    const game_folder game;
    game.put("Body Data/a04s.att", repeated("9 9 9 9 9 9 9 9 9 9\n", 16));
    for (const std::string letter : {"o", "p", "q"})
        game.put("Body Data/" + letter + "04s.att", repeated("9 9 9 9\n", 16));
    game.put_ears_and_hair("04s", 1);
    expect(att_tool({"check", "--strict", game.data()}), 0, {"compared 3 sprites"});

    std::vector<std::size_t> sides(16, 1);
    sides.resize(64, 5);
    game.put("Images/o04s.c16", squares_of(sides));
    game.put("Images/c04s.c16", squares(1));
    expect(att_tool({"check", "--strict", game.data()}), 1, {"o04s.att:1:1", "c04s.att:1:1", "[outside_image]"});
}

TEST_CASE("a breed with ears is for Docking Station if its hair has four columns, and for CV if it has two") {
    const game_folder game;
    game.put("Body Data/a04s.att", repeated("9 9 9 9 9 9 9 9 9 9\n", 16));
    for (const std::string letter : {"o", "p", "q"})
        game.put("Body Data/" + letter + "04s.att", repeated("9 9 9 9\n", 16));
    expect(att_tool({"check", "--strict", game.root()}), 0, {"17 files"});
    game.put("Body Data/o05s.att", bytes_of(game.data("o04s.att"))); // this stage borrows its hair
    const finished drawn = att_tool({"draw", game.data("b05s.att"), "-o", game / "old.png"});
    expect(drawn, 0);
    CHECK(times_in(drawn, "warning") == 0);

    game.put("Images/a04s.c16", squares(80));
    expect(att_tool({"check", "--strict", game.root()}), 1, {"a c3 head needs 192", " 1 warning\n"});
    game.put("Body Data/q04s.att", repeated("9 9\n", 16));
    expect(att_tool({"check", "--strict", game.root()}), 0);
}

TEST_CASE("one hair of two columns does not turn a C3 install into CV") {
    const stock_game game;
    game.put("Body Data/q00a.att", repeated("9 9\n", 16));
    const finished run = att_tool({"check", "--strict", game.root()});
    expect(run, 1, {"q00a.att: warning: the hair's rows have 2 numbers, but C3 reads 4"});
    CHECK(times_in(run, "the sprite has no ATT") == 0); // C3's own o00a.c16 and p00a.c16 need none

    const game_folder breed;
    breed.put("Images/a04s.c16", squares(80, 0xF800, 96));
    expect(att_tool({"check", "--strict", breed.root(), "--base", game.root()}), 1, {"a c3 head needs 192"});
}

TEST_CASE("the help for hair of the other width mends its rows") {
    const scratch folder;
    const fs::path hair = folder.put("q04s.att", repeated("9 9\n", 16));
    expect(att_tool({"check", "--strict", hair, "--game", "ds"}), 1, {"; add 0 0 to the end of each row\n"});
    folder.put("q04s.att", repeated("9 9 0 0\n", 16));
    expect(att_tool({"check", "--strict", hair, "--game", "ds"}), 0);
    expect(att_tool({"check", "--strict", hair, "--game", "cv"}), 1, {"; remove the last two numbers of each row\n"});
}

TEST_CASE("check names a guess between C3 and CV, and offers the other game before it advises a change to hair") {
    const game_folder village;
    village.put_tables("04t", 1);
    village.put("Body Data/a04t.att", repeated("9 9 9 9 9 9 9 9 9 9\n", 16));
    village.put("Body Data/q04t.att", repeated("9 9\n", 16));
    expect(att_tool({"check", village.root()}), 0,
           {"the hair's rows have 2 numbers, but C3 reads 4 [wrong_schema]\n  help: c3 is a guess; give --game cv "
            "for Creatures Village; otherwise ",
            "\nnote: guessed that the game is c3; give --game cv for Creatures Village, or --game ds for Docking "
            "Station\n"});
    const finished named = att_tool({"check", "--strict", village.root(), "--game", "cv"});
    expect(named, 0);
    CHECK(times_in(named, "guess") + times_in(att_tool({"check", village.root(), "--game", "c3"}), "guess") == 0);

    for (const char* file : {"q04s.att", "q04u.att"}) fs::copy_file(village.data("q04t.att"), village.data(file));
    village.put("Body Data/q04v.att", repeated("9 9 0 0\n", 16));
    const std::string others = "give --game c3 for Creatures 3, or --game ds for Docking Station";
    const finished run = att_tool({"check", village.root(), village.put("more/q04s.att", repeated("9 9\n", 16))});
    expect(run, 0,
           {"have 4 numbers, but CV reads 2 [wrong_schema]\n  help: cv is a guess; " + others + "; otherwise "});
    CHECK(times_in(run, "note: guessed that the game is cv; " + others + "\n") == 1);

    expect(att_tool({"draw", village.data("b04v.att"), "--with", "head=0t", "-o", village / "out.svg"}), 0,
           {"help: c3 is a guess; give --game cv for Creatures Village"});
    CHECK(times_in(att_tool({"check", village.put("old/c04s.att", limb_rows(10))}), "guess") == 0);
}

TEST_CASE("a part that shows nothing cannot hang loose") {
    const stock_game game;
    game.put_eared_breed('d');
    const auto checked = [&] { return att_tool({"check", "--strict", game.root(), "--game", "ds"}); };
    expect(checked(), 1, {"o00d.att: warning: the left_ear has points", "in a00a.att [unattached]"});
    game.blank_placeholders();
    expect(checked(), 0);

    game.put("Images/p04c.c16", squares_for('p', 80)); // breed c has no ATTs, and so the head of breed a
    const finished run = checked();
    expect(run, 1, {"p00d.att: warning: the right_ear has points"});
    CHECK(times_in(run, "the left_ear has points") == 0);
}

TEST_CASE("check says how many sprites it compared, or where it looked for which") {
    const game_folder game;
    expect(att_tool({"check", "--strict", game.data()}), 0,
           {"no sprites were compared; looked for .c16 in ",
            "no Images folder beside it\n14 files: 0 errors, 0 warnings"});
    game.put_sprites("04s");
    expect(att_tool({"check", "--strict", game.data()}), 0, {"note: compared 14 sprites"});

    expect(att_tool({"convert", game.data(), "--to", "c2", "--slot", "s", "-o", game / "c2"}), 0);
    expect(att_tool({"check", "--strict", game / "c2"}), 0,
           {"no sprites", "looked for .s16 in ", "c2, and in ", "Images\n"});
}

TEST_CASE("a point that was never set is one warning, and is not held against the sprite") {
    for (const std::string part : {"c", "m"}) {
        const game_folder game;
        game.put("Body Data/" + part + "04s.att", repeated("35 6 0 0\n", 16));
        game.put("Images/" + part + "04s.c16", stripes(40, 10));
        const finished run = att_tool({"check", game.data()});
        expect(run, 0, {"is 0,0 in every row [never_set]"});
        CHECK(run.output.find("[never_set]") == run.output.rfind("[never_set]"));
        CHECK_FALSE(contains(run.output, "[floating]"));
    }
}

TEST_CASE("check warns once of a breed that is made for another game than its folder or its base") {
    const game_folder game;
    expect(att_tool({"convert", game.data(), "--to", "c2", "--slot", "t", "-o", game / "c2/Body Data"}), 0);
    expect(att_tool({"copy", game / "c2/Body Data", "04t", "44t"}), 0);
    expect(att_tool({"check", "--strict", game / "c2/Body Data"}), 0);
    expect(att_tool({"check", "--strict", game / "c2/Body Data", "--base", game.root()}), 1,
           {"the norn breed in slot t is made for c2, but the game here is c3 [wrong_schema]", "1 warning\n"});
}

TEST_CASE("check names the file that a misnamed one was meant to be") {
    const game_folder game;
    for (const char* file : {"c4m.att", "cO4a.att", "d04a.att.txt"})
        game.put(std::string("Body Data/") + file, limb_rows(16));
    expect(att_tool({"check", "--strict", game.data()}), 1,
           {"was c04m.att meant? [misnamed]", "was c04a.att", "was d04a.att", "3 warnings"});
}

TEST_CASE("check names a file that another letter case hides" * doctest::skip(!tells_cases_apart())) {
    const game_folder game;
    game.put("Body Data/C04S.ATT", limb_rows(16));
    expect(att_tool({"check", game.data()}), 0, {"C04S.ATT: warning: c04s.att hides this file"});
}

TEST_CASE("check falls back on a base game, and reports only what concerns the breed") {
    const game_folder game;
    game.edit("i04s.att", " ", "");
    game.put("Images/a04s.c16", squares(1));
    const fs::path breed = game.put("new/c04t.att", bytes_of(game.data("c04s.att"))).parent_path();
    expect(att_tool({"check", breed}), 0, {"[missing_part]"});
    expect(att_tool({"check", "--strict", breed, "--base", game.root()}), 0, {"1 file: 0 errors, 0 warnings"});

    fs::remove(breed / "c04t.att");
    game.put("new/b04t.c16", squares(1));
    expect(att_tool({"check", breed, "--base", game.root()}), 0, {"b04s.att:1:1", "in b04t.c16"});
    expect(att_tool({"check", breed, "--base", breed}), 1, {"no Body Data"});
}

TEST_CASE("check holds one creature's files at a time" * doctest::skip(!can_limit_memory())) {
    const scratch folder;
    const fs::path first = folder.put("c00a.att", limb_rows(16) + std::string(1000000, 'x'));
    for (char slot = 'b'; slot <= 'z'; ++slot)
        for (const char stage : {'0', '1', '2', '3'})
            fs::create_hard_link(first, folder / (std::string{'c', '0', stage, slot} + ".att"));
    expect(att_tool({"check", folder.root()}, "ulimit -v 65536; "), 0, {"101 files"});
}

TEST_CASE("Mac sprites are refused by name") {
    const game_folder game;
    game.put("Images/c04s.m16", "");
    expect(att_tool({"check", game.data()}), 1, {"c04s.m16: error", "Mac sprite"});
    expect(att_tool({"draw", game.data("b04s.att"), "-o", game / "out.png"}), 1, {"c04s.m16: error"});
    expect(att_tool({"mirror", game.data("c04s.att"), "--force"}), 1, {"c04s.m16: error"});
    expect(att_tool({"draw", game / "Images/b04s.N16", "-o", game / "out.png"}), 1, {"Mac sprite"});
}

TEST_CASE("the worst file takes less than 256 MB" * doctest::skip(!can_limit_memory())) {
    const scratch folder;
    for (const std::string line : {"1\n", "#\n", "1\n\n"}) {
        const fs::path path = folder.put("c04a.att", repeated(line, std::size_t{1024} * 1024 / line.size()));
        expect(att_tool({"show", path}, "ulimit -v 250000; "), 1, {"c04a.att", "error: "});
    }
}

TEST_CASE("check compares every image with its row, and says once what is the same in many") {
    const game_folder game;
    std::vector<std::size_t> sides(192, 80);
    game.put("Images/a04s.c16", squares_of(sides));
    expect(att_tool({"check", "--strict", game.root()}), 0);

    sides[40] = 5;
    game.put("Images/a04s.c16", squares_of(sides));
    expect(att_tool({"check", "--strict", game.root()}), 1,
           {"a04s.att:9:1: warning", "5x5, in image 40 of a04s.c16 [outside_image]", " 2 warnings"});

    sides[56] = sides[88] = 6;
    game.put("Images/a04s.c16", squares_of(sides));
    expect(att_tool({"check", "--all", game.root()}), 0, {"image 40 of a04s.c16, and in 2 more images", " 2 warnings"});
}

TEST_CASE("the expressions of a C1 head are compared with its front row") {
    const scratch folder;
    folder.put("a027.att", repeated("1 1 2 2\n", 8) + "7 7 7 7\n1 1 2 2\n");
    std::string sprite = spr_file(26, 9, 9, std::vector<std::size_t>(81, 1));
    expect(att_tool(
               {"check", "--strict", folder / "a027.att", "--images", folder.put("i/a027.spr", sprite).parent_path()}),
           0);
    sprite.replace(2 + 8 * 24 + 4, 4, packed(2, {3, 3}));
    folder.put("i/a027.spr", sprite);
    expect(att_tool({"check", folder / "a027.att", "--images", folder / "i"}), 0, {"row 9", "image 24 of a027.spr"});
}

TEST_CASE("check passes a game's own files") {
    const stock_game game;
    for (const char* name : {"c3", "ds"})
        expect(att_tool({"check", "--strict", game.root(), "--game", name}), 0, {"56 files: 0 errors, 0 warnings"});
    expect(att_tool({"check", "--strict", game.root()}), 0);
    expect(att_tool({"check", game.root(), "--game", "cv"}), 0, {"o00a.c16: warning: the sprite has no ATT"});

    game.put("Images/o04b.c16", squares_for('o', 80));
    expect(att_tool({"check", game.root()}), 0, {"o04b.c16: warning: the sprite has no ATT", " 1 warning\n"});
}

TEST_CASE("check names a sprite that was forgotten, and the one that the game would show") {
    const stock_game game;
    for (const std::string letter : {"a", "j", "n"}) {
        const game_folder breed;
        breed.put_sprites("04s");
        expect(att_tool({"check", "--strict", breed.root(), "--base", game.root()}), 0);
        fs::remove(breed / ("Images/" + letter + "04s.c16"));
        const std::string warning = letter + "04s.c16: warning: the creature has sprites for most of its parts";
        expect(att_tool({"check", "--strict", breed.root()}), 1, {warning, "[missing_part]", " 1 warning\n"});
        expect(att_tool({"check", "--strict", breed.root(), "--base", game.root()}), 1,
               {warning, "the game would show " + letter + "00c.c16", " 1 warning\n"});
    }

    fs::remove(game / "Images/j04a.c16");
    fs::remove(game / "Images/m00c.c16");
    expect(att_tool({"check", game.root()}), 0, {"would show j00a.c16", "would show m00b.c16", " 2 warnings\n"});
}

TEST_CASE("a breed may have only some parts on purpose") {
    const stock_game game;
    for (const std::string letters : {"a", "ab", "cdfg", "abcdefgh", "cdefghijkl", "abcdefghijkl"}) {
        const scratch breed;
        for (const char letter : letters) {
            breed.put(std::string("Images/") + letter + "04m.c16", squares_for(letter, 80));
            breed.put(std::string("Body Data/") + letter + "04m.att",
                      bytes_of(game.data(letter + std::string("04a.att"))));
        }
        expect(att_tool({"check", "--strict", breed.root(), "--base", game.root()}), 0);
    }
}

TEST_CASE("a sprite must have whole sets of images") {
    const game_folder game;
    game.put_tables("44s", 1);
    game.put("Images/a04s.c16", squares_of(std::vector<std::size_t>(192, 80)));
    expect(att_tool({"check", "--strict", game.root()}), 0);
    game.put("Images/a04s.c16", squares_of(std::vector<std::size_t>(191, 80)));
    expect(att_tool({"check", "--strict", game.root()}), 1,
           {"a04s.c16: warning: the sprite has 191 images, but they come in sets of 16", " 1 warning\n"});

    const scratch c1;
    for (const auto& [letter, count, says] : {std::tuple("a", 26, ""), std::tuple("a", 20, "sets of 13"),
                                              std::tuple("a", 13, "13 images, but a c1 head needs 26 [wrong_schema]"),
                                              std::tuple("c", 20, ""), std::tuple("c", 13, "sets of 10")}) {
        c1.put(letter + std::string("027.spr"),
               spr_file(static_cast<std::size_t>(count), 9, 9, std::vector<std::size_t>(81, 1)));
        const fs::path table = c1.put(letter + std::string("027.att"), limb_rows(10));
        expect(att_tool({"check", "--strict", table}), *says != 0 ? 1 : 0, {says});
    }
}

TEST_CASE("a head needs images for every expression, but no such rule is known for CV") {
    const game_folder game;
    for (const std::size_t count : {16U, 176U}) {
        game.put("Images/a04s.c16", squares(80, 0xF800, count));
        expect(att_tool({"check", "--strict", game.root()}), 1,
               {std::to_string(count) + " images, but a c3 head needs 192 [wrong_schema]", " 1 warning\n"});
    }
    expect(att_tool({"check", "--strict", game.root(), "--game", "cv"}), 0, {"compared 1 sprite"});

    const scratch c2;
    const fs::path head = c2.put("a04s.att", limb_rows(10));
    c2.put("a04s.s16", squares(9, 0xF800, 100));
    expect(att_tool({"check", "--strict", head}), 1, {"100 images, but a c2 head needs 120 [wrong_schema]"});
    c2.put("a04s.s16", squares(9, 0xF800, 120));
    expect(att_tool({"check", "--strict", head}), 0, {"compared 1 sprite"});
}

TEST_CASE("an ear needs 64 images, drawn or blank, but hair needs one set and no count is known for CV") {
    for (const std::string letter : {"o", "p"}) {
        const game_folder game;
        game.put("Body Data/a04s.att", repeated("9 9 9 9 9 9 9 9 9 9\n", 16));
        game.put("Body Data/" + letter + "04s.att", repeated("9 9 9 9\n", 16));
        const auto checked = [&](std::size_t side, std::size_t count, const char* name) {
            game.put("Images/" + letter + "04s.c16", squares(side, 0xF800, count));
            return att_tool({"check", "--strict", game.root(), "--game", name});
        };
        const std::string need =
            std::string("a c3 ") + (letter == "o" ? "left" : "right") + "_ear needs 64 [wrong_schema]";
        const finished drawn = checked(20, 16, "c3");
        expect(drawn, 1, {letter + "04s.c16: warning", "the sprite has 16 images, but " + need, " 1 warning\n"});
        CHECK_FALSE(contains(drawn.output, "blink"));
        expect(checked(1, 48, "ds"), 1, {"48 images, but " + need, " 1 warning\n"});
        expect(checked(1, 63, "ds"), 1, {"63 images, but they come in sets of 16, and " + need, " 1 warning\n"});
        expect(checked(1, 1, "c3"), 1, {"but its table has 16 rows", "1 image, but " + need, "1 error, 1 warning\n"});

        game.put("Body Data/q04s.att", repeated("9 9 9 9\n", 16));
        game.put("Images/q04s.c16", squares(20));
        expect(checked(20, 64, "c3"), 0, {"compared 2 sprites"});
        game.put("Body Data/q04s.att", repeated("9 9\n", 16));
        expect(checked(20, 16, "cv"), 0, {"compared 2 sprites"});
    }
}

TEST_CASE("check counts the images of each own sprite that has no ATT") {
    const stock_game game;
    game.blank_placeholders();
    const auto checked = [&](const std::string& stem, const std::string& bytes, const char* name) {
        const game_folder breed;
        breed.put("Images/" + stem + ".c16", bytes);
        return att_tool({"check", "--strict", breed.root(), "--base", game.root(), "--game", name});
    };
    const std::string one_image = squares(1, 0xF800, 1);
    expect(checked("o00s", one_image, "c3"), 1,
           {"o00s.c16: warning: the sprite has 1 image, but they come in sets of 16, and a c3 left_ear needs 64",
            " 1 warning\n"});
    expect(checked("p00s", squares(1), "ds"), 1, {"16 images, but a c3 right_ear needs 64", " 1 warning\n"});
    expect(checked("p00s", squares(1), "cv"), 0);
    expect(checked("o00s", squares(20), "c3"), 1, {"the sprite has no ATT", "needs 64", " 2 warnings\n"});
    for (const std::string& hair : {one_image, squares(1, 0xF800, 0)})
        expect(checked("q00s", hair, "c3"), 1,
               {"but they come in sets of 16 [wrong_schema]\n  help: the game needs an image for each pose",
                " 1 warning\n"});
    expect(checked("q00s", squares(1), "c3"), 0);
    expect(checked("z00s", one_image, "c3"), 0); // the game never opens it

    for (const char* file : {"o00a.c16", "p00a.c16", "q00a.c16"}) game.put(std::string("Images/") + file, one_image);
    expect(checked("q00s", squares(1), "c3"), 0); // a base's sprites are not the breed's to mend
    expect(att_tool({"check", "--strict", game.root()}), 1,
           {"o00a.c16: warning", "p00a.c16: warning", "q00a.c16: warning", " 3 warnings\n"});
    game.put("Images/q00a.c16", "no sprite");
    expect(att_tool({"check", game.root()}), 1, {"q00a.c16: error", "1 error, 2 warnings\n"});
}

TEST_CASE("a sprite is counted once, though one creature finds an ATT for it and another none") {
    const game_folder game;
    game.put("Body Data/o04s.att", att::write(att::c3::limb{}));
    game.put("Images/o00s.c16", squares(1));
    expect(att_tool({"check", "--all", game.root()}), 0, {"left_ear needs 64", "compared 1 sprite", " 1 warning\n"});
}

TEST_CASE("check names an ATT that was forgotten, and the one that the game would use") {
    const stock_game game;
    for (const std::string letter : {"b", "j", "n"}) {
        const game_folder breed;
        fs::remove(breed.data(letter + "04s.att"));
        expect(att_tool({"check", "--strict", breed.root(), "--base", game.root()}), 1,
               {letter + "04s.att: warning: the creature has ATTs for most of its parts",
                "the game would use " + letter + "04a.att [missing_part]", " 1 warning\n"});
    }

    const game_folder breed;
    for (const char* file : {"m04s.att", "n04s.att"}) fs::remove(breed.data(file));
    expect(att_tool({"check", "--strict", breed.root(), "--base", game.root()}), 0);
    breed.put_sprites("04s");
    expect(att_tool({"check", breed.root(), "--base", game.root()}), 0,
           {"use m04a.att", "use n04a.att", " 2 warnings"});
    fs::remove_all(breed.data());
    expect(att_tool({"check", "--strict", breed.root(), "--base", game.root()}), 0, {"compared 14 sprites"});

    game.put("Body Data/o04x.att", att::write(att::c3::limb{})); // C3's own o00a.c16 is no trace of an ear
    CHECK_FALSE(contains(att_tool({"check", game.root(), "--game", "ds"}).output, "none for the left_ear"));
}

TEST_CASE("check says if the only ATTs that it compared are the base's") {
    const stock_game game;
    const game_folder breed;
    breed.put_sprites("04s");
    fs::rename(breed / "Body Data", breed / "BodyData");
    const std::string note = "note: compared 14 sprites with the base's ATTs, but found none of the breed's own ATTs; "
                             "looked in " +
                             to_utf8(breed.root());
    expect(att_tool({"check", breed.root(), "--base", game.root()}), 0,
           {note + "; there is no Body Data folder in it\n"});
    fs::create_directory(breed.data());
    expect(att_tool({"check", breed.root(), "--base", game.root()}), 0, {note, "Body Data\n"});
}

TEST_CASE("check says if the only sprites that it compared are the base's") {
    const stock_game game;
    const game_folder breed;
    breed.put_sprites("04s");
    fs::rename(breed / "Images", breed / "Image");
    expect(att_tool({"check", breed.root(), "--base", game.root()}), 0,
           {"sprites of the base, but found none of the breed's own; looked for .c16 in ",
            "Body Data; there is no Images folder beside it\n"});
    expect(att_tool({"check", game.root(), "--base", game.root()}), 0, {"sprites with the ATTs for "});
}

TEST_CASE("the manual's check for Docking Station on C3 passes a sound breed, which C3's own search would not") {
    const stock_game c3;
    const game_folder ds;
    fs::remove_all(ds.data());
    ds.put_tables("04d", 0.25);
    ds.put_sprites("44d", 20);
    const game_folder breed;
    breed.put_sprites("04s");
    expect(att_tool({"check", "--strict", breed.root(), "--game", "ds", "--base", ds.root(), "--base", c3.root()}), 0);
    expect(att_tool({"check", "--strict", breed.root(), "--base", ds.root(), "--base", c3.root()}), 1, {"a44d.c16"});
}

TEST_CASE("check tries C1's stages above 3") {
    const scratch game;
    game.put("Body data/a001.att", repeated("1 1 2 2\n", 10));
    game.put("Body data/a450.att", repeated("20 20 30 30\n", 10));
    game.put("Images/a001.spr", spr_file(26, 9, 9, std::vector<std::size_t>(81, 1)));
    expect(att_tool({"check", game.root()}), 0, {"a450.att:1:1: warning", "outside its image of 9x9, in a001.spr"});
}
