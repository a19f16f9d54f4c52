// Each call that a command makes to the disk fails once.

#include "failing_disk.hpp"
#include "shell.hpp"

#include <functional>

namespace {

finished with_faults(const std::string& plan, const std::vector<fs::path>& arguments) {
    return att_tool(arguments, "ATT_DISK_FAULT_ALOUD=1 ATT_DISK_FAULT='" + plan + "' ");
}

/// `prepare` fills a new disk, and gives the command to try on it. Only the calls whose name or path has `text` fail.
void fail_each_call(const std::string& text, const std::function<std::vector<fs::path>(const scratch&)>& prepare,
                    const std::function<void(const scratch&, const finished&)>& judge) {
    for (const int error : {EIO, stale}) {
        for (int call = 1;; ++call) {
            const scratch disk;
            const finished run = with_faults(fault_plan(call, call, text, error), prepare(disk));
            CAPTURE(error);
            INFO(run.output);
            judge(disk, run);
            if (contains(run.output, "disk fault:")) continue;
            CHECK(call > 1);
            break;
        }
    }
}

/// Whether the command told of either error that `fail_each_call` gives.
bool names_the_fault(const finished& run) {
    return contains(run.output, "Input/output error") || contains(run.output, "Stale file handle");
}

} // namespace

FAILING_DISK_TEST("no fault of the disk lets the tool replace a file without --force, a source, or notes in silence") {
    const auto mirror = [](const scratch& disk, const char* option) {
        return std::vector<fs::path>{"mirror", disk.put("c04a.att", limb_rows(16)), "--width", "9", "--game", "c3",
                                     option};
    };
    const std::string old = limb_rows(16) + "by Anna";
    fail_each_call(
        "f04a", [&](const scratch& disk) { return disk.put("f04a.att", old), mirror(disk, "--order=c3"); },
        [&](const scratch& disk, const finished&) { CHECK(bytes_of(disk / "f04a.att") == old); });
    fail_each_call(
        "f04a", [&](const scratch& disk) { return disk.put("f04a.att", old), mirror(disk, "--force"); },
        [&](const scratch& disk, const finished& run) {
            CHECK((bytes_of(disk / "f04a.att") == old || contains(run.output, "notes are gone: by Anna")));
        });
    fail_each_call(
        "04a.att",
        [&](const scratch& disk) { return fs::create_symlink("c04a.att", disk / "f04a.att"), mirror(disk, "--force"); },
        [&](const scratch& disk, const finished&) { CHECK(bytes_of(disk / "c04a.att") == limb_rows(16)); });
}

FAILING_DISK_TEST("copy writes in Body Data and warns that it shadows, or says that the disk failed") {
    std::string body_data;
    SUBCASE("found by its name") { body_data = "body data"; }
    SUBCASE("found in a listing") { body_data = "BODY DATA"; }
    const auto prepare = [&](const scratch& disk) {
        disk.put("breed/" + body_data + "/c04a.att", limb_rows(16));
        disk.put("breed/images/c04z.c16", "");
        return std::vector<fs::path>{"copy", disk / "breed", "04a", "04d", "--shift", "1,1", "--game", "c3"};
    };
    fail_each_call("", prepare, [&](const scratch& disk, const finished& run) {
        const bool is_written = fs::exists(disk / ("breed/" + body_data + "/c04d.att"));
        CHECK(entries_in(disk / "breed") == 2);
        CHECK(run.status == (is_written ? 0 : 1));
        CHECK((names_the_fault(run) || contains(run.output, "[shadows]")));
    });
}

