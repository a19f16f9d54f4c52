#include "creatures.hpp"

using att::fallback;
using att::game;
using att::part;

namespace {

void put_breed(const scratch& disk, game g, std::string_view letters, const std::string& suffix) {
    for (const char letter : letters)
        disk.put(letter + suffix + ".att", att::write(att::any_table(att::schema_of(g, *att::part_of(letter)))));
}

std::string letters_in(const att::skeleton& creature) {
    std::string letters;
    for (const part p : creature.parts()) letters += att::letter_of(p);
    return letters;
}

} // namespace

TEST_CASE("a folder has names in any case, and strays") {
    const scratch disk;
    for (const char* file :
         {"D400.ATT", "a100.att", "B402.att", "j412..att", "World.sfc", "a000.spr", "x", "c000.att/x"})
        disk.put(file, "");
    const att::folder files = *att::open_folder(disk.root());
    CHECK(files.names() == std::vector{name("a100"), name("b402"), name("d400")});
    CHECK(files.strays() ==
          std::vector{disk / "World.sfc", disk / "a000.spr", disk / "c000.att", disk / "j412..att", disk / "x"});
    CHECK(files.path_of(name("d400")) == disk / "D400.ATT");
    CHECK_FALSE(files.path_of(name("d401")).has_value());
    CHECK(att::open_folder(disk.root(), ".SPR").value().names() == std::vector{name("a000")});
}

TEST_CASE("of names that differ only in case, the lower-case one wins") {
    const scratch disk;
    for (const char* file : {"a04d.att", "A04D.ATT", "a04d.ATT"}) disk.put(file, "");
    const att::folder files = *att::open_folder(disk.root());
    CHECK(files.path_of(name("a04d")) == disk / "a04d.att");
    CHECK(static_cast<long>(files.strays().size()) == entries_in(disk.root()) - 1);
    CHECK(att::lint(files).size() == files.strays().size());
}

TEST_CASE("a search in a folder touches no disk") {
    const scratch disk;
    put_breed(disk, game::c3, "ab", "02a");
    const att::folder files = *att::open_folder(disk.root());
    fs::remove_all(disk.root());
    CHECK(files.find(name("b74z"), fallback::c3) == name("b02a"));
    CHECK(files.find(name("a02a"), fallback::c3) == name("a02a"));
    CHECK_FALSE(files.find(name("c02a"), fallback::nearest).has_value());
}

TEST_CASE("what is not a folder, or not an extension, is refused") {
    const scratch disk;
    CHECK(summary(att::open_folder(disk / "absent")) == "failed: io");
    CHECK(att::open_folder(disk.put("file", "")).error().file == to_utf8(disk / "file"));
    CHECK(summary(att::open_folder(disk.root(), "att")) == "failed: bad_argument");
}

TEST_CASE("each part of a creature has a search of its own") {
    const scratch disk;
    put_breed(disk, game::cv, "abcdefghijklmqz", "00a");
    disk.put("c04b.att", "title\n" + limb_rows(16));
    const auto creature = att::load_skeleton(*att::open_folder(disk.root()), game::c3, name("l44d"), fallback::c3);
    CHECK(letters_in(*creature) == "abcdefghijklmq");
    CHECK(creature->find(part::left_thigh)->at(0, 0) == att::point{1, 2});
    CHECK(summary(creature) == "stray_text@1:1 wrong_schema"); // the hair is CV's
    CHECK(creature.diagnostics().at(0).file == to_utf8(disk / "c04b.att"));
}

TEST_CASE("a creature of 10 rows takes a tail, but no ears or hair") {
    const scratch disk;
    put_breed(disk, game::c1, "abcdefghijklmnopq", "000");
    CHECK(letters_in(*att::load_skeleton(*att::open_folder(disk.root()), game::c1, name("a000"), fallback::c1)) ==
          "abcdefghijklmn");
}

TEST_CASE("a creature with a damaged or missing part is refused, with every reason") {
    const scratch disk;
    put_breed(disk, game::c3, "abdefghijk", "04a");
    put_breed(disk, game::c2, "c", "04a");
    const att::folder files = *att::open_folder(disk.root());
    const auto creature = att::load_skeleton(files, game::c3, name("a04a"), fallback::c3);
    CHECK(summary(creature) == "failed: too_few_rows@11:1 missing_part");
    CHECK(contains(creature.diagnostics().back().message, "l04a.att"));
    CHECK(letters_in(*creature.best_effort()) == "abcdefghijk");
    CHECK(creature.error().file == to_utf8(disk / "c04a.att"));
    CHECK(summary(att::load_skeleton(files, game::c3, {{}, {}, {}, 12, 'a'}, fallback::c3)) == "failed: bad_argument");
}

