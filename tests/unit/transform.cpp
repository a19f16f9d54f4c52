#include "creatures.hpp"

#include <algorithm>
#include <climits>
#include <limits>

using att::game;
using att::layout;
using att::part;
using att::point;

static_assert(att::opposite(part::left_forearm) == part::right_forearm);
static_assert(att::opposite(part::right_ear) == part::left_ear && att::opposite(part::tail_tip) == part::tail_tip);

TEST_CASE_TEMPLATE("shifting back, mirroring twice, and converting up and down each restore the table", Table,
                   ALL_TABLES) {
    dice roll(2);
    for (int round = 0; round < 50; ++round) {
        const Table t = *random_table(Table::schema(), roll).template as<Table>();
        const point by{roll.between(-300, 300), roll.between(-300, 300)};
        CHECK(*att::shifted(*att::shifted(t, by), point{} - by) == t);

        std::vector<int> widths(16);
        for (int& width : widths) width = roll.between(1, 256);
        const Table once = *att::mirrored(t, widths);
        std::rotate(widths.begin(), widths.begin() + 4, widths.begin() + 8);
        CHECK(*att::mirrored(once, widths) == t);

        const auto back = att::converted(*att::converted(t, game::cv), Table::schema().game);
        CHECK(*back == t);
        CHECK(back.diagnostics().empty());
    }
}

TEST_CASE("a transform keeps the formatting and the notes, and leaves unused points alone") {
    const auto body = *att::read<att::c1::body>("title\n" + repeated("1\t2 1 2 1 2 1 2 1 2 0 0\n", 10) + "notes");
    CHECK(att::write(*att::shifted(body, {0, 7})) == "title\n" + repeated("1\t9 1 9 1 9 1 9 1 9 0 0\n", 10) + "notes");
    CHECK(att::write(*att::scaled(body, 2)) == "title\n" + repeated("2\t4 2 4 2 4 2 4 2 4 0 0\n", 10) + "notes");
    CHECK(att::write(*att::mirrored(body, std::vector(10, 10))) ==
          "title\n" + repeated("8\t2 8 2 8 2 8 2 8 2 0 0\n", 10) + "notes");
    CHECK(att::write(*att::converted(body, game::c3)) ==
          repeated("1 2 1 2 1 2 1 2 1 2 0 0 \r\n", 16) + "title\r\nnotes");
}

TEST_CASE("each row can shift by a point of its own, and leaving 0-255 is a warning") {
    std::vector<point> by(10);
    by[3] = {5, -1};
    const auto limb = att::shifted(att::c2::limb{}, by);
    CHECK(limb->at(3, 1) == point{5, -1});
    CHECK(limb->at(4, 1) == point{});
    CHECK(summary(limb) == "out_of_range out_of_range");
    CHECK(limb.diagnostics().back().row == 3U);
    CHECK(limb.diagnostics().back().point == 1U);
}

TEST_CASE("scaling rounds halves away from zero") {
    att::c3::z z;
    z[0].start = {5, -5};
    CHECK(att::scaled(z, 0.5)->at(0, 0) == point{3, -3});
}

TEST_CASE("a mirror trades the side rows, the limbs and the ears, by the source row's width") {
    std::vector<int> widths(32, 200);
    widths[1] = 100;
    const att::any_table body = *att::mirrored(counting_table({game::c3, layout::body}), widths);
    CHECK(body.at(5, 0) == point{99 - 13, 14});
    CHECK(body.at(5, 1) == point{99 - 17, 18});
    CHECK(body.at(5, 4) == point{99 - 19, 20});
    CHECK(body.at(8, 5) == point{199 - 107, 108});
    CHECK(att::mirrored(counting_table({game::cv, layout::head}), widths)->at(4, 2) == point{199 - 7, 8});
}

TEST_CASE("the sample's right thigh is the mirror of its left") {
    const att::skeleton creature = sample_creature();
    const att::any_table& left = *creature.find(part::left_thigh);
    std::vector<int> widths(16);
    for (std::size_t row = 0; row < 16; ++row) widths[row] = left.at(row, 0).x + left.at(row, 1).x + 1;
    CHECK(*att::mirrored(left, widths) == *creature.find(part::right_thigh));
}

