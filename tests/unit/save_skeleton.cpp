#include "closed_folder.hpp"
#include "creatures.hpp"

#include <set>

using att::fallback;
using att::game;
using att::part;

namespace {

/// The sample breeds. Breed t has only thighs and shins, and its other parts fall back on breed s.
struct sample_folder : scratch {
    const att::appearance look{name("b04t")};

    sample_folder() {
        const att::folder samples = *att::open_folder(project_path("examples/data"));
        for (const att::file_name& each : samples.names()) put(to_string(each), bytes_of(*samples.path_of(each)));
    }

    att::skeleton load() const { return *att::load_skeleton(*att::open_folder(root()), game::c3, look, fallback::ds); }
};

/// Each spot once for each of its numbers that is outside 0-255.
std::multiset<att::spot> wild_spots(const att::skeleton& creature, const std::set<part>& among) {
    std::multiset<att::spot> found;
    for (const part p : among) {
        const att::any_table& t = *creature.find(p);
        for (std::size_t row = 0; row < t.size(); ++row)
            for (std::size_t i = 0; i < t.points(); ++i)
                for (const int number : {t[row][i].x, t[row][i].y})
                    if (number < 0 || number > 255) found.insert({p, row, i});
    }
    return found;
}

std::multiset<att::spot> warned_spots(const std::vector<att::diagnostic>& all) {
    std::multiset<att::spot> found;
    for (const att::diagnostic& d : all)
        if (d.code == att::code::out_of_range) found.insert({d.part.value(), d.row.value(), d.point.value()});
    return found;
}

/// Drags, edits, undoes and saves at random, and checks each step.
class editor {
public:
    explicit editor(unsigned seed) : roll_(seed) {}

    void step() {
        switch (roll_.below(6)) {
        case 0: return edit();
        case 1: return undo();
        case 2: return save();
        default: return drag();
        }
    }

    int files_written = 0;
    int numbers_warned_of = 0;

private:
    att::spot any_spot() {
        const part p = now_.parts()[roll_.below(now_.parts().size())];
        return {p, roll_.below(16), roll_.below(now_.find(p)->points())};
    }

    void drag() {
        history_.push_back(now_);
        const att::spot own = any_spot();
        const bool both = roll_.below(2) == 0;
        const att::spot twin = both ? att::twin_of(game::c3, own) : own;
        const att::point by{roll_.between(-20, 20), roll_.between(-20, 20)};
        const att::result<void> moved = now_.move(own, by, both ? att::sides::both : att::sides::one);
        REQUIRE(moved.has_value());
        std::multiset<att::spot> expected;
        for (const att::spot s : wild_spots(now_, {own.part, twin.part}))
            if (s == own || s == twin) expected.insert(s);
        CHECK(warned_spots(moved.diagnostics()) == expected);
    }

    void edit() {
        history_.push_back(now_);
        const att::spot at = any_spot();
        const att::result<void> edited = now_.edit(at.part, [&](att::any_table& t) {
            if (roll_.below(4) == 0) return t.set_notes("take " + std::to_string(roll_.below(100)));
            t[at.row][at.point] = {roll_.between(-9, 270), roll_.between(-9, 270)};
        });
        REQUIRE(edited.has_value());
        CHECK(warned_spots(edited.diagnostics()) == wild_spots(now_, {at.part}));
    }

    void undo() {
        if (history_.empty()) return;
        now_ = history_.back();
        history_.pop_back();
    }

    void save() {
        std::set<part> all;
        std::vector<fs::path> paths;
        folder_bytes expected = disk_.bytes();
        for (const part p : now_.parts()) {
            all.insert(p);
            if (*now_.find(p) == *saved_.find(p) && now_.find(p)->notes() == saved_.find(p)->notes()) continue;
            const std::string own_name = att::letter_of(p) + std::string("04t.att");
            paths.push_back(disk_ / own_name);
            expected[own_name] = att::write(*now_.find(p));
        }

        const auto written = att::save_skeleton(disk_.root(), now_, disk_.look, saved_);
        CHECK(*written == paths);
        CHECK(disk_.bytes() == expected);
        CHECK(warned_spots(written.diagnostics()) == wild_spots(now_, all));
        CHECK(warned_spots(att::lint(now_)) == wild_spots(now_, all));
        const att::skeleton loaded = disk_.load();
        CHECK(loaded == now_);
        for (const part p : all) CHECK(loaded.find(p)->notes() == now_.find(p)->notes());

        saved_ = now_;
        files_written += static_cast<int>(written->size());
        numbers_warned_of += static_cast<int>(warned_spots(written.diagnostics()).size());
    }

