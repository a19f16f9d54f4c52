#pragma once

// Marks a member whose result points into its object, so that the compiler warns where that would dangle.

#if __has_cpp_attribute(clang::lifetimebound)
#define ATT_LIFETIMEBOUND [[clang::lifetimebound]]
#else
#define ATT_LIFETIMEBOUND
#endif
