// Moves the mouth of a C3 head two pixels down. The file's spacing and comments stay as they are.

#include <att/att.hpp>

#include <iostream>

int main(int argc, char** argv) {
    if (argc != 3) {
        std::cerr << "usage: edit HEAD.att OUT.att\n";
        return 2;
    }

    auto head = att::load<att::c3::head>(argv[1]);
    for (const att::diagnostic& d : head.diagnostics()) std::cerr << att::to_string(d);
    if (!head) return 1;

    for (auto& row : *head) row.mouth.y += 2;

    const auto saved = att::save(argv[2], *head);
    for (const att::diagnostic& d : saved.diagnostics()) std::cerr << att::to_string(d);
    return saved ? 0 : 1;
}