    dice roll_;
    const sample_folder disk_;
    att::skeleton now_ = disk_.load();
    att::skeleton saved_ = now_;
    std::vector<att::skeleton> history_;
};

} // namespace

TEST_CASE("an editor's saves store the edited creature, touch no other file, and warn of every wild number") {
    for (unsigned seed = 1; seed <= 6; ++seed) {
        CAPTURE(seed);
        editor user(seed);
        for (int i = 0; i < 100; ++i) user.step();
        CHECK(user.files_written > 10);
        CHECK(user.numbers_warned_of > 0);
    }
}

TEST_CASE("without a creature to compare with, every part is saved under the breed of its region") {
    const sample_folder disk;
    const scratch fresh;
    att::appearance look(name("b44x"));
    look.set(att::region::tail, {att::genus::ettin, 'Y'});
    const auto written = att::save_skeleton(fresh.root(), disk.load(), look);
    REQUIRE(written->size() == 14);
    CHECK(written->front() == fresh / "a44x.att");
    CHECK(written->back() == fresh / "n64y.att");
    CHECK(bytes_of(fresh / "c44x.att") == bytes_of(disk / "c04t.att"));
}

TEST_CASE("a creature's save replaces a file in any letter case, and deletes nothing") {
    const sample_folder disk;
    const att::skeleton loaded = disk.load();
    disk.put("A04T.ATT", "made after the load");
    folder_bytes expected = disk.bytes();

    att::skeleton creature = loaded;
    creature.erase(part::left_thigh);
    move_point(creature, part::head, 0, 0, {1, 1});
    const auto saved = att::save_skeleton(disk.root(), creature, disk.look, loaded);
    CHECK(*saved == std::vector{disk / "A04T.ATT"});
    CHECK(summary(saved) == "missing_part");
    expected["A04T.ATT"] = att::write(*creature.find(part::head));
    CHECK(disk.bytes() == expected);
}

TEST_CASE("a creature's save that fails changes nothing") {
    const sample_folder disk;
    const att::skeleton creature = disk.load();
    const folder_bytes before = disk.bytes();
    CHECK(summary(att::save_skeleton(disk / "absent", creature, disk.look)) == "failed: io");
    CHECK(contains(att::save_skeleton(disk / "absent", creature, disk.look).error().help, "a save makes no folder"));
    CHECK(summary(att::save_skeleton(disk.root(), creature, att::appearance({{}, {}, {}, 12, 't'}))) ==
          "failed: bad_argument");
    fs::permissions(disk / "g04t.att", fs::perms::owner_read);
    CHECK(summary(att::save_skeleton(disk.root(), creature, disk.look)) == "failed: io");
    fs::permissions(disk / "g04t.att", fs::perms::owner_all);
    CHECK(disk.bytes() == before);
}

TEST_CASE("changed_parts sees notes, formatting and new parts, which == does not") {
    const att::skeleton since = sample_creature();
    att::skeleton now = since;
    CHECK(att::changed_parts(now, since).empty());
    now.edit(part::tail_tip, [](att::any_table& t) { t.set_notes("shorter?"); }).value();
    now.set(part::body, *att::read(att::write(*now.find(part::body), {att::line_end::lf}))).value();
    CHECK(now == since);
    now.set(part::z, att::c3::z{}).value();
    now.erase(part::head);
    CHECK(att::changed_parts(now, since) == std::vector{part::body, part::tail_tip, part::z});
}

TEST_CASE("a save under another name writes each part that the name's file does not hold") {
    const sample_folder disk;
    const att::skeleton loaded = disk.load();
    const att::appearance other(name("b04c"));
    disk.put("b04c.att", att::write(*loaded.find(part::body)));
    disk.put("c04c.att", limb_rows(16));
    const auto saved = att::save_skeleton(disk.root(), loaded, other, loaded);
    CHECK(saved->size() == 13);
    CHECK(summary(saved).empty());
    CHECK(*att::load_skeleton(*att::open_folder(disk.root()), game::c3, other, fallback::c3) == loaded);
    CHECK(att::save_skeleton(disk.root(), loaded, other, loaded)->empty());

    att::appearance new_legs = disk.look;
    new_legs.set(att::region::legs, {att::genus::geat, 'z'});
    CHECK(att::save_skeleton(disk.root(), loaded, new_legs, loaded)->size() == 6);
}

