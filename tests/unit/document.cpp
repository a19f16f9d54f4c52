#include "../../examples/document.hpp"

#include "creatures.hpp"

#ifdef __linux__
#include <fcntl.h>
#include <functional>
#endif

using att::part;

namespace {

document opened(const fs::path& folder, const char* any_part, std::vector<fs::path> bases = {}) {
    return {folder, att::game::c3, att::appearance(name(any_part)), att::fallback::ds, std::move(bases)};
}

std::string pane_of(const document& open, part p) { return att::write(*open.now.find(p)); }

/// The save must fail for that part alone, in words for the editor's user, and change no file. Returns the error.
template <class Save>
att::diagnostic check_refusal(const scratch& disk, att::code why, part p, Save save) {
    const folder_bytes before = disk.bytes();
    const att::result<void> saved = save();
    REQUIRE(summary(saved) == "failed: " + std::string(to_string(why)));
    CHECK(saved.error().part == p);
    CHECK(contains(saved.error().message, to_string(p)));
    CHECK(contains(saved.error().help, "nothing was saved; "));
    CHECK(disk.bytes() == before);
    return saved.error();
}

/// Each diagnostic's part, by its letter.
std::string parts_named(const att::result<void>& saved) {
    std::string letters;
    for (const att::diagnostic& d : saved.diagnostics()) letters += att::letter_of(d.part.value());
    return letters;
}

/// Drags a joint, saves, undoes the drag and saves again. Returns what the two saves say.
std::string round_trip(document& open, part p) {
    const att::skeleton before = open.now;
    move_point(open.now, p, 0, 1, {0, 1});
    const std::string said = summary(open.save());
    open.now = before;
    return said + summary(open.save());
}

/// Breed z borrows from a base, and its maker has edited and saved the adult's left thigh.
struct edited_breed : scratch {
    edited_breed() {
        move_point(adult.now, part::left_thigh, 0, 1, {1, 0});
        adult.save().value();
        edit = pane_of(adult, part::left_thigh);
    }

    document filled() const {
        put_adult_and_baby(*this, "base/");
        fs::create_directory(*this / "own");
        return opened(*this / "own", "b04z", {*this / "base"});
    }

    document adult = filled();
    std::string edit;
};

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

#ifdef __linux__
/// Acts in the middle of a save. Linux sends a signal whenever an entry of the folder is deleted, and the action runs
/// before the call that deleted it returns.
class on_deletion {
public:
    on_deletion(const fs::path& folder, std::function<void()> act) : folder_(open(folder.c_str(), O_RDONLY)) {
        action = std::move(act);
        std::signal(SIGIO, [](int) { action(); });
        is_watching_ = fcntl(folder_, F_NOTIFY, DN_DELETE | DN_MULTISHOT) == 0;
    }
    on_deletion(const on_deletion&) = delete;
    on_deletion& operator=(const on_deletion&) = delete;
    ~on_deletion() { close(folder_); }

