#include "shell.hpp"

TEST_CASE("copy warns that a baby's files shadow the adults, and says in words what the maker can do") {
    const std::string help = "; take a later slot that is free and then remove this file, or give those creatures ATTs "
                             "made for their sprites\n";
    for (const char* name : {"c3", "ds"}) {
        const stock_game game;
        const finished run = att_tool({"copy", game.root(), "00a", "00b", "--game", name});
        expect(run, 0,
               {"a00b.att: warning: the game will now load this file in place of a0", "[shadows]", help,
                "and 9 more: shadows", "n00b.att\n"});
        CHECK(times_in(run, "\n") < 30);
    }
}

TEST_CASE("a baby copied from the adult shadows a later stage that has sprites of its own") {
    const stock_game game;
    for (const bool has_adolescent : {false, true}) {
        const game_folder breed;
        fs::remove_all(breed.data());
        breed.put_tables("04d", 1);
        breed.put_sprites("04d");
        breed.put_sprites("00d", 40);
        if (has_adolescent) breed.put_sprites("02d");
        const finished run = att_tool({"copy", breed.root(), "04d", "00d", "--scale", "0.5", "--base", game.root()});
        expect(run, 0, {"n00d.att\n"});
        CHECK(contains(run.output, "for a02d, a03d, a42d") == has_adolescent);
        CHECK(contains(run.output, "other points; give those creatures ATTs made for their sprites\n") ==
              has_adolescent);
        if (has_adolescent) continue;
        CHECK(times_in(run, "\n") == times_in(run, "wrote "));
        expect(att_tool({"check", "--strict", breed.root(), "--base", game.root()}), 0);
    }
}

TEST_CASE("a copy that changes nobody is silent") {
    const stock_game game;
    for (const std::vector<fs::path>& arguments :
         std::vector<std::vector<fs::path>>{{"copy", game.root(), "04a", "04b"},
                                            {"copy", game.root(), "04a", "04d", "--scale", "0.9"},
                                            {"copy", game.root(), "00a", "00b", "-o", game / "elsewhere"}}) {
        const finished run = att_tool(arguments);
        expect(run, 0);
        CHECK(times_in(run, "\n") == times_in(run, "wrote "));
    }
}

TEST_CASE("copy, mirror and convert warn when another breed's females will load the new files") {
    const game_folder game;
    const finished copied = att_tool({"copy", game.data(), "04s", "44d", "--scale", "0.9"});
    expect(copied, 0, {"in place of a04s.att for a44s, a45s, a46s [shadows]"});

    const game_folder other;
    const finished mirrored = att_tool({"mirror", other.put("Body Data/c44d.att", limb_rows(16)), "--width", "9"});
    expect(mirrored, 0, {"f44d.att: warning", "for f44s, f45s, f46s [shadows]"});

    other.put("old/b447.att", counting_rows(10, 12));
    expect(att_tool({"convert", other / "old", "--to", "c3", "--slot", "d", "-o", other.root()}), 0,
           {"b44d.att: warning", "for b44s, b45s, b46s [shadows]"});
}

TEST_CASE("convert searches as the game that it converts for, and passes over a base of the one that it comes from") {
    const game_folder game;
    game.put("old/Body Data/b44c.att", counting_rows(10, 12));
    game.put("old/Body Data/b04z.att", repeated("1 2 3 4 5 6 7 8 9 1 2 3\n", 10));
    const auto converting = [&](const char* to, const fs::path& base) {
        fs::remove_all(game / "new");
        return att_tool(
            {"convert", game / "old", "--from", "c", "--to", to, "--slot", "d", "-o", game / "new", "--base", base});
    };
    CHECK(times_in(converting("c3", game.root()), "[shadows]") == 1);
    CHECK(times_in(converting("ds", game.root()), "[shadows]") == 0); // it tries the other sex before another slot
    CHECK(times_in(converting("c3", game / "old"), "[shadows]") == 0);
}

TEST_CASE("the breeds of a base count for copy, and only those for check") {
    const stock_game game;
    const scratch breed;
    fs::create_directory(breed / "Body Data");
    expect(att_tool({"copy", breed.root(), "00a", "00d", "--base", game.root()}), 0, {"for a02d", "[shadows]"});
    expect(att_tool({"check", "--strict", breed.root(), "--base", game.root()}), 0);

    expect(att_tool({"copy", breed.root(), "04a", "04b", "--parts", "bcf", "--scale", "0.9", "--base", game.root()}), 0,
           {"in place of b04a.att for b04c", "[shadows]"});
    expect(att_tool({"check", "--strict", breed.root()}), 1, {"[missing_part]"});
    expect(att_tool({"check", "--strict", breed / "Body Data/b04b.att", "--base", game.root()}), 1,
           {"[shadows]", " 1 warning\n"});
    const finished run = att_tool({"check", "--strict", breed.root(), "--base", game.root()});
    expect(run, 1, {"b04b.att: warning", "for b04c, b05c, b06c; and for 3 more [shadows]", " 3 warnings\n"});
}