TEST_CASE("a since that was never loaded is trusted") {
    const scratch disk;
    const att::skeleton built = blank_creature(game::c3, "abc");
    CHECK(att::save_skeleton(disk.root(), built, att::appearance(name("b04c")), built)->empty());
}

TEST_CASE("an edit that since has, and its file lacks, is a warning") {
    const sample_folder disk;
    const att::skeleton loaded = disk.load();
    att::skeleton now = loaded;
    move_point(now, part::left_thigh, 0, 0, {1, 1});
    CHECK(summary(att::save_skeleton(disk.root(), now, att::appearance(name("b04z")), loaded)).empty());
    const folder_bytes before = disk.bytes();
    CHECK(summary(att::save_skeleton(disk.root(), now, disk.look, now)) == "data_dropped");
    CHECK(disk.bytes() == before);
    CHECK(summary(att::save_skeleton(disk.root(), now, disk.look, disk.load())).empty());
    CHECK(summary(att::save_skeleton(disk.root(), now, disk.look, now)).empty());
}

TEST_CASE("a part that another program has changed is left alone, with a warning") {
    const sample_folder disk;
    const att::skeleton loaded = disk.load();
    att::skeleton now = loaded;
    move_point(now, part::left_thigh, 0, 0, {1, 1});
    disk.put("g04t.att", "\n" + bytes_of(disk / "g04t.att") + "the same points");
    CHECK(summary(att::save_skeleton(disk.root(), now, disk.look, loaded)).empty());

    disk.put("d04t.att", limb_rows(16));
    disk.put("e04s.att", limb_rows(16)); // one that it borrows
    const auto saved = att::save_skeleton(disk.root(), now, disk.look, loaded);
    REQUIRE(summary(saved) == "data_dropped data_dropped");
    CHECK(*saved == std::vector{disk / "c04t.att"});
    CHECK(saved.diagnostics()[0].part == part::left_shin);
    CHECK(saved.diagnostics()[0].help ==
          "to keep your part, edit it and save again; or load it again, which drops your part");
    CHECK(saved.diagnostics()[1].file == to_utf8(disk / "e04s.att"));
    CHECK(bytes_of(disk / "d04t.att") == limb_rows(16));
}

TEST_CASE("a save with since into another folder warns of the parts that it leaves behind") {
    const sample_folder disk;
    const sample_folder older;
    att::skeleton now = disk.load();
    move_point(now, part::head, 0, 0, {1, 1});
    att::save_skeleton(disk.root(), now, disk.look).value();
    const att::skeleton since = disk.load();

    const auto into_older = att::save_skeleton(older.root(), now, disk.look, since);
    REQUIRE(summary(into_older) == "data_dropped");
    CHECK(into_older.diagnostics()[0].part == part::head);

    const scratch empty;
    const auto into_empty = att::save_skeleton(empty.root(), now, disk.look, since);
    REQUIRE(summary(into_empty) == "data_dropped");
    CHECK(contains(into_empty.diagnostics()[0].message, ": head, body, left_thigh, "));
    CHECK(into_empty.diagnostics()[0].help == "they had not changed; each of them needs a file");
    CHECK(entries_in(empty.root()) == 0);
    CHECK(summary(att::save_skeleton(empty.root(), now, disk.look)).empty());
}

TEST_CASE("a file that was loaded as its repair stays damaged, with a warning, until the part is erased from since") {
    const sample_folder disk;
    disk.put("c04t.att", "1 2 3\r\n" + limb_rows(15));
    const att::skeleton now =
        *att::load_skeleton(*att::open_folder(disk.root()), game::c3, disk.look, fallback::ds).best_effort();
    att::skeleton since = now;
    const auto saved = att::save_skeleton(disk.root(), now, disk.look, since);
    REQUIRE(summary(saved) == "data_dropped");
    CHECK(saved->empty());
    CHECK(contains(saved.diagnostics()[0].message, "row 1 has 3 numbers"));
    CHECK(saved.diagnostics()[0].help ==
          "to keep your part, edit it and save again; or mend that file and load it again, which drops your part");

    since.erase(part::left_thigh);
    CHECK(summary(att::save_skeleton(disk.root(), now, disk.look, since)).empty());
    CHECK(disk.load() == now);
}

