#include <att/att.hpp>

#include <iostream>

int main(int argc, char** argv) {
    if (argc != 2) return 2;
    const att::point neck = att::load<att::c3::head>(argv[1]).value()[0].neck;
    std::cout << "att " << ATT_VERSION_MAJOR << '.' << ATT_VERSION_MINOR << '.' << ATT_VERSION_PATCH << ": neck "
              << neck.x << ',' << neck.y << '\n';
}
