#pragma once

// Which file the game loads when the one that it wants is absent, as most are.

#include "name.hpp"

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

namespace att {

/// The search orders. None of them crosses between digit and letter slots.
enum class fallback {
    c1,
    c3,           ///< engine 1.154; assumed for C2 and CV
    higher_slots, ///< what community tools for Docking Station follow
    nearest       ///< engine 2.296
};

namespace detail {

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

struct fallback_facts {
    std::string_view name;
    std::array<loop, most_loops> loops; ///< outermost first
};

inline constexpr fallback_facts fallbacks[] = {
    {"c1", {loop::same_genus, loop::own_sex_then_other, loop::slot_down, loop::stage_down}},
    {"c3", {loop::genus_down, loop::own_sex_then_other, loop::slot_down, loop::stage_down}},
    {"higher_slots",
     {loop::genus_down, loop::lower_slots_then_higher, loop::own_sex_then_other, loop::slot_down_then_up,
      loop::stage_down}},
    {"nearest",
     {loop::genus_down_then_up, loop::slot_down_then_up, loop::own_sex_then_other, loop::stage_down_then_up}},
};

inline constexpr int never = -1;

constexpr int turn_going_down(int wanted, int found) { return found <= wanted ? wanted - found : never; }
constexpr int turn_going_down_then_up(int wanted, int found) { return found <= wanted ? wanted - found : found; }

/// Orders the turns on which a loop reaches each name: lower is sooner.
constexpr int turn_of(loop kind, const file_name& wanted, const file_name& found) {
    const int genera[] = {static_cast<int>(wanted.genus), static_cast<int>(found.genus)};
    const char slots[] = {to_lower(wanted.slot), to_lower(found.slot)};
    switch (kind) {
    case loop::same_genus: return wanted.genus == found.genus ? 0 : never;
    case loop::genus_down: return turn_going_down(genera[0], genera[1]);
    case loop::genus_down_then_up: return turn_going_down_then_up(genera[0], genera[1]);
    case loop::own_sex_then_other: return wanted.sex == found.sex ? 0 : 1;
    case loop::lower_slots_then_higher: return slots[1] <= slots[0] ? 0 : 1;
    case loop::slot_down: return turn_going_down(slots[0], slots[1]);
    case loop::slot_down_then_up: return turn_going_down_then_up(slots[0], slots[1]);
    case loop::stage_down: return turn_going_down(wanted.stage, found.stage);
    case loop::stage_down_then_up: return turn_going_down_then_up(wanted.stage, found.stage);
    case loop::none: break;
    }
    return 0;
}

constexpr bool is_possible(const file_name& name) { return is_stage(name.stage) && is_slot(name.slot); }

/// When the search reaches `found`, if it does: lower is sooner.
inline std::optional<std::array<int, most_loops>> rank_of(fallback order, const file_name& wanted,
                                                          const file_name& found) {
    if (wanted.part != found.part || is_digit(wanted.slot) != is_digit(found.slot)) return std::nullopt;
    if (!is_possible(wanted) || !is_possible(found)) return std::nullopt;
    std::array<int, most_loops> turns{};
    for (std::size_t i = 0; i < most_loops; ++i) {
        turns[i] = turn_of(lookup(fallbacks, order).loops[i], wanted, found);
        if (turns[i] == never) return std::nullopt;
    }
    return turns;
}

template <class Iterator>
std::optional<file_name> first_reached(const file_name& wanted, Iterator first, Iterator last, fallback order) {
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

} // namespace detail

constexpr std::string_view to_string(fallback order) { return detail::lookup(detail::fallbacks, order).name; }

/// The name among `present`, which may be in any order, that the search reaches first.
inline std::optional<file_name> resolve(const file_name& wanted, const std::vector<file_name>& present,
                                        fallback order) {
    return detail::first_reached(wanted, present.begin(), present.end(), order);
}

} // namespace att
