// A gallery of the messages for mistakes that people make in ATT files.

#include <att/att.hpp>

#include <iostream>
#include <string>

namespace {

std::string rows(int count) {
    std::string text;
    for (int i = 0; i < count; ++i) text += "24 14 12 30\r\n";
    return text;
}

template <class Result>
void show(const char* mistake, const Result& result) {
    std::cout << "== " << mistake << '\n';
    for (const att::diagnostic& d : result.diagnostics()) std::cout << att::to_string(d);
    std::cout << '\n';
}

void show_limb(const char* mistake, const std::string& text) { show(mistake, att::read<att::c3::limb>(text)); }

} // namespace

int main() {
    std::string columns;
    for (int i = 1; i <= 64; ++i) columns += i % 16 == 0 ? "24\r\n" : "24 ";

    show_limb("A missing number", rows(6) + "24 14 12\r\n" + rows(9));
    show_limb("A letter for a digit", rows(3) + "24 1O 12 30\r\n" + rows(12));
    show_limb("A C2 file in a C3 breed", rows(10));
    show_limb("An empty file", "");
    show_limb("Saved as UTF-16", {'\xFF', '\xFE', '2', '\0', '4', '\0'});
    show_limb("Saved as UTF-8", "\xEF\xBB\xBF" + rows(16));
    show_limb("A title", "Left thigh\r\n" + rows(16));
    show_limb("Commas", "24,14,12,30\r\n" + rows(15));
    show_limb("A wrapped row", "24 14\r\n12 30\r\n" + rows(15));
    show_limb("A joint past 255", "24 300 12 30\r\n" + rows(15));
    show_limb("Rows and columns swapped", columns);
    show_limb("A row too many", rows(17));
    show_limb("Far too many rows", rows(100000));
    show("A missing file", att::load("no such folder/a04d.att"));
    show("A mistyped name", att::parse_name("a94d.att"));
}
