#pragma once

// Tables of facts that run beside an enum.

#include "misuse.hpp"

#include <cstddef>
#include <stdexcept>

namespace att::detail {

/// A function of its own, so that `lookup` stays small enough to inline.
[[noreturn]] inline void no_such_enumerator() {
    misuse<std::out_of_range>("att: the value is not one of its enum's enumerators");
}

/// The entry of a table of facts for an enumerator. An integer cast to the enum cannot read past the table.
template <class Entry, std::size_t Size, class Enum>
constexpr Entry& lookup(Entry (&entries)[Size], Enum key) {
    const auto index = static_cast<std::size_t>(key);
    if (index >= Size) no_such_enumerator();
    return entries[index];
}

/// Whether a table of facts has one entry for each enumerator up to the last.
template <class Entry, std::size_t Size, class Enum>
constexpr bool covers(const Entry (&/*entries*/)[Size], Enum last) {
    return Size == static_cast<std::size_t>(last) + 1;
}

} // namespace att::detail
