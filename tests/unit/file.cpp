#include "checks.hpp"
#include "files.hpp"

#ifdef HAS_POSIX
#include <sys/resource.h>
#include <sys/stat.h>
#endif

namespace {

std::string replaced(std::string text, const std::string& from, const std::string& to) {
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
    return text;
}

} // namespace

TEST_CASE("a sample gives the same table however it was saved, and saves back unchanged") {
    const fs::path sample = project_path("examples/data/b04s.att");
    const std::string clean = bytes_of(sample);
    const scratch folder;
    for (const std::string& text :
         {replaced(clean, "\r\n", "\n"), replaced(clean, "\r\n", "\r"), replaced(clean, " ", "\t"),
          "\xEF\xBB\xBF" + clean, "Body\r\n" + clean, clean.substr(0, clean.size() - 3), clean + "\x1A after\r\n"}) {
        const fs::path path = folder.put("b04s.att", text);
        const auto body = att::load(path);
        CHECK(*body == *att::load<att::c3::body>(sample));
        CHECK(att::save(path, *body).has_value());
        CHECK(bytes_of(path) == text);
        CHECK(entries_in(folder.root()) == 1);
    }
}

TEST_CASE("the hint comes before the name") {
    const scratch folder;
    const fs::path path = folder.put("A020.ATT", limb_rows(10));
    CHECK(att::load(path)->schema() == att::c1::head::schema());
    CHECK(att::load<att::any_table>(path)->schema() == att::c1::head::schema());
    CHECK(att::load(path, {att::game::c2})->schema() == att::c2::head::schema());
    CHECK(att::load(path, {{}, att::part::tail_tip})->schema() == att::c1::limb::schema());
}

TEST_CASE("a typed load warns if the name gives another layout") {
    const scratch folder;
    CHECK(summary(att::load<att::c2::limb>(folder.put("a04a.att", limb_rows(10)))) == "wrong_schema");
    CHECK(summary(att::load<att::c2::head>(folder / "a04a.att")).empty());
    CHECK(summary(att::load<att::cv::limb>(folder.put("q04a.att", limb_rows(16)))) == "wrong_schema");
    CHECK(summary(att::load<att::c3::limb>(folder / "q04a.att")).empty());
    CHECK(summary(att::load(folder / "q04a.att")).empty());
}

TEST_CASE("a name that is not valid Unicode does not throw") {
    const scratch folder;
    fs::path::string_type name = fs::path("x.att").native();
    name[0] = static_cast<fs::path::value_type>(sizeof name[0] == 1 ? 0xE9 : 0xD800);
    const fs::path path = folder.root() / name;
    CHECK(contains(to_string(att::load(path).error()), ".att: error"));
    CHECK(summary(att::open_folder(path)) == "failed: io");
    const bool saved = att::save(path, att::c3::z{}).has_value(); // some file systems refuse the name
    CHECK(att::open_folder(folder.root())->strays().size() == (saved ? 1U : 0U));
}

TEST_CASE("a save never writes aside in anything that is there already") {
    const scratch folder;
    folder.put(".att-7.tmp", "a file");
    folder.put(".att-8.tmp/new", "in a folder");
    std::error_code problem;
    fs::create_symlink("elsewhere", folder / ".att-9.tmp", problem);
    const std::string expected = fs::is_symlink(folder / ".att-9.tmp", problem) ? ".att-10.tmp" : ".att-9.tmp";
    CHECK(att::detail::claim_folder(folder.root(), 7, problem) == folder / expected);
    CHECK_FALSE(problem);
    CHECK_FALSE(fs::exists(folder / "elsewhere"));
}

TEST_CASE("a diagnostic names the file in UTF-8, and its part") {
    const scratch folder;
    const att::diagnostic d = att::load<att::c3::limb>(folder.put("c04a.att", "1 2 3")).error();
    CHECK(d.file == to_utf8(folder / "c04a.att"));
    CHECK(contains(to_string(d), "Körper 体"));
    CHECK(d.part == att::part::left_thigh);
}

TEST_CASE("what is not a readable file is refused with the reason") {
    const scratch folder;
    const auto missing = att::load(folder / "a04d.att");
    CHECK(summary(missing) == "failed: io");
    std::error_code reason; // in the system's own words
    CHECK_FALSE(fs::exists(fs::status(folder / "a04d.att", reason)));
    CHECK(contains(missing.error().message, reason.message()));
    CHECK_FALSE(missing.best_effort().has_value());
    CHECK(contains(att::load(folder.root()).error().message, "a folder"));
}

TEST_CASE("a file over 1 MiB is neither loaded nor saved") {
    const scratch folder;
    const fs::path path = folder.put("c04a.att", limb_rows(16));
    att::c3::limb limb;
    limb.set_notes(std::string(std::size_t{1024} * 1024, 'x'));
    CHECK(summary(att::save(path, limb)) == "failed: too_large");
    CHECK(bytes_of(path) == limb_rows(16));

    fs::resize_file(path, std::uintmax_t{1024} * 1024);
    CHECK(summary(att::load(path)).empty());
    fs::resize_file(path, std::uintmax_t{1024} * 1024 + 1);
    CHECK(summary(att::load(path)) == "failed: too_large");
}

