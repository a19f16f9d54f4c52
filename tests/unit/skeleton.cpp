#include "creatures.hpp"

#include <algorithm>
#include <climits>

using att::game;
using att::part;
using att::point;

static_assert(att::parent_of(game::c2, part::tail_root) == att::joint{part::body, 5});
static_assert(att::parent_of(game::c2, part::tail_tip) == att::joint{part::tail_root, 1});
static_assert(att::parent_of(game::c1, part::tail_tip) == att::joint{part::body, 5});
static_assert(att::parent_of(game::c1, part::tail_root) == att::joint{part::tail_tip, 1});
static_assert(att::parent_of(game::cv, part::left_ear) == att::joint{part::head, 2});
static_assert(att::parent_of(game::cv, part::right_ear) == att::joint{part::head, 3});
static_assert(att::parent_of(game::cv, part::hair) == att::joint{part::head, 4});
static_assert(att::parent_of(game::c3, part::left_upper_arm) == att::joint{part::body, 3});
static_assert(!att::parent_of(game::c3, part::body) && !att::parent_of(game::c3, part::z));

namespace {

std::string draw_order(const att::skeleton& creature, std::string_view pose) {
    std::string letters;
    for (const att::placed_part& placed : att::assemble(creature, *att::parse_pose(pose)).value().parts())
        letters += att::letter_of(placed.part);
    return letters;
}

} // namespace

TEST_CASE("the worked example lands where it should") {
    struct line {
        char letter;
        std::size_t row;
        point start, end, origin, lands;
    };
    const line lines[] = {
        {'a', 1, {15, 34}, {33, 24}, {9, -30}, {42, -6}}, {'c', 2, {6, 3}, {9, 17}, {8, 27}, {17, 44}},
        {'d', 1, {5, 2}, {3, 14}, {12, 42}, {15, 56}},    {'e', 2, {4, 2}, {13, 7}, {11, 54}, {24, 61}},
        {'f', 2, {7, 3}, {4, 16}, {11, 28}, {15, 44}},    {'g', 1, {5, 2}, {2, 12}, {10, 42}, {12, 54}},
        {'h', 2, {4, 2}, {12, 8}, {8, 52}, {20, 60}},     {'k', 1, {5, 3}, {2, 13}, {17, 10}, {19, 23}},
        {'l', 2, {3, 2}, {8, 12}, {16, 21}, {24, 33}}};
    att::skeleton creature = blank_creature(game::c3, "abcdefghijkl");
    att::c3::body body;
    body[2] = {{24, 4}, {14, 30}, {18, 31}, {20, 12}, {22, 13}, {4, 26}};
    REQUIRE(creature.set(part::body, body).has_value());
    for (const line& l : lines) {
        move_point(creature, *att::part_of(l.letter), l.row, 0, l.start);
        move_point(creature, *att::part_of(l.letter), l.row, 1, l.end);
    }

    const att::figure figure = *att::assemble(creature, *att::parse_pose("212212212011200"));
    for (const line& l : lines) {
        const auto placed = std::find_if(figure.parts().begin(), figure.parts().end(),
                                         [&](const att::placed_part& p) { return att::letter_of(p.part) == l.letter; });
        REQUIRE(placed != figure.parts().end());
        CHECK(placed->row == l.row);
        CHECK(placed->origin == l.origin);
        CHECK(figure.position(placed->part, 1) == l.lands);
    }
    CHECK(figure.mouth() == point{42, -6});
    CHECK(figure.hand() == point{24, 33});
    CHECK(figure.ground() == point{24, 61});
    CHECK_FALSE(figure.position(part::left_foot, 2).has_value());
    CHECK_FALSE(figure.position(part::tail_tip, 0).has_value());
}

TEST_CASE("every child's first point lies on its parent's joint, in any pose") {
    dice roll(1);
    for (int round = 0; round < 400; ++round) {
        const game g = all_games[round % 4];
        const auto parts = att::parts_of(g == game::c1 || g == game::c2 ? game::c2 : game::cv);
        att::skeleton creature(g);
        att::pose pose;
        pose.set_facing(all_facings[roll.below(4)]);
        for (const part p : parts) {
            creature.set(p, random_table(att::schema_of(g, p), roll)).value();
            pose.set_angle(p, roll.between(0, p == part::head ? 5 : 3));
        }

        const att::figure figure = *att::assemble(creature, pose);
        REQUIRE(figure.parts().size() == parts.size());
        for (const att::placed_part& placed : figure.parts()) {
            const auto parent = att::parent_of(g, placed.part);
            const point start = creature.find(placed.part)->at(pose.row(g, placed.part), 0);
            CHECK(placed.origin + start == (parent ? figure.position(parent->part, parent->point) : start));
        }
    }
}

