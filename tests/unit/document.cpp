#include "../../examples/document.hpp"

#include "creatures.hpp"

using att::part;

namespace {

document opened(const fs::path& folder, const char* any_part, std::vector<fs::path> bases = {}) {
    return {folder, att::game::c3, att::appearance(name(any_part)), att::fallback::ds, std::move(bases)};
}

std::string pane_of(const document& open, part p) { return att::write(*open.now.find(p)); }

/// The save must fail for that part alone, in words for the editor's user, and change no file.
template <class Save>
void check_refusal(const scratch& disk, att::code why, part p, Save save) {
    const folder_bytes before = disk.bytes();
    const att::result<void> saved = save();
    REQUIRE(summary(saved) == "failed: " + std::string(to_string(why)));
    CHECK(saved.error().part == p);
    CHECK(contains(saved.error().message, to_string(p)));
    CHECK(contains(saved.error().help, "nothing was saved; "));
    CHECK(disk.bytes() == before);
}

/// Breed u borrows the baby and the adult of breed s. A file for its baby's body shadows its adults.
struct borrowing_baby : scratch {
    borrowing_baby() { move_point(baby.now, part::body, 0, 0, {1, 0}); }

    folder_bytes filled() const {
        put_adult_and_baby(*this);
        return bytes();
    }

    folder_bytes as_it_was = filled();
    document baby = opened(root(), "b00u");
    att::skeleton first = baby.now;
};

} // namespace

TEST_CASE("two documents of one creature keep each other's work") {
    const scratch disk;
    put_adult_and_baby(disk);
    document a = opened(disk.root(), "b04s");
    document b = opened(disk.root(), "b04s");
    CHECK_FALSE(a.has_something_to_save());
    move_point(a.now, part::body, 0, 0, {1, 0});
    CHECK(a.has_something_to_save());
    CHECK(summary(a.save()).empty());

    move_point(b.now, part::head, 0, 0, {1, 0});
    for (int times = 0; times < 2; ++times) {
        const att::result<void> saved = b.save();
        REQUIRE(summary(saved) == "data_dropped");
        CHECK(saved.diagnostics()[0].part == part::body);
        CHECK_FALSE(b.has_something_to_save());
        const document both = opened(disk.root(), "b04s");
        CHECK(*both.now.find(part::body) == *a.now.find(part::body));
        CHECK(*both.now.find(part::head) == *b.now.find(part::head));
    }
}

TEST_CASE("after save_as a document lives in the new place, and there too saves only its own changes") {
    const scratch disk;
    const scratch other;
    put_adult_and_baby(disk);
    document adult = opened(disk.root(), "b04s");
    const att::skeleton first = adult.now;
    move_point(adult.now, part::head, 0, 0, {1, 0});
    CHECK(summary(adult.save_as(disk / "absent", att::appearance(name("b44z")))) == "failed: io");
    CHECK(adult.has_something_to_save());
    CHECK(summary(adult.save_as(other.root(), att::appearance(name("b44z")))).empty());
    CHECK(entries_in(other.root()) == 14);
    CHECK_FALSE(adult.has_something_to_save());

    other.put("c44z.att", limb_rows(16));
    adult.now = first;
    CHECK(summary(adult.save()) == "data_dropped");
    CHECK(bytes_of(other / "a44z.att") == bytes_of(disk / "a04s.att"));
    CHECK(bytes_of(other / "c44z.att") == limb_rows(16));
    CHECK(opened(disk.root(), "b04s").now == first);
}

TEST_CASE("a document applies a text pane, to a part that it has or lacks") {
    const scratch disk;
    put_adult_and_baby(disk);
    document adult = opened(disk.root(), "b04s");
    const std::string pane = att::write(*adult.now.find(part::head));
    CHECK_FALSE(adult.apply_text(part::head, "1 2 3").has_value());
    CHECK(summary(adult.apply_text(part::head, pane)).empty());
    CHECK_FALSE(adult.has_something_to_save());

    CHECK(summary(adult.apply_text(part::head, pane + "caf\xE9")).empty());
    CHECK(summary(adult.apply_text(part::left_ear, limb_rows(16))).empty());
    CHECK(adult.now.source(part::head) == name("a04s"));
    CHECK(summary(adult.save()).empty());
    CHECK(bytes_of(disk / "a04s.att") == pane + "caf\xE9");
    CHECK(bytes_of(disk / "o04s.att") == limb_rows(16));
}

