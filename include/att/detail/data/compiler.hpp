#pragma once

// What depends on the user's compiler and its options.

#include <cstdio>
#include <cstdlib>
#include <stdexcept>
#include <string>

/// Marks a member whose result points into its object, so that the compiler warns where that would dangle.
#if __has_cpp_attribute(clang::lifetimebound)
#define ATT_LIFETIMEBOUND [[clang::lifetimebound]]
#else
#define ATT_LIFETIMEBOUND
#endif

namespace att::detail {

/// Reports a mistake of the calling program, as opposed to one in a file. Throws; or, where exceptions are off, prints
/// the message and aborts.
template <class Exception>
[[noreturn]] void misuse(const std::string& message) {
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
    throw Exception(message);
#else
    std::fprintf(stderr, "%s\n", message.c_str());
    std::abort();
#endif
}

} // namespace att::detail
