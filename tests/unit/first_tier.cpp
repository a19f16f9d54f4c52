// The first tier may only be faster than the second: what it takes, it must read the same.

#include "creatures.hpp"

#include <tuple>

namespace {

using inside = att::detail::access<att::any_table>;

/// Whether the first tier takes the text. If it does, the second must find the same table, and nothing to report.
bool is_taken(const std::string& text, const att::detail::choice* fixed, att::hint known) {
    att::any_table first;
    if (!att::detail::read_plain(text, fixed, known, inside::fields_of(first))) return false;

    att::any_table second;
    CAPTURE(text);
    CHECK(summary(att::detail::read_lines(text, fixed, known, inside::fields_of(second))).empty());
    const auto facts_of = [](const att::any_table& t) {
        const att::detail::formatting& f = att::detail::formatting_of(t);
        return std::tuple(t, t.schema(), f.text, f.notes_at, f.comments, f.breaks, f.place, f.game_is_guess);
    };
    CHECK(facts_of(first) == facts_of(second));
    return true;
}

bool is_taken(const std::string& text) { return is_taken(text, nullptr, {}); }

} // namespace

TEST_CASE("the tiers agree on plain tables with a few bytes added or lost") {
    const std::string bytes = "0125 \t\v\r\n\r\n  ,;-x\x1A\xA0";
    dice roll(6);
    int taken = 0;
    constexpr int rounds = 3000;
    for (int round = 0; round < rounds; ++round) {
        const att::part part = *att::part_of("abcqz"[roll.below(5)]);
        const att::detail::choice fixed{att::schema_of(all_games[roll.below(4)], part)};
        const att::style style{static_cast<att::line_end>(roll.below(2)), roll.below(2) == 0};
        std::string text = att::write(random_table(fixed.schema, roll), style) + (round % 5 == 0 ? "notes 1" : "");
        for (std::size_t slips = roll.below(4); slips > 0; --slips) {
            if (const std::size_t at = roll.below(text.size()); roll.below(2) == 0)
                text.erase(at, 1);
            else
                text.insert(at, 1, bytes[roll.below(bytes.size())]);
        }
        const att::hint known{{}, round % 2 == 0 ? std::optional(part) : std::nullopt};
        taken += is_taken(text, round % 3 == 0 ? &fixed : nullptr, known) ? 1 : 0;
    }
    CHECK(taken > rounds / 4);
    CHECK(taken < rounds * 3 / 4);
}

TEST_CASE("the first tier takes blank lines, and notes that start anywhere in a block of sixteen bytes") {
    for (std::size_t shift = 0; shift < 32; ++shift) {
        const std::string rows = std::string(shift, ' ') + counting_rows(16, 12);
        CHECK(is_taken(rows + "notes\n1 2"));
        CHECK(is_taken(rows.substr(0, rows.size() - 3)));
        CHECK_FALSE(is_taken(rows.substr(0, rows.size() - 3) + "x"));
        CHECK(is_taken(limb_rows(3) + repeated("\n \n", shift) + limb_rows(13)));
    }
}

TEST_CASE("the first tier leaves rows that end past its limits to the second") {
    const std::string rows = limb_rows(15) + "1 2 3 45\n";
    for (std::size_t size = 8180; size < 8205; ++size) {
        const std::string text = std::string(size - rows.size(), ' ') + rows;
        CHECK(is_taken(text) == (size <= 8192));
        CHECK(att::read(text)->at(15, 1).y == 45);
    }
    for (std::size_t blank_lines = 290; blank_lines < 330; ++blank_lines) {
        const std::string text = repeated(" \n", blank_lines) + rows;
        if (blank_lines < 300 || blank_lines > 320) CHECK(is_taken(text) == (blank_lines < 300));
        CHECK(att::read(text)->at(15, 1).y == 45);
    }
}
