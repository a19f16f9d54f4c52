#pragma once

// Sorts a folder's entries into the names that a game would load, and strays; and says what that listing reveals.

#include "../../fallback.hpp"
#include "../../table.hpp"
#include "read_file.hpp"

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <iterator>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <tuple>
#include <utility>
#include <vector>

namespace att::detail {

struct listing {
    std::vector<file_name> names; ///< sorted
    std::vector<fs::path> paths;  ///< one for each name
    std::vector<fs::path> strays; ///< sorted
    std::vector<fs::path> folders;
    bool is_of_atts = true; ///< false for a listing of sprites

    std::optional<file_name> find(const file_name& wanted, fallback order) const {
        if (std::binary_search(names.begin(), names.end(), wanted)) return wanted;
        const auto by_part = [](const file_name& a, const file_name& b) { return a.part < b.part; };
        const auto [first, last] = std::equal_range(names.begin(), names.end(), wanted, by_part);
        return first_reached(wanted, first, last, lookup(fallbacks, order).loops);
    }

    std::optional<fs::path> path_of(const file_name& name) const {
        const auto found = std::lower_bound(names.begin(), names.end(), name);
        if (found == names.end() || *found != name) return std::nullopt;
        return paths[static_cast<std::size_t>(found - names.begin())];
    }
};

/// The name of a file that follows the convention and has the extension, which is in lower case. An entry that the
/// disk fails to describe counts as a file.
inline std::optional<file_name> name_of(const fs::directory_entry& entry, std::string_view extension) {
    const std::string text = lowered(to_utf8(entry.path().filename()));
    if (text.size() < stem_length || text.substr(stem_length) != extension) return std::nullopt;
    std::error_code problem;
    const bool is_file = entry.is_regular_file(problem) || (problem && !leads_nowhere(problem));
    return is_file ? parse_name(text).best_effort() : std::nullopt;
}

struct found_file {
    file_name name;
    std::size_t folder; ///< its place among those that were asked for
    fs::path path;

    /// Among equal names the winner comes first. Lower case follows upper case in ASCII, so the greater path wins.
    friend bool operator<(const found_file& a, const found_file& b) {
        return std::tie(a.name, a.folder, b.path) < std::tie(b.name, b.folder, a.path);
    }
};

enum class if_gone { fail, skip };

inline result<listing> list_folders(const std::vector<fs::path>& paths, std::string_view extension,
                                    if_gone policy = if_gone::fail) {
    const std::string wanted = lowered(extension);
    if (!is_extension(wanted))
        return bad_argument("the extension is ", quoted_text(extension), ", not .att, .spr, .s16 or .c16");

    listing listed{{}, {}, {}, paths, wanted == ".att"};
    std::vector<found_file> found;
    for (std::size_t folder = 0; folder < paths.size(); ++folder) {
        std::error_code problem;
        for (fs::directory_iterator entry(paths[folder], problem), end; !problem && entry != end;
             entry.increment(problem)) {
            if (const std::optional<file_name> name = name_of(*entry, wanted))
                found.push_back({*name, folder, entry->path()});
            else
                listed.strays.push_back(entry->path());
        }
        if (problem && !(policy == if_gone::skip && leads_nowhere(problem)))
            return in_file(paths[folder], make_error(code::io, "cannot list the folder: " + problem.message(),
                                                     "give the path of a folder that you may read"));
    }

    std::sort(found.begin(), found.end());
    for (auto& [name, folder, file] : found) {
        const bool repeats = !listed.names.empty() && listed.names.back() == name;
        if (!repeats) listed.names.push_back(name);
        (repeats ? listed.strays : listed.paths).push_back(std::move(file));
    }
    std::sort(listed.strays.begin(), listed.strays.end());
    return listed;
}

/// What a game finds in the folders: one that is gone gives it nothing.
inline result<listing> files_in(const std::vector<fs::path>& paths, std::string_view extension = ".att") {
    return list_folders(paths, extension, if_gone::skip);
}

// Strays that look meant as ATT files.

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
    const auto warning = [&](std::string_view message, std::string_view help) {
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
        naming_help);
}

// The game that the files are for.

inline bool are_of_one_breed(const file_name& a, const file_name& b) {
    return a.genus == b.genus && to_lower(a.slot) == to_lower(b.slot);
}

/// Tells C3 from CV by files of 16 rows. Each breed has one vote, so that one stray file cannot outvote a whole game.
class breed_votes {
public:
    void add(const file_name& name, schema s) {
        const auto is_its = [&](const leaning& each) { return are_of_one_breed(each.breed, name); };
        const auto known = std::find_if(breeds_.begin(), breeds_.end(), is_its);
        leaning& its = known != breeds_.end() ? *known : breeds_.emplace_back(leaning{name});
        if (name.part == part::hair)
            its.by_hair = its.by_hair.value_or(0) + (s.layout == layout::hair ? 1 : -1);
        else if (name.part == part::head || name.part > part::tail_tip) // bodies and limbs are alike in both games
            its.by_heads_and_ears += s.game == game::cv ? 1 : -1;
    }

    /// A breed votes by its hair, which C3 reads wider, and else by its heads and ears. But Docking Station has eared
    /// breeds too, so ears speak for CV only if no other breed votes. A tie goes to C3.
    game winner() const {
        int for_c3 = 0;
        int for_cv = 0;
        bool has_ears = false;
        for (const leaning& each : breeds_) {
            if (each.by_hair)
                ++(*each.by_hair > 0 ? for_cv : for_c3);
            else if (each.by_heads_and_ears < 0)
                ++for_c3;
            has_ears = has_ears || each.by_heads_and_ears > 0;
        }
        return for_cv > for_c3 || (for_c3 == 0 && has_ears) ? game::cv : game::c3;
    }

private:
    /// How many more of a breed's files speak for CV than for C3.
    struct leaning {
        file_name breed;              ///< any of its names
        std::optional<int> by_hair{}; ///< empty if it has no hair
        int by_heads_and_ears = 0;
    };

    std::vector<leaning> breeds_;
};

/// A file that does not read has no vote. A tie goes to the later game. C3 and CV count as one until they have won.
inline std::optional<game> vote(const listing& files, const std::vector<file_name>& voters) {
    std::size_t votes[std::size(games)]{};
    breed_votes of_tall_files;
    for (const file_name& name : voters) {
        const std::optional<fs::path> path = files.path_of(name);
        if (!path) continue;
        const result<any_table> table = load_text<any_table>(*path, std::nullopt, {});
        if (!table) continue;
        const game g = table->schema().game;
        ++lookup(votes, is_tall(g) ? game::c3 : g);
        if (is_tall(g)) of_tall_files.add(name, table->schema());
    }

    std::optional<game> winner;
    for (const game g : {game::c1, game::c2, game::c3})
        if (lookup(votes, g) >= (winner ? lookup(votes, *winner) : 1)) winner = g;
    return winner == game::c3 ? of_tall_files.winner() : winner;
}

} // namespace att::detail
