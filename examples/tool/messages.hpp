#pragma once

// What the tool says. A user's text reaches the terminal only through att::printable or att::to_string.

#include <att/att.hpp>

#include <cstddef>
#include <filesystem>
#include <iostream>
#include <string>
#include <utility>

namespace tool {

namespace fs = std::filesystem;

inline std::string shown(const fs::path& path) { return att::printable(path.lexically_normal().u8string()); }

inline std::string counted(std::size_t count, const std::string& noun) {
    return std::to_string(count) + " " + noun + (count == 1 ? "" : "s");
}

inline att::diagnostic in_file(const fs::path& path, att::diagnostic d) {
    d.file = path.lexically_normal().u8string();
    return d;
}

inline att::diagnostic problem(const fs::path& path, att::code what, std::string message, std::string help = {}) {
    att::diagnostic d{att::severity::error, what};
    d.message = std::move(message);
    d.help = std::move(help);
    return in_file(path, std::move(d));
}

[[noreturn]] inline void fail(const att::diagnostic& why) { throw att::error(to_string(why)); }

/// The diagnostics as text. Those that name no file are about `path`.
template <class T>
std::string rendered(const att::result<T>& result, const fs::path& path = {}) {
    std::string text;
    for (const att::diagnostic& d : result.diagnostics())
        text += to_string(in_file(d.file.empty() ? path : fs::u8path(d.file), d));
    return text;
}

/// The value, after printing its warnings. A failure throws with all of its diagnostics, not only the first.
template <class T>
T take(att::result<T> result, const fs::path& path = {}) {
    if (!result) throw att::error(rendered(result, path));
    std::cerr << rendered(result, path);
    return std::move(*result);
}

} // namespace tool
