// att must compile after the macros of windows.h, Unreal, Apple, Qt and X11. The standard headers that it uses come
// first, because libstdc++ would undefine some of the macros again.

#include <doctest.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <charconv>
#include <climits>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <iterator>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <system_error>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

#ifdef _WIN32
#include <windows.h>
#undef min
#undef max
#else
#define near
#define far
#define IN
#define OUT
#define OPTIONAL
#define CONST const
#define ERROR 0
#define DELETE 0x10000
#define interface struct
#endif
#define small char
#define min(a, b) a macro was expanded
#define max(a, b) a macro was expanded
#define check(condition) a macro was expanded
#define verify(condition) a macro was expanded
#define slots a macro was expanded
#define signals a macro was expanded
#define emit a macro was expanded
#define foreach(variable, container) a macro was expanded
#define forever a macro was expanded
#define None 0L
#define Status int
#define Bool int
#define True 1
#define False 0
#define Success 0

#include <att/att.hpp>

TEST_CASE("att works after other people's macros") {
    const std::string text = att::write(*att::shifted(att::c1::limb{}, {1, 2}));
    CHECK(att::read<att::c1::limb>(text)->at(9, 1).y == 2);
}