TEST_CASE("a document saves a repair only once its user has accepted it") {
    const scratch disk;
    put_adult_and_baby(disk);
    const std::string damaged = "1 2 3\r\n" + limb_rows(15);
    disk.put("c04s.att", damaged);
    document adult = opened(disk.root(), "b04s");
    CHECK(summary(adult.problems()) == "wrong_row_length@1:6");
    CHECK_FALSE(adult.has_something_to_save());
    CHECK(summary(adult.save()) == "data_dropped");
    CHECK(bytes_of(disk / "c04s.att") == damaged);

    const std::string pane = att::write(*adult.now.find(part::left_thigh));
    adult.apply_text(part::left_thigh, pane).value();
    CHECK(adult.has_something_to_save());
    CHECK(summary(adult.save()).empty());
    CHECK(bytes_of(disk / "c04s.att") == "1 2 3 0 \r\n" + limb_rows(15));
    adult.apply_text(part::left_thigh, pane).value();
    CHECK_FALSE(adult.has_something_to_save());
}

TEST_CASE("a document of a folder that is not there is empty, and says why") {
    const scratch disk;
    const document nothing = opened(disk / "absent", "b04s");
    CHECK(summary(nothing.problems()) == "io");
    CHECK(nothing.now.parts().size() == 0);
}

TEST_CASE("no save writes a repair that a drag of its twin has changed") {
    const scratch disk;
    put_adult_and_baby(disk);
    disk.put("c04s.att", limb_rows(12));
    document adult = opened(disk.root(), "b04s");
    CHECK(adult.is_repair(part::left_thigh));
    CHECK_FALSE(adult.is_repair(part::right_thigh));
    const auto save_as = [&] { return adult.save_as(disk.root(), att::appearance(name("b04z"))); };
    check_refusal(disk, att::code::bad_argument, part::left_thigh, save_as);

    adult.now.move({part::right_thigh, 0, 1}, {1, 1}, att::sides::both).value();
    check_refusal(disk, att::code::bad_argument, part::left_thigh, [&] { return adult.save(); });
    check_refusal(disk, att::code::bad_argument, part::left_thigh, [&] { return adult.overwrite(); });
    check_refusal(disk, att::code::bad_argument, part::left_thigh, save_as);

    adult.apply_text(part::left_thigh, pane_of(adult, part::left_thigh)).value();
    adult.now.set(part::head, *adult.now.find(part::head)).value(); // a sound part may lack a source
    CHECK(save_as().has_value());
    CHECK(bytes_of(disk / "c04z.att") == pane_of(adult, part::left_thigh));
}

TEST_CASE("undo and redo carry the acceptance of a repair") {
    const scratch disk;
    put_adult_and_baby(disk);
    disk.put("c04s.att", limb_rows(6) + "24 14 l2 30\r\n" + limb_rows(9));
    const folder_bytes as_it_was = disk.bytes();
    const std::string mended = limb_rows(6) + "24 14 12 30\r\n" + limb_rows(9);
    document adult = opened(disk.root(), "b04s");
    const att::skeleton undone = adult.now;
    adult.apply_text(part::left_thigh, mended).value();
    const att::skeleton redone = adult.now;

    adult.now = undone;
    CHECK(adult.is_repair(part::left_thigh));
    CHECK_FALSE(adult.has_something_to_save());
    CHECK(summary(adult.save()) == "data_dropped");
    CHECK(disk.bytes() == as_it_was);

    adult.now = redone;
    CHECK_FALSE(adult.is_repair(part::left_thigh));
    CHECK(summary(adult.save()).empty());
    CHECK(bytes_of(disk / "c04s.att") == mended);

    adult.now = undone;
    check_refusal(disk, att::code::bad_argument, part::left_thigh, [&] { return adult.save(); });
}

