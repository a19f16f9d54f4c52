#include "checks.hpp"

#include <climits>

TEST_CASE("a name gives the part, genus, sex, stage and slot") {
    const att::file_name expected{att::part::left_thigh, att::genus::ettin, att::sex::female, 4, 'd'};
    for (const char* text : {"c64d", "c64d.att", "C64D.ATT", "c64d.spr", "c64d.S16", "c64d.c16"})
        CHECK(*att::parse_name(text) == expected);
    CHECK(att::stem(expected) == "c64d");
    CHECK(to_string(expected) == "c64d.att");
    CHECK(to_string(expected.genus) == "ettin");
    CHECK(to_string(expected.sex) == "female");
}

TEST_CASE("every part and kind makes the round trip") {
    for (const char part : std::string("abcdefghijklmnopqz")) {
        for (const char kind : std::string("01234567")) {
            const std::string text{part, kind, '9', '0'};
            CHECK(att::stem(*att::parse_name(text)) == text);
        }
    }
}

TEST_CASE("a bad name says which piece is wrong") {
    const std::pair<const char*, const char*> names[] = {
        {"", "0 characters"},      {"a04.att", "3 characters"},     {"x/a04d.att", "6 characters"},
        {"r04d", "the part must"}, {"a84d", "genus and sex must"},  {"a0xd", "stage must"},
        {"a04\xE9", "slot must"},  {"j412..att", "extension must"}, {"a04d.att.bak", "extension must"}};
    for (const auto& [text, cause] : names) {
        const att::diagnostic d = att::parse_name(text).error();
        CHECK(d.code == att::code::bad_name);
        const bool names_the_cause = contains(d.message, cause);
        CHECK_MESSAGE(names_the_cause, d.message);
    }
}

TEST_CASE("an impossible stage or slot is written as a question mark") {
    CHECK(att::stem({{}, {}, {}, 10, '/'}) == "a0??");
    CHECK(att::stem({static_cast<att::part>(99)}) == "?00a");
    CHECK(att::to_string(att::file_name{static_cast<att::part>(-1)}) == "?00a.att");
    CHECK(att::stem({{}, {}, {}, -1, 'D'}) == "a0?d");
    for (const int extreme : {INT_MIN, INT_MAX})
        CHECK(att::stem({{}, static_cast<att::genus>(extreme), att::sex::female, extreme, 'a'}) == "a??a");
}

TEST_CASE("names sort by part first") {
    CHECK(*att::parse_name("a79z") < *att::parse_name("b000"));
    CHECK(*att::parse_name("a04a") != *att::parse_name("a04b"));
    CHECK(att::file_name{{}, {}, {}, 4, 'D'} == *att::parse_name("a04d"));
    CHECK(*att::parse_name("a04a") < att::file_name{{}, {}, {}, 4, 'D'});
}

TEST_CASE("only a digit slot hints at the game") {
    CHECK(att::hint_of(*att::parse_name("B402")).game == att::game::c1);
    CHECK(att::hint_of(*att::parse_name("b40a")).part == att::part::body);
    CHECK_FALSE(att::hint_of(*att::parse_name("b40a")).game.has_value());
}

static_assert(att::sprite_extension(att::game::c1) == ".spr" && att::sprite_extension(att::game::c2) == ".s16");
static_assert(att::sprite_extension(att::game::c3) == ".c16");

TEST_CASE_TEMPLATE("names and spots have all the ordering operators", Value, att::file_name, att::spot) {
    const Value head{att::part::head};
    const Value body{att::part::body};
    CHECK(std::vector{body > head, head <= body, body >= head, head <= Value(head), head >= Value(head)} ==
          std::vector(5, true));
    CHECK(std::vector{head > body, body <= head, head >= body, head > Value(head)} == std::vector(4, false));
}