    /// Not under an emulator or a kernel that lacks this.
    static bool is_possible() {
        return on_deletion(project_path("examples/data"), [] {}).is_watching_;
    }

private:
    static inline std::function<void()> action;
    int folder_;
    bool is_watching_ = false;
};
#endif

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

TEST_CASE("the help for a part that another program has changed works in a document") {
    for (const bool is_borrowed : {true, false}) {
        const scratch disk;
        put_adult_and_baby(disk);
        document open = opened(disk.root(), is_borrowed ? "b04z" : "b04s");
        disk.put("c04s.att", limb_rows(16));
        move_point(open.now, part::head, 0, 0, {1, 0});
        const att::diagnostic warning = open.save().diagnostics().at(0);
        CHECK(warning.help == "to keep your part, edit it and save again; or load it again, which drops your part");

        document reloaded = open;
        reloaded.reload(part::left_thigh);
        CHECK(pane_of(reloaded, part::left_thigh) == limb_rows(16));

        move_point(open.now, part::left_thigh, 0, 0, {1, 0});
        CHECK(open.save().has_value() == is_borrowed); // to replace the other program's work, it asks first
        CHECK(open.overwrite().has_value());
        CHECK(bytes_of(disk / (is_borrowed ? "c04z.att" : "c04s.att")) == pane_of(open, part::left_thigh));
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
    check_refusal(disk, att::code::bad_argument, part::left_thigh,
                  [&] { return adult.overwrite_as(disk.root(), att::appearance(name("b04z"))); });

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

TEST_CASE_FIXTURE(borrowing_baby, "a save that removes one file still warns of the others") {
    baby.save().value();
    baby.now = first;
    move_point(baby.now, part::head, 0, 0, {1, 0});
    const att::result<void> saved = baby.save();
    CHECK(summary(saved) == "shadows");
    CHECK(parts_named(saved) == "a");
    CHECK_FALSE(fs::exists(*this / "b00u.att"));
}

TEST_CASE_FIXTURE(borrowing_baby, "an undo of the first edit removes its file also after several saves") {
    baby.save().value();
    SUBCASE("of that file") {}
    SUBCASE("one of which made the file again") { fs::remove(*this / "b00u.att"); }
    move_point(baby.now, part::body, 0, 0, {1, 0});
    baby.save().value();
    round_trip(baby, part::body);
    CHECK(bytes_of(*this / "b00u.att") == pane_of(baby, part::body));

    baby.now = first;
    CHECK(summary(baby.save()).empty());
    CHECK(bytes() == as_it_was);
}

TEST_CASE_FIXTURE(edited_breed, "a round trip keeps an edit that was copied into the game") {
    fs::copy_file(*this / "own/c04z.att", *this / "base/c04z.att");
    CHECK(round_trip(adult, part::left_thigh).empty());
    CHECK(bytes_of(*this / "own/c04z.att") == edit);
}

TEST_CASE_FIXTURE(edited_breed, "a round trip keeps the file that it made for an edit that was moved into the game") {
    fs::rename(*this / "own/c04z.att", *this / "base/c04z.att");
    SUBCASE("after the opening") {}
    SUBCASE("before the opening") { adult = opened(*this / "own", "b04z", {*this / "base"}); }
    CHECK(round_trip(adult, part::left_thigh).empty());
    CHECK(bytes_of(*this / "own/c04z.att") == edit);
}

TEST_CASE_FIXTURE(edited_breed, "a round trip keeps the adult's edit after a baby was started from it") {
    document baby = adult;
    baby.save_as(*this / "own", att::appearance(name("b00z"))).value();
    CHECK(round_trip(adult, part::left_thigh).empty());
    baby.now.edit(part::left_thigh, [](att::any_table& t) { t = *att::scaled(t, 0.5); }).value();
    baby.save().value();
    CHECK(bytes_of(*this / "own/c04z.att") == edit);
    CHECK(pane_of(opened(*this / "own", "b04z", {*this / "base"}), part::left_thigh) == edit);
}

TEST_CASE_FIXTURE(edited_breed, "a round trip keeps an edit that was copied over its lender") {
    put("base/c04s.att", edit);
    round_trip(adult, part::left_thigh);
    CHECK(bytes_of(*this / "own/c04z.att") == edit);
}

TEST_CASE("undo and save keep the file that the document made, unless the game would find its lender as it was") {
    const scratch disk;
    put_adult_and_baby(disk, "base/");
    fs::create_directory(disk / "own");
    document adult = opened(disk / "own", "b04u", {disk / "base"});
    const att::skeleton first = adult.now;
    const std::string borrowed = pane_of(adult, part::left_thigh);
    move_point(adult.now, part::left_thigh, 0, 1, {1, 0});
    adult.save().value();

    std::string lender; // empty if the file must stay
    SUBCASE("a nearer lender has come") { disk.put("own/c00u.att", limb_rows(16)); }
    SUBCASE("the lender has other points") { disk.put("base/c04s.att", limb_rows(16)); }
    SUBCASE("the lender has other notes") { disk.put("base/c04s.att", borrowed + "notes"); }
    SUBCASE("the lender is damaged") { disk.put("base/c04s.att", limb_rows(3)); }
    SUBCASE("every lender is gone") { fs::remove_all(disk / "base"); }
    SUBCASE("the base has that name now") { disk.put("base/c04u.att", limb_rows(16)); }
    SUBCASE("the lender is hidden") { disk.put("own/c04s.att", limb_rows(16)); }
    SUBCASE("the name is there in another letter case") {
        if (!fs::exists(disk / "own/C04U.ATT")) disk.put("own/C04U.ATT", limb_rows(16));
        if (entries_in(disk / "own") == 1) lender = "c04s"; // the disk does not tell the cases apart
    }
#ifdef HAS_POSIX
    SUBCASE("the lender is a link to that file") { fs::create_symlink("c04u.att", disk / "own/c04s.att"); }
#endif
    SUBCASE("another lender has the same text") { disk.put("own/c00u.att", borrowed); }
    SUBCASE("the base has that name and text") { disk.put("base/c04u.att", borrowed); }
    SUBCASE("the lender is as it was") { lender = "c04s"; }
    adult.now = first;
    CHECK(adult.save().has_value());
    CHECK(adult.now.source(part::left_thigh) == name(lender.empty() ? "c04u" : lender));
    CHECK(fs::exists(disk / "own/c04u.att") == lender.empty());
    if (lender.empty()) CHECK(bytes_of(disk / "own/c04u.att") == borrowed);
    CHECK_FALSE(adult.has_something_to_save());
}

TEST_CASE("a document that was opened on one of its bases saves there, and lends itself no file") {
    const scratch disk;
    put_adult_and_baby(disk);
    document adult = opened(disk.root(), "b04u", {disk.root() / ""});
    const att::skeleton first = adult.now;
    for (int times = 0; times < 2; ++times) {
        move_point(adult.now, part::body, 0, 0, {1, 0});
        adult.save().value();
        CHECK(bytes_of(disk / "b04u.att") == pane_of(adult, part::body));
    }
    adult.now = first;
    adult.save().value();
    CHECK_FALSE(fs::exists(disk / "b04u.att"));
    CHECK(adult.save_as(disk.root(), att::appearance(name("b04z"))).has_value());
}

TEST_CASE("undo and save remove a tail that was added, and redo and save bring it back") {
    const scratch disk;
    put_adult_and_baby(disk);
    for (const char* file : {"m00s.att", "n00s.att", "m04s.att", "n04s.att"}) fs::remove(disk / file);
    const folder_bytes without_tail = disk.bytes();
    document adult = opened(disk.root(), "b04s");
    const att::skeleton undone = adult.now;
    adult.apply_text(part::tail_root, limb_rows(16)).value();
    const att::skeleton redone = adult.now;

    for (int times = 0; times < 2; ++times) {
        adult.now = redone;
        CHECK(summary(adult.save()).empty());
        CHECK(bytes_of(disk / "m04s.att") == limb_rows(16));
        adult.now = undone;
        CHECK(adult.has_something_to_save());
        CHECK(summary(adult.save()).empty());
        CHECK(disk.bytes() == without_tail);
        CHECK_FALSE(adult.has_something_to_save());
    }

    adult.now = redone;
    adult.save().value();
    adult.now = undone;
    SUBCASE("but not over another's work") {
        disk.put("m04s.att", counting_rows(16, 4));
        const auto save = [&] { return adult.save(); };
        CHECK(contains(check_refusal(disk, att::code::data_dropped, part::tail_root, save).help,
                       "or overwrite, which deletes the file"));
    }
    SUBCASE("and a file that must not be touched fails the whole save") {
        fs::permissions(disk / "m04s.att", fs::perms::owner_read);
        move_point(adult.now, part::head, 0, 0, {1, 0});
        const folder_bytes before = disk.bytes();
        CHECK(summary(adult.save()) == "failed: io");
        CHECK(disk.bytes() == before);
        fs::permissions(disk / "m04s.att", fs::perms::owner_all);
        adult.now = undone;
    }
    SUBCASE("also if its file is gone") { fs::remove(disk / "m04s.att"); }
    CHECK(summary(adult.overwrite()).empty());
    CHECK(disk.bytes() == without_tail);
}

TEST_CASE("save_as replaces no work that the user has not seen, and overwrite_as does") {
    const scratch disk;
    put_adult_and_baby(disk);
    document adult = opened(disk.root(), "b04s");
    SUBCASE("under another creature's names") {
        const att::appearance baby(name("b00s"));
        fs::remove(disk / "d00s.att");
        disk.put("e00s.att", pane_of(adult, part::left_foot));
        const folder_bytes before = disk.bytes();
        const att::result<void> refused = adult.save_as(disk.root(), baby);
        CHECK(summary(refused) == "failed: data_dropped" + repeated(" data_dropped", 11));
        CHECK(parts_named(refused) == "abcfghijklmn");
        CHECK(refused.error().file == "a00s.att");
        CHECK(contains(refused.error().help, "choose another name or folder, or overwrite"));
        CHECK(disk.bytes() == before);
        adult.overwrite_as(disk.root(), baby).value();
        CHECK(opened(disk.root(), "b00s").now == adult.now);
    }
    SUBCASE("in place") {
        const att::appearance same(name("b04s"));
        document second = opened(disk.root(), "b04s");
        move_point(second.now, part::head, 0, 0, {1, 0});
        second.save().value();
        move_point(adult.now, part::body, 0, 0, {1, 0});
        const auto save_as = [&] { return adult.save_as(disk.root(), same); };
        CHECK(contains(check_refusal(disk, att::code::data_dropped, part::head, save_as).help, "reload"));
        CHECK(summary(adult.overwrite_as(disk.root(), same)).empty());
        CHECK(opened(disk.root(), "b04s").now == adult.now);
    }
}

TEST_CASE("save_as hides no base's file that the user has not seen, and overwrite_as does") {
    const scratch disk;
    put_adult_and_baby(disk, "c3/");
    for (const char* folder : {"ds", "other", "away"}) fs::create_directory(disk / folder);
    const fs::path grendel = disk.put("c3/c14s.att", limb_rows(16));
    disk.put("c3/d14s.att", bytes_of(disk / "c3/d04s.att"));
    document norn = opened(disk / "ds", "b04s", {disk / "away", disk / "c3"});
    fs::remove(disk / "away");
    const att::appearance look(name("b14s"));
    const auto save_as = [&] { return norn.save_as(disk / "ds", look); };
    CHECK(check_refusal(disk, att::code::data_dropped, part::left_thigh, save_as).help ==
          "nothing was saved; choose another name, or overwrite to hide that file from the game");

    SUBCASE("by the user's choice") { norn.overwrite_as(disk / "ds", look).value(); }
    SUBCASE("the folder's own file hides it already") {
        disk.put("ds/c14s.att", pane_of(norn, part::left_thigh));
        save_as().value();
    }
    SUBCASE("a part that keeps its name is no conflict") {
        disk.put("c3/a04s.att", counting_rows(16, 10));
        att::appearance hybrid(name("b04s"));
        hybrid.set(att::region::legs, {att::genus::grendel, 's'});
        CHECK(parts_named(norn.save_as(disk / "other", hybrid)) == "c");
        norn.overwrite_as(disk / "other", hybrid).value();
        norn.save_as(disk / "ds", hybrid).value();
    }
    CHECK(bytes_of(disk / "ds/c14s.att") == pane_of(norn, part::left_thigh));
    CHECK(bytes_of(grendel) == limb_rows(16));
}

TEST_CASE("a reload of the one part in conflict lets the others save") {
    const scratch disk;
    put_adult_and_baby(disk);
    document adult = opened(disk.root(), "b04s");
    for (const part p : {part::head, part::body, part::left_thigh}) move_point(adult.now, p, 0, 0, {1, 0});
    const att::skeleton edited = adult.now;
    disk.put("c04s.att", limb_rows(16));
    CHECK(check_refusal(disk, att::code::data_dropped, part::left_thigh, [&] { return adult.save(); }).help ==
          "nothing was saved; reload the part to take the file's text, or overwrite the file with your part");

    CHECK(adult.reload(part::left_thigh).empty());
    CHECK(pane_of(adult, part::left_thigh) == limb_rows(16));
    CHECK(summary(adult.save()).empty());
    CHECK(bytes_of(disk / "a04s.att") == att::write(*edited.find(part::head)));
    CHECK(bytes_of(disk / "b04s.att") == att::write(*edited.find(part::body)));
    CHECK(bytes_of(disk / "c04s.att") == limb_rows(16));

    adult.now = edited;
    CHECK(summary(adult.save()).empty());
    CHECK(opened(disk.root(), "b04s").now == edited);
}

TEST_CASE("a reload shows what a new document would, and gives the findings on that part alone") {
    const scratch disk;
    put_adult_and_baby(disk, "own/");
    fs::create_directory(disk / "base");
    document adult = opened(disk / "own", "b04s", {disk / "base"});
    const att::skeleton first = adult.now;
    disk.put("own/a04s.att", "1 2 3");
    SUBCASE("a repair") {
        disk.put("own/c04s.att", "1 2 3\r\n" + limb_rows(15));
        CHECK(summary(adult.reload(part::left_thigh)) == "wrong_row_length@1:6");
        CHECK(adult.is_repair(part::left_thigh));
        CHECK_FALSE(adult.has_something_to_save());
        adult.now = first;
        adult.save().value();
        CHECK(bytes_of(disk / "own/c04s.att") == pane_of(adult, part::left_thigh));
    }
    SUBCASE("no part, for a file that it cannot show; which is then still unseen") {
        disk.put("own/c04s.att", std::string("1\0 \0", 4));
        CHECK(adult.reload(part::left_thigh).at(0).code == att::code::not_text);
        CHECK(adult.now.find(part::left_thigh) == nullptr);
        adult.now = first;
        check_refusal(disk, att::code::data_dropped, part::left_thigh, [&] { return adult.save(); });
    }
    SUBCASE("a lender's text, or no part, for a file that is gone") {
        fs::remove(disk / "own/c04s.att");
        CHECK(adult.reload(part::left_thigh).empty());
        CHECK(adult.now.source(part::left_thigh) == name("c00s"));
        fs::remove(disk / "own/c00s.att");
        CHECK(summary(adult.reload(part::left_thigh)) == "missing_part");
        CHECK(adult.now.find(part::left_thigh) == nullptr);
    }
    SUBCASE("no change, if a folder cannot be listed") {
        fs::remove(disk / "base");
        CHECK(summary(adult.reload(part::head)) == "io");
    }
    CHECK(pane_of(adult, part::head) == att::write(*first.find(part::head)));
}

TEST_CASE("a save searches a base that was away, and has come back") {
    const scratch disk;
    put_adult_and_baby(disk, "away/");
    fs::create_directory(disk / "own");
    document baby = opened(disk / "own", "b00u", {disk / "base"});
    CHECK(summary(baby.problems()) == "io");
    const auto bring_back = [&] { fs::rename(disk / "away", disk / "base"); };

    SUBCASE("before a reload") {
        bring_back();
        for (const part p : att::parts_of(att::game::c3)) CHECK(baby.reload(p).empty());
        move_point(baby.now, part::body, 0, 0, {1, 0});
        CHECK(summary(baby.save()) == "shadows");
        CHECK(round_trip(baby, part::body).empty());
    }
    SUBCASE("with no reload") {
        baby.apply_text(part::body, counting_rows(16, 12)).value();
        SUBCASE("since the opening") {}
        SUBCASE("since a save_as") {
            baby.save_as(disk / "own", att::appearance(name("b00u"))).value();
            baby.apply_text(part::left_thigh, limb_rows(16)).value();
        }
        bring_back();
        CHECK(contains(summary(baby.save()), "shadows"));
    }
}

TEST_CASE("the refusal of a file that cannot be shown gives the load's reason") {
    const scratch disk;
    put_adult_and_baby(disk);
    document adult = opened(disk.root(), "b04s");
    move_point(adult.now, part::left_thigh, 0, 0, {1, 0});
    const auto save = [&] { return adult.save(); };
    for (const std::string& bytes : {std::string("\xFF\xFE\x31\0 \0", 6), std::string(1100000, ' ')}) {
        const std::string reason = att::load(disk.put("c04s.att", bytes)).error().message;
        const att::diagnostic refusal = check_refusal(disk, att::code::data_dropped, part::left_thigh, save);
        CHECK(refusal.message == "the left_thigh's file cannot be shown: " + reason);
        CHECK(contains(refusal.help, "mend the file and reload the part, or overwrite"));
    }
}

TEST_CASE("the refusal of a borrowed repair names the damaged file") {
    const scratch disk;
    put_adult_and_baby(disk);
    const fs::path damaged = disk.put("c04s.att", limb_rows(12));
    document adult = opened(disk.root(), "b04u");
    move_point(adult.now, part::left_thigh, 0, 0, {1, 0});
    CHECK(check_refusal(disk, att::code::bad_argument, part::left_thigh, [&] { return adult.save(); }).file ==
          to_utf8(damaged));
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

#ifdef __linux__
TEST_CASE_FIXTURE(edited_breed, "a save that has written only warns if the disk fails it later" *
                                    doctest::skip(!on_deletion::is_possible())) {
    const fs::path file = *this / "own/c04z.att";
    adult.now.erase(part::left_thigh);
    move_point(adult.now, part::head, 0, 0, {1, 0});
    std::error_code ignored;

    SUBCASE("at the removal") {
        // The save deletes its temporary folders once it has written. Not even root can remove a folder that is full.
        const on_deletion meddler(*this / "own", [&] {
            fs::remove(file, ignored);
            fs::create_directories(file / "full", ignored);
        });
        const att::result<void> saved = adult.save();
        REQUIRE(summary(saved) == "data_dropped shadows io");
        CHECK(saved.diagnostics()[2].file == "c04z.att");
        CHECK(contains(saved.diagnostics()[2].message, "could not be removed"));
        CHECK(bytes_of(*this / "own/a04z.att") == pane_of(adult, part::head));
        CHECK(adult.has_something_to_save());
    }
    SUBCASE("at the listing after the removal") {
        const on_deletion meddler(*this / "own", [&] {
            if (!fs::exists(file, ignored)) fs::rename(*this / "own", *this / "away", ignored);
        });
        const att::result<void> saved = adult.save();
        REQUIRE(summary(saved) == "io shadows");
        CHECK(contains(saved.diagnostics()[0].help, "your changes were saved"));
        CHECK(bytes_of(*this / "away/a04z.att") == pane_of(adult, part::head));
        CHECK_FALSE(adult.has_something_to_save());
    }
}
#endif

TEST_CASE_FIXTURE(borrowing_baby, "a document removes no other file") {
    SUBCASE("that it made before a reload") {
        baby.save().value();
        CHECK(baby.reload(part::body).empty());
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
    folder_bytes expected = disk.bytes();
    move_point(adult.now, part::body, 0, 0, {1, 0});
    CHECK(summary(adult.save()).empty());
    CHECK(bytes_of(disk / "ds/b04s.att") == pane_of(adult, part::body));
    CHECK(summary(adult.save_as(disk / "c3/", att::appearance(name("b04s")))) == "failed: bad_argument");
    adult.now = first;
    CHECK(summary(adult.save()).empty());
    expected[to_utf8(fs::path("ds") / "b04s.att")] = pane_of(adult, part::body); // a file of its own name is no lender
    CHECK(disk.bytes() == expected);

    fs::create_directory(disk / "new");
    CHECK(contains(summary(adult.save_as(disk / "new", att::appearance(name("b04u")))), "shadows"));
    adult.now = first;
    adult.now.erase(part::head);
    fs::remove(disk / "new/a04u.att");
    CHECK(fs::equivalent(from_utf8(adult.save().diagnostics().at(0).file), disk / "c3/a04s.att"));

    adult.now = first;
    fs::remove_all(disk / "c3");
    CHECK(summary(adult.overwrite_as(disk / "c3/", att::appearance(name("b04u")))) == "failed: bad_argument");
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

TEST_CASE("a document saves on a network share, and refuses a base there" * doctest::skip(network_share().empty())) {
    const scratch share(network_share());
    put_adult_and_baby(share, "base/");
    fs::create_directory(share / "own");
    const folder_bytes as_it_was = share.bytes();
    const working_in inside(share.root());
    for (const fs::path& root : {share.root(), fs::path()}) {
        document adult = opened(root / "own", "b04u", {root / "base"});
        const att::skeleton first = adult.now;
        move_point(adult.now, part::body, 0, 0, {1, 0});
        CHECK(summary(adult.save()) == "shadows"); // of the baby, which borrowed from the base
        CHECK(bytes_of(share / "own/b04u.att") == pane_of(adult, part::body));
        for (const fs::path& base : {share / "base", share / "own/../base/", fs::path("base")})
            CHECK(summary(adult.overwrite_as(base, att::appearance(name("b04s")))) == "failed: bad_argument");
        adult.now = first;
        CHECK(summary(adult.save()).empty());
        CHECK(share.bytes() == as_it_was);
    }
}
