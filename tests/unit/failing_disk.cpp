// Each call that a save makes to the disk fails once, as on an unsteady share. What the save then says is judged by the
// files.

#include "../../examples/document.hpp"

#include "creatures.hpp"
#include "failing_disk.hpp"

#include <functional>
#include <set>

using att::part;

namespace {

using saver = std::function<att::result<void>()>;

/// What a save said and did, while one call failed.
struct attempt {
    att::result<void> saved;
    folder_bytes before, after;

    std::ptrdiff_t times(att::code what) const {
        const auto is_it = [&](const att::diagnostic& d) { return d.code == what; };
        return std::count_if(saved.diagnostics().begin(), saved.diagnostics().end(), is_it);
    }
};

/// Without the temporary files that a failed clean-up leaves.
folder_bytes lasting_files(const scratch& disk) {
    folder_bytes all = disk.bytes();
    for (auto each = all.begin(); each != all.end();)
        each = contains(each->first, ".att-") ? all.erase(each) : std::next(each);
    return all;
}

/// `prepare` fills a new disk, and gives the save to try on it. A save that fails must change no file, and `judge`
/// checks the rest. Returns each summary that came up, with bars between them.
std::string fail_each_call_with(int error, const std::function<saver(const scratch&)>& prepare,
                                const std::function<void(const attempt&)>& judge) {
    std::set<std::string> said;
    bool has_struck = true;
    for (int call = 1; has_struck; ++call) {
        const scratch disk;
        const saver save = prepare(disk);
        attempt made{{}, lasting_files(disk), {}};
        {
            const disk_fault fault(call, call, "", error);
            made.saved = save();
            has_struck = disk_fault::has_struck();
        }
        made.after = lasting_files(disk);
        const std::string outcome = summary(made.saved);
        CAPTURE(error);
        CAPTURE(call);
        CAPTURE(outcome);
        if (!made.saved) CHECK(made.after == made.before);
        judge(made);
        said.insert(outcome.empty() ? "silent" : outcome);
    }
    std::string all;
    for (const std::string& outcome : said) all += (all.empty() ? "" : " | ") + outcome;
    return all;
}

/// The same with two errors. Returns the summaries of EIO.
std::string fail_each_call(const std::function<saver(const scratch&)>& prepare,
                           const std::function<void(const attempt&)>& judge) {
    fail_each_call_with(stale, prepare, judge);
    return fail_each_call_with(EIO, prepare, judge);
}

std::string edited_thigh() { return repeated("5 6 7 8 \r\n", 16); }

/// Only what the tests need, so that a save makes few calls: a thigh for the adult of breed a, and a later breed.
void put_base(const scratch& disk) {
    disk.put("base/Body Data/c04a.att", limb_rows(16));
    disk.put("base/Images/c04z.c16", "");
    fs::create_directories(disk / "own/Body Data");
}

/// Breed d's thigh, with an edit that is not saved. Its own file would shadow breed z.
document edited_document(const scratch& disk, std::vector<fs::path> more_bases = {}) {
    more_bases.insert(more_bases.begin(), disk / "base/Body Data");
    document open(disk / "own/Body Data", att::game::c3, att::appearance(name("c04d")), att::fallback::c3, more_bases);
    open.apply_text(part::left_thigh, edited_thigh()).value();
    return open;
}

/// The creatures here lack most parts, and are rightly told so.
att::result<void> but_missing_parts(const att::result<void>& saved) {
    std::vector<att::diagnostic> others;
    for (const att::diagnostic& d : saved.diagnostics())
        if (d.code != att::code::missing_part) others.push_back(d);
    return others;
}

} // namespace

FAILING_DISK_TEST("a document replaces no note in a linked file that the disk fails to describe") {
    const auto prepare = [](const scratch& disk) -> saver {
        put_base(disk);
        fs::create_symlink(disk.put("store/thigh", limb_rows(16)), disk / "own/Body Data/c04d.att");
        document open = edited_document(disk);
        disk.put("store/thigh", limb_rows(16) + "a note");
        return [open]() mutable { return open.save(); };
    };
    const auto judge = [](const attempt& made) {
        REQUIRE_FALSE(made.saved.has_value());
        CHECK_FALSE(contains(made.saved.error().help, "mend"));
    };
    CHECK(fail_each_call(prepare, judge) == "failed: data_dropped | failed: io");
}

