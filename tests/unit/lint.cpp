#include "creatures.hpp"

#include <climits>

using att::game;
using att::part;

TEST_CASE("the sample creature lints clean") {
    const att::skeleton creature = sample_creature();
    CHECK(summary(att::lint(creature, 0)).empty());
    for (const part p : att::parts_of(game::c2)) CHECK(summary(att::lint(*creature.find(p))).empty());
}

TEST_CASE("a slip in any used coordinate of a side row is one finding") {
    const att::skeleton sample = sample_creature();
    for (const part p : att::parts_of(game::c2)) {
        for (std::size_t n = 0; n < std::size_t{16} * (p == part::body ? 6 : 2); ++n) {
            att::skeleton creature = sample;
            move_point(creature, p, n % 8, n / 16, n / 8 % 2 == 0 ? att::point{10, 0} : att::point{0, 10});
            const auto found = att::lint(creature);
            REQUIRE(found.size() == 1);
            CHECK(found[0].code == att::code::asymmetric);
            CHECK((found[0].part == p || found[0].part == att::opposite(p)));
            CHECK(*found[0].row % 4 == n % 4);
        }
    }
}

TEST_CASE("a finding names both twins and points at the likelier mistake") {
    att::skeleton creature = sample_creature();
    move_point(creature, part::right_thigh, 5, 1, {0, 200});
    const att::diagnostic d = att::lint(creature).at(0);
    CHECK(d.message == "the knee of right_thigh, row 6, is 200 pixels off its twin, the knee of left_thigh, row 2");
    CHECK(d.part == part::right_thigh);
    CHECK(d.line == 6);
    CHECK(d.excerpt.substr(d.column - 1) == "226 ");
    CHECK(att::lint(creature, 199).size() == 1);
    CHECK(att::lint(creature, 200).empty());
}

TEST_CASE("each of many findings below many comments has its own place") {
    const std::string text = repeated("#\n", 100000) + repeated(repeated("300 ", 12) + "\n", 16);
    const auto found = att::lint(*att::read<att::c3::body>(text));
    REQUIRE(found.size() == 192);
    for (std::size_t n = 0; n < found.size(); ++n) {
        CHECK(found[n].line == 100001 + n / 12);
        CHECK(found[n].column == 1 + 4 * (n % 12));
    }
}

TEST_CASE("when a whole row is off, the finding names its first point") {
    att::skeleton creature = sample_creature();
    move_point(creature, part::body, 1, 0, {0, 100});
    CHECK(att::lint(creature).at(0).point == 0U);
}

TEST_CASE("front rows are their own twins") {
    att::skeleton creature = sample_creature();
    move_point(creature, part::head, 9, 1, {10, 0});
    move_point(creature, part::body, 9, 1, {10, 0});
    const auto found = att::lint(creature);
    REQUIRE(found.size() == 2);
    CHECK(contains(found[0].message, "its own mirror image"));
    CHECK(contains(found[1].message, "the right_leg of body, row 10"));
}

TEST_CASE("extreme numbers do not overflow") {
    att::skeleton creature = plain_creature(game::c1, "abcdefghijkl");
    move_point(creature, part::head, 8, 0, {INT_MIN, 0});
    move_point(creature, part::head, 8, 1, {INT_MAX, 0});
    CHECK(contains(att::lint(creature).at(0).message, "8589934590 pixels"));
}

TEST_CASE("only A to L can be missing") {
    const auto found = att::lint(plain_creature(game::cv, "abcdeghijkl"));
    CHECK(summary(found) == "missing_part");
    CHECK(found.at(0).part == part::right_thigh);
    CHECK(found.at(0).severity == att::severity::warning);
}

TEST_CASE("a tail or hair with real points needs a joint to hang on") {
    for (const auto& [g, p] :
         {std::pair{game::c2, part::tail_root}, {game::c1, part::tail_tip}, {game::cv, part::hair}}) {
        att::skeleton creature = plain_creature(g, "abcdefghijklmnq");
        CHECK(att::lint(creature).empty());
        move_point(creature, p, 0, 0, {1, 1});
        CHECK(summary(att::lint(creature)) == "unattached");
        CHECK(att::lint(creature).at(0).part == p);
        move_point(creature, att::parent_of(g, p)->part, 0, att::parent_of(g, p)->point, {1, 1});
        CHECK(att::lint(creature).empty());
    }
}

