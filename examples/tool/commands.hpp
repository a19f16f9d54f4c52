#pragma once

// One function for each command. Each returns the exit status, or throws att::error with a rendered diagnostic.

#include <att/att.hpp>

#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <vector>

namespace tool {

namespace fs = std::filesystem;

/// The options that every command takes.
struct settings {
    std::optional<att::game> game;
    std::optional<fs::path> images;
    std::vector<fs::path> bases; ///< the earlier is searched first
    std::optional<att::fallback> order;
};

struct conversion {
    fs::path source;
    std::optional<char> source_slot;
    att::game game{};
    char slot = 'a';
    fs::path target;
    bool force = false;
    std::optional<att::fallback> order{}; ///< of the game that it converts for
};

struct copying {
    fs::path source;
    att::file_name from, to; ///< of any part
    double scale = 1;
    att::point shift;
    fs::path target;
    bool force = false;
    std::set<att::part> parts{}; ///< none: all that there are
};

struct drawing {
    std::map<att::region, att::breed> breeds; ///< where they are not the file's own
    std::vector<att::pose> poses;             ///< none: standing, in all four facings
    int scale = 3;
    fs::path target;
};

int show(const settings& given, const fs::path& file);
int check(const settings& given, const std::vector<fs::path>& paths, bool strict, bool all);
int which(const settings& given, const fs::path& folder, const att::file_name& creature);
int fix(const settings& given, const std::vector<fs::path>& paths);
int convert(const settings& given, const conversion& job);
int copy(const settings& given, const copying& job);
int mirror(const settings& given, const fs::path& file, std::vector<int> widths, bool force);
int draw(const settings& given, const fs::path& file, drawing job);

/// Whether `fix` mends what that warning is about.
bool is_cured_by_fix(att::code what);

} // namespace tool
