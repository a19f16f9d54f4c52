#pragma once

// Loads the files that a game's search finds for a creature.

#include "../../fallback.hpp"
#include "../../file.hpp"
#include "../../skeleton.hpp"

#include <optional>
#include <utility>
#include <vector>

namespace att::detail {

template <class Folder>
result<skeleton> load_parts(const Folder& files, game g, const file_name& any_part_of_it, fallback order) {
    if (!is_possible(any_part_of_it))
        return bad_argument("the name ", stem(any_part_of_it), " has an impossible stage or slot");

    skeleton creature(g);
    std::vector<diagnostic> all;
    const auto pass_on = [&](const result<void>& step) {
        all.insert(all.end(), step.diagnostics().begin(), step.diagnostics().end());
        return step.has_value();
    };
    for (const part p : is_tall(g) ? skeletal_parts : posed_parts) {
        file_name wanted = any_part_of_it;
        wanted.part = p;
        if (const std::optional<file_name> found = files.find(wanted, order)) {
            result<any_table> loaded = load(*files.path_of(*found), {g, p});
            if (pass_on(loaded)) pass_on(creature.set(p, std::move(*loaded)));
        } else if (is_essential(p)) {
            all.push_back(fault::missing_part(severity::error, p));
            all.back().message += concat(": the folder has no ", to_string(wanted), ", and nothing to fall back on");
        }
    }
    if (first_error(all) != nullptr) return all;
    return {std::move(creature), std::move(all)};
}

} // namespace att::detail