TEST_CASE("conversion repeats or picks the front and back rows") {
    const auto source_rows = [](att::schema from, game to) {
        const att::any_table t = *att::converted(counting_table(from), to);
        std::vector<int> rows;
        for (std::size_t row = 7; row < t.rows(); ++row)
            rows.push_back(t.at(row, 0).x / static_cast<int>(2 * from.points()));
        return rows;
    };
    CHECK(source_rows({game::c1, layout::head}, game::c3) == std::vector{7, 8, 8, 8, 8, 9, 9, 9, 9});
    CHECK(source_rows({game::cv, layout::head}, game::c2) == std::vector{7, 9, 13});
    CHECK(source_rows({game::c3, layout::body}, game::c1) == std::vector{7, 10, 14});
    CHECK(att::converted(counting_table({game::c1, layout::head}), game::c3)->at(0, 2) == point{});
}

TEST_CASE("conversion warns only when it drops something") {
    CHECK(summary(att::converted(counting_table({game::c3, layout::limb}), game::c2)) == "data_dropped");
    att::cv::head head;
    CHECK(summary(att::converted(head, game::c1)).empty());
    head[0].hair.x = 1;
    CHECK(summary(att::converted(head, game::c1)) == "data_dropped");
    CHECK(summary(att::converted(head, game::c3)).empty());

    const auto hair = att::converted(counting_table({game::cv, layout::hair}), game::c3);
    CHECK(hair->schema() == att::c3::limb::schema());
    CHECK(hair->at(15, 0) == point{31, 32});
    CHECK(summary(hair).empty());
}

TEST_CASE("a wrong argument gets an error that says which and why") {
    att::c2::limb limb;
    limb[1].end = {-2, 2};
    const auto why = [](const att::result<att::c2::limb>& failed) {
        CHECK(failed.error().code == att::code::bad_argument);
        CHECK_FALSE(failed.best_effort().has_value());
        return failed.error().message;
    };
    CHECK(why(att::shifted(limb, {0, INT_MAX})) ==
          "the shift would move the end point in row 2 beyond the range of an int");
    CHECK(why(att::shifted(limb, std::vector<point>(9))) == "the shift has 9 points, but the table has 10 rows");
    CHECK(why(att::mirrored(limb, {9, 9})) == "there are widths for 2 rows, but the table has 10");
    CHECK(contains(why(att::mirrored(limb, std::vector(10, 0))), "the width for row 1 is 0"));
    CHECK(contains(why(att::mirrored(limb, std::vector(10, INT_MAX))), "the width would move"));
    CHECK(contains(why(att::scaled(limb, std::numeric_limits<double>::quiet_NaN())), "NaN"));
    CHECK(contains(why(att::scaled(limb, std::numeric_limits<double>::infinity())), "finite"));
    CHECK(contains(why(att::scaled(limb, 0)), "above zero"));
    CHECK(contains(why(att::scaled(limb, 1e308)), "the factor would move"));
}

static_assert(att::counterpart(part::tail_root, game::c3, game::c1) == part::tail_tip);
static_assert(att::counterpart(part::tail_root, game::c1, game::c2) == part::tail_tip);
static_assert(att::counterpart(part::tail_tip, game::c1, game::c1) == part::tail_tip);
static_assert(att::counterpart(part::head, game::c1, game::cv) == part::head);

TEST_CASE("given its part, hair narrows for CV") {
    const auto hair = att::converted(counting_table({game::c3, layout::limb}), game::cv, part::hair);
    CHECK(hair->schema() == att::cv::hair::schema());
    CHECK(hair->at(1, 0) == point{5, 6});
    CHECK(summary(hair) == "data_dropped");
    CHECK(summary(att::converted(*att::converted(*hair, game::c3), game::cv, part::hair)).empty());
    CHECK(summary(att::converted(*hair, game::cv, part::body)) == "failed: bad_argument");
}

TEST_CASE("the padding of widened hair stays (0, 0) in every transform") {
    const att::any_table hair = counting_table({game::cv, layout::hair});
    const att::any_table wide = *att::converted(hair, game::c3);
    const auto narrowed = [](const att::result<att::any_table>& moved) {
        const auto back = att::converted(*moved, game::cv, part::hair);
        CHECK(summary(back).empty());
        return *back;
    };
    const std::vector<int> widths(16, 50);
    CHECK(narrowed(att::shifted(wide, {3, 4})) == *att::shifted(hair, {3, 4}));
    CHECK(narrowed(att::scaled(wide, 2)) == *att::scaled(hair, 2));
    CHECK(narrowed(att::mirrored(wide, widths)) == *att::mirrored(hair, widths));
    CHECK(att::shifted(att::c3::limb{}, {3, 4})->at(0, 1) == point{3, 4});
}