FAILING_DISK_TEST("copy warns that a blank ear hides a base's, or says that the disk failed") {
    const auto prepare = [](const scratch& disk) {
        disk.put("game/Body Data/o00d.att", limb_rows(16));
        disk.put("game/Images/o00d.c16", squares_for('o', 20));
        disk.put("game/Images/a00h.c16", "");
        disk.put("breed/Body Data/o04f.att", att::write(att::c3::limb{}));
        disk.put("breed/Images/o00f.c16", squares_for('o', 1));
        return std::vector<fs::path>{"copy", disk / "breed", "04f", "00f", "--base", disk / "game", "--game", "c3"};
    };
    fail_each_call("game/Images;", prepare, [](const scratch& disk, const finished& run) {
        CHECK(run.status == (fs::exists(disk / "breed/Body Data/o00f.att") ? 0 : 1));
        CHECK((names_the_fault(run) || contains(run.output, "[shadows]")));
    });
}

FAILING_DISK_TEST("no fault of the disk lets draw replace a link, or change a picture's permissions") {
    const auto prepare = [](const scratch& disk) {
        fs::create_symlink(disk.put("real.svg", "old"), disk / "link.svg");
        fs::permissions(disk / "real.svg", fs::perms::owner_all);
        return std::vector<fs::path>{"draw", project_path("examples/data/b04s.att"), "-o", disk / "link.svg"};
    };
    fail_each_call("Körper", prepare, [](const scratch& disk, const finished& run) {
        CHECK(fs::is_symlink(disk / "link.svg"));
        CHECK(fs::status(disk / "real.svg").permissions() == fs::perms::owner_all);
        CHECK((bytes_of(disk / "real.svg") == "old") == (run.status == 1));
    });
}

FAILING_DISK_TEST("the tool does not say that nothing was written, if it cannot take a save back") {
    const game_folder game;
    const finished run =
        with_faults(fault_plan(2, 3, "rename", EIO), {"copy", game.data(), "04s", "04s", "--shift", "1,1", "--force"});
    expect(run, 1, {"a04s.att: error: cannot take back the save"});
    CHECK_FALSE(contains(run.output, "nothing was"));
}

FAILING_DISK_TEST("copy and draw replace files on a disk that has no hard links and no permissions") {
    for (const int error : {EPERM, EIO}) {
        const game_folder game;
        const std::string plan = fault_plan(1, 1000, links_and_permissions, error);
        expect(with_faults(plan, {"copy", game.data(), "04s", "04s", "--shift", "1,1", "--force"}), 0);
        expect(with_faults(plan, {"draw", game.data("b04s.att"), "-o", game.put("out.svg", "old")}), 0);
        CHECK(contains(bytes_of(game / "out.svg"), "</svg>"));
    }
}

FAILING_DISK_TEST("the tool works on a drive that has no canonical paths") {
    const game_folder game;
    expect(with_faults(fault_plan(1, 1000, "realpath", ENOSYS), {"copy", game.root(), "04s", "04t"}), 0, {"n04t.att"});
}

FAILING_DISK_TEST("check passes over the folder above Body Data if that refuses its listing, but not if it fails") {
    const game_folder game;
    game.put("Images/c04s.c16", squares(80));
    game.put("Body Data/d04s.c16", squares(80));
    const std::string above = to_utf8(game.root()) + "/;";
    const auto checked = [&](int error) {
        return with_faults(fault_plan(1, 1000, "openat " + above + "|opendir " + above, error), {"check", game.data()});
    };
    for (const int error : {EACCES, EPERM})
        expect(checked(error), 0, {"disk fault:", "d04s.c16: warning: the game does not see", "compared 2 sprites"});
    expect(checked(EIO), 1, {"Input/output error"});
}

FAILING_DISK_TEST("draw says that a part is left out if it cannot open its ATT") {
    const game_folder game;
    const auto drawn = [&] {
        return with_faults(fault_plan(1, 1000, "n04s.att", EACCES),
                           {"draw", game.data("b04s.att"), "-o", game / "out.svg"});
    };
    expect(drawn(), 1, {"n04s.att: error: cannot read the file", "out.svg, with the tail_tip left out\n"});
    game.edit("c04s.att", " ", "");
    expect(drawn(), 1, {"out.svg, with the tail_tip left out, with zeros for what is damaged\n"});
}
