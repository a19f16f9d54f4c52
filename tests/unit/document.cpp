#include "../../examples/document.hpp"

#include "creatures.hpp"

namespace {

document opened(const fs::path& folder, const char* any_part) {
    return {folder, att::game::c3, att::appearance(name(any_part)), att::fallback::ds};
}

} // namespace

TEST_CASE("two documents of one creature keep each other's work") {
    const scratch disk;
    put_adult_and_baby(disk);
    document a = opened(disk.root(), "b04s");
    document b = opened(disk.root(), "b04s");
    CHECK_FALSE(a.has_something_to_save());
    move_point(a.now, att::part::body, 0, 0, {1, 0});
    CHECK(a.has_something_to_save());
    CHECK(summary(a.save()).empty());

    move_point(b.now, att::part::head, 0, 0, {1, 0});
    for (int times = 0; times < 2; ++times) {
        const att::result<void> saved = b.save();
        REQUIRE(summary(saved) == "data_dropped");
        CHECK(saved.diagnostics()[0].part == att::part::body);
        CHECK_FALSE(b.has_something_to_save());
        const document both = opened(disk.root(), "b04s");
        CHECK(*both.now.find(att::part::body) == *a.now.find(att::part::body));
        CHECK(*both.now.find(att::part::head) == *b.now.find(att::part::head));
    }
}

TEST_CASE("after save_as a document lives in the new place, and there too saves only its own changes") {
    const scratch disk;
    const scratch other;
    put_adult_and_baby(disk);
    document adult = opened(disk.root(), "b04s");
    const att::skeleton first = adult.now;
    move_point(adult.now, att::part::head, 0, 0, {1, 0});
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
    const std::string pane = att::write(*adult.now.find(att::part::head));
    CHECK_FALSE(adult.apply_text(att::part::head, "1 2 3").has_value());
    CHECK(summary(adult.apply_text(att::part::head, pane)).empty());
    CHECK_FALSE(adult.has_something_to_save());

    CHECK(summary(adult.apply_text(att::part::head, pane + "caf\xE9")).empty());
    CHECK(summary(adult.apply_text(att::part::left_ear, limb_rows(16))).empty());
    CHECK(adult.now.source(att::part::head) == name("a04s"));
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

    const std::string pane = att::write(*adult.now.find(att::part::left_thigh));
    adult.apply_text(att::part::left_thigh, pane).value();
    CHECK(adult.has_something_to_save());
    CHECK(summary(adult.save()).empty());
    CHECK(bytes_of(disk / "c04s.att") == "1 2 3 0 \r\n" + limb_rows(15));
    adult.apply_text(att::part::left_thigh, pane).value();
    CHECK_FALSE(adult.has_something_to_save());
}

TEST_CASE("a document of a folder that is not there is empty, and says why") {
    const scratch disk;
    const document nothing = opened(disk / "absent", "b04s");
    CHECK(summary(nothing.problems()) == "io");
    CHECK(nothing.now.parts().size() == 0);
}

TEST_CASE("a document passes shadows on, and copies no file") {
    const scratch disk;
    put_adult_and_baby(disk);
    document baby = opened(disk.root(), "b00u");
    move_point(baby.now, att::part::body, 0, 0, {1, 0});
    CHECK(summary(baby.save()) == "shadows");
    CHECK(entries_in(disk.root()) == 29);
}
