#include "closed_folder.hpp"
#include "shell.hpp"

TEST_CASE("a breed's folder means its Body Data, for output as for input") {
    const game_folder breed;
    breed.put("old head.att", limb_rows(16));
    expect(att_tool({"copy", breed.data(), "04s", "44s", "-o", breed.root()}), 0);
    expect(att_tool({"copy", breed.root(), "04s", "00s"}), 0);
    expect(att_tool({"convert", breed.root(), "--to", "cv", "--slot", "v", "-o", breed.root()}), 0);
    CHECK(entries_in(breed.data()) == 84);
    CHECK(entries_in(breed.root()) == 2);
    expect(att_tool({"which", breed.root(), "44s"}), 0, {"b44s.att"});
}

TEST_CASE("Body Data and Images may be in any letter case") {
    const game_folder breed;
    breed.put_sprites("04s");
    fs::rename(breed / "Body Data", breed / "Body DATA");
    fs::rename(breed / "Images", breed / "iMages");
    expect(att_tool({"check", "--strict", breed.root()}), 0, {"compared 14 sprites", "14 files"});
    expect(att_tool({"copy", breed.root(), "04s", "44s"}), 0);
    CHECK(entries_in(breed / "Body DATA") == 28);
    const scratch empty;
    expect(att_tool({"which", empty.root(), "04s", "--base", breed.root()}), 0,
           {"b04s.att in base", "b04s.c16 in base"});
}

TEST_CASE("check tells nobody to move a sprite, or a picture, into Body Data") {
    const game_folder breed;
    const finished run =
        att_tool({"check", breed.put("Images/a04s.c16", squares(9)), breed.put("norn.png", std::string(9, '\0'))});
    expect(run, 1, {"a04s.c16: error: the file is a sprite", "check the breed's folder", "2 errors, 0 warnings"});
    CHECK_FALSE(contains(run.output, "move"));
}

TEST_CASE("while Body Data is empty, copy takes the ATTs above it, and writes into it") {
    const scratch breed;
    breed.put("c04s.att", limb_rows(16));
    fs::create_directory(breed / "Body Data");
    expect(att_tool({"check", breed.root()}), 0, {"above Body Data", "1 file: 0 errors, 1 warning"});
    expect(att_tool({"copy", breed.root(), "04s", "04s"}), 0);
    CHECK(bytes_of(breed / "Body Data/c04s.att") == limb_rows(16));
}

TEST_CASE("an ATT above Body Data hides nothing from check or fix") {
    const game_folder breed;
    breed.put("old head.att", "title\n" + limb_rows(16));
    breed.put("Body Data/c04s.att", "garbage");
    breed.edit("d04s.att", " ", ",");
    expect(att_tool({"check", breed.root()}), 1,
           {"c04s.att: error", "old head.att: warning: the game does not see this file, above Body Data",
            "old head.att:1:1: warning", "15 files"});
    expect(att_tool({"fix", breed.root()}), 1,
           {"c04s.att: left as it is", "d04s.att: cleared", "old head.att: cleared"});
}

TEST_CASE("ATTs in Images are a warning that names Body Data") {
    const game_folder base;
    const game_folder breed;
    fs::rename(breed / "Body Data", breed / "Images");
    breed.put_sprites("04s");
    const std::vector<std::string> warning = {"a04s.att: warning: the game does not see this file, in Images",
                                              "only in Body Data", "14 files: 0 errors, 14 warnings"};
    expect(att_tool({"check", "--strict", breed.root(), "--base", base.root()}), 1, warning);
    fs::create_directory(breed.data());
    for (const fs::path& named : {breed.root(), breed.data(), breed / "Images"})
        expect(att_tool({"check", "--strict", named, "--base", base.root()}), 1, warning);
}

TEST_CASE("a sprite in or above Body Data is a warning that names Images, unless Images has it too") {
    const game_folder base;
    base.put_sprites("04s");
    const game_folder breed;
    breed.put("Body Data/a04s.c16", squares_for('a', 80));
    breed.put("b04s.c16", squares(80));
    for (const fs::path& named : {breed.root(), breed.data()})
        expect(att_tool({"check", "--strict", named, "--base", base.root()}), 1,
               {"a04s.c16: warning: the game does not see this sprite", "b04s.c16: warning", "only in Images",
                " 2 warnings"});

    breed.put_sprites("04s");
    expect(att_tool({"check", "--strict", breed.root(), "--base", base.root()}), 0);

    // A working folder is not laid out for the game, and may hold both kinds of file.
    fs::remove_all(breed / "Images");
    fs::rename(breed.data(), breed / "work");
    expect(att_tool({"check", "--strict", breed / "work"}), 0, {"compared 1 sprite"});
}

