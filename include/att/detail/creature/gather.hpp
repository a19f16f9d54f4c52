#pragma once

// Searches for each of a creature's files, and reads what it finds.

#include "../../fallback.hpp"
#include "../../read.hpp"
#include "../../skeleton.hpp"

#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace att::detail {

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

/// `look.table_name(part)` is the file that the game wants.
template <class Fetch, class Appearance>
result<skeleton> gather(const std::vector<file_name>& present, Fetch& text_of, game g, const Appearance& look,
                        fallback order) {
    skeleton creature(g);
    std::vector<diagnostic> all;
    for (const part p : skeletal_parts) {
        if (!is_loaded(g, p)) continue;
        const file_name wanted = look.table_name(p);
        if (!is_possible(wanted))
            return bad_argument("the name ", stem(wanted), " has an impossible genus, sex, stage or slot");
        if (const std::optional<file_name> found = resolve(wanted, present, order)) {
            take_part(creature, *found, text_of(*found), all);
        } else if (is_essential(p)) {
            all.push_back(fault::missing_part(severity::error, p));
            all.back().message += concat(": there is no ", to_string(wanted), ", and nothing to fall back on");
        }
    }
    return {std::move(creature), std::move(all)};
}

} // namespace att::detail
