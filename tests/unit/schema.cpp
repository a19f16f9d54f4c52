#include "checks.hpp"

using att::game;
using att::layout;
using att::part;

static_assert(att::schema_of(game::c1, part::tail_tip) == att::schema{game::c1, layout::limb});
static_assert(att::schema_of(game::c3, part::hair).layout == layout::limb);
static_assert(att::schema_of(game::cv, part::hair).layout == layout::hair);
static_assert(att::schema{game::c1, layout::limb} != att::schema{game::c2, layout::limb});
static_assert(att::parts_of(game::cv).size() == 17);
static_assert(att::part_of('Q') == part::hair && !att::part_of('r') && !att::part_of('\xC1'));

TEST_CASE("each game has its rows, head points and parts") {
    const auto facts = [](game g) {
        const att::schema head{g, layout::head};
        std::string out = std::to_string(head.rows()) + "x" + std::to_string(head.points()) + " ";
        for (const part p : att::parts_of(g)) out += att::letter_of(p);
        return out;
    };
    CHECK(facts(game::c1) == "10x2 abcdefghijkl");
    CHECK(facts(game::c2) == "10x2 abcdefghijklmn");
    CHECK(facts(game::c3) == "16x5 abcdefghijklmnz");
    CHECK(facts(game::cv) == "16x5 abcdefghijklmnopq");
    CHECK(att::has_part(game::c2, part::tail_root));
    CHECK_FALSE(att::has_part(game::c1, part::tail_root));
    CHECK_FALSE(att::has_part(game::cv, part::z));
}

TEST_CASE("points have the names of the anatomy") {
    CHECK(att::point_name(part::left_thigh, 0) == "hip");
    CHECK(att::point_name(part::right_foot, 1) == "sole");
    CHECK(att::point_name(part::right_forearm, 1) == "hand");
    CHECK(att::point_name(part::tail_tip, 1) == "end");
    CHECK(att::point_name(part::head, 4) == "hair");
    CHECK(att::point_name(part::body, 5) == "tail");
    CHECK(att::point_name(part::left_thigh, 2).empty());
    CHECK(att::schema{game::c3, layout::head}.point_name(2) == "left_ear");
    CHECK(att::schema{game::c1, layout::head}.point_name(2).empty());
}

TEST_CASE("an enumerator's string is its name") {
    CHECK(to_string(game::cv) == "cv");
    CHECK(to_string(part::right_upper_arm) == "right_upper_arm");
    CHECK(to_string(part::z) == "z");
    CHECK(to_string(layout::hair) == "hair");
    CHECK_MISUSE(to_string(static_cast<part>(99)), std::out_of_range);
}

static_assert(att::from_string<att::game>("cv") == att::game::cv);

TEST_CASE_TEMPLATE("from_string undoes to_string for every enumerator", Enum, att::game, att::part, att::layout,
                   att::severity, att::code, att::genus, att::sex, att::facing, att::sides, att::region, att::fallback,
                   att::line_end) {
    constexpr std::size_t count = att::detail::enumerator_count<Enum>;
    for (std::size_t i = 0; i < count; ++i)
        CHECK(att::from_string<Enum>(to_string(static_cast<Enum>(i))) == static_cast<Enum>(i));
    CHECK_FALSE(att::from_string<Enum>("").has_value());
    CHECK_FALSE(att::from_string<Enum>(std::string(to_string(Enum{})) + " ").has_value());
}