TEST_CASE("the creature stands on the lower sole, and the left one on a tie") {
    att::skeleton creature = blank_creature(game::c2, "abcdefghijkl");
    move_point(creature, part::right_foot, 2, 1, {7, 0});
    CHECK(att::assemble(creature, {})->ground() == point{0, 0});
    move_point(creature, part::right_foot, 2, 1, {0, 1});
    CHECK(att::assemble(creature, {})->ground() == point{7, 1});
}

TEST_CASE("parts come back to front") {
    const att::skeleton cv = blank_creature(game::cv, "abcdefghijklmnopq");
    CHECK(draw_order(cv, "200000000000000") == "odjceimbnfagkqhlp");
    CHECK(draw_order(cv, "300000000000000") == "pglfhkmbncadiqejo");
    CHECK(draw_order(cv, "100000000000000") == "opqncfikmbdgehjla");
    CHECK(draw_order(cv, "000000000000000") == "ehdgjlcfikbamopnq");
    CHECK(draw_order(cv, "240000000000000") == "opqdjceimbnfagkhl");

    const att::skeleton c1 = blank_creature(game::c1, "abcdefghijklmn");
    CHECK(draw_order(c1, "200000000000000") == "edjcibnfkmglah");
    CHECK(draw_order(c1, "000000000000000") == "bfcikngdjlmahe");
}

TEST_CASE("an optional part is placed only if it has a joint to hang on") {
    for (const auto& [g, letters] : {std::pair{game::c3, "nz"}, {game::c1, "m"}, {game::c2, "opq"}})
        CHECK(att::assemble(blank_creature(g, std::string("abcdefghijkl") + letters), {})->parts().size() == 12);
}

TEST_CASE("a skeleton refuses a table that does not fit") {
    att::skeleton creature(game::c3);
    const att::diagnostic d = creature.set(part::left_shin, att::c2::limb{}).error();
    CHECK(d.code == att::code::bad_argument);
    CHECK(d.message == "the left_shin must be a C3 limb of 16 rows, but the table is a C2 limb of 10");
    CHECK(creature.find(part::left_shin) == nullptr);
    CHECK_FALSE(creature.set(part::head, att::c3::limb{}).has_value());
    CHECK(creature.set(part::hair, att::cv::hair{}).has_value());
    CHECK(creature.set(part::hair, att::cv::limb{}).has_value());
}

TEST_CASE("assembly needs A to L, and numbers that cannot overflow") {
    const auto partial = att::assemble(blank_creature(game::c1, "abcdefghij"), {});
    CHECK(summary(partial) == "failed: missing_part missing_part");
    CHECK(partial.error().part == part::right_upper_arm);

    att::skeleton creature = blank_creature(game::c1, "abcdefghijkl");
    move_point(creature, part::left_foot, 2, 1, {1 << 24, -(1 << 24)});
    CHECK(att::assemble(creature, {}).has_value());
    move_point(creature, part::left_foot, 2, 1, {1, 0});
    move_point(creature, part::head, 9, 0, {0, INT_MIN});
    CHECK(summary(att::assemble(creature, {})) == "failed: bad_argument bad_argument");
}

TEST_CASE("each part belongs to a region") {
    std::string initials;
    for (const part p : att::parts_of(game::cv)) initials += to_string(att::region_of(p)).substr(0, 2);
    CHECK(initials == "hebolelelelelelearararartataheheha");
    CHECK(att::region_of(part::z) == att::region::body);
}

static_assert(att::twin_of(game::c3, {part::left_shin, 1, 1}) == att::spot{part::right_shin, 5, 1});
static_assert(att::twin_of(game::c1, {part::body, 8, 3}) == att::spot{part::body, 8, 4});
static_assert(att::twin_of(game::cv, {part::head, 6, 2}) == att::spot{part::head, 2, 3});
static_assert(att::twin_of(game::c2, {part::head, 99, 99}) == att::spot{part::head, 99, 99});

TEST_CASE("a part keeps its source until it is set without one") {
    att::skeleton creature = sample_creature();
    CHECK(creature.source(part::tail_tip) == name("n04s"));
    CHECK_FALSE(creature.source(part::hair).has_value());
    CHECK_FALSE(creature.set(part::tail_tip, att::c2::limb{}, name("n04t")).has_value());
    CHECK(creature.source(part::tail_tip) == name("n04s"));
    creature.set(part::tail_tip, att::c3::limb{}, name("n04t")).value();
    CHECK(creature.source(part::tail_tip) == name("n04t"));
    creature.set(part::tail_tip, att::c3::limb{}).value();
    CHECK_FALSE(creature.source(part::tail_tip).has_value());
}

