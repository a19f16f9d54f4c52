#include "creatures.hpp"

#include <map>

using att::game;
using att::part;
using att::region;

namespace {

struct archive {
    std::map<att::file_name, std::string> texts;

    archive() {
        for (const part p : att::parts_of(game::cv))
            texts[{p, {}, {}, 0, 'a'}] = att::write(counting_table(att::schema_of(game::cv, p)));
    }

    att::result<att::skeleton> read(const att::appearance& look) const {
        std::vector<att::file_name> names;
        for (const auto& entry : texts) names.push_back(entry.first);
        const auto text_of = [&](const att::file_name& wanted) -> att::result<std::string> {
            if (texts.at(wanted) == "lost") return att::diagnostic{};
            return texts.at(wanted);
        };
        return att::read_skeleton(names, text_of, game::cv, look, att::fallback::c3);
    }
};

} // namespace

TEST_CASE("each region has its breed, and the hair's table follows the head") {
    att::appearance look(name("c53d"));
    look.set(region::head, {att::genus::geat, 'h'});
    look.set(region::hair, {att::genus::norn, 'Q'});
    CHECK(look.breed(region::hair) == att::breed{att::genus::norn, 'q'});
    CHECK(look.breed(region::legs) != look.breed(region::head));
    CHECK(look.table_name(part::left_ear) == name("o73h"));
    CHECK(look.table_name(part::hair) == name("q73h"));
    CHECK(look.sprite_name(part::hair) == name("q43q"));
    CHECK(look.sprite_name(part::tail_tip) == name("n53d"));
    CHECK_MISUSE(look.set(static_cast<region>(6), {}), std::out_of_range);
}

TEST_CASE("a creature is read from memory, with a search for each region") {
    archive files;
    files.texts[name("c10b")] = files.texts[name("i10b")] = limb_rows(16);
    att::appearance look(name("b44a"));
    look.set(region::legs, {att::genus::grendel, 'c'});
    const att::skeleton creature = *files.read(look);
    CHECK(creature.source(part::left_thigh) == name("c10b"));
    CHECK(creature.source(part::left_upper_arm) == name("i00a"));
    CHECK(creature.source(part::hair) == name("q00a"));

    look.set(region::tail, {att::genus::norn, '?'});
    CHECK(summary(files.read(look)) == "failed: bad_argument");
}

TEST_CASE("a damaged creature opens, and each finding names its file and part") {
    archive files;
    files.texts[name("c00a")] = "1 2 3\n" + limb_rows(15);
    files.texts[name("d00a")] = "lost";
    files.texts.erase(name("e00a"));
    const auto creature = files.read(att::appearance(name("b00a")));
    REQUIRE(summary(creature) == "failed: wrong_row_length@1:6 io missing_part");
    CHECK(creature.diagnostics()[0].file == "c00a.att");
    CHECK(creature.diagnostics()[1].file == "d00a.att");
    CHECK(creature.diagnostics()[1].part == part::left_shin);

    const att::skeleton& shown = creature.best_effort().value();
    CHECK(shown.find(part::left_thigh)->at(0, 1) == att::point{3, 0});
    CHECK(shown.source(part::left_thigh) == name("c00a"));
    CHECK(shown.find(part::left_shin) == nullptr);
    CHECK(shown.find(part::right_ear) != nullptr);
}