TEST_CASE("a save replaces no work of another program, until the user says so") {
    const std::string sample = bytes_of(project_path("examples/data/c04s.att"));
    for (const std::string& outside :
         {limb_rows(16), sample + "by the breed's maker", limb_rows(3), std::string(9, '\0')}) {
        for (const part dragged : {part::left_thigh, part::right_thigh}) {
            const scratch disk;
            put_adult_and_baby(disk);
            document adult = opened(disk.root(), "b04s");
            disk.put("c04s.att", outside);
            adult.now.move({dragged, 0, 1}, {1, 1}, att::sides::both).value();
            check_refusal(disk, att::code::data_dropped, part::left_thigh, [&] { return adult.save(); });
            CHECK(summary(adult.overwrite()).empty());
            CHECK(opened(disk.root(), "b04s").now == adult.now);
        }
    }
}

TEST_CASE("a save does not replace a new file in another letter case, or one that it could not show") {
    const scratch disk;
    put_adult_and_baby(disk);
    disk.put("d04u.att", std::string("1\0 \0", 4));
    document adult = opened(disk.root(), "b04u");
    const att::skeleton first = adult.now;
    adult.apply_text(part::left_shin, limb_rows(16)).value();
    check_refusal(disk, att::code::data_dropped, part::left_shin, [&] { return adult.save(); });

    adult.now = first;
    disk.put("C04U.ATT", limb_rows(16));
    move_point(adult.now, part::left_thigh, 0, 0, {1, 0});
    check_refusal(disk, att::code::data_dropped, part::left_thigh, [&] { return adult.save(); });
}

TEST_CASE("of two documents that change one part, the later saves only by overwrite, or if they agree") {
    const scratch disk;
    put_adult_and_baby(disk);
    document a = opened(disk.root(), "b04s");
    document b = a;
    document c = a;
    for (document* const each : {&a, &c}) move_point(each->now, part::body, 0, 0, {1, 0});
    move_point(b.now, part::body, 5, 0, {1, 0});
    CHECK(summary(a.save()).empty());
    CHECK(summary(c.save()).empty());
    check_refusal(disk, att::code::data_dropped, part::body, [&] { return b.save(); });
    CHECK(summary(b.overwrite()).empty());
    CHECK(bytes_of(disk / "b04s.att") == pane_of(b, part::body));
}

TEST_CASE_FIXTURE(borrowing_baby, "undo and save remove the file that the document made for a borrowed part") {
    const att::skeleton dragged = baby.now;
    for (int times = 0; times < 2; ++times) {
        baby.now = dragged;
        CHECK(summary(baby.save()) == "shadows");
        CHECK(entries_in(root()) == 29);
        CHECK(baby.now.source(part::body) == name("b00u"));

        baby.now = first;
        CHECK(summary(times == 0 ? baby.save() : baby.overwrite()).empty());
        CHECK(bytes() == as_it_was);
        CHECK(baby.now.source(part::body) == name("b00s"));
        CHECK_FALSE(baby.has_something_to_save());
    }
}

TEST_CASE_FIXTURE(borrowing_baby, "a save that removes a file warns of what the game will then find") {
    baby.save().value();
    put("b00s.att", counting_rows(16, 12));
    baby.now = first;
    move_point(baby.now, part::head, 0, 0, {1, 0});
    CHECK(summary(baby.save()) == "shadows data_dropped");
    CHECK_FALSE(fs::exists(*this / "b00u.att"));
}

TEST_CASE_FIXTURE(borrowing_baby, "a save that fails removes no file") {
    baby.save().value();
    baby.now = first;
    move_point(baby.now, part::head, 0, 0, {1, 0});
    fs::create_directory(*this / "a00u.att");
    const folder_bytes before = bytes();
    CHECK(summary(baby.save()) == "failed: io");
    CHECK(bytes() == before);
}

