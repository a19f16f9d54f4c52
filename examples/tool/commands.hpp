#pragma once

// One function for each command. Each returns the exit status, or throws att::error with a rendered diagnostic.

#include <att/att.hpp>

#include <filesystem>
#include <optional>
#include <vector>

namespace tool {

namespace fs = std::filesystem;

/// The options that every command takes.
struct settings {
    std::optional<att::game> game;
    std::optional<fs::path> images;
};

struct conversion {
    fs::path source;
    std::optional<char> source_slot;
    att::game game{};
    char slot = 'a';
    fs::path target;
    bool force = false;
};

struct drawing {
    std::vector<att::pose> poses; ///< none: standing, in all four facings
    int scale = 3;
    fs::path target;
};

int show(const settings& given, const fs::path& file);
int check(const settings& given, const std::vector<fs::path>& paths, bool strict);
int fix(const settings& given, const std::vector<fs::path>& files);
int convert(const settings& given, const conversion& job);
int mirror(const settings& given, const fs::path& file, std::vector<int> widths, bool force);
int draw(const settings& given, const fs::path& file, drawing job);

} // namespace tool