TEST_CASE("a breed with only another game's kind of sprite is a warning that names both extensions") {
    const game_folder base;
    base.put_sprites("04s");
    const game_folder breed;
    breed.put("Images/a04s.s16", squares(80));
    breed.put("Images/b04s.S16", squares(80));
    const std::vector<std::string> warning = {"has .s16 sprites, but c3 looks only for .c16", " 1 warning\n"};
    expect(att_tool({"check", "--strict", breed.root(), "--base", base.root()}), 1, warning);
    expect(att_tool({"check", "--strict", breed.root()}), 1, warning);

    const scratch only_sprites;
    only_sprites.put("Images/a04t.s16", squares(80));
    fs::create_directory(only_sprites / "Body Data");
    expect(att_tool({"check", "--strict", only_sprites.root(), "--base", base.root()}), 1, warning);

    breed.put_sprites("04s");
    expect(att_tool({"check", "--strict", breed.root(), "--base", base.root()}), 0);
}

TEST_CASE("the sprites among the ATTs come before Images, except in Body Data") {
    for (const bool has_body_data : {true, false}) {
        const game_folder breed;
        breed.put_sprites("04s", 5);
        fs::rename(breed.data(), breed / "work");
        if (has_body_data) fs::create_directory(breed.data());
        for (const char letter : std::string("abcdefghijklmn"))
            breed.put(std::string("work/") + letter + "04s.c16", squares_for(letter, 80));
        const fs::path thigh = breed / "work/c04s.att";
        expect(att_tool({"check", "--strict", breed / "work"}), 0, {"compared 14 sprites"});
        expect(att_tool({"check", "--strict", breed / "work", "--images", breed / "Images"}), 1, {"5x5"});
        expect(att_tool({"mirror", thigh, "--force"}), 0);
        CHECK(*att::load(breed / "work/f04s.att") == *att::mirrored(*att::load(thigh), std::vector(16, 80)));

        fs::remove(breed.data());
        fs::rename(breed / "work", breed.data());
        expect(att_tool({"check", "--strict", breed.root()}), 1, {"5x5"});
    }
}

TEST_CASE("the tool works on a network share, and prints its paths whole" * doctest::skip(network_share().empty())) {
    const scratch share(network_share());
    const game_folder local;
    local.put_sprites("04s");
    for (const auto& [file, bytes] : local.bytes()) share.put("game/" + file, bytes);
    const fs::path game = share / "game";
    const fs::path breed = share / "breed";
    const fs::path data = breed / "Body Data";
    fs::create_directories(data);
    expect(att_tool({"copy", game, "04s", "04t", "-o", breed}), 0, {"wrote " + to_utf8(data / "a04t.att")});

    share.put("breed/Images/c04t.c16", squares(80));
    expect(att_tool({"check", "--strict", breed, data / ".." / "Body Data", "--base", game}), 0,
           {"compared 14 sprites with the ATTs for " + to_utf8(data), "\n14 files: 0 errors, 0 warnings"});
    share.put("breed/Images/c04t.c16", squares(4));
    expect(att_tool({"check", "--strict", breed, "--base", game}), 1,
           {to_utf8(data / "c04t.att") + ":1:", "[outside_image]"});
}

#ifdef HAS_POSIX
namespace {

/// A program that root starts gets its rights back, unless this stands before it.
std::string without_rights() { return geteuid() == 0 ? "setpriv --bounding-set=-dac_override,-dac_read_search " : ""; }

bool can_close_folder_to_the_tool() {
    return can_close_folder() && std::system((without_rights() + "true 2>/dev/null").c_str()) == 0;
}

} // namespace

TEST_CASE("the tool works in a Body Data below a folder that it may not list" *
          doctest::skip(!can_close_folder_to_the_tool())) {
    for (const std::string images : {"Images", "images"}) {
        const game_folder game;
        game.put(images + "/c04s.c16", squares(80));
        game.put(images + "/c04u.c16", squares(80));
        const closed_folder above(game.root());
        expect(att_tool({"check", "--strict", game.data()}, without_rights()), 0, {"compared 2 sprites", "14 files"});
        expect(att_tool({"check", game.root()}, without_rights()), 1, {"cannot list the folder"});
        expect(att_tool({"copy", game.data(), "04s", "04t", "--shift", "1,1"}, without_rights()), 0,
               {"for a04u", "[shadows]"});

        game.put("Body Data/d04s.c16", squares(80));
        expect(att_tool({"check", game.data()}, without_rights()), 0, {"the game does not see this sprite"});
    }
}

TEST_CASE("the tool looks beside the target of a link to a Body Data, unless an Images is beside the link") {
    const game_folder game;
    game.put("Images/c04u.c16", squares(80));
    const scratch desk;
    fs::create_directory_symlink(game.data(), desk / "link");
    const auto shadows = [&] {
        fs::remove(game.data("c04t.att"));
        return times_in(att_tool({"copy", desk / "link", "04s", "04t", "--parts", "c", "--shift", "1,1"}), "[shadows]");
    };
    CHECK(shadows() == 1);
    fs::create_directory(desk / "Images");
    CHECK(shadows() == 0);
}
#endif
