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

inline att::diagnostic as_warning(att::diagnostic d) {
    d.severity = att::severity::warning;
    return d;
}

/// No command floods the terminal: it prints this many diagnostics of a kind, and counts the others.
inline constexpr std::size_t few = 5;

/// A command that goes through folders names this many files for each kind of news, which is enough for one creature.
inline constexpr std::size_t few_files = 18;

/// Renders the first `most` diagnostics of each kind, and says how many more there are. `advice` ends that line.
template <class KindOf>
std::string first_of_each(const std::vector<att::diagnostic>& all, std::size_t most, KindOf kind_of,
                          const std::string& advice = {}) {
    std::map<decltype(kind_of(all[0])), std::size_t> counts;
    std::map<decltype(kind_of(all[0])), std::size_t> seen;
    for (const att::diagnostic& d : all) ++counts[kind_of(d)];
    std::string text;
    for (const att::diagnostic& d : all) {
        const std::size_t place = ++seen[kind_of(d)];
        if (place <= most) text += to_string(d);
        if (const std::size_t count = counts[kind_of(d)]; place == most && count > most)
            text += "  and " + std::to_string(count - most) + " more like it" + advice + '\n';
    }
    return text;
}

inline att::code code_of(const att::diagnostic& d) { return d.code; }

/// The first few of each code. Those that name no file are about `path`.
inline std::string rendered(std::vector<att::diagnostic> all, const fs::path& path = {}) {
    for (att::diagnostic& d : all) d = with_file(d, path);
    return first_of_each(all, few, code_of);
}

/// The same limit for news that is printed as it comes, file by file.
class ration {
public:
    /// Whether to print a file's news of that kind, which is `count` findings. If not, they are counted.
    bool admits(const std::string& kind, std::size_t most_files, std::size_t count = 1) {
        if (++files_[kind] <= most_files) return true;
        left_out_[kind] += count;
        return false;
    }

    std::size_t files_with(const std::string& kind) const { return files_.at(kind); }

    /// A line for each kind of which something was left out. `advice` ends it.
    std::string left_out(const std::string& advice = {}) const {
        std::string text;
        for (const auto& [kind, count] : left_out_)
            text.append("and ").append(std::to_string(count)).append(" more: ").append(kind).append(advice) += '\n';
        return text;
    }

private:
    std::map<std::string, std::size_t> files_, left_out_;
};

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
