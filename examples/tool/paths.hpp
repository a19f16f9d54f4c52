#pragma once

// Names and compares paths, also on a network share. MinGW takes \\server\share for a folder of the current drive: its
// `absolute` and `weakly_canonical` add that drive, and its `lexically_normal` drops a backslash.

#include <filesystem>
#include <system_error>

namespace tool {

namespace fs = std::filesystem;

inline bool is_on_share(const fs::path& path) {
    const auto& text = path.native();
    const auto is_slash = [](auto c) { return c == '/' || c == '\\'; };
    return fs::path::preferred_separator == '\\' && text.size() > 2 && is_slash(text[0]) && is_slash(text[1]);
}

/// Without the dots and slashes that it does not need.
inline fs::path normal(const fs::path& path) {
    const fs::path plain = path.lexically_normal();
    return is_on_share(path) && !is_on_share(plain) ? fs::path("\\") += plain : plain;
}

/// Stops the command at a fault of the disk, which must not pass for "absent" or "different". That is any error but
/// those of a path that leads nowhere, cannot be a name, or is closed to this user.
inline void stop_at_disk_fault(const fs::path& path, std::error_code problem) {
    for (const std::errc sound :
         {std::errc::no_such_file_or_directory, std::errc::not_a_directory, std::errc::too_many_symbolic_link_levels,
          std::errc::filename_too_long, std::errc::invalid_argument, std::errc::permission_denied,
          std::errc::operation_not_permitted})
        if (problem == sound) return;
    if (problem) throw fs::filesystem_error("cannot look at the path", path, problem);
}

/// The path as it is, if the working directory cannot be told.
inline fs::path full_path(const fs::path& path) {
    std::error_code problem;
    const fs::path full = is_on_share(path) ? path : fs::absolute(path, problem);
    return problem ? path : full;
}

inline bool is_folder(const fs::path& path) {
    std::error_code problem;
    const bool is_one = fs::is_directory(path, problem);
    stop_at_disk_fault(path, problem);
    return is_one;
}

inline fs::path folder_of(const fs::path& file) { return file.has_parent_path() ? file.parent_path() : "."; }
inline fs::path parent_of(const fs::path& folder) { return normal(folder / ".."); }

/// `equivalent` fails on some sound disks, and libc++ does not say why, so then the canonical paths decide.
inline bool is_same_file(const fs::path& a, const fs::path& b) {
    std::error_code problem;
    if (full_path(a) == full_path(b) || fs::equivalent(a, b, problem)) return true;
    if (!problem) return false;
    const fs::path first = fs::canonical(a, problem);
    const bool is_same = !problem && first == fs::canonical(b, problem);
    if (problem == std::errc::io_error) stop_at_disk_fault(a, problem); // virtual drives have errors of their own here
    return is_same;
}

/// With MinGW, a path that ends in a slash is equivalent to no other: hence the dots.
inline bool is_same_folder(const fs::path& a, const fs::path& b) { return is_same_file(a / ".", b / "."); }

/// One spelling for all that lead to the folder. On a share, or a disk that cannot tell, it follows no links.
inline fs::path key_of(const fs::path& folder) {
    const fs::path full = full_path(folder) / ".";
    std::error_code ignored;
    const fs::path canonical = is_on_share(full) ? fs::path() : fs::weakly_canonical(full, ignored);
    return canonical.empty() ? normal(full) : canonical;
}

} // namespace tool
