// Loads a creature from a folder as Docking Station would, and prints where each part of a pose goes.

#include <att/att.hpp>

#include <iomanip>
#include <iostream>

int main(int argc, char** argv) try {
    if (argc != 3 && argc != 4) {
        std::cerr << "usage: place FOLDER NAME [POSE]\n";
        return 2;
    }

    const att::folder files = *att::open_folder(argv[1]);
    // Docking Station has the files of Creatures 3, but its own search for a missing one.
    const att::skeleton creature =
        *att::load_skeleton(files, att::game::c3, *att::parse_name(argv[2]), att::fallback::ds);
    const att::figure figure = *att::assemble(creature, argc == 4 ? *att::parse_pose(argv[3]) : att::pose{});

    for (const att::placed_part& placed : figure.parts())
        std::cout << std::left << std::setw(16) << to_string(placed.part) << "image " << std::setw(3) << placed.row
                  << "at " << placed.origin.x << ',' << placed.origin.y << '\n';
    std::cout << "stands on " << figure.ground().x << ',' << figure.ground().y << '\n';
} catch (const att::error& failure) { // `*` throws on a result that failed
    std::cerr << failure.what();
    return 1;
}
