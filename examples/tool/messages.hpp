#pragma once

// What the tool says. A user's text reaches the terminal only through att::printable or att::to_string.

#include <att/att.hpp>

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <iostream>
#include <map>
#include <string>
#include <utility>
#include <vector>

namespace tool {

namespace fs = std::filesystem;

inline std::string shown(const fs::path& path) { return att::printable(path.lexically_normal().u8string()); }

/// The name of one of the library's enumerators, ready to be joined to a message.
template <class Enum>
std::string word(Enum value) {
    return std::string(to_string(value));
}

inline std::string counted(std::size_t count, const std::string& noun) {
    return std::to_string(count) + " " + noun + (count == 1 ? "" : "s");
}

inline att::diagnostic in_file(const fs::path& path, att::diagnostic d) {
    d.file = path.lexically_normal().u8string();
    return d;
}

/// A diagnostic that names no file is about `path`.
inline att::diagnostic with_file(const att::diagnostic& d, const fs::path& path) {
    return in_file(d.file.empty() ? path : fs::u8path(d.file), d);
}

inline att::diagnostic problem(const fs::path& path, att::code what, std::string message, std::string help = {}) {
    att::diagnostic d{att::severity::error, what};
    d.message = std::move(message);
    d.help = std::move(help);
    return in_file(path, std::move(d));
}

inline att::diagnostic no_att_files(const fs::path& folder) {
    return problem(folder, att::code::io, "the folder has no .att files", "the games keep them in Body Data");
}

[[noreturn]] inline void fail(const att::diagnostic& why) { throw att::error(to_string(why)); }

inline std::string rendered(const std::vector<att::diagnostic>& all, const fs::path& path = {}) {
    std::string text;
    for (const att::diagnostic& d : all) text += to_string(with_file(d, path));
    return text;
}

/// Renders the first diagnostic of each kind, and says how many more there are. `advice` ends that line.
template <class KindOf>
std::string first_of_each(const std::vector<att::diagnostic>& all, KindOf kind_of, const std::string& advice) {
    std::map<decltype(kind_of(all[0])), std::size_t> counts;
    for (const att::diagnostic& d : all) ++counts[kind_of(d)];
    std::string text;
    for (const att::diagnostic& d : all) {
        const std::size_t count = std::exchange(counts[kind_of(d)], 0);
        if (count > 0) text += to_string(d);
        if (count > 1) text += "  and " + std::to_string(count - 1) + " more like it" + advice + '\n';
    }
    return text;
}

inline bool has_code(const std::vector<att::diagnostic>& all, att::code wanted) {
    return std::any_of(all.begin(), all.end(), [&](const att::diagnostic& d) { return d.code == wanted; });
}

/// The value, after printing its warnings. A failure throws with all of its diagnostics, not only the first.
template <class T>
T take(att::result<T> result, const fs::path& path = {}) {
    if (!result) throw att::error(rendered(result.diagnostics(), path));
    std::cerr << rendered(result.diagnostics(), path);
    return std::move(*result);
}

} // namespace tool
