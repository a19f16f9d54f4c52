#pragma once

// A file that did not exist takes part in every later search. It shadows a creature if that creature's search now
// stops at it, and no longer reaches a file with other points; or if it gives another breed an ear or hair.

#include "../../fallback.hpp"
#include "../../name.hpp"
#include "../../table.hpp"
#include "../creature/anatomy.hpp"
#include "../creature/creature_messages.hpp"
#include "listing.hpp"
#include "read_file.hpp"

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

namespace att::detail {

/// Both sexes and all stages of each breed that has one of the names, and that the game looks for. Each creature is the
/// name of its head.
inline std::vector<file_name> creatures_of_breeds(game g, const std::vector<file_name>& names) {
    std::vector<file_name> breeds;
    for (const file_name& name : names)
        if (looks_in_slot(g, name)) breeds.push_back({part::head, name.genus, sex::male, 0, name.slot});
    std::sort(breeds.begin(), breeds.end());
    breeds.erase(std::unique(breeds.begin(), breeds.end()), breeds.end());

    std::vector<file_name> creatures;
    for (const file_name& breed : breeds)
        for (const sex s : {sex::male, sex::female})
            for (int stage = 0; stage <= last_stage; ++stage)
                creatures.push_back({part::head, breed.genus, s, stage, breed.slot});
    return creatures;
}

/// Whether the game gets the same points from both texts. It keeps the low 8 bits of each number, and misreads a text
/// that has anything but numbers in its rows.
inline bool looks_the_same(std::string_view a, std::string_view b, schema s) {
    const auto is_misread = [](const result<any_table>& found) {
        return std::any_of(found.diagnostics().begin(), found.diagnostics().end(), [](const diagnostic& d) {
            return d.severity == severity::error || d.code == code::stray_text || d.code == code::byte_order_mark;
        });
    };
    if (a == b) return true;
    const result<any_table> one = read_text<any_table>(a, s, {});
    const result<any_table> other = read_text<any_table>(b, s, {});
    if (is_misread(one) || is_misread(other)) return false;
    for (std::size_t n = 0; n < numbers_of(s); ++n)
        if (as_the_game_reads(grid_of(*one).number(n)) != as_the_game_reads(grid_of(*other).number(n))) return false;
    return true;
}

/// A creature's search that now stops at a new file.
struct diversion {
    file_name wanted;
    std::optional<file_name> old_file; ///< empty if the search found none
    file_name new_file;
    bool spreads = false; ///< the creature will wear another breed's ear or hair

