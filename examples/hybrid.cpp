// Builds a hybrid as a genome does: one C3 breed on the legs of another.

#include <att/att.hpp>

#include <iostream>

namespace {

void describe(const char* title, const att::skeleton& creature) {
    const att::figure standing = *att::assemble(creature, att::pose{});
    std::cout << title << ": the mouth is " << standing.ground().y - standing.mouth().y << " pixels above the ground\n";
    for (const att::diagnostic& advice : att::lint(creature)) std::cout << att::to_string(advice);
}

} // namespace

int main(int argc, char** argv) try {
    if (argc != 4) {
        std::cerr << "usage: hybrid FOLDER NAME LEGS_NAME\n";
        return 2;
    }

    const att::folder files = *att::open_folder(argv[1]);
    const att::appearance mother(*att::parse_name(argv[2]));
    const att::appearance father(*att::parse_name(argv[3]));
    att::appearance child = mother;
    child.set(att::region::legs, father.breed(att::region::legs));

    describe("first", *att::load_skeleton(files, att::game::c3, mother, att::fallback::c3));
    describe("second", *att::load_skeleton(files, att::game::c3, father, att::fallback::c3));
    describe("hybrid", *att::load_skeleton(files, att::game::c3, child, att::fallback::c3));
} catch (const att::error& failure) { // `*` throws on a result that failed
    std::cerr << failure.what();
    return 1;
}
