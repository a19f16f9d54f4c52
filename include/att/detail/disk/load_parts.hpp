#pragma once

// Feeds `read_skeleton` from a listing.

#include "../../appearance.hpp"
#include "listing.hpp"
#include "read_file.hpp"

#include <optional>
#include <utility>
#include <vector>

namespace att::detail {

inline result<skeleton> load_parts(const listing& files, game g, const appearance& look, fallback order) {
    std::vector<file_name> found; // a listing is sorted, and so quicker to search
    for (const part p : skeletal_parts)
        if (const std::optional<file_name> name = files.find(look.table_name(p), order)) found.push_back(*name);

    const auto text_of = [&](const file_name& name) { return read_file(*files.path_of(name)); };
    result<skeleton> creature = read_skeleton(found, text_of, g, look, order);
    if (!creature.best_effort()) return creature;

    std::vector<diagnostic> all = creature.diagnostics();
    for (diagnostic& d : all)
        for (const file_name& name : found)
            if (d.file == to_string(name)) d.file = to_utf8(*files.path_of(name));
    return {*std::move(creature).best_effort(), std::move(all)};
}

} // namespace att::detail
