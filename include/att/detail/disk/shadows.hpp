#pragma once

// A file that did not exist takes part in every later search. It shadows a creature if that creature's search now
// stops at it, and no longer reaches a file with other points.

#include "../../fallback.hpp"
#include "../../name.hpp"
#include "../../table.hpp"
#include "listing.hpp"
#include "read_file.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace att::detail {

/// Both sexes and all stages of each breed that has one of the names. Each creature is the name of its head.
inline std::vector<file_name> creatures_of_breeds(game g, std::vector<file_name> names) {
    for (file_name& name : names) name = {part::head, name.genus, sex::male, 0, name.slot};
    std::sort(names.begin(), names.end());
    names.erase(std::unique(names.begin(), names.end()), names.end());

    std::vector<file_name> creatures;
    for (const file_name& breed : names)
        for (const sex s : {sex::male, sex::female})
            for (int stage = 0; stage <= lookup(games, g).last_stage; ++stage)
                creatures.push_back({part::head, breed.genus, s, stage, breed.slot});
    return creatures;
}

/// Whether the game gets the same points from both texts. It keeps the low 8 bits of each number, and misreads a text
/// that has anything but numbers in its rows.
inline bool looks_the_same(std::string_view a, std::string_view b, schema s) {
    const auto is_misread = [](const reading& found) {
        return std::any_of(found.diagnostics.begin(), found.diagnostics.end(), [](const diagnostic& d) {
            return d.severity == severity::error || d.code == code::stray_text || d.code == code::byte_order_mark;
        });
    };
    const reading one = read_text(a, s, {});
    const reading other = read_text(b, s, {});
    for (std::size_t n = 0; n < numbers_of(s); ++n)
        if (as_the_game_reads(one.numbers.number(n)) != as_the_game_reads(other.numbers.number(n))) return false;
    return a == b || (!is_misread(one) && !is_misread(other));
}

struct shadowed_creature {
    file_name wanted;
    file_name old_file;
};

/// The creatures whose search reaches `added` before the file that it found in `before`. Those of the same breed that
/// shared its creature's old file are left out, because they go on sharing.
inline std::vector<shadowed_creature> diverted_by(const file_name& added, const std::vector<file_name>& creatures,
                                                  const listing& before, fallback order) {
    const search_loops& loops = lookup(fallbacks, order).loops;
    const std::optional<file_name> shared = before.find(added, order);
    std::vector<shadowed_creature> own_breed;
    std::vector<shadowed_creature> others;
    for (file_name wanted : creatures) {
        wanted.part = added.part;
        const auto rank = rank_of(loops, wanted, added);
        const std::optional<file_name> old_file = rank ? before.find(wanted, order) : std::nullopt;
        if (!old_file || !(rank < rank_of(loops, wanted, *old_file))) continue;
        const bool is_own_breed = wanted.genus == added.genus && wanted.slot == to_lower(added.slot);
        if (!is_own_breed || old_file != shared) (is_own_breed ? own_breed : others).push_back({wanted, *old_file});
    }
    own_breed.insert(own_breed.end(), others.begin(), others.end());
    return own_breed;
}

inline diagnostic shadows_warning(const std::vector<shadowed_creature>& all) {
    constexpr std::size_t most_named = 3;
    std::string message = "the game will now load this file";
    const std::size_t named = (std::min)(all.size(), most_named);
    for (std::size_t i = 0; i < named; ++i) {
        const bool opens_group = i == 0 || all[i].old_file != all[i - 1].old_file;
        if (opens_group) append_all(message, i == 0 ? "" : ";", " in place of ", to_string(all[i].old_file), " for");
        append_all(message, opens_group ? " " : ", ", stem(all[i].wanted));
    }
    if (all.size() > named) append_all(message, "; and for ", all.size() - named, " more");
    return make_warning(code::shadows, message,
                        "they had other points; give their breed files of its own for the other stages too, as copies "
                        "of the files that it used to load");
}

/// The warning, if a new file with that text takes any of the creatures from a file with other points.
inline std::optional<diagnostic> shadows(const file_name& added, std::string_view text, game g,
                                         const std::vector<file_name>& creatures, const listing& before,
                                         fallback order) {
    std::vector<std::pair<file_name, bool>> compared; // so that each old file is read once
    const auto is_harmless = [&](const shadowed_creature& each) {
        for (const auto& [old_file, is_same] : compared)
            if (old_file == each.old_file) return is_same;
        const result<std::string> old_text = read_file(*before.path_of(each.old_file));
        const bool is_same = old_text && looks_the_same(*old_text, text, schema_of(g, added.part));
        return compared.emplace_back(each.old_file, is_same).second;
    };
    std::vector<shadowed_creature> harmed = diverted_by(added, creatures, before, order);
    harmed.erase(std::remove_if(harmed.begin(), harmed.end(), is_harmless), harmed.end());
    return harmed.empty() ? std::nullopt : std::optional(shadows_warning(harmed));
}

} // namespace att::detail
