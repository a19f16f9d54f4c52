#pragma once

// Which file the game loads when the one that it wants is absent, as most are.

#include "detail/creature/search.hpp"
#include "name.hpp"

#include <optional>
#include <string_view>
#include <vector>

namespace att {

/// The search orders. None of them crosses between digit and letter slots.
enum class fallback {
    c1,           ///< never leaves the genus
    c3,           ///< engine 1.154; assumed for C2 and CV
    higher_slots, ///< an older search of the engine, which community tools follow
    nearest,      ///< engines from 2.275
    ds = nearest  ///< Docking Station
};

namespace detail {

struct fallback_facts {
    std::string_view name;
    search_loops loops;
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
template <>
inline constexpr auto last_enumerator<fallback> = fallback::nearest;

} // namespace detail

/// The enumerator's name.
constexpr std::string_view to_string(fallback order) { return detail::lookup(detail::fallbacks, order).name; }

/// `c1` for C1, and `c3` for the later games. Docking Station shares `game::c3`, so name `fallback::ds` for it.
constexpr fallback fallback_of(game g) { return g == game::c1 ? fallback::c1 : fallback::c3; }

/// The name among `present`, which may be in any order, that the search reaches first.
inline std::optional<file_name> resolve(const file_name& wanted, const std::vector<file_name>& present,
                                        fallback order) {
    return detail::first_reached(wanted, present.begin(), present.end(),
                                 detail::lookup(detail::fallbacks, order).loops);
}

} // namespace att
