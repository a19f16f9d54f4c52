#pragma once

// Names and compares folders, also on a network share. MinGW takes \\server\share for a folder of the current drive:
// its `absolute` adds that drive, and its `lexically_normal` drops a backslash.

#include "read_file.hpp"

#include <filesystem>
#include <system_error>

namespace att::detail {

inline bool is_on_share(const fs::path& path) {
    const auto is_slash = [](auto c) { return c == '/' || c == '\\'; };
    return on_windows && path.native().size() > 2 && is_slash(path.native()[0]) && is_slash(path.native()[1]);
}

/// The path as it is, if the working directory cannot be told.
inline fs::path full_path(const fs::path& path) {
    std::error_code problem;
    const fs::path full = is_on_share(path) ? path : fs::absolute(path, problem);
    return problem ? path : full;
}

/// By its spelling, so not that of a link's target.
inline fs::path folder_above(const fs::path& folder) {
    const fs::path above = (folder / "..").lexically_normal();
    return is_on_share(folder) && !is_on_share(above) ? fs::path("\\") += above : above;
}

/// With MinGW, `equivalent` fails on a path that ends in a slash: hence the dots. It also fails on some sound disks,
/// and libc++ does not say why, so then the canonical paths decide.
inline bool is_same_folder(const fs::path& a, const fs::path& b, std::error_code& problem) {
    if (full_path(a) / "." == full_path(b) / "." || fs::equivalent(a / ".", b / ".", problem)) return true;
    if (!problem) return false;
    const fs::path first = fs::canonical(a, problem);
    return !problem && first == fs::canonical(b, problem);
}

} // namespace att::detail