FAILING_DISK_TEST("only a link that leads nowhere is a stray") {
    const scratch disk;
    fs::create_symlink("absent", disk / "a04a.att");
    fs::create_symlink("b04a.att", disk / "b04a.att");
    fs::create_symlink(disk.put("file", ""), disk / "c04a.att");
    fs::create_symlink("file/below", disk / "d04a.att");
    const disk_fault fault(1, 1, "c04a.att");
    CHECK(att::open_folder(disk.root())->names() == std::vector{name("c04a")});
    CHECK(disk_fault::has_struck());
}

FAILING_DISK_TEST("save_as hides no unseen file of one base while the disk fails another") {
    const auto prepare = [](const scratch& disk, bool overwrites) -> saver {
        put_base(disk);
        disk.put("base/Body Data/c04y.att", limb_rows(16) + "unseen");
        document open = edited_document(disk, {disk.put("other/a14a.att", "").parent_path()});
        return [open, overwrites, folder = disk / "own/Body Data"]() mutable {
            const att::appearance look(name("c04y"));
            return but_missing_parts(overwrites ? open.overwrite_as(folder, look) : open.save_as(folder, look));
        };
    };
    fail_each_call([&](const scratch& disk) { return prepare(disk, false); },
                   [](const attempt& made) { CHECK_FALSE(made.saved.has_value()); });

    {
        const scratch disk;
        const saver save = prepare(disk, false);
        const disk_fault midway(8, 1000, "readdir"); // after the empty folder has been listed, and a base has opened
        CHECK(contains(summary(save()), "failed: "));
    }
    const auto is_written = [](const attempt& made) {
        if (made.saved) CHECK(made.after.at("own/Body Data/c04y.att") == edited_thigh());
    };
    CHECK(fail_each_call([&](const scratch& disk) { return prepare(disk, true); }, is_written) ==
          "failed: io | io | silent");
}

FAILING_DISK_TEST("a base that cannot be opened at all is skipped, with a warning unless it is gone") {
    const scratch disk;
    put_base(disk);
    disk.put("base/Body Data/c04y.att", limb_rows(16) + "unseen");
    document open = edited_document(disk, {disk.put("dead/a14a.att", "").parent_path()});
    const auto save_as = [&](const char* file) {
        return summary(but_missing_parts(open.save_as(disk / "own/Body Data", att::appearance(name(file)))));
    };
    {
        const disk_fault dead_share(1, 1000, "/dead");
        CHECK(save_as("c04y") == "failed: data_dropped");
        CHECK(save_as("c04z") == "io");
    }
    fs::remove_all(disk / "dead");
    CHECK(save_as("c05z").empty());
}

FAILING_DISK_TEST("a document never saves in a base that the disk fails to recognise") {
    const auto prepare = [](const scratch& disk) -> saver {
        put_base(disk);
        return [open = edited_document(disk), base = disk / "own/../base/Body Data"]() mutable {
            return open.overwrite_as(base, att::appearance(name("c04y")));
        };
    };
    CHECK(fail_each_call(prepare, [](const attempt& made) { CHECK(made.after == made.before); }) ==
          "failed: bad_argument");

    const scratch disk;
    const saver save = prepare(disk);
    const disk_fault every_time(1, 1000, "own/../base");
    CHECK(contains(save().error().message, "failed to tell whether the folder is that of a base"));
}

FAILING_DISK_TEST("a save that makes a file warns that it shadows, or that it could not check") {
    const auto by_library = [](const scratch& disk) -> saver {
        put_base(disk);
        const att::appearance look(name("c04d"));
        const att::folder files = *att::open_folders({disk / "own/Body Data", disk / "base/Body Data"});
        att::skeleton now = *att::load_skeleton(files, att::game::c3, look, att::fallback::c3).best_effort();
        now.set(part::left_thigh, *att::read(edited_thigh())).value();
        return [=, folder = disk / "own/../own/Body Data"] {
            return but_missing_parts(att::save_skeleton(folder, now, look));
        };
    };
    const auto by_document = [](const scratch& disk) -> saver {
        put_base(disk);
        return [open = edited_document(disk)]() mutable { return but_missing_parts(open.save()); };
    };
    const auto judge = [](const attempt& made) {
        if (made.saved) CHECK(made.after.at("own/Body Data/c04d.att") == edited_thigh());
        if (made.saved && made.times(att::code::io) > 0)
            CHECK(contains(made.saved.diagnostics()[0].help, "your changes were saved, but"));
    };
    CHECK(fail_each_call(by_library, judge) == "failed: io | io | io shadows | shadows");
    CHECK(fail_each_call(by_document, judge) == "failed: io | io | io shadows | shadows");
}

