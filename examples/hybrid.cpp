// Builds a hybrid as a genome does: one C3 breed on the legs of another.

#include <att/att.hpp>

#include <iostream>

namespace {

att::skeleton load_breed(const char* folder, const char* name) {
    return *att::load_skeleton(*att::open_folder(folder), att::game::c3, *att::parse_name(name), att::fallback::c3);
}

void describe(const char* title, const att::skeleton& creature) {
    const att::figure standing = *att::assemble(creature, att::pose{});
    std::cout << title << ": the mouth is " << standing.ground().y - standing.mouth().y << " pixels above the ground\n";
}

} // namespace

int main(int argc, char** argv) try {
    if (argc != 4) {
        std::cerr << "usage: hybrid FOLDER NAME LEGS_NAME\n";
        return 2;
    }

    const att::skeleton mother = load_breed(argv[1], argv[2]);
    const att::skeleton father = load_breed(argv[1], argv[3]);

    att::skeleton child = mother;
    for (const att::part part : att::parts_of(child.game()))
        if (const att::any_table* table = father.find(part); table != nullptr && region_of(part) == att::region::legs)
            child.set(part, *table).value();

    describe("first", mother);
    describe("second", father);
    describe("hybrid", child);
    for (const att::diagnostic& advice : att::lint(child)) std::cout << att::to_string(advice);
} catch (const att::error& failure) { // `*` and value() throw on a result that failed
    std::cerr << failure.what();
    return 1;
}