TEST_CASE("a move on both sides takes the twin along, and keeps the formatting") {
    att::skeleton creature = blank_creature(game::c2, "ab");
    for (const part p : {part::left_foot, part::right_foot})
        creature.set(p, *att::read<att::c2::limb>(repeated("9\t9\t9\t9\n", 10))).value();
    creature.move({part::left_foot, 0, 1}, {2, 3}, att::sides::both).value();
    CHECK(att::write(*creature.find(part::left_foot)) == "9\t9\t11\t12\n" + repeated("9\t9\t9\t9\n", 9));
    CHECK(creature.find(part::right_foot)->at(4, 1) == point{7, 12});

    creature.move({part::head, 8, 1}, {2, 3}, att::sides::both).value();
    CHECK(creature.find(part::head)->at(8, 1) == point{2, 3});
    CHECK(to_string(att::sides::both) == "both");
}

TEST_CASE("a move that fails changes nothing") {
    att::skeleton creature = blank_creature(game::c2, "bc");
    const auto why = [&](att::spot s, point by) { return summary(creature.move(s, by, att::sides::both)); };
    CHECK(why({part::head, 0, 0}, {1, 1}) == "failed: missing_part");
    CHECK(why({part::left_thigh, 0, 0}, {1, 1}) == "failed: missing_part");
    CHECK(why({part::body, 10, 0}, {1, 1}) == "failed: bad_argument");
    CHECK(why({part::body, 0, 6}, {1, 1}) == "failed: bad_argument");
    CHECK(why({static_cast<part>(99), 0, 0}, {1, 1}) == "failed: bad_argument");
    CHECK(why({part::body, 0, 1}, {INT_MIN, 1}) == "failed: bad_argument");
    CHECK(*creature.find(part::body) == att::c2::body{});
    CHECK(*creature.find(part::left_thigh) == att::c2::limb{});
    CHECK(summary(creature.set(static_cast<part>(-1), att::c2::limb{})) == "failed: bad_argument");
}

TEST_CASE("a click on any joint grabs a point that lies there, and a drag of both sides stays symmetric") {
    const att::skeleton sample = sample_creature();
    for (const att::facing f : all_facings) {
        att::pose pose;
        pose.set_facing(f);
        const att::figure figure = *att::assemble(sample, pose);
        for (const att::placed_part& placed : figure.parts()) {
            for (std::size_t index = 0; index < (placed.part == part::body ? 6U : 2U); ++index) {
                const point at = *figure.position(placed.part, index);
                const att::spot grabbed = figure.spot_at(at, 0).value();
                CHECK(figure.position(grabbed.part, grabbed.point) == at);
                CHECK(grabbed.row == pose.row(game::c3, grabbed.part));
                CHECK((grabbed.point > 0 || grabbed.part == part::body));

                att::skeleton creature = sample;
                const int x = att::twin_of(game::c3, grabbed) == grabbed || grabbed.point == 0 ? 0 : 9;
                creature.move(grabbed, {x, 7}, att::sides::both).value();
                const auto found = att::lint(creature, 0); // a point near the edge has left its image
                CHECK(std::all_of(found.begin(), found.end(),
                                  [](const att::diagnostic& d) { return d.code == att::code::out_of_range; }));
            }
        }
    }
}

TEST_CASE("a click grabs the nearest used point within reach, and on a tie the one in front") {
    att::skeleton creature = blank_creature(game::c3, "abcdefghijkl");
    for (const std::size_t row : {2U, 6U})
        for (const std::size_t index : {0U, 1U, 2U, 3U, 4U}) move_point(creature, part::body, row, index, {50, 50});
    const auto grabbed = [&](std::string_view pose, point click, int reach) {
        return att::assemble(creature, *att::parse_pose(pose))->spot_at(click, reach);
    };
    CHECK(grabbed("2XXXXXXXXXXXXXX", {53, 47}, 3)->part == part::right_upper_arm);
    CHECK(grabbed("3XXXXXXXXXXXXXX", {53, 47}, 3)->part == part::left_upper_arm);
    move_point(creature, part::left_foot, 2, 1, {1, 0});
    CHECK(grabbed("2XXXXXXXXXXXXXX", {53, 47}, 3) == att::spot{part::left_foot, 2, 1});
    CHECK_FALSE(grabbed("2XXXXXXXXXXXXXX", {53, 46}, 3).has_value());
    CHECK_FALSE(grabbed("2XXXXXXXXXXXXXX", {0, 0}, 9).has_value()); // only the unused tail is there
    CHECK_FALSE(grabbed("2XXXXXXXXXXXXXX", {50, 50}, -1).has_value());
    CHECK_FALSE(grabbed("2XXXXXXXXXXXXXX", {INT_MIN, INT_MIN}, INT_MAX).has_value());
    CHECK(grabbed("2XXXXXXXXXXXXXX", {INT_MAX, INT_MAX}, INT_MAX).has_value());
}

