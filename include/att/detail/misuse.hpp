#pragma once

#include <cstddef>
#include <cstdio>
#include <cstdlib>
#include <stdexcept>
#include <string>

namespace att::detail {

/// Reports a caller's mistake: throws, or prints and aborts where exceptions are off.
template <class Exception>
[[noreturn]] void misuse(const std::string& message) {
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
    throw Exception(message);
#else
    std::fprintf(stderr, "%s\n", message.c_str());
    std::abort();
#endif
}

/// A function of its own, so that `lookup` stays small enough to inline.
[[noreturn]] inline void no_such_enumerator() {
    misuse<std::out_of_range>("att: the value is not one of its enum's enumerators");
}

/// The entry of a table of facts for an enumerator. An integer cast to the enum cannot read past the table.
template <class Entry, std::size_t Size, class Enum>
constexpr const Entry& lookup(const Entry (&entries)[Size], Enum key) {
    const auto index = static_cast<std::size_t>(key);
    if (index >= Size) no_such_enumerator();
    return entries[index];
}

} // namespace att::detail