FAILING_DISK_TEST("a file that cannot be read back is not called damaged, and keeps its link and its permissions") {
    const scratch* last = nullptr;
    const auto prepare = [&](const scratch& disk) -> saver {
        last = &disk;
        fs::create_symlink(disk.put("store/thigh", limb_rows(16)), disk / "c04a.att");
        fs::permissions(disk / "store/thigh", fs::perms::owner_all);
        return [folder = disk.root()] {
            att::skeleton now(att::game::c3);
            now.set(part::left_thigh, *att::read(edited_thigh())).value();
            return att::save_skeleton(folder, now, att::appearance(name("c04a"))).diagnostics();
        };
    };
    const auto judge = [&](const attempt& made) {
        if (made.saved) CHECK(made.after.at("store/thigh") == edited_thigh());
        CHECK(fs::is_symlink(*last / "c04a.att"));
        CHECK(fs::status(*last / "c04a.att").permissions() == fs::perms::owner_all);
    };
    CHECK(fail_each_call(prepare, judge) == "failed: io | io | silent");
}

FAILING_DISK_TEST("no fault lets a save through a link to another breed, or to one file twice") {
    const auto through_link = [](const scratch& disk) -> saver {
        fs::create_symlink(disk.put("c04a.att", limb_rows(16)), disk / "c04b.att");
        return [folder = disk.root()] {
            const att::appearance look(name("c04b"));
            return att::save_skeleton(folder, blank_creature(att::game::c3, "c"), look).diagnostics();
        };
    };
    const auto twice = [](const scratch& disk) -> saver {
        return [folder = disk.root()] {
            return att::save_all({{folder / "z", att::c3::z{}}, {folder / "./z", att::c3::limb{}}});
        };
    };
    const auto is_refused = [](const attempt& made) { CHECK_FALSE(made.saved.has_value()); };
    CHECK(fail_each_call(through_link, is_refused) == "failed: bad_argument | failed: io");
    CHECK(fail_each_call_with(EIO, twice, is_refused) == "failed: bad_argument | failed: io");

    // Any other error may come from a disk without canonical paths, where two spellings pass for two files.
    fail_each_call_with(stale, twice, [](const attempt& made) {
        if (made.saved) CHECK(made.after == folder_bytes{{"z", att::write(att::c3::limb{})}});
    });
}

FAILING_DISK_TEST("an undo removes its file or says why not, and never removes the file that its lender links to") {
    for (const bool is_linked : {false, true}) {
        const auto prepare = [&](const scratch& disk) -> saver {
            put_base(disk);
            document open = edited_document(disk);
            open.save().value();
            open.apply_text(part::left_thigh, limb_rows(16)).value();
            if (is_linked) fs::create_symlink("c04d.att", disk / "own/Body Data/c04a.att");
            return [open]() mutable { return but_missing_parts(open.save()); };
        };
        const auto judge = [&](const attempt& made) {
            const bool is_kept = made.after.count("own/Body Data/c04d.att") > 0;
            CHECK((is_linked ? is_kept : !is_kept || !made.saved || made.times(att::code::io) == 1));
        };
        CHECK(fail_each_call(prepare, judge) == "failed: data_dropped | failed: io | io | silent");
    }
}

FAILING_DISK_TEST("a save that cannot be taken back does not say that nothing was changed") {
    const scratch disk;
    const att::c3::z table;
    const disk_fault fault(2, 3, "rename", EACCES); // which would also advise trying again
    const att::result<void> saved = att::save_all({{disk.put("a", "old"), table}, {disk.put("b", "old"), table}});
    REQUIRE(summary(saved) == "failed: io io");
    CHECK(saved.diagnostics()[0].help == "only the files that the next errors name were changed");
    CHECK(saved.diagnostics()[1].file == to_utf8(disk / "a"));
    CHECK(bytes_of(disk / "a") == att::write(table));
    CHECK(bytes_of(disk / "b") == "old");
}

FAILING_DISK_TEST("every kind of save replaces a file on a disk that has no hard links and no permissions") {
    for (const int error : {EPERM, EIO}) {
        const scratch disk;
        put_base(disk);
        const fs::path path = disk.put("own/Body Data/c04d.att", limb_rows(16));
        document open = edited_document(disk);
        const disk_fault always(1, 1000, links_and_permissions, error);

        CHECK(summary(but_missing_parts(open.save())).empty());
        CHECK(bytes_of(path) == edited_thigh());
        const att::appearance look(name("c04d"));
        CHECK(summary(att::save_skeleton(path.parent_path(), blank_creature(att::game::c3, "c"), look)).empty());
        CHECK(bytes_of(path) == att::write(att::c3::limb{}));
        CHECK(summary(att::save_all({{path, *att::read(limb_rows(16))}})).empty());
        CHECK(bytes_of(path) == limb_rows(16));
        CHECK(entries_in(path.parent_path()) == 1);
    }
}

