#pragma once

// What a genome says about a creature's looks, and the creature that a game builds from that.

#include "fallback.hpp"
#include "name.hpp"
#include "read.hpp"
#include "skeleton.hpp"

#include <iterator>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace att {

/// A set of files, with both sexes and every stage.
struct breed {
    att::genus genus{};
    char slot = 'a'; ///< its letter case means nothing

    friend constexpr bool operator==(breed a, breed b) {
        return a.genus == b.genus && detail::to_lower(a.slot) == detail::to_lower(b.slot);
    }
    friend constexpr bool operator!=(breed a, breed b) { return !(a == b); }
};

/// A sex, a stage, and a breed for each region.
class appearance {
public:
    /// The name's sex and stage, and its breed throughout.
    explicit appearance(const file_name& any_part_of_it) : sex_(any_part_of_it.sex), stage_(any_part_of_it.stage) {
        for (att::breed& each : breeds_) each = {any_part_of_it.genus, any_part_of_it.slot};
    }

    att::breed breed(region r) const { return detail::lookup(breeds_, r); }
    void set(region r, att::breed b) { detail::lookup(breeds_, r) = b; }

    /// The ATT that the game wants. The hair's follows the head's breed.
    file_name table_name(part p) const { return name_in(p == part::hair ? region::head : region_of(p), p); }

    /// The sprite that the game wants.
    file_name sprite_name(part p) const { return name_in(region_of(p), p); }

private:
    file_name name_in(region r, part p) const { return {p, breed(r).genus, sex_, stage_, breed(r).slot}; }

    sex sex_;
    int stage_;
    att::breed breeds_[std::size(detail::regions)];
};

namespace detail {

struct loaded_folders;

/// What a creature was loaded for and from. A later save needs to know.
struct origin {
    appearance look;
    fallback order;
    std::shared_ptr<const loaded_folders> folders{}; ///< null unless it came from the disk

    /// Null if the creature was built in code.
    static const origin* of(const skeleton& creature) { return creature.origin_.get(); }

    static void record(skeleton& creature, origin loaded) {
        creature.origin_ = std::make_shared<origin>(std::move(loaded));
    }
};

/// Reads a part into the creature, as its best effort if it is damaged, and passes on its diagnostics.
inline void take_part(skeleton& creature, const file_name& source, const result<std::string>& text,
                      std::vector<diagnostic>& all) {
    const auto pass_on = [&](const result<void>& step) {
        for (const diagnostic& d : step.diagnostics()) {
            all.push_back(about(source.part, d));
            if (d.file.empty()) all.back().file = to_string(source);
        }
    };
    pass_on(text);
    if (!text) return;
    result<any_table> table = att::read(*text, {creature.game(), source.part});
    pass_on(table);
    if (std::optional<any_table> shown = std::move(table).best_effort())
        pass_on(creature.set(source.part, std::move(*shown), source));
}

} // namespace detail

/// The creature that the game would build from the files that are `present`: in an archive, say, or on the web.
/// `text_of(file_name)` gives a file's bytes as a std::string, or a result of one. Needs A to L; takes M and N, and
/// with 16 rows O to Q, if the search finds them. Each diagnostic names its file, and after a failure the best effort
/// has every part that was found and could be read as text.
template <class Fetch>
result<skeleton> read_skeleton(const std::vector<file_name>& present, Fetch text_of, game g, const appearance& look,
                               fallback order) {
    skeleton creature(g);
    std::vector<diagnostic> all;
    for (const part p : detail::skeletal_parts) {
        if (!detail::is_loaded(g, p)) continue;
        const file_name wanted = look.table_name(p);
        if (!detail::is_possible(wanted)) return detail::impossible_name(wanted);
        if (const std::optional<file_name> found = resolve(wanted, present, order)) {
            detail::take_part(creature, *found, text_of(*found), all);
        } else if (detail::is_essential(p)) {
            all.push_back(detail::fault::missing_part(severity::error, p));
            all.back().message += ": there is no " + to_string(wanted) + ", and nothing to fall back on";
        }
    }
    detail::origin::record(creature, {look, order});
    return {std::move(creature), std::move(all)};
}

} // namespace att
