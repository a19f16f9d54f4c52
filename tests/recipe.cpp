// Runs the reference's recipe for an editor, as it stands there.

#include "creatures.hpp"

#include "editor.inc"

TEST_CASE("the recipe's answer to shadows gives the adult its points back") {
    const scratch disk;
    put_adult_and_baby(disk);
    document baby{disk.root(), att::appearance(name("b00u"))};
    CHECK_FALSE(baby.has_something_to_save());
    move_point(baby.now, att::part::body, 0, 0, {1, 0});
    CHECK(baby.has_something_to_save());

    CHECK(summary(baby.save_as(baby.look)) == "shadows");
    CHECK_FALSE(baby.has_something_to_save());
    CHECK(document{disk.root(), baby.look}.now == baby.now);
    for (const char* adult : {"b04u", "b46u"})
        CHECK(document{disk.root(), att::appearance(name(adult))}.now == sample_creature());
}

TEST_CASE("the recipe applies a text pane, and saves on to slots that are taken") {
    const scratch disk;
    put_adult_and_baby(disk);
    const att::appearance first(name("b04s"));
    document adult{disk.root(), first};
    const std::string pane = att::write(*adult.now.find(att::part::head)) + "caf\xE9";
    CHECK_FALSE(adult.apply_text(att::part::head, "1 2 3").has_value());
    CHECK(summary(adult.apply_text(att::part::head, pane)).empty());
    CHECK(adult.now.source(att::part::head) == name("a04s"));
    CHECK(adult.has_something_to_save());

    for (const att::appearance& target : {att::appearance(name("b00s")), first}) {
        CHECK(summary(adult.save_as(target)).empty());
        CHECK(att::changed_parts(document{disk.root(), target}.now, adult.now).empty());
    }
    CHECK(bytes_of(disk / "a04s.att") == pane);
}
