#pragma once

// Which game most of some files are named and shaped for.

#include "../../table.hpp"
#include "listing.hpp"
#include "load_text.hpp"

#include <cstddef>
#include <iterator>
#include <optional>
#include <vector>

namespace att::detail {

/// C3's bodies and limbs look like CV's, so only the parts that differ tell the two apart: above zero for CV.
inline int leaning_to_cv(part p, schema s) {
    if (p == part::hair) return s.layout == layout::hair ? 1 : -1;
    if (p == part::head || p > part::tail_tip) return s.game == game::cv ? 1 : -1;
    return 0;
}

/// A file that does not read has no vote. A tie goes to the later game, but between C3 and CV to C3.
inline std::optional<game> vote(const listing& files, const std::vector<file_name>& voters) {
    std::size_t votes[std::size(games)]{};
    int for_cv = 0;
    for (const file_name& name : voters) {
        const std::optional<fs::path> path = files.path_of(name);
        if (!path) continue;
        const result<any_table> table = to_result<any_table>(load_text(*path, std::nullopt, {}));
        if (!table) continue;
        const game g = table->schema().game;
        ++lookup(votes, is_tall(g) ? game::c3 : g);
        if (is_tall(g)) for_cv += leaning_to_cv(name.part, table->schema());
    }

    std::optional<game> winner;
    for (const game g : {game::c1, game::c2, game::c3})
        if (lookup(votes, g) >= (winner ? lookup(votes, *winner) : 1)) winner = g;
    return winner == game::c3 && for_cv > 0 ? game::cv : winner;
}

} // namespace att::detail