    bool stays_in_breed() const { return are_of_one_breed(wanted, new_file); }
};

/// Whether the new file is made for the creature. It must be of the creature's breed. Then it is so if the two shared
/// the old file, or if the creature shows a sprite of the new file's breed and stage.
inline bool is_intended(const diversion& d, const listing& before, const std::vector<file_name>& sprites,
                        fallback order) {
    if (!d.stays_in_breed()) return false;
    if (d.old_file == before.find(d.new_file, order)) return true;
    const std::optional<file_name> shown = resolve(d.wanted, sprites, order);
    return shown && are_of_one_breed(*shown, d.new_file) && shown->stage == d.new_file.stage;
}

/// Whether the creature will wear the ear or hair of another breed, from which it had no file.
inline bool will_wear(const diversion& d, const std::vector<file_name>& sprites, fallback order) {
    if (d.wanted.part <= part::tail_tip || d.stays_in_breed()) return false;
    if (d.old_file && are_of_one_breed(*d.old_file, d.new_file)) return false;
    const std::optional<file_name> shown = resolve(d.wanted, sprites, order);
    return shown && are_of_one_breed(*shown, d.new_file);
}

/// Those that may do harm, in the order of their new files, and for each of those its own breed first. `added` is
/// sorted.
inline std::vector<diversion> diversions(const listing& before, const listing& after,
                                         const std::vector<file_name>& added, const std::vector<file_name>& creatures,
                                         const std::vector<file_name>& sprites, fallback order) {
    std::vector<diversion> all;
    for (const part p : skeletal_parts) {
        if (std::none_of(added.begin(), added.end(), [&](const file_name& name) { return name.part == p; })) continue;
        for (file_name wanted : creatures) {
            wanted.part = p;
            const std::optional<file_name> new_file = after.find(wanted, order);
            if (!new_file || !std::binary_search(added.begin(), added.end(), *new_file)) continue;
            diversion each{wanted, before.find(wanted, order), *new_file};
            each.spreads = will_wear(each, sprites, order);
            if (each.spreads || (each.old_file && !is_intended(each, before, sprites, order))) all.push_back(each);
        }
    }
    const auto key = [](const diversion& d) {
        return std::tuple(d.new_file, !d.stays_in_breed(), d.wanted.genus, to_lower(d.wanted.slot), d.wanted);
    };
    std::sort(all.begin(), all.end(), [&](const diversion& a, const diversion& b) { return key(a) < key(b); });
    return all;
}

/// Another slot is no cure for the new file's own breed, nor a sure one for an ear or hair that spreads.
inline std::string help_for_shadows(const std::vector<diversion>& all) {
    const auto any = [&](auto is_so) { return std::any_of(all.begin(), all.end(), is_so); };
    const bool slot_helps = any([](const diversion& d) { return !d.spreads && !d.stays_in_breed(); });
    std::string help;
    if (any([](const diversion& d) { return !d.spreads; }))
        append_all(help, "they had other points; ",
                   slot_helps ? "take a later slot that is free and then remove this file, or " : "",
                   "give those creatures ATTs made for their sprites");
    if (any([](const diversion& d) { return d.spreads; }))
        append_all(help, help.empty() ? "" : "; ", "those that had no ", to_string(all[0].wanted.part), " will wear ",
                   "this one; give them a blank sprite at stage 0, in each sex that this breed has a sprite for",
                   images_of_blank(all[0].wanted.part));
    if (any([](const diversion& d) { return d.spreads && d.old_file; }))
        help += "; those that showed another need its sprite and its ATT under their own names, in both sexes";
    return help;
}

inline diagnostic shadows_warning(const std::vector<diversion>& all) {
    constexpr std::size_t most_named = 3;
    std::string message = "the game will now load this file";
    const std::size_t named = (std::min)(all.size(), most_named);
    for (std::size_t i = 0; i < named; ++i) {
        const std::optional<file_name>& old_file = all[i].old_file;
        const bool opens_group = i == 0 || old_file != all[i - 1].old_file;
        if (opens_group)
            append_all(message, i == 0 ? "" : ";", " in place of ", old_file ? to_string(*old_file) : "none", " for");
        append_all(message, opens_group ? " " : ", ", stem(all[i].wanted));
    }
    if (all.size() > named) append_all(message, "; and for ", all.size() - named, " more");
    return make_warning(code::shadows, message, help_for_shadows(all));
}

inline diagnostic not_compared(const diagnostic& why) {
    return make_warning(
        code::io, concat("cannot tell whether this file shadows a creature: ", why.file, ": ", why.message), why.help);
}

/// The warning, if the one new file of these diversions spreads, or takes any creature from other points; or an `io`
/// warning, if a file that would tell cannot be read.
inline std::optional<diagnostic> shadows(const std::vector<diversion>& all, const listing& before, const listing& after,
                                         game g) {
    const file_name name = all[0].new_file;
    const fs::path path = *after.path_of(name);
    const result<std::string> text = read_file(path);
    std::vector<std::pair<file_name, bool>> compared; // so that each old file is read once
    const auto is_harmless = [&](const diversion& each) -> result<bool> {
        if (each.spreads) return false;
        for (const auto& [old_file, is_same] : compared)
            if (old_file == each.old_file) return is_same;
        const result<std::string> old_text = read_file(*before.path_of(*each.old_file));
        if (!text || !old_text) return (text ? old_text : text).error();
        return compared.emplace_back(*each.old_file, looks_the_same(*old_text, *text, schema_of(g, name.part))).second;
    };

    std::vector<diversion> harmful;
    for (const diversion& each : all) {
        const result<bool> harmless = is_harmless(each);
        if (!harmless) return about(name.part, in_file(path, not_compared(harmless.error())));
        if (!*harmless) harmful.push_back(each);
    }
    if (harmful.empty()) return std::nullopt;
    return about(name.part, in_file(path, shadows_warning(harmful)));
}

inline std::vector<diagnostic> shadows_between(const listing& before, const listing& after,
                                               const std::vector<file_name>& breeds, game g, fallback order,
                                               const std::vector<file_name>& sprites) {
    std::vector<file_name> added;
    for (const file_name& name : after.names)
        if (is_loaded(g, name.part) && !std::binary_search(before.names.begin(), before.names.end(), name))
            added.push_back(name);

    std::vector<diagnostic> warnings;
    const std::vector<diversion> all = diversions(before, after, added, creatures_of_breeds(g, breeds), sprites, order);
    for (auto first = all.begin(), last = first; first != all.end(); first = last) {
        while (last != all.end() && last->new_file == first->new_file) ++last;
        if (std::optional<diagnostic> d = shadows({first, last}, before, after, g)) warnings.push_back(std::move(*d));
    }
    return warnings;
}

} // namespace att::detail