TEST_CASE("a skeleton lists the parts that it has, and a loop over them may erase") {
    att::skeleton creature = blank_creature(game::c3, "zbn");
    std::string letters;
    for (const part p : creature.parts()) {
        letters += att::letter_of(p);
        creature.erase(p);
    }
    CHECK(letters == "bnz");
    creature.erase(part::head);
    CHECK(creature.parts().size() == 0);
}

TEST_CASE("skeletons are equal by their game and their tables") {
    const att::skeleton sample = sample_creature();
    att::skeleton other = sample;
    other.set(part::head, *sample.find(part::head)).value(); // forgets the source
    CHECK(other == sample);
    move_point(other, part::tail_tip, 15, 1, {0, 1});
    CHECK(other != sample);
    other.erase(part::tail_tip);
    CHECK(other != sample);
    CHECK(sample != other);
    CHECK(att::skeleton(game::c1) != att::skeleton(game::c2));
}

TEST_CASE("spots sort by part, row and point") {
    const std::vector<att::spot> sorted{{part::head, 0, 1}, {part::head, 1, 0}, {part::head, 1, 1}, {part::body, 0, 0}};
    for (std::size_t i = 0; i < sorted.size(); ++i)
        for (std::size_t j = 0; j < sorted.size(); ++j) CHECK((sorted[i] < sorted[j]) == (i < j));
}

TEST_CASE("an edit keeps the source, and the next assembly sees it") {
    att::skeleton creature = sample_creature();
    const point mouth = att::assemble(creature, {})->mouth();
    const auto lower_mouth = [](att::any_table& head) {
        for (const att::row_view row : head) row[1].y += 2;
    };
    CHECK(summary(creature.edit(part::head, lower_mouth)).empty());
    CHECK(creature.source(part::head) == name("a04s"));
    CHECK(att::assemble(creature, {})->mouth() == mouth + point{0, 2});

    creature.edit(part::head, [](att::any_table& head) { head[0][0].x = INT_MAX; }).value();
    CHECK(summary(att::assemble(creature, {})) == "failed: bad_argument");
}

TEST_CASE("an edit that fails changes nothing") {
    att::skeleton creature = sample_creature();
    const auto narrow = [](att::any_table& t) { t = att::c2::limb{}; };
    CHECK(summary(creature.edit(part::left_thigh, narrow)) == "failed: bad_argument");
    CHECK(summary(creature.edit(part::z, narrow)) == "failed: missing_part");
    CHECK(summary(creature.edit(static_cast<part>(99), narrow)) == "failed: bad_argument");
#ifndef DOCTEST_CONFIG_NO_EXCEPTIONS
    CHECK_THROWS(creature.edit(part::head, [](att::any_table& t) { t[0][0].x = 1, t[99][0].x = 1; }).value());
#endif
    CHECK(creature == sample_creature());
}

TEST_CASE("a move and an edit succeed with a warning for each number outside 0-255") {
    att::skeleton creature = sample_creature();
    const auto moved = creature.move({part::left_foot, 2, 1}, {0, -200}, att::sides::both);
    REQUIRE(summary(moved) == "out_of_range out_of_range");
    const att::diagnostic& twin = moved.diagnostics()[1];
    CHECK(att::spot{*twin.part, *twin.row, *twin.point} == att::spot{part::right_foot, 6, 1});
    CHECK(twin.file == "h04s.att");
    CHECK(summary(creature.move({part::left_foot, 2, 1}, {0, 200}, att::sides::both)).empty());

    const auto edited = creature.edit(part::body, [](att::any_table& t) { t[3][4] = {256, -1}, t[4][4] = {255, 0}; });
    REQUIRE(summary(edited) == "out_of_range out_of_range");
    CHECK(edited.diagnostics()[0].part == part::body);
    CHECK(creature.find(part::body)->at(3, 4) == point{256, -1});
}

TEST_CASE("a skeleton is a value, and one that was moved from is safe to use") {
    const att::skeleton sample = sample_creature();
    att::skeleton copy = sample;
    const att::any_table* const head = copy.find(part::head);
    move_point(copy, part::head, 0, 0, {1, 0});
    CHECK(copy != sample);
    CHECK(sample == sample_creature());

    copy = sample;
    CHECK(copy == sample);
    copy = sample_creature();
    copy.set(part::head, att::c3::head{}).value();
    CHECK(copy.find(part::head) == head);

    att::skeleton other = sample;
    std::swap(copy, other);
    CHECK(other.find(part::head) == head);
    std::swap(copy, other);

    const att::skeleton heir = std::move(copy);
    CHECK(heir.find(part::head) == head);
    CHECK(heir.parts().size() == 14);
    // NOLINTBEGIN(bugprone-use-after-move)
    CHECK(copy.parts().size() == 0);
    CHECK(att::assemble(copy, {}).error().code == att::code::missing_part);
    CHECK(copy.set(part::head, att::c3::head{}).has_value());
    // NOLINTEND(bugprone-use-after-move)
}