TEST_CASE("of equal names in several folders, the earlier folder's wins") {
    const scratch disk;
    for (const char* file : {"ds/A04A.ATT", "c3/a04a.att", "c3/b04a.att"}) disk.put(file, "");
    const att::folder files = *att::open_folders({disk / "ds", disk / "c3"});
    CHECK(files.names() == std::vector{name("a04a"), name("b04a")});
    CHECK(files.path_of(name("a04a")) == disk / "ds/A04A.ATT");
    CHECK(files.strays() == std::vector{disk / "c3/a04a.att"});
    CHECK(att::lint(files).empty());
    CHECK(att::open_folders({disk / "ds", disk / "absent"}).error().file == to_utf8(disk / "absent"));
}

TEST_CASE("a folder's game is the one that most of its files are named and shaped for") {
    const scratch disk;
    const auto vote = [&] { return att::game_of(*att::open_folder(disk.root())); };
    disk.put("a04z.att", "damaged");
    CHECK_FALSE(vote().has_value());
    put_breed(disk, game::c1, "ab", "040");
    CHECK(vote() == game::c1);
    put_breed(disk, game::c2, "abc", "04a");
    CHECK(vote() == game::c2);
    put_breed(disk, game::c3, "abcq", "04b");
    CHECK(vote() == game::c3);
    for (const char* creature : {"04c", "04d"}) put_breed(disk, game::cv, "opq", creature);
    CHECK(vote() == game::cv);
    CHECK(att::game_of(*att::open_folder(disk.root()), {name("c04a"), name("d04a")}) == game::c2);
}

TEST_CASE("between C3 and CV the hair's width decides, whatever the heads and ears") {
    const scratch disk;
    put_breed(disk, game::c3, "bop", "04d");
    CHECK(att::game_of(*att::open_folder(disk.root())) == game::cv);
    disk.put("q04d.att", limb_rows(16));
    CHECK(att::game_of(*att::open_folder(disk.root())) == game::c3);

    put_breed(disk, game::c3, "a", "04e");
    put_breed(disk, game::cv, "q", "04e");
    CHECK(att::game_of(*att::open_folder(disk.root()), {name("a04e"), name("q04e")}) == game::cv);
}

TEST_CASE("between C3 and CV each breed has one vote, and a tie goes to C3") {
    const scratch disk;
    const auto vote = [&] { return att::game_of(*att::open_folder(disk.root())); };
    put_breed(disk, game::c3, "bc", "04b"); // says nothing
    for (const char* creature : {"04d", "04e", "04f"}) put_breed(disk, game::cv, "op", creature);
    CHECK(vote() == game::cv);
    put_breed(disk, game::c3, "a", "04a");
    CHECK(vote() == game::c3);

    for (const char* creature : {"00g", "04g", "44g"}) put_breed(disk, game::cv, "q", creature);
    CHECK(vote() == game::c3);
    put_breed(disk, game::cv, "q", "14g");
    CHECK(vote() == game::cv);
    put_breed(disk, game::c3, "q", "04d");
    CHECK(vote() == game::c3);
}

TEST_CASE("a misnamed file is found, with the name that was probably meant") {
    const std::pair<const char*, const char*> slips[] = {{"c4m.att", "c04m.att"},      {"cO4a.att", "c04a.att"},
                                                         {"c04a.att.txt", "c04a.att"}, {"j412..att", "j412.att"},
                                                         {"d04a.txt", "d04a.att"},     {"c04a - Copy.att", "c04a.att"},
                                                         {"104a.att", "l04a.att"},     {"draft.ATT", "of this name"}};
    for (const auto& [file, meant] : slips) {
        const scratch disk;
        for (const char* harmless : {"c04a.att", "c04a.att.bak", "._c04a.att", "e04a.c16", "World.sfc", "readme.txt"})
            disk.put(harmless, "");
        disk.put(file, "");
        const auto found = att::lint(*att::open_folder(disk.root()));
        REQUIRE(summary(found) == "misnamed");
        CHECK(found[0].file == to_utf8(disk / file));
        const bool says_it = contains(found[0].message, meant);
        CHECK_MESSAGE(says_it, found[0].message);
    }
}

TEST_CASE("a listing of sprites has no advice on the ATTs among them") {
    const scratch disk;
    for (const char* file : {"a04a.att", "a04a.txt", "b04a.att", "a04a.c16"}) disk.put(file, "");
    CHECK(summary(att::lint(*att::open_folder(disk.root(), ".c16"))).empty());
    CHECK(summary(att::lint(*att::open_folder(disk.root(), ".ATT"))).empty());
}

TEST_CASE("a skeleton's best effort lacks only the parts whose files could not be read as text") {
    const scratch disk;
    put_adult_and_baby(disk);
    disk.put("c04s.att", std::string(1, '\0'));
    const auto loaded =
        att::load_skeleton(*att::open_folder(disk.root()), att::game::c3, name("b04s"), att::fallback::c3);
    CHECK(summary(loaded) == "failed: not_text");
    CHECK(loaded.best_effort().value().parts().size() == 13);
}
