#pragma once

// Tables of facts that run beside an enum.

#include "compiler.hpp"

#include <cstddef>
#include <stdexcept>

namespace att::detail {

/// Every public enum names its last enumerator here, and counts from 0 without gaps.
template <class Enum>
inline constexpr auto last_enumerator = nullptr;

template <class Enum>
inline constexpr std::size_t enumerator_count = static_cast<std::size_t>(last_enumerator<Enum>) + 1;

/// A function of its own, so that `lookup` stays small enough to inline.
[[noreturn]] inline void no_such_enumerator() {
    misuse<std::out_of_range>("att: the value is not one of its enum's enumerators");
}

/// The entry of a table of facts for an enumerator. An integer cast to the enum cannot read past the table.
template <class Entry, std::size_t Size, class Enum>
constexpr Entry& lookup(Entry (&entries)[Size], Enum key) {
    static_assert(Size == enumerator_count<Enum>, "the table needs one entry for each enumerator");
    const auto index = static_cast<std::size_t>(key);
    if (index >= Size) no_such_enumerator();
    return entries[index];
}

} // namespace att::detail