TEST_CASE("a save says what a load of a skipped part's file says, until the part is cleaned") {
    const sample_folder disk;
    disk.put("c04t.att", "title\r\n" + limb_rows(16));
    const att::skeleton since = disk.load();
    att::skeleton now = since;
    const auto saved = att::save_skeleton(disk.root(), now, disk.look, since);
    REQUIRE(summary(saved) == "stray_text@1:1");
    CHECK(saved.diagnostics()[0].part == part::left_thigh);
    CHECK(contains(saved.diagnostics()[0].help, "the games' style"));

    now.edit(part::left_thigh, [](att::any_table& t) { t = *att::read_as(att::write(t, {}), t.schema()); }).value();
    CHECK(summary(att::save_skeleton(disk.root(), now, disk.look, since)).empty());
    CHECK(bytes_of(disk / "c04t.att") == limb_rows(16) + "title\r\n");
}

TEST_CASE("a part that was erased is a warning, unless the skeleton may be only some parts") {
    const sample_folder disk;
    att::skeleton now = disk.load();
    now.erase(part::tail_tip);
    const auto saved = att::save_skeleton(disk.root(), now, disk.look);
    REQUIRE(summary(saved) == "missing_part");
    CHECK(saved.diagnostics()[0].file == to_utf8(disk / "n04s.att"));
    CHECK_FALSE(contains(saved.diagnostics()[0].help, "64"));

    const att::skeleton built = blank_creature(game::c3, "c");
    CHECK(summary(att::save_skeleton(disk.root(), built, disk.look)).empty());
    CHECK(summary(att::save_skeleton(disk.root(), built, disk.look, blank_creature(game::c3, "cd"))) == "missing_part");
}

TEST_CASE("a loaded creature that lacks one of A to L is a warning, also if the game will find no file for it") {
    const sample_folder disk;
    for (const char* file : {"j04s.att", "n04s.att"}) fs::remove(disk / file);
    const att::skeleton now =
        *att::load_skeleton(*att::open_folder(disk.root()), game::c3, disk.look, fallback::ds).best_effort();
    const scratch other;
    for (const fs::path& folder : {disk.root(), other.root()}) {
        const auto saved = att::save_skeleton(folder, now, disk.look);
        REQUIRE(summary(saved) == "missing_part");
        CHECK(saved.diagnostics()[0].part == part::left_forearm);
        CHECK(saved.diagnostics()[0].file == to_utf8(folder / "j04t.att"));
    }
}

TEST_CASE("a save under another name warns of a part that the creature lacks and the game would add") {
    const sample_folder disk;
    const att::skeleton loaded = disk.load();
    disk.put("o04y.att", limb_rows(16));
    const auto saved = att::save_skeleton(disk.root(), loaded, att::appearance(name("b04z")), loaded);
    REQUIRE(summary(saved) == "missing_part");
    CHECK(saved.diagnostics()[0].file == to_utf8(disk / "o04y.att"));
    CHECK(contains(saved.diagnostics()[0].help, "blank sprite; in C3 and Docking Station a blank ear needs 64 images"));
}

TEST_CASE("a creature is judged by its own game") {
    const scratch disk;
    const auto saved_as = [&](const att::skeleton& creature, const char* any_part) {
        return summary(att::save_skeleton(disk.root(), creature, att::appearance(name(any_part))));
    };
    CHECK(saved_as(blank_creature(game::c1, "b"), "b02a") == "misnamed");
    CHECK(saved_as(blank_creature(game::c2, "b"), "b027") == "misnamed");
    CHECK(saved_as(blank_creature(game::c3, "c"), "b027") == "wrong_schema misnamed");
    CHECK(saved_as(blank_creature(game::c1, "b"), "b027").empty());

    for (const game g : {game::c3, game::cv}) {
        att::skeleton creature(g);
        creature.set(part::hair, att::c3::limb{}).value();
        CHECK(saved_as(creature, "b04a") == (g == game::cv ? "wrong_schema" : ""));
        creature.set(part::hair, att::cv::hair{}).value();
        CHECK(saved_as(creature, "b04a") == (g == game::c3 ? "wrong_schema" : ""));
    }
}