TEST_CASE("save creates a file, or replaces one, in the style asked for") {
    const scratch folder;
    const fs::path path = folder / "z04a.att";
    CHECK(att::save(path, att::c3::z{}).has_value());
    CHECK(bytes_of(path) == repeated("0 0 \r\n", 16));
    CHECK(att::save(path, att::c3::z{}, {att::line_end::lf, false}).has_value());
    CHECK(bytes_of(path) == repeated("0 0\n", 16));
}

TEST_CASE("every save of a number outside 0-255 succeeds, and warns at its place in the new file") {
    const scratch folder;
    const fs::path path = folder / "c04a.att";
    att::c2::limb limb = *att::read<att::c2::limb>("title\n" + limb_rows(10));
    limb[1].end.y = -5;
    CHECK(summary(att::save(path, limb)) == "stray_text@1:1 out_of_range@3:7");
    CHECK(summary(att::save(path, limb, {})) == "out_of_range@2:7");
    const auto saved = att::save_all({{folder / "other", att::c3::z{}}, {path, limb}});
    REQUIRE(summary(saved) == "stray_text@1:1 out_of_range@3:7");
    CHECK(saved.diagnostics()[0].file == to_utf8(path));
    CHECK(saved.diagnostics()[0].part == att::part::left_thigh);
    CHECK(*att::load(path) == limb);
    CHECK(summary(att::save(folder / "no/c04a.att", limb)) == "failed: io");
}

TEST_CASE("a save says what a load of the new file would say, and whether the games' style mends it") {
    const scratch folder;
    const fs::path path = folder / "c04a.att";
    for (const std::string& text :
         {"\xEF\xBB\xBF" + limb_rows(16), "title\n" + limb_rows(16), repeated("1,2,3,4\n", 16),
          "1 2\n3 4\n" + limb_rows(15), limb_rows(17), counting_rows(4, 16)}) {
        CAPTURE(text);
        const att::c3::limb limb = *att::read<att::c3::limb>(text);
        const att::result<void> saved = att::save(path, limb);
        CHECK(summary(saved) == summary(att::load(path, {att::game::c3})));
        CHECK(summary(saved) == summary(att::save_all({{path, limb}})));
        REQUIRE_FALSE(saved.diagnostics().empty());
        CHECK(contains(saved.diagnostics()[0].help, "the games' style") ==
              att::save(path, limb, {}).diagnostics().empty());
    }
}

TEST_CASE("a save warns if the game reads another schema under that name") {
    const scratch folder;
    CHECK(summary(att::save(folder / "a04a.att", att::c3::limb{})) == "wrong_schema");
    CHECK(summary(att::save(folder / "c047.att", att::c3::limb{})) == "wrong_schema");
    CHECK(summary(att::load<att::c3::limb>(folder / "c047.att")) == "wrong_schema");
    CHECK(summary(att::save_all({{folder / "B04A.ATT", att::c2::head{}}})) == "wrong_schema");
    CHECK(summary(att::save_all({{folder / "q04a.att", att::cv::limb{}}})) == "wrong_schema");
    CHECK(summary(att::save(folder / "c047.att", att::c2::limb{})).empty());
    CHECK(summary(att::save(folder / "c04a.att", att::c1::limb{})).empty());
    CHECK(summary(att::save(folder / "draft.att", att::c3::head{})).empty());
}

TEST_CASE("a save does not hold a table to a game that was only guessed") {
    const scratch folder;
    const fs::path wide_hair = folder.put("q04a.att", limb_rows(16));
    const att::any_table hair = *att::load(wide_hair);
    CHECK(summary(att::save(wide_hair, hair)).empty());
    CHECK(summary(att::save(wide_hair, *hair.as<att::cv::limb>())) == "wrong_schema");
    CHECK(summary(att::save(folder / "q047.att", hair)) == "wrong_schema");
    for (const auto& misfit : {att::save(folder / "q047.att", hair), att::save(wide_hair, att::c3::body{})})
        CHECK(contains(misfit.diagnostics().at(0).help, "correct the file's name or the table's type"));
    CHECK(att::save(folder / "b04a.att", hair).diagnostics().at(0).message ==
          "the table is a limb, but the game reads this body as a body");

    const fs::path ten_or_more = folder.put("c04a.att", limb_rows(10) + "old:\n" + limb_rows(1));
    CHECK(summary(att::save(ten_or_more, *att::load(ten_or_more))) == "extra_numbers@12:1");
    CHECK(summary(att::save(ten_or_more, *att::load(ten_or_more, {att::game::c2}))).empty());
}

