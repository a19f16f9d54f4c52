#pragma once

// What happens on a mistake of the calling program, as opposed to one in a file.

#include <cstdio>
#include <cstdlib>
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

} // namespace att::detail