TEST_CASE("a new file for the baby warns that it shadows the adult's, also if that is in another folder") {
    for (const std::string lender : {"", "base/"}) {
        const scratch disk;
        put_adult_and_baby(disk, lender);
        const att::appearance baby(name("b00u"));
        const att::folder files = *att::open_folders({disk.root(), disk / lender});
        const att::skeleton loaded = *att::load_skeleton(files, game::c3, baby, fallback::c3);
        att::skeleton now = loaded;
        move_point(now, part::body, 0, 0, {1, 0});

        const scratch elsewhere;
        CHECK(summary(att::save_skeleton(elsewhere.root(), now, baby)).empty());
        const auto saved = att::save_skeleton(disk / "", now, baby, loaded);
        REQUIRE(summary(saved) == "shadows");
        const att::diagnostic& warning = saved.diagnostics()[0];
        CHECK(warning.message ==
              "the game will now load this file in place of b04s.att for b04u, b05u, b06u; and for 3 more");
        CHECK(warning.file == to_utf8(disk / "b00u.att"));
        CHECK(warning.part == part::body);
        CHECK(summary(att::save_skeleton(disk.root(), now, baby, loaded)).empty()); // the file is no longer new
    }
}

TEST_CASE("a save remembers relative folders after a change of the working directory") {
    for (const bool moves_on : {false, true}) {
        const scratch disk;
        put_adult_and_baby(disk, "base/");
        disk.put("base/c00s.att", "title\n" + limb_rows(16));
        fs::create_directory(disk / "own");
        fs::create_directories(disk / "elsewhere/base");
        const working_in first(disk.root());
        const att::appearance baby(name("b00u"));
        const att::skeleton loaded =
            *att::load_skeleton(*att::open_folders({"own", "base"}), game::c3, baby, fallback::c3);
        att::skeleton now = loaded;
        move_point(now, part::body, 0, 0, {1, 0});

        const working_in second(moves_on ? disk / "elsewhere" : disk.root());
        const auto saved = att::save_skeleton(disk / "own", now, baby, loaded);
        REQUIRE(summary(saved) == "stray_text@1:1 shadows");
        const fs::path titled = from_utf8(saved.diagnostics()[0].file);
        CHECK(titled.is_absolute() == moves_on);
        CHECK(bytes_of(titled) == "title\n" + limb_rows(16));
    }
}

TEST_CASE("a breed that has only sprites can be shadowed") {
    for (const std::string images : {"Images", "IMAGES"}) {
        const scratch disk;
        put_adult_and_baby(disk, "Body Data/");
        const att::appearance adult(name("b04t"));
        const att::skeleton loaded =
            *att::load_skeleton(*att::open_folder(disk / "Body Data"), game::c3, adult, fallback::c3);
        att::skeleton now = loaded;
        move_point(now, part::body, 0, 0, {1, 0});
        disk.put(images + "/a04u.s16", ""); // C3 does not see this kind
        CHECK(summary(att::save_skeleton(disk / "Body Data", now, adult, loaded)).empty());

        fs::remove(disk / "Body Data/b04t.att");
        disk.put(images + "/a04u.c16", "");
        const auto saved = att::save_skeleton(disk / "Body Data/", now, adult, loaded);
        REQUIRE(summary(saved) == "shadows");
        CHECK(contains(saved.diagnostics()[0].message, "in place of b04s.att for b04u"));
    }
}

namespace {

/// What a save says that gives breed t a thigh of its own. The file is then removed again.
std::string said_of_new_thigh(const fs::path& folder) {
    const auto saved = att::save_skeleton(folder, blank_creature(game::c3, "c"), att::appearance(name("c04t")));
    CHECK(fs::remove(folder / "c04t.att"));
    return summary(saved);
}

} // namespace

TEST_CASE("a save finds Images by name in a folder that it may not list" * doctest::skip(!can_close_folder())) {
    for (const std::string sprite : {"Images/a04u.c16", "images/a04u.c16", "Images/a04a.c16", "Sounds/a04u.c16"}) {
        const scratch disk;
        disk.put("Body Data/c04s.att", limb_rows(16));
        disk.put(sprite, "");
        const closed_folder above(disk.root());
        CHECK(said_of_new_thigh(disk / "Body Data") == (contains(sprite, "mages/a04u") ? "shadows" : ""));
    }

    const scratch disk;
    disk.put("Body Data/c04s.att", limb_rows(16));
    const closed_folder images(disk.put("Images/a04u.c16", "").parent_path());
    CHECK(said_of_new_thigh(disk / "Body Data") == "io");
}

