#pragma once

// The games' search for a file, as a ranking of the names that are present.

#include "../../name.hpp"

#include <array>
#include <cstddef>
#include <optional>
#include <vector>

namespace att::detail {

/// One of a search's nested loops. Each starts at the wanted value.
enum class loop {
    none,
    same_genus,
    genus_down,
    genus_down_then_up,
    own_sex_then_other,
    lower_slots_then_higher,
    slot_down,
    slot_down_then_up,
    stage_down,
    stage_down_then_up
};

inline constexpr std::size_t most_loops = 5;

/// Outermost first.
using search_loops = std::array<loop, most_loops>;

inline constexpr int never = -1;

constexpr int turn_going_down(int wanted, int found) { return found <= wanted ? wanted - found : never; }

/// Values above the wanted one come after all others, in rising order. Their own value ranks them so.
constexpr int turn_going_down_then_up(int wanted, int found) { return found <= wanted ? wanted - found : found; }

/// How soon a loop reaches the name that was found: lower is sooner. `never` if it does not reach it.
constexpr int turn_of(loop kind, const file_name& wanted, const file_name& found) {
    const int genera[] = {static_cast<int>(wanted.genus), static_cast<int>(found.genus)};
    const char letters[] = {to_lower(wanted.slot), to_lower(found.slot)};
    switch (kind) {
    case loop::same_genus: return wanted.genus == found.genus ? 0 : never;
    case loop::genus_down: return turn_going_down(genera[0], genera[1]);
    case loop::genus_down_then_up: return turn_going_down_then_up(genera[0], genera[1]);
    case loop::own_sex_then_other: return wanted.sex == found.sex ? 0 : 1;
    case loop::lower_slots_then_higher: return letters[1] <= letters[0] ? 0 : 1;
    case loop::slot_down: return turn_going_down(letters[0], letters[1]);
    case loop::slot_down_then_up: return turn_going_down_then_up(letters[0], letters[1]);
    case loop::stage_down: return turn_going_down(wanted.stage, found.stage);
    case loop::stage_down_then_up: return turn_going_down_then_up(wanted.stage, found.stage);
    case loop::none: break;
    }
    return 0;
}

/// Every game searches from the creature's own stage, and a creature lives to this one.
inline constexpr int last_stage = 6;

/// C1 looks only in the digit slots, and the later games only in the letters.
constexpr bool looks_in_slot(game g, const file_name& name) { return is_digit(name.slot) == (g == game::c1); }

inline diagnostic impossible_name(const file_name& name) {
    return bad_argument("the name ", stem(name), " has an impossible genus, sex, stage or slot");
}

/// When the search reaches `found`, if it does: lower is sooner.
inline std::optional<std::array<int, most_loops>> rank_of(const search_loops& order, const file_name& wanted,
                                                          const file_name& found) {
    if (wanted.part != found.part || is_digit(wanted.slot) != is_digit(found.slot)) return std::nullopt;
    if (!is_possible(wanted) || !is_possible(found)) return std::nullopt;
    std::array<int, most_loops> turns{};
    for (std::size_t i = 0; i < most_loops; ++i) {
        turns[i] = turn_of(order[i], wanted, found);
        if (turns[i] == never) return std::nullopt;
    }
    return turns;
}

inline std::optional<file_name> first_reached(const file_name& wanted, std::vector<file_name>::const_iterator first,
                                              std::vector<file_name>::const_iterator last, const search_loops& order) {
    std::optional<file_name> best;
    std::array<int, most_loops> best_rank{};
    for (; first != last; ++first) {
        const auto rank = rank_of(order, wanted, *first);
        if (!rank || (best && best_rank <= *rank)) continue;
        best = *first;
        best_rank = *rank;
    }
    return best;
}

} // namespace att::detail
