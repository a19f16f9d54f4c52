#include "creatures.hpp"

#include <map>
#include <set>

using att::fallback;
using att::game;
using att::part;

namespace {

using folder_bytes = std::map<std::string, std::string>;

/// The sample breeds. Breed t has only thighs and shins, and its other parts fall back on breed s.
struct sample_folder : scratch {
    const att::appearance look{name("b04t")};

    sample_folder() {
        const att::folder samples = *att::open_folder(project_path("examples/data"));
        for (const att::file_name& each : samples.names()) put(to_string(each), bytes_of(*samples.path_of(each)));
    }

    att::skeleton load() const { return *att::load_skeleton(*att::open_folder(root()), game::c3, look, fallback::ds); }

    folder_bytes bytes() const {
        folder_bytes all;
        for (const auto& entry : fs::directory_iterator(root()))
            all[to_utf8(entry.path().filename())] = bytes_of(entry);
        return all;
    }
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
        std::set<part> changed;
        std::vector<fs::path> paths;
        folder_bytes expected = disk_.bytes();
        for (const part p : now_.parts()) {
            all.insert(p);
            if (*now_.find(p) == *saved_.find(p) && now_.find(p)->notes() == saved_.find(p)->notes()) continue;
            changed.insert(p);
            const std::string own_name = att::letter_of(p) + std::string("04t.att");
            paths.push_back(disk_ / own_name);
            expected[own_name] = att::write(*now_.find(p));
        }

        const auto written = att::save_skeleton(disk_.root(), now_, disk_.look, saved_);
        CHECK(*written == paths);
        CHECK(disk_.bytes() == expected);
        CHECK(warned_spots(written.diagnostics()) == wild_spots(now_, changed));
        CHECK(warned_spots(att::lint(now_)) == wild_spots(now_, all));
        const att::skeleton loaded = disk_.load();
        CHECK(loaded == now_);
        for (const part p : all) CHECK(loaded.find(p)->notes() == now_.find(p)->notes());

        saved_ = now_;
        files_written += static_cast<int>(written->size());
        numbers_warned_of += static_cast<int>(written.diagnostics().size());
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
    CHECK(*att::save_skeleton(disk.root(), creature, disk.look, loaded) == std::vector{disk / "A04T.ATT"});
    expected["A04T.ATT"] = att::write(*creature.find(part::head));
    CHECK(disk.bytes() == expected);
}

TEST_CASE("a creature's save that fails changes nothing") {
    const sample_folder disk;
    const att::skeleton creature = disk.load();
    const folder_bytes before = disk.bytes();
    CHECK(summary(att::save_skeleton(disk / "absent", creature, disk.look)) == "failed: io");
    CHECK(summary(att::save_skeleton(disk.root(), creature, att::appearance({{}, {}, {}, 12, 't'}))) ==
          "failed: bad_argument");
    fs::permissions(disk / "g04t.att", fs::perms::owner_read);
    CHECK(summary(att::save_skeleton(disk.root(), creature, disk.look)) == "failed: io");
    fs::permissions(disk / "g04t.att", fs::perms::owner_all);
    CHECK(disk.bytes() == before);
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
