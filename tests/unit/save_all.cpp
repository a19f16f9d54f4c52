#include "checks.hpp"
#include "files.hpp"

#ifdef HAS_POSIX
#include <sys/resource.h>
#endif

namespace {

/// Four files to save, of which the second is new.
struct batch : scratch {
    std::vector<std::pair<fs::path, att::any_table>> tables;

    batch() {
        for (const std::string file : {"a", "b", "c", "d"})
            tables.emplace_back(file == "b" ? *this / file : put(file, "old " + file), att::c3::z{});
    }

    bool is_all_old() const {
        return entries_in(root()) == 3 &&
               bytes_of(*this / "a") + bytes_of(*this / "c") + bytes_of(*this / "d") == "old aold cold d";
    }
    bool is_all_new() const {
        bool is_new = entries_in(root()) == 4;
        for (const auto& [path, table] : tables) is_new = is_new && bytes_of(path) == att::write(table);
        return is_new;
    }
};

int renames = 0;
int first_failure = 0;
int last_failure = 0;

void failing_rename(const fs::path& from, const fs::path& to, std::error_code& problem) {
    if (const int turn = renames++; turn >= first_failure && turn <= last_failure)
        problem = std::make_error_code(std::errc::permission_denied);
    else
        fs::rename(from, to, problem);
}

} // namespace

TEST_CASE("save_all replaces and creates files, and leaves nothing else") {
    const batch files;
    CHECK(att::save_all(files.tables).has_value());
    CHECK(files.is_all_new());
    CHECK(att::save_all({}).has_value());
}

TEST_CASE("one file that cannot be saved keeps all of them old") {
    for (std::size_t step = 0; step < 4; ++step) {
        batch files;
        files.tables[step].second.set_notes(std::string(std::size_t{1024} * 1024, 'x'));
        CHECK(summary(att::save_all(files.tables)) == "failed: too_large");
        CHECK(files.is_all_old());
    }
    const batch files;
    fs::permissions(files / "d", fs::perms::owner_read);
    CHECK(att::save_all(files.tables).error().file == to_utf8(files / "d"));
    fs::permissions(files / "d", fs::perms::owner_all);
    CHECK(files.is_all_old());
}

#ifdef HAS_POSIX
TEST_CASE("a disk that fills during any write keeps all files old") {
    for (std::size_t step = 0; step < 4; ++step) {
        batch files;
        files.tables[step].second.set_notes(std::string(200, 'x'));
        CHECK(fatal_signal([&] {
                  const rlimit room{200, 200};
                  std::signal(SIGXFSZ, SIG_IGN);
                  setrlimit(RLIMIT_FSIZE, &room);
                  const att::result<void> saved = att::save_all(files.tables);
                  if (summary(saved) != "failed: io" || saved.error().help != "nothing was changed") std::abort();
              }) == 0);
        CHECK(files.is_all_old());
    }
}

TEST_CASE("equal names in two folders are two files, even where the folders have no canonical path") {
    const scratch disk;
    CHECK(fatal_signal([&] {
              const fs::path long_name = std::string(200, 'd');
              fs::current_path(disk.root());
              for (int depth = 0; depth < 25; ++depth) fs::create_directory(long_name), fs::current_path(long_name);
              for (const char* folder : {"one", "two"}) fs::create_directory(folder);

              const bool saves_both = att::save_all({{"one/z", att::c3::z{}}, {"two/z", att::c3::z{}}}).has_value();
              const bool refuses_one = !att::save_all({{"one/z", att::c3::z{}}, {"one/z", att::c3::z{}}});
              for (const char* folder : {"one", "two"}) fs::remove_all(folder);
              for (int depth = 0; depth < 25; ++depth) fs::current_path(".."), fs::remove(long_name);
              if (!saves_both || !refuses_one) std::abort();
          }) == 0);
}
#endif

TEST_CASE("a failure of any rename puts back the files that were replaced") {
    for (int step = 0; step <= 4; ++step) {
        const batch files;
        renames = 0;
        first_failure = last_failure = step;
        CHECK(summary(att::detail::replace_all(files.tables, failing_rename)) == (step < 4 ? "failed: io" : ""));
        CHECK((step < 4 ? files.is_all_old() : files.is_all_new()));
    }
}

TEST_CASE("a file of any size and any bytes is put back whole") {
    for (const std::size_t times : {1U, 1U << 19U}) {
        const batch files;
        const std::string old = repeated("\r\n\x1A\n", times);
        files.put("a", old);
        renames = 0;
        first_failure = last_failure = 1;
        CHECK(att::detail::replace_all(files.tables, failing_rename).error().file == to_utf8(files / "b"));
        CHECK((bytes_of(files / "a") == old));
    }
}

#ifdef _WIN32
TEST_CASE("a save that fails because another program has a file open leaves nothing behind") {
    const batch files;
    const att::detail::stream reader(_wfopen((files / "c").c_str(), L"rb"));
    CHECK(contains(att::save_all(files.tables).error().help, "try again"));
    CHECK(files.is_all_old());
}
#endif

TEST_CASE("the help of a rename that fails says that another program may have the file open") {
    const batch files;
    renames = first_failure = last_failure = 0;
    CHECK(contains(att::detail::replace_all(files.tables, failing_rename).error().help,
                   "another program may have the file open"));
}

TEST_CASE("the help of a rename on a full disk does not blame another program") {
    const batch files;
    const auto on_full_disk = [](const fs::path& /*from*/, const fs::path& /*to*/, std::error_code& problem) {
        problem = std::make_error_code(std::errc::no_space_on_device);
    };
    CHECK(att::detail::replace_all(files.tables, on_full_disk).error().help == "nothing was changed");
}

TEST_CASE("an old file that cannot be put back is kept, and the error says where") {
    const batch files;
    renames = 0;
    first_failure = 1;
    last_failure = 2;
    const std::string help = att::detail::replace_all(files.tables, failing_rename).diagnostics().at(1).help;
    CHECK(bytes_of(from_utf8(help.substr(std::string("the old file is ").size()))) == "old a");
}

TEST_CASE("the same file named twice is refused") {
    for (const std::string again : {"a", "./b", "A"}) {
        batch files;
        if (again == "A" && !fs::exists(files / again)) continue; // this disk tells letter cases apart
        files.tables.emplace_back(files / again, att::c3::z{});
        CHECK(summary(att::save_all(files.tables)) == "failed: bad_argument");
        CHECK(files.is_all_old());
    }
}