#ifdef HAS_POSIX
TEST_CASE("a save through a link to a Body Data looks beside its target, unless an Images is beside the link") {
    const scratch disk;
    disk.put("game/Body Data/c04s.att", limb_rows(16));
    disk.put("game/Images/a04u.c16", "");
    fs::create_directory(disk / "desk");
    fs::create_directory_symlink("../game/Body Data", disk / "desk/link");
    CHECK(said_of_new_thigh(disk / "desk/link") == "shadows");
    CHECK(said_of_new_thigh(disk / "desk/link/") == "shadows");
    disk.put("desk/IMAGES", "a file");
    CHECK(said_of_new_thigh(disk / "desk/link") == "shadows");
    fs::remove(disk / "desk/IMAGES");
    disk.put("desk/Images/a04a.c16", "");
    CHECK(said_of_new_thigh(disk / "desk/link").empty());
}
#endif

TEST_CASE("a file named Images is no fault of the disk") {
    const scratch disk;
    disk.put("Body Data/c04s.att", limb_rows(16));
    disk.put("Images", "a file");
    CHECK(said_of_new_thigh(disk / "Body Data").empty());

    const std::error_code of_microsofts_library(267, std::system_category());
    CHECK(att::detail::leads_nowhere(of_microsofts_library) == att::detail::on_windows);
}

TEST_CASE("a new file does not shadow the creatures of its breed that show the sprite which it was made for") {
    const auto saving_baby = [](const std::vector<std::string>& sprites) {
        const scratch disk;
        for (const char* file : {"b00a.att", "b02a.att", "b04a.att", "b04m.att"})
            disk.put(std::string("Body Data/") + file, repeated(file[2] + std::string(" 1 1 1 1 1 1 1 1 1 1 1\n"), 16));
        std::vector<att::file_name> names;
        for (const std::string& sprite : sprites) {
            disk.put("Images/" + sprite + ".c16", "");
            names.push_back(name(sprite));
        }
        const att::folder before = *att::open_folder(disk / "Body Data");
        const auto saved =
            att::save_skeleton(disk / "Body Data", blank_creature(game::c3, "b"), att::appearance(name("b00m")));
        const att::folder after = *att::open_folder(disk / "Body Data");
        CHECK(summary(att::find_shadows(before, after, {name("a00m")}, game::c3, fallback::c3, names)) ==
              summary(saved));
        CHECK(summary(att::find_shadows(before, after, {name("a00m")}, game::c3, fallback::c3)) == "shadows");
        if (saved.diagnostics().empty()) return std::string();
        const std::string& message = saved.diagnostics()[0].message;
        return message.substr(message.find("b02a.att"));
    };
    const std::string both_sexes = "b02a.att for b02m, b03m, b42m; and for 1 more";
    CHECK(saving_baby({"b04m", "b00m", "b02a"}).empty());
    CHECK(saving_baby({"b40m", "b44m"}).empty());
    CHECK(saving_baby({"b00m", "b04m", "b40m", "b44m", "b02c", "b42c"}).empty());
    CHECK(saving_baby({"b00m", "b02m", "b04m"}) == both_sexes);
    CHECK(saving_baby({}) == both_sexes);
    CHECK(saving_baby({"a00m", "b00c"}) == both_sexes);                        // of another part, and of another breed
    CHECK(saving_baby({"b00m", "b04m", "b42c"}) == "b02a.att for b42m, b43m"); // the females show breed c
}

TEST_CASE("C1 has the stages 0 to 6, as every game has") {
    const scratch disk;
    disk.put("b020.att", counting_rows(10, 12));
    disk.put("a022.att", counting_rows(10, 4));
    const auto saved = att::save_skeleton(disk.root(), blank_creature(game::c1, "b"), att::appearance(name("b041")));
    REQUIRE(summary(saved) == "shadows");
    CHECK(contains(saved.diagnostics()[0].message, "in place of b020.att for b042, b052, b062"));
}