FAILING_DISK_TEST("without hard links, a save that is taken back restores the whole file and its permissions") {
    const auto fails_on_b = [](const fs::path& from, const fs::path& to, std::error_code& problem) {
        if (to.filename() == "b")
            problem = std::make_error_code(std::errc::no_space_on_device);
        else
            fs::rename(from, to, problem);
    };
    for (const std::string calls : {" link ", links_and_permissions}) {
        for (const std::size_t size : {9U, 1U << 20U, 3U << 20U}) {
            const scratch disk;
            const std::string old(size, 'x');
            const fs::path path = disk.put("a", old);
            if (calls == " link ") fs::permissions(path, fs::perms::owner_all);
            const fs::perms mode = fs::status(path).permissions();

            const disk_fault always(1, 1000, calls, EPERM);
            const auto saved = att::detail::replace_all({{path, att::c3::z{}}, {disk / "b", att::c3::z{}}}, fails_on_b);
            const bool may_refuse = calls == links_and_permissions && size > 1U << 20U; // as libstdc++ does
            CHECK((saved.error().file == to_utf8(disk / "b") || may_refuse));
            CHECK((disk.bytes() == folder_bytes{{"a", old}}));
            CHECK(fs::status(path).permissions() == mode);
        }
    }
}

FAILING_DISK_TEST("a chmod that fails stops a save only if the file would gain a permission") {
    for (const int error : {stale, EIO, EPERM}) {
        const scratch disk;
        const fs::path path = disk.put("z", "old");
        const fs::perms usual = fs::status(path).permissions();
        const auto saved_with = [&](fs::perms mode) {
            fs::permissions(path, mode);
            const disk_fault always(1, 1000, "fchmod", error);
            return summary(att::save(path, att::c3::z{}));
        };
        CHECK(saved_with(fs::perms::owner_write) == "failed: io");
        CHECK(fs::status(path).permissions() == fs::perms::owner_write);
        CHECK(fs::file_size(path) == 3);
        CHECK(saved_with(usual).empty());
        CHECK(saved_with(fs::perms::all).empty());
    }
}

FAILING_DISK_TEST("an undo names each file that stays because a base cannot be opened") {
    const scratch disk;
    put_base(disk);
    disk.put("base/Body Data/d04a.att", limb_rows(16));
    document open = edited_document(disk);
    open.apply_text(part::left_shin, edited_thigh()).value();
    open.save().value();
    for (const part p : {part::left_thigh, part::left_shin}) open.apply_text(p, limb_rows(16)).value();

    const disk_fault closed(1, 1000, "opendir " + to_utf8(disk / "base") + "|openat " + to_utf8(disk / "base"), EACCES);
    const att::result<void> saved = but_missing_parts(open.save());
    REQUIRE(summary(saved) == "io");
    CHECK(saved.diagnostics()[0].file == to_utf8(disk / "base/Body Data"));
    for (const std::string file : {"c04d.att", "d04d.att"}) {
        CHECK(contains(saved.diagnostics()[0].help, file + " stays"));
        CHECK(bytes_of(disk / ("own/Body Data/" + file)) == limb_rows(16));
    }
}

FAILING_DISK_TEST("a document keeps a relative folder if the working directory cannot be told") {
    const scratch disk;
    disk.put("own/c04d.att", limb_rows(16));
    const working_in inside(disk.root());
    const disk_fault always(1, 1000, "getcwd", stale);
    document open("own", att::game::c3, att::appearance(name("c04d")), att::fallback::c3);
    open.apply_text(part::left_thigh, edited_thigh()).value();
    CHECK(summary(but_missing_parts(open.save())).empty());
    CHECK(bytes_of(disk / "own/c04d.att") == edited_thigh());
}

FAILING_DISK_TEST("a load does not seek in a file that has the size it expected") {
    const scratch disk;
    const fs::path path = disk.put("c04a.att", limb_rows(16));
    const disk_fault any_seek(1, 1000, "fseek");
    CHECK(summary(att::load(path)).empty());
    CHECK_FALSE(disk_fault::has_struck());
}
