#include "shell.hpp"

namespace {

finished convert(const fs::path& from, const char* game, const char* slot, const fs::path& to,
                 std::vector<fs::path> more = {}) {
    more.insert(more.begin(), {"convert", from, "--to", game, "--slot", slot, "-o", to});
    return att_tool(more);
}

} // namespace

TEST_CASE("convert renames a breed, and says what it dropped and what is lacking") {
    const game_folder game;
    game.put("Body Data/c04s.att", "title\n" + bytes_of(game.data("c04s.att")));
    game.put("Body Data/j412..att", "");
    game.put("Body Data/z04s.att", att::write(att::c3::z{}));
    expect(convert(game.data(), "c1", "7", game / "c1"), 0,
           {"dropped z04s.att", "m04s.att became n047.att", "keep their digits", "[data_dropped]", "skipped",
            "wrote 14 files"});
    CHECK(entries_in(game / "c1") == 14);
    CHECK(*att::load(game / "c1/n047.att") == *att::converted(*att::load(game.data("m04s.att")), att::game::c1));
    CHECK(*att::load(game / "c1/b047.att") == *att::converted(*att::load(game.data("b04s.att")), att::game::c1));

    fs::remove(game / "c1/m047.att");
    expect(convert(game / "c1", "c3", "Z", game / "new/c3"), 0,
           {"n047.att became m04z.att", "lacks n04z.att: c3 needs a tail_tip"});
    CHECK(att::load<att::c3::head>(game / "new/c3/a04z.att").has_value());
    CHECK(att::load(game / "new/c3/c04z.att")->notes() == "title\r\n");
}

TEST_CASE("convert says each thing once, in under 20 lines") {
    const game_folder game;
    game.put("Body Data/z04s.att", att::write(att::c3::z{}));
    expect(att_tool({"copy", game.data(), "04s", "00s"}), 0);
    const finished run = convert(game.root(), "c1", "7", game / "c1");
    expect(run, 0,
           {"dropped z00s.att and 1 more: c1 has no z\n", "converted to .spr and renamed separately, M and N included",
            "stock c1 has whole creatures at 0-2", "wrote 28 files"});
    CHECK(std::count(run.output.begin(), run.output.end(), '\n') < 20);
    CHECK(run.output.find("[data_dropped]") == run.output.rfind("[data_dropped]"));
}

TEST_CASE("convert writes nothing if a file is damaged or two would collide") {
    const game_folder game;
    fs::copy_file(game.data("n04s.att"), game.data("n04t.att"));
    expect(convert(game.data(), "c2", "z", game / "out"), 1, {"n04s.att and n04t.att would both become n04z.att"});
    expect(convert(game.data(), "c2", "z", game / "out", {"--from", "q"}), 1, {"no body parts"});
    game.edit("l04s.att", " ", "");
    expect(convert(game.data(), "c2", "z", game / "out", {"--from", "s"}), 1, {"l04s.att:1:", "nothing was written"});
    CHECK_FALSE(fs::exists(game / "out"));
    expect(convert(game.data(), "c2", "z", game / "out", {"--from", "t"}), 0);
}

TEST_CASE("convert replaces a file, in any letter case, only with --force") {
    const game_folder game;
    const fs::path last = game.put("out/N04Z.ATT", "precious");
    expect(convert(game.data(), "c2", "z", game / "out"), 1, {"N04Z.ATT: error", "--force"});
    fs::permissions(last, fs::perms::owner_read);
    expect(convert(game.data(), "c2", "z", game / "out", {"--force"}), 1, {"read-only"});
    CHECK(entries_in(game / "out") == 1);
    CHECK(bytes_of(last) == "precious");

    fs::permissions(last, fs::perms::owner_all);
    expect(convert(game.data(), "c2", "z", game / "out", {"--force"}), 0);
    CHECK(entries_in(game / "out") == 14);
    CHECK(att::load<att::c2::limb>(last).has_value());
}

TEST_CASE("convert reports a failed write, and leaves nothing behind") {
    const game_folder game;
    expect(convert(game.data(), "c2", "z", game.put("file", "")), 1, {"file: error: cannot write"});
#ifndef _WIN32
    expect(att_tool({"convert", game.data(), "--to", "c2", "--slot", "z", "-o", game / "new/out"}, full_disk), 1,
           {"a04z.att: error: cannot save"});
    CHECK_FALSE(fs::exists(game / "new"));
#endif
}

TEST_CASE("convert narrows hair for CV") {
    const game_folder game;
    game.put("Body Data/q04s.att", repeated("1 2 0 0\n", 16));
    expect(convert(game.data(), "cv", "v", game / "out"), 0);
    CHECK(bytes_of(game / "out/q04v.att") == repeated("1 2 \r\n", 16));
}

TEST_CASE("no command writes from a transposed file") {
    const game_folder game;
    const fs::path thigh = game.put("Body Data/c04s.att", counting_rows(4, 16));
    const std::string twin = bytes_of(game.data("f04s.att"));
    expect(convert(game.data(), "c2", "z", game / "out"), 1, {"[transposed]", "nothing was written"});
    expect(att_tool({"copy", game.data(), "04s", "44s"}), 1, {"[transposed]", "nothing was written"});
    expect(att_tool({"mirror", thigh, "--width", "99", "--force"}), 1, {"[transposed]", "nothing was written"});
    expect(att_tool({"fix", thigh}), 1, {"[transposed]", "left as it is"});
    CHECK(bytes_of(thigh) == counting_rows(4, 16));
    CHECK(bytes_of(game.data("f04s.att")) == twin);
    CHECK(entries_in(game.data()) == 14);
    CHECK_FALSE(fs::exists(game / "out"));
}

#ifndef _WIN32
TEST_CASE("convert finishes although nobody reads what it prints") {
    const game_folder game;
    att_tool({"convert", game.data(), "--to", "c1", "--slot", "0", "-o", game / "out"}, "", " 2>&1 | true");
    CHECK(entries_in(game / "out") == 14);
}
#endif