TEST_CASE("a shadowed creature gets its points back from the listing made before the save") {
    const scratch disk;
    put_adult_and_baby(disk);
    const att::folder before = *att::open_folder(disk.root());
    CHECK(summary(att::save_skeleton(disk.root(), blank_creature(game::c3, "b"), att::appearance(name("b00u")))) ==
          "shadows");
    const att::appearance adult(name("b04u"));
    const att::skeleton old = *att::load_skeleton(before, game::c3, adult, fallback::c3);
    CHECK(summary(att::save_skeleton(disk.root(), old, adult)).empty());
    CHECK(*att::load_skeleton(*att::open_folder(disk.root()), game::c3, name("b46u"), fallback::c3) ==
          sample_creature());
}

TEST_CASE("find_shadows tries the breeds that it is given, and compares whole listings") {
    const scratch disk;
    put_adult_and_baby(disk, "base/");
    const att::folder base = *att::open_folder(disk / "base");
    const auto shadows = [&](const std::vector<att::file_name>& breeds, game g = game::c3) {
        return att::find_shadows(base, *att::open_folders({disk.root(), disk / "base"}), breeds, g, fallback::c3);
    };
    disk.put("c00u.att", limb_rows(16));
    disk.put("d00s.att", limb_rows(16)); // it replaces a file, and so is not new
    disk.put("z00u.att", "");            // the game never opens it
    CHECK(shadows({}).empty());
    CHECK(shadows({name("a04s"), name("a04t"), name("a047")}).empty());
    CHECK(shadows({name("a04v")}, game::c1).empty());
    const std::vector<att::diagnostic> found = shadows({name("a04v"), name("b40u")});
    REQUIRE(summary(found) == "shadows");
    CHECK(found[0].file == to_utf8(disk / "c00u.att"));
    CHECK(found[0].part == part::left_thigh);
    CHECK(contains(found[0].message, "in place of c04s.att for c04u, c05u, c06u; and for 17 more"));

    disk.put("c04u.att", bytes_of(disk / "base/c04s.att"));
    CHECK(shadows({name("a04u")}).empty());
}

TEST_CASE("a save looks in the folders that are left, if one that the creature came from is gone") {
    const scratch disk;
    put_adult_and_baby(disk, "base/");
    disk.put("c04s.att", limb_rows(16));
    const att::appearance adult(name("b04s"));
    const att::skeleton now =
        *att::load_skeleton(*att::open_folders({disk.root(), disk / "base"}), game::c3, adult, fallback::c3);
    CHECK(summary(att::save_skeleton(disk.root(), now, adult, now)).empty());
    fs::remove_all(disk / "base");
    CHECK(summary(att::save_skeleton(disk.root(), now, adult, now)) == "data_dropped");
}

TEST_CASE("a save into the later of two folders warns of each file that the earlier one hides") {
    const scratch disk;
    put_adult_and_baby(disk, "base/");
    disk.put("c04s.att", limb_rows(16));
    disk.put("d04s.att", limb_rows(16));
    const att::appearance adult(name("b04s"));
    const att::folder files = *att::open_folders({disk.root(), disk / "base"});
    const att::skeleton loaded = *att::load_skeleton(files, game::c3, adult, fallback::c3);
    att::skeleton now = loaded;
    move_point(now, part::body, 0, 0, {1, 0});
    CHECK(summary(att::save_skeleton(disk / "base", now, adult, loaded)).empty());

    move_point(now, part::left_thigh, 0, 0, {1, 0});
    const auto saved = att::save_skeleton(disk / "base", now, adult, loaded);
    REQUIRE(summary(saved) == "misnamed");
    CHECK(saved.diagnostics()[0].file == to_utf8(disk / "c04s.att"));
    CHECK(saved.diagnostics()[0].part == part::left_thigh);
    CHECK(bytes_of(disk / "c04s.att") == limb_rows(16));
    CHECK(summary(att::save_skeleton(disk.root(), now, adult, loaded)).empty());

    // "Save as" skips a part that its folder already holds, but the game still loads the other.
    const att::skeleton baby = *att::load_skeleton(files, game::c3, name("b00s"), fallback::c3);
    for (int times = 0; times < 2; ++times)
        CHECK(summary(att::save_skeleton(disk / "base", baby, adult, baby)) == "misnamed misnamed misnamed");
}