TEST_CASE("check warns once of a breed that would replace a base's files with other points") {
    const game_folder game;
    const game_folder breed;
    breed.put("Body Data/c04s.att", bytes_of(game.data("c04s.att")) + "the same points");
    expect(att_tool({"check", "--strict", breed.root(), "--base", game.root()}), 0);
    expect(att_tool({"check", "--strict", game.root(), "--base", game.root()}), 0);

    breed.put_tables("04s", 0.9);
    breed.put("Body Data/a04s.att", bytes_of(game.data("a04s.att")));
    expect(att_tool({"check", "--strict", breed.root(), "--base", game.root()}), 1,
           {"b04s.att: warning: the base already has a norn breed in slot s",
            "replace or hide 13 ATTs with other points [shadows]", " 1 warning\n"});
    expect(att_tool({"check", "--strict", breed.data("a04s.att"), "--base", game.root()}), 0);
}

TEST_CASE("check warns of a slot in which the base has only sprites, unless the breed's are the same") {
    const stock_game game;
    const game_folder breed;
    fs::remove_all(breed.data());
    const auto checked = [&] { return att_tool({"check", "--strict", breed.root(), "--base", game.root()}); };
    breed.put_sprites("00c");
    expect(checked(), 0);

    for (const char* file : {"Images/c00c.c16", "Images/F00C.C16"}) {
        fs::remove(breed / "Images/f00c.c16");
        breed.put(file, squares(80, 0x07E0)); // a recolour
    }
    const std::string warning = "c00c.c16: warning: the base already has a norn breed in slot c, and this one would "
                                "replace or hide 2 sprites with other bytes [shadows]";
    expect(checked(), 1, {warning, " 1 warning\n"});
    breed.put_tables("00c", 0.5);
    breed.put_tables("02c", 0.75);
    breed.put_tables("04c", 1);
    expect(checked(), 1, {warning, " 1 warning\n"});
    expect(att_tool({"check", "--strict", breed.data("c00c.att"), "--base", game.root()}), 0);
}

TEST_CASE("the warning of a taken slot counts ATTs and sprites, and comes before those that it causes") {
    const stock_game game;
    const game_folder breed;
    fs::remove_all(breed.data());
    for (const char* creature : {"04a", "40a", "44a"}) breed.put_tables(creature, 0.9);
    breed.put_sprites("04a", 79);
    breed.put("Images/b20a.c16", squares(79));
    const finished run = att_tool({"check", breed.root(), "--base", game.root()});
    expect(run, 0, {"the base already has an ettin breed in slot a", "more: shadows"});
    CHECK(contains(
        run.output.substr(0, run.output.find("[shadows]")),
        "a norn breed in slot a, and this one would replace or hide 14 ATTs with other points and 14 sprites"));
}

TEST_CASE("check warns of ears that a later breed would wear, and the blank sprites of its help cure that") {
    const stock_game game;
    game.blank_placeholders();
    for (const char* creature : {"00f", "00h"}) game.put_tables(creature, 1), game.put_sprites(creature);
    for (const char* name : {"c3", "ds"}) {
        const auto checked = [&](const game_folder& breed) {
            return att_tool({"check", "--strict", breed.root(), "--base", game.root(), "--game", name});
        };
        const game_folder breed;
        fs::remove_all(breed.data());
        breed.put_eared_breed('d');
        expect(checked(breed), 1,
               {"o00d.att: warning: the game will now load this file in place of none for o00f, o01f, o02f; and for 25",
                "help: those that had no left_ear will wear this one; give them a blank sprite at stage 0, in each sex "
                "that this breed has a sprite for; in C3 and Docking Station a blank ear needs 64 images\n",
                "help: those that had no hair will wear this one; give them a blank sprite at stage 0, in each sex "
                "that this breed has a sprite for\n",
                " 3 warnings\n"});

        breed.put_ears_and_hair("00f", 1);
        expect(checked(breed), 0); // breed h now borrows what shows nothing

        const game_folder later;
        fs::remove_all(later.data());
        later.put_eared_breed('i');
        expect(checked(later), 0);
    }
}

TEST_CASE("a breed that shows no ears, before or after, is not shadowed there") {
    for (const bool has_zeros : {false, true}) {
        const stock_game game;
        game.blank_placeholders();
        game.put_eared_breed('k');
        for (const std::string file : {"o00k", "p00k", "q00k"})
            game.put("Body Data/" + file + ".att", has_zeros ? att::write(att::c3::limb{}) : limb_rows(16));
        if (has_zeros) game.put_ears_and_hair("00k", 1);
        const game_folder breed;
        fs::remove_all(breed.data());
        breed.put_eared_breed('d');
        expect(att_tool({"check", "--strict", breed.root(), "--base", game.root(), "--game", "ds"}), 0);
    }
}

