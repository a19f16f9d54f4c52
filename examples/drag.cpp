// An editor's round without a window: click on a joint, drag it with its twin, lint, and save what changed.

#include <att/att.hpp>

#include <iostream>
#include <set>
#include <string>

int main(int argc, char** argv) try {
    if (argc != 7) {
        std::cerr << "usage: drag FOLDER NAME FROM_X FROM_Y TO_X TO_Y\n";
        return 2;
    }
    const att::point from{std::stoi(argv[3]), std::stoi(argv[4])};
    const att::point to{std::stoi(argv[5]), std::stoi(argv[6])};

    const att::folder files = *att::open_folder(argv[1]);
    const att::game game = att::game_of(files).value_or(att::game::c3);
    att::skeleton creature = *att::load_skeleton(files, game, *att::parse_name(argv[2]), att::fallback_of(game));

    const std::optional<att::spot> grabbed = att::assemble(creature, att::pose{})->spot_at(from, 3);
    if (!grabbed) {
        std::cerr << "there is no joint there\n";
        return 1;
    }
    creature.move(*grabbed, to - from, att::sides::both).value();
    for (const att::diagnostic& advice : att::lint(creature)) std::cout << att::to_string(advice);

    std::vector<std::pair<std::filesystem::path, att::any_table>> edited;
    for (const att::part part : std::set{grabbed->part, att::twin_of(game, *grabbed).part})
        edited.emplace_back(*files.path_of(*creature.source(part)), *creature.find(part));
    att::save_all(edited).value();
    std::cout << "moved the " << att::point_name(grabbed->part, grabbed->point) << " in " << edited.size()
              << " files\n";
} catch (const std::exception& failure) { // `*` and value() throw att::error on a result that failed
    std::cerr << failure.what();
    return 1;
}
