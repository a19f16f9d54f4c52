#pragma once

// Finds the strays of a folder that look meant as ATT files, and the names that were meant.

#include "listing.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace att::detail {

/// The name that a mistyped stem was probably meant as: `c4m`, `cO4a`, `c04a - Copy`.
inline std::optional<file_name> name_meant(std::string_view lower_name) {
    std::string guess;
    for (const char c : lower_name.substr(0, lower_name.find('.')))
        if (c != ' ' && c != '_' && c != '-') guess += c;
    if (guess.size() == stem_length - 1 && is_digit(guess[1])) guess.insert(1, "0");
    guess.resize(stem_length);

    if (guess[0] == '0' || guess[0] == '1') guess[0] = guess[0] == '0' ? 'o' : 'l';
    for (char* const digit : {&guess[1], &guess[2]}) {
        if (*digit == 'o') *digit = '0';
        if (*digit == 'l' || *digit == 'i') *digit = '1';
    }
    return parse_name(guess).best_effort();
}

/// Backups, such as `c04a.att.bak` or `c04a.txt`, are suspect only where the file itself is absent.
inline std::optional<diagnostic> misnamed(const listing& files, const fs::path& stray) {
    const std::string name = lowered(to_utf8(stray.filename()));
    const std::string extension = lowered(to_utf8(stray.extension()));
    const std::optional<file_name> meant = name_meant(name);
    const std::optional<fs::path> rival = meant ? files.path_of(*meant) : std::nullopt;
    const auto warning = [&](const std::string& message, const std::string& help) {
        return in_file(stray, make_warning(code::misnamed, message, help));
    };

    if (rival && name == to_string(*meant)) {
        if (rival->parent_path() != stray.parent_path() || *rival == stray) return std::nullopt;
        return warning(concat(to_utf8(rival->filename()), " hides this file, whose name differs only in letter case"),
                       "on Windows one of the two replaces the other; keep only one");
    }

    const bool says_att = extension == ".att" || name.find(".att.txt") != std::string::npos;
    const bool stands_in = meant && !rival && starts_with(name, stem(*meant)) &&
                           (extension.empty() || extension == ".txt" || name.find(".at") != std::string::npos);
    if (name[0] == '.' || !(says_att || stands_in)) return std::nullopt;
    if (meant && name == to_string(*meant)) return warning("no game would load this: it is not a file", "remove it");
    return warning(
        concat("no game would load a file of this name", meant ? "; was " + to_string(*meant) + " meant?" : ""),
        std::string(naming_help));
}

inline std::vector<diagnostic> find_misnamed(const listing& files) {
    std::vector<diagnostic> found;
    for (const fs::path& stray : files.strays)
        if (const std::optional<diagnostic> d = misnamed(files, stray)) found.push_back(*d);
    return found;
}

} // namespace att::detail
