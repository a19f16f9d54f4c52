// An editor's round without a window: click on a joint, drag it with its twin, lint, and save what changed.

#include <att/att.hpp>

#include <iostream>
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
    const att::fallback order = att::fallback_of(game); // for Docking Station, att::fallback::ds
    const att::appearance look(*att::parse_name(argv[2]));
    const att::skeleton loaded = *att::load_skeleton(files, game, look, order);

    const std::optional<att::spot> grabbed = att::assemble(loaded, att::pose{})->spot_at(from, 3);
    if (!grabbed) {
        std::cerr << "there is no joint there\n";
        return 1;
    }
    att::skeleton creature = loaded;
    creature.move(*grabbed, to - from, att::sides::both).value();
    for (const att::diagnostic& advice : att::lint(creature))
        if (advice.code != att::code::out_of_range) std::cout << att::to_string(advice); // the save reports those

    // Only the changed parts are saved, and under this breed's names even if they were loaded from another breed.
    const auto saved = att::save_skeleton(argv[1], creature, look, loaded);
    for (const std::filesystem::path& path : *saved) std::cout << "wrote " << path.filename().string() << '\n';
    for (const att::diagnostic& warning : saved.diagnostics()) std::cout << att::to_string(warning);
} catch (const std::exception& failure) { // `*` and value() throw att::error on a result that failed
    std::cerr << failure.what();
    return 1;
}