TEST_CASE_FIXTURE(borrowing_baby, "a document removes no other file") {
    SUBCASE("that somebody has changed since") {
        baby.save().value();
        put("b00u.att", counting_rows(16, 12));
        baby.now = first;
        check_refusal(*this, att::code::data_dropped, part::body, [&] { return baby.save(); });
        baby.overwrite().value();
    }
    SUBCASE("that somebody else made") {
        put("b00u.att", counting_rows(16, 12));
        baby.overwrite().value();
    }
    SUBCASE("that it made before a save_as") {
        baby.save().value();
        baby.save_as(root(), att::appearance(name("b00u"))).value();
    }
    baby.now = first;
    CHECK(summary(baby.save()).empty());
    CHECK(bytes_of(*this / "b00u.att") == bytes_of(*this / "b00s.att"));
}

TEST_CASE("a document keeps the file of an accepted repair of a borrowed part") {
    const scratch disk;
    put_adult_and_baby(disk);
    disk.put("c04s.att", limb_rows(12));
    document adult = opened(disk.root(), "b04u");
    adult.apply_text(part::left_thigh, pane_of(adult, part::left_thigh)).value();
    const att::skeleton accepted = adult.now;
    move_point(adult.now, part::left_thigh, 0, 0, {1, 0});
    adult.save().value();
    adult.now = accepted;
    CHECK(summary(adult.save()).empty());
    CHECK(bytes_of(disk / "c04u.att") == pane_of(adult, part::left_thigh));
}

TEST_CASE("a document searches its bases, also after a save_as, and never writes in them") {
    const scratch disk;
    put_adult_and_baby(disk, "c3/");
    disk.put("ds/b04z.att", counting_rows(16, 12));
    CHECK(opened(disk / "ds", "b04t").now.source(part::body) == name("b04z"));
    document adult = opened(disk / "ds", "b04s", {disk / "c3"});
    CHECK(adult.now == sample_creature());

    const att::skeleton first = adult.now;
    const folder_bytes expected = disk.bytes();
    move_point(adult.now, part::body, 0, 0, {1, 0});
    CHECK(summary(adult.save()).empty());
    CHECK(bytes_of(disk / "ds/b04s.att") == pane_of(adult, part::body));
    CHECK(summary(adult.save_as(disk / "c3/", att::appearance(name("b04s")))) == "failed: bad_argument");
    adult.now = first;
    CHECK(summary(adult.save()).empty());
    CHECK(disk.bytes() == expected);

    fs::create_directory(disk / "new");
    CHECK(contains(summary(adult.save_as(disk / "new", att::appearance(name("b04u")))), "shadows"));
    adult.now = first;
    adult.now.erase(part::head);
    fs::remove(disk / "new/a04u.att");
    CHECK(fs::equivalent(from_utf8(adult.save().diagnostics().at(0).file), disk / "c3/a04s.att"));

    adult.now = first;
    fs::remove_all(disk / "c3");
    CHECK(summary(adult.save_as(disk / "new", att::appearance(name("b04u")))).empty());
}

TEST_CASE("lint names the file that a save has written, also after an undo") {
    const scratch disk;
    put_adult_and_baby(disk);
    document adult = opened(disk.root(), "b04u");
    move_point(adult.now, part::left_thigh, 0, 1, {0, 40});
    const att::skeleton dragged = adult.now;
    const auto linted_file = [&] { return att::lint(adult.now).at(0).file; };
    CHECK(linted_file() == "c04s.att");
    adult.save().value();
    CHECK(linted_file() == "c04u.att");
    adult.save_as(disk.root(), att::appearance(name("b04z"))).value();
    CHECK(linted_file() == "c04z.att");
    adult.now = dragged;
    adult.save().value();
    CHECK(linted_file() == "c04z.att");
}

TEST_CASE("a document stays in its folder when the working directory changes") {
    const scratch disk;
    for (const char* folder : {"base/", "elsewhere/own/"}) put_adult_and_baby(disk, folder);
    fs::create_directory(disk / "own");
    const working_in first(disk.root());
    document baby = opened("own", "b00u", {"base"});
    move_point(baby.now, part::body, 0, 0, {1, 0});
    const working_in second(disk / "elsewhere");
    CHECK(summary(baby.save()) == "shadows");
    CHECK(entries_in(disk / "own") == 1);
    CHECK(entries_in(disk / "elsewhere/own") == 28);
}