TEST_CASE("save refuses a read-only file, a folder, and a folder that is not there") {
    const scratch folder;
    const fs::path path = folder.put("z04a.att", "old");
    fs::permissions(path, fs::perms::owner_read);
    CHECK(contains(att::save(path, att::c3::z{}).error().message, "read-only"));
    CHECK(att::save(path, att::c3::z{}).error().help == "nothing was changed");
    CHECK(bytes_of(path) == "old");
    fs::permissions(path, fs::perms::owner_all);

    CHECK(summary(att::save(folder.root(), att::c3::z{})) == "failed: io");
    CHECK(contains(att::save(folder / "no/z04a.att", att::c3::z{}).error().message, "the folder does not exist"));
    CHECK(entries_in(folder.root()) == 1);
}

#ifdef _WIN32
TEST_CASE("a load or a save of a file that another program holds says to try again") {
    const scratch folder;
    const fs::path path = folder.put("c04a.att", limb_rows(16));
    constexpr int share_with_none = 0x10;
    const att::detail::stream holder(_wfsopen(path.c_str(), L"rb", share_with_none));
    CHECK(contains(att::load(path).error().help, "try again"));
    CHECK(contains(att::save(path, att::c3::limb{}).error().help, "try again"));
}
#endif

#ifdef __linux__
TEST_CASE("a read that fails, or stops short of the file's size, is an error and not the end of the text") {
    CHECK(summary(att::load("/proc/self/mem")) == "failed: io");
    const fs::path shorter_than_it_says = "/sys/devices/system/cpu/online";
    if (fs::exists(shorter_than_it_says) && fs::file_size(shorter_than_it_says) > bytes_of(shorter_than_it_says).size())
        CHECK(contains(att::load(shorter_than_it_says).error().message, "bytes arrived"));
}
#endif

#ifdef HAS_POSIX

TEST_CASE("a pipe is refused without waiting for its other end") {
    const scratch folder;
    REQUIRE(mkfifo((folder / "pipe").c_str(), 0600) == 0);
    CHECK(summary(att::load(folder / "pipe")) == "failed: io");
    for (const fs::path& path : {folder / "pipe", fs::path("/dev/zero")})
        CHECK(att::load(path).error().message == "cannot read the file: it is not a regular file");
    CHECK(summary(att::save(folder / "pipe", att::c3::z{})) == "failed: io");
}

TEST_CASE("a load beside another program's saves gives the old table or the new one") {
    const scratch folder;
    const fs::path path = folder.put("c04a.att", limb_rows(16));
    const att::any_table tables[] = {*att::load(path), counting_table(att::c3::limb::schema())}; // of two sizes
    const pid_t editor = fork();
    if (editor == 0) {
        for (std::size_t i = 0; i < 1000; ++i)
            if (!att::save(path, tables[i % 2])) _exit(1);
        _exit(0);
    }

    int status = -1;
    std::string failures;
    do {
        const auto limb = att::load(path);
        if (!limb || (*limb != tables[0] && *limb != tables[1])) failures += "[" + summary(limb) + "]";
    } while (waitpid(editor, &status, WNOHANG) == 0);
    CHECK(status == 0);
    CHECK(failures == "");
}

TEST_CASE("save keeps permissions and writes through links") {
    const scratch folder;
    const fs::perms mode = fs::perms::owner_all | fs::perms::group_read;
    fs::permissions(folder.put("real/z", "old"), mode);
    fs::create_symlink("real/z", folder / "near");
    fs::create_symlink(folder / "near", folder / "far");
    CHECK(att::save(folder / "far", att::c3::z{}).has_value());
    CHECK(fs::is_symlink(folder / "far"));
    CHECK(bytes_of(folder / "real/z") == att::write(att::c3::z{}));
    CHECK(fs::status(folder / "real/z").permissions() == mode);

    fs::create_symlink("new", folder / "dangling");
    CHECK(att::save(folder / "dangling", att::c3::z{}).has_value());
    CHECK(fs::is_regular_file(fs::symlink_status(folder / "new")));

    fs::create_symlink("loop", folder / "loop");
    CHECK(summary(att::save(folder / "loop", att::c3::z{})) == "failed: io");
}

TEST_CASE("a write that stops half way leaves the old file whole") {
    const scratch folder;
    const fs::path path = folder.put("b04a.att", "old");
    const auto save_on_a_tiny_disk = [&] {
        const rlimit no_core{0, 0};
        const rlimit forty_bytes{40, 40};
        setrlimit(RLIMIT_CORE, &no_core);
        setrlimit(RLIMIT_FSIZE, &forty_bytes);
        if (summary(att::save(path, att::c3::body{})) != "failed: io") std::abort();
    };

    SUBCASE("when the write fails") {
        CHECK(fatal_signal([&] {
                  std::signal(SIGXFSZ, SIG_IGN);
                  save_on_a_tiny_disk();
              }) == 0);
        CHECK(entries_in(folder.root()) == 1);
    }
    SUBCASE("when the process is killed") {
        CHECK(fatal_signal([&] {
                  std::signal(SIGXFSZ, SIG_DFL);
                  save_on_a_tiny_disk();
              }) == SIGXFSZ);
    }
    CHECK(bytes_of(path) == "old");
}

#endif