TEST_CASE("hair that was widened to a limb is not lopsided") {
    att::skeleton creature = plain_creature(game::c3, "abcdefghijkl");
    move_point(creature, part::head, 0, 4, {1, 1});
    creature.set(part::hair, *att::converted(*att::load(project_path("examples/data/other-games/q04v.att")), game::c3))
        .value();
    CHECK(att::lint(creature).empty());
}

TEST_CASE("a joint must lie inside its image and inside 0-255") {
    const auto limb = *att::read<att::c2::limb>("title\n9 9 10 9\n9 9 9 300\n-1 9 9 9\n" + limb_rows(7));
    CHECK(summary(att::lint(limb)) == "out_of_range@3:7 out_of_range@4:1");
    const auto found = att::lint(limb, std::vector<att::image_size>(20, {10, 10}));
    CHECK(summary(found) == "outside_image@2:5 out_of_range@3:7 outside_image@3:7 out_of_range@4:1 outside_image@4:1");
    CHECK(found.at(0).message == "the end point in row 1 is at 10,9, outside its image of 10x10");
}

TEST_CASE("an unused point is in no image, and a table built in code has no lines") {
    CHECK(summary(att::lint(att::c3::head{}, std::vector<att::image_size>(16))) ==
          "outside_image" + repeated(" outside_image", 31));
}

TEST_CASE("lint refuses too few images and a negative tolerance") {
    CHECK(summary(att::lint(att::c3::z{}, {{5, 5}})) == "bad_argument");
    CHECK(summary(att::lint(att::skeleton(game::c3), -1)) == "bad_argument");
}

TEST_CASE("a point that was never set is one finding, in place of the asymmetry that it causes") {
    for (const auto& [p, index] :
         {std::pair{part::left_thigh, 1U}, {part::right_foot, 0U}, {part::body, 0U}, {part::body, 3U}}) {
        att::skeleton creature = sample_creature();
        for (std::size_t row = 0; row < 16; ++row)
            move_point(creature, p, row, index, att::point{} - creature.find(p)->at(row, index));
        const auto found = att::lint(creature);
        REQUIRE(found.size() == 1);
        CHECK(found[0].code == att::code::never_set);
        CHECK(found[0].point == index);
        CHECK(found[0].file == att::letter_of(p) + std::string("04s.att"));
    }
}

TEST_CASE("a pair of thighs may not be all zeros, but a tail may") {
    att::skeleton creature = sample_creature();
    for (const part p : {part::left_thigh, part::right_thigh, part::tail_root, part::tail_tip})
        creature.set(p, att::c3::limb{}).value();
    CHECK(summary(att::lint(creature)) == "never_set never_set never_set never_set");
    CHECK(att::lint(creature).at(0).file.empty());
}

TEST_CASE("a joint floats if it is more than 3 pixels from anything drawn, unless nothing is") {
    att::c2::limb limb;
    limb[0] = {{7, 13}, {6, 10}};
    limb[1] = {{10, 14}, {20, 10}};
    const auto one_dot = [](std::size_t row, att::point p) {
        REQUIRE((p.x >= 0 && p.x < 20 && p.y >= 0 && p.y < 15));
        return row < 2 && p == att::point{10, 10};
    };
    const auto found = att::lint(limb, std::vector<att::image_size>(10, {20, 15}), one_dot);
    CHECK(summary(found) == "floating floating outside_image");
    CHECK(found.at(0).message ==
          "the end point in row 1 is at 6,10, more than 3 pixels from anything that its image shows");
    CHECK_FALSE(contains(found.at(2).help, "join"));

    limb[0].start = {INT_MAX - 1, INT_MAX - 1};
    CHECK(att::lint(limb, std::vector<att::image_size>(10, {INT_MAX, INT_MAX})).size() == 2);
}

TEST_CASE("a creature's numbers outside 0-255 are found, also where both sides agree") {
    att::skeleton creature = sample_creature();
    creature.move({part::left_foot, 2, 1}, {0, 300}, att::sides::both).value();
    creature.set(part::z, *att::shifted(att::c3::z{}, std::vector<att::point>(16, {0, 255}))).value();
    move_point(creature, part::z, 0, 0, {0, 1});
    const auto found = att::lint(creature);
    REQUIRE(summary(found) == "out_of_range@3:8 out_of_range@7:8 out_of_range");
    CHECK(found[1].file == "h04s.att");
    CHECK(found[2].part == part::z);
}
