#pragma once

// What depends on the user's compiler and its options.

// Every header reaches this first. MSVC keeps __cplusplus at 1997, unless it is told otherwise.
#if (defined(_MSVC_LANG) ? _MSVC_LANG : __cplusplus) < 201703L
#error "att needs C++17 or later: compile with -std=c++17, or with /std:c++17 for MSVC"
#endif

#include <cstdio>
#include <cstdlib>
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
