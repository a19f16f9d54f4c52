#include "creatures.hpp"

using att::facing;
using att::game;
using att::part;

static_assert(att::row_of(game::c3, facing::back, 2) == 14 && att::row_of(game::c1, facing::back, 2) == 9);
static_assert(att::row_of(game::cv, facing::front, 3) == 11 && att::row_of(game::c2, facing::front, 3) == 8);
static_assert(att::row_of(game::c1, facing::left, 9) == 7 && att::row_of(game::c3, facing::right, -9) == 0);

TEST_CASE("a row gives back its facing") {
    for (const game g : all_games)
        for (const facing f : all_facings)
            for (int angle = 0; angle < 4; ++angle) CHECK(att::facing_of(g, att::row_of(g, f, angle)) == f);
    CHECK(att::facing_of(game::c3, 20) == facing::left);
    CHECK(to_string(facing::front) == "front");
}

TEST_CASE("images reuse the rows, and a C1 head's expressions the front row") {
    CHECK(att::row_of_image(game::c3, part::head, 37) == 5);
    CHECK(att::row_of_image(game::c2, part::head, 12) == 2);
    CHECK(att::row_of_image(game::c1, part::body, 12) == 2);
    std::string rows;
    for (std::size_t image = 0; image < 26; ++image)
        rows += std::to_string(att::row_of_image(game::c1, part::head, image));
    CHECK(rows == "01234567898880123456789888");
}

TEST_CASE("a pose string starts with the facing, in an order of its own") {
    CHECK(to_string(att::pose{}) == "212212212011200");
    CHECK(att::parse_pose("000000000000000")->facing() == facing::back);
    CHECK(att::parse_pose("100000000000000")->facing() == facing::front);
    const att::pose pose = *att::parse_pose("350123012301230");
    CHECK(to_string(pose) == "350123012301230");
    CHECK(pose.angle(part::left_shin) == 2);
    CHECK(pose.row(game::c3, part::left_shin) == 6);
    CHECK(pose != att::pose{});
}

TEST_CASE("X, ? and ! keep the current value") {
    const att::pose current = *att::parse_pose("333333333333333");
    CHECK(to_string(*att::parse_pose("??2201X2x01!100", current)) == "332201323013100");
}

TEST_CASE("a head of 4 or 5 looks at or away from the viewer, with its ears and hair") {
    const auto rows = [](game g, int angle) {
        att::pose pose;
        pose.set_angle(part::head, angle);
        std::vector<std::size_t> all;
        for (const facing f : all_facings) {
            pose.set_facing(f);
            all.push_back(pose.row(g, part::head));
            CHECK(pose.row(g, part::hair) == all.back());
        }
        return all;
    };
    CHECK(rows(game::c1, 4) == std::vector<std::size_t>{8, 8, 8, 8});
    CHECK(rows(game::c1, 5) == std::vector<std::size_t>{9, 9, 9, 9});
    CHECK(rows(game::c3, 4) == std::vector<std::size_t>{8, 8, 8, 12});
    CHECK(rows(game::c3, 5) == std::vector<std::size_t>{12, 12, 8, 12});
}

TEST_CASE("angles are clamped") {
    att::pose pose;
    pose.set_angle(part::body, 4);
    pose.set_angle(part::head, -1);
    CHECK(to_string(pose) == "203212212011200");
    CHECK(pose.angle(part::z) == 3);
}

TEST_CASE("a bad pose says which character is wrong") {
    CHECK(contains(att::parse_pose("2122").error().message, "4 characters, not 15"));
    CHECK(contains(att::parse_pose("412212212011200").error().message, "character 1, the facing"));
    CHECK(contains(att::parse_pose("262212212011200").error().message, "character 2, the angle of the head"));
    const att::diagnostic d = att::parse_pose("214212212011200").error();
    CHECK(d.code == att::code::bad_pose);
    CHECK(d.column == 3);
}

TEST_CASE("the 14th character is for the segment at the body, which in C1 is N") {
    const att::pose pose = *att::parse_pose("2XXXXXXXXXXXX13");
    CHECK(pose.row(game::c2, part::tail_root) == 1);
    CHECK(pose.row(game::c1, part::tail_tip) == 1);
    CHECK(pose.row(game::c1, part::tail_root) == 3);
}

TEST_CASE("a genome's sixteenth character is ignored") {
    CHECK(*att::parse_pose("??2212212010210X") == *att::parse_pose("??2212212010210"));
    CHECK(*att::parse_pose("2122122120112003") == att::pose{});
    CHECK(att::parse_pose("212212212011200XX").error().code == att::code::bad_pose);
}

TEST_CASE("angle_of undoes row_of, and is 0 for a row that serves every angle") {
    for (std::size_t row = 0; row < 32; ++row) {
        CHECK(att::angle_of(att::game::c3, row) == static_cast<int>(row % 4));
        CHECK(att::angle_of(att::game::c2, row) == (row % 10 < 8 ? static_cast<int>(row % 10 % 4) : 0));
    }
}