TEST_CASE("shadows goes by the order that the creature was loaded with, and by the points that the game sees") {
    const auto saving_adult = [](fallback order, const std::string& baby_text) {
        const scratch disk;
        put_adult_and_baby(disk);
        disk.put("c04s.att", limb_rows(16));
        disk.put("c00s.att", baby_text);
        const att::appearance adult(name("b04u"));
        const att::skeleton now = *att::load_skeleton(*att::open_folder(disk.root()), game::c3, adult, order);
        att::skeleton since = now;
        since.erase(part::left_thigh);
        return summary(att::save_skeleton(disk.root(), now, adult, since));
    };
    CHECK(saving_adult(fallback::c3, counting_rows(16, 4)).empty()); // this search never goes up a stage
    CHECK(saving_adult(fallback::ds, counting_rows(16, 4)) == "shadows");
    CHECK(saving_adult(fallback::ds, repeated("1\t2 3 260\n", 16) + "notes").empty());
    CHECK(saving_adult(fallback::ds, "title\n" + limb_rows(16)) == "shadows");
}

#ifdef HAS_POSIX
TEST_CASE("a creature's save does not follow a link to another breed's file") {
    const sample_folder disk;
    fs::create_symlink("a04s.att", disk / "a04t.att");
    const folder_bytes before = disk.bytes();
    att::skeleton creature = disk.load();
    move_point(creature, part::head, 0, 0, {1, 1});
    CHECK(contains(att::save_skeleton(disk.root(), creature, disk.look).error().message, "a link to a04s.att"));
    CHECK(disk.bytes() == before);
}
#endif

TEST_CASE("a save on a network share sees the base and the Images there" * doctest::skip(network_share().empty())) {
    const scratch share(network_share());
    put_adult_and_baby(share, "base/");
    fs::create_directory(share / "Body Data");
    const att::appearance baby(name("b00u"));
    const att::skeleton since = *att::load_skeleton(*att::open_folders({share / "Body Data", share / "base"}),
                                                    att::game::c3, baby, att::fallback::c3);
    att::skeleton now = since;
    move_point(now, part::body, 0, 0, {1, 0});
    const att::result<std::vector<fs::path>> warned = att::save_skeleton(share / "Body Data", now, baby, since);
    REQUIRE(summary(warned) == "shadows");
    CHECK(warned.diagnostics()[0].file == to_utf8(share / "Body Data" / "b00u.att"));

    fs::remove(warned->at(0));
    for (const char* sprite : {"Images/b00u.c16", "Images/b40u.c16"}) share.put(sprite, ""); // every stage shows these
    CHECK(summary(att::save_skeleton(share / "Body Data", now, baby, since)).empty());
}

TEST_CASE("two folders that are spelled alike are the same, even if the disk cannot tell") {
    const scratch disk;
    const working_in inside(disk.root());
    std::error_code problem;
    CHECK(att::detail::is_same_folder("absent", fs::current_path() / "absent" / "", problem));
    CHECK_FALSE(att::detail::is_same_folder("absent", "also absent", problem));
}

TEST_CASE("a new ear or hair shadows another breed that had none, if that would show its sprite") {
    for (const att::fallback order : {att::fallback::c3, att::fallback::ds}) {
        for (const char letter : std::string("noq")) {
            const scratch disk;
            for (const std::string file : {"a00b.c16", "a00f.c16", "?00a.c16", "?00d.c16"})
                disk.put("Images/" + (file[0] == '?' ? letter + file.substr(1) : file), "");
            fs::create_directory(disk / "Body Data");
            const auto warnings_of_new_file = [&] {
                const att::folder before = *att::open_folder(disk / "Body Data");
                att::skeleton now = *att::load_skeleton(before, att::game::c3, name("a00d"), order).best_effort();
                now.set(*att::part_of(letter), *att::read(limb_rows(16))).value();
                const auto saved = att::save_skeleton(disk / "Body Data", now, att::appearance(name("a00d")));
                fs::remove(saved->at(0));
                std::string said;
                for (const att::diagnostic& d : saved.diagnostics())
                    if (d.code == att::code::shadows) said += d.message + "; " + d.help;
                return said;
            };
            const std::string said = warnings_of_new_file();
            CHECK(contains(said, std::string("none for ") + letter + "00f, ") == (letter != 'n'));
            CHECK(contains(said, "and for 11 more; those that had no ") == (letter != 'n'));

            disk.put(std::string("Images/") + letter + "00e.c16", "");
            CHECK(warnings_of_new_file().empty());
        }
    }
}