TEST_CASE("a breed that would gain ears is shadowed, though it loaded the same points from a later slot") {
    const stock_game game;
    game.blank_placeholders();
    game.put_eared_breed('k');
    game.put_tables("00f", 1);
    const game_folder breed;
    fs::remove_all(breed.data());
    breed.put_eared_breed('d');
    expect(att_tool({"check", breed.root(), "--base", game.root(), "--game", "ds"}), 0,
           {"in place of o00k.att for o00f", "help: those that had no left_ear will wear this one", " 3 warnings\n"});
}

TEST_CASE("an eared grendel in the last slot is told of no other slot, and needs only a blank sprite for the ettins") {
    const stock_game game;
    game.blank_placeholders();
    game.put("Images/a20z.c16", squares_for('a', 80));
    const scratch breed;
    breed.put("Body Data/a10z.att", repeated("9 9 9 9 9 9 9 9 9 9\n", 16));
    breed.put("Body Data/o10z.att", repeated("9 9 9 9\n", 16));
    breed.put("Images/o10z.c16", squares_for('o', 80));
    const auto checked = [&] {
        return att_tool({"check", "--strict", breed.root(), "--base", game.root(), "--game", "ds"});
    };
    const finished run = checked();
    expect(run, 1, {"in place of none for o20a", "give them a blank sprite at stage 0", " 1 warning\n"});
    CHECK(times_in(run, "slot") + times_in(run, "zeros") == 0);
    breed.put("Images/o20a.c16", squares_for('o', 1));
    expect(checked(), 0);
}

TEST_CASE("a breed without ears in a slot after an eared one is offered blank sprites, which need no ATT") {
    for (const char* name : {"c3", "ds"}) {
        const stock_game game;
        game.blank_placeholders();
        game.put_eared_breed('d');
        const game_folder breed;
        const auto checked = [&] {
            return att_tool({"check", "--strict", breed.root(), "--base", game.root(), "--game", name});
        };
        expect(
            checked(), 1,
            {"[unattached]",
             "set that joint in every row, or give the breed of the head a blank sprite for the right_ear, under that "
             "breed's own name; in C3 and Docking Station a blank ear needs 64 images\n",
             "for the hair, under that breed's own name\n"});
        breed.put_ears_and_hair("00s", 1);
        expect(checked(), 0);
    }
}

TEST_CASE("a breed without a tail is offered a blank sprite for each of the tail's parts") {
    const stock_game game;
    const game_folder breed;
    for (const char* file : {"m04s.att", "n04s.att"}) fs::remove(breed.data(file));
    att::c3::body body = *att::load<att::c3::body>(breed.data("b04s.att"));
    for (auto& row : body) row.tail = {};
    breed.put("Body Data/b04s.att", att::write(body));
    const auto checked = [&] { return att_tool({"check", "--strict", breed.root(), "--base", game.root()}); };
    expect(
        checked(), 1,
        {"m04a.att: warning", "[unattached]",
         "give the breed of the body a blank sprite for each of the tail's two parts, under that breed's own name\n"});

    for (const std::string file : {"m00s", "n00s", "m40s", "n40s"}) breed.put("Images/" + file + ".c16", squares(1));
    const finished blanked = checked();
    expect(blanked, 1, {"none for the tail_root", "none for the tail_tip", " 2 warnings\n"});
    CHECK_FALSE(contains(blanked.output, "[unattached]"));
    for (const std::string file : {"m04s", "n04s"})
        breed.put("Body Data/" + file + ".att", att::write(att::c3::limb{}));
    expect(checked(), 0);
}

TEST_CASE("a blank ear still shadows a creature that had other points") {
    const game_folder game;
    game.put("Body Data/o00a.att", limb_rows(16));
    game.put("Images/o00a.c16", squares_for('o', 80));
    const scratch breed;
    breed.put("Body Data/o00d.att", att::write(att::c3::limb{}));
    breed.put("Images/o00d.c16", squares_for('o', 1));
    expect(att_tool({"check", breed.root(), "--base", game.root()}), 0, {"in place of o00a.att for o00s"});
}

TEST_CASE("copy, mirror and convert warn as check does, if a blank ear takes away one that a base's breed borrows") {
    const stock_game game;
    game.blank_placeholders();
    game.put_eared_breed('d');
    game.put_tables("00h", 1);
    const game_folder breed;
    breed.put_ears_and_hair("00f", 1);
    const auto run_with = [&](const std::string& source, std::vector<fs::path> command) {
        fs::remove_all(breed.data());
        breed.put("Body Data/" + source, att::write(att::c3::limb{}));
        command.insert(command.end(), {"--base", game.root(), "--game", "c3"});
        return att_tool(command);
    };
    const std::string warning = "o00f.att: warning: the game will now load this file in place of o00d.att for o00h";
    expect(run_with("o00f.att", {"check", breed.root()}), 0, {warning});
    expect(run_with("o04f.att", {"copy", breed.root(), "04f", "00f"}), 0, {warning});
    expect(run_with("p00f.att", {"mirror", breed.data("p00f.att")}), 0, {warning});
    expect(run_with("o00z.att", {"convert", breed.root(), "--to", "cv", "--slot", "f", "-o", breed.root()}), 0,
           {warning});
}
