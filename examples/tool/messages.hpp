#pragma once

// What the tool says. A user's text reaches the terminal only through att::printable or att::to_string.

#include "paths.hpp"

#include <att/att.hpp>

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <iostream>
#include <map>
#include <set>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

namespace tool {

inline std::string shown(const fs::path& path) { return att::printable(normal(path).u8string()); }

/// The name of one of the library's enumerators, ready to be joined to a message.
template <class Enum>
std::string word(Enum value) {
    return std::string(to_string(value));
}

inline std::string counted(std::size_t count, const std::string& noun) {
    return std::to_string(count) + " " + noun + (count == 1 ? "" : "s");
}

/// Those that are not blank.
inline std::vector<std::string> lines_of_notes(const att::any_table& table) {
    std::string notes(table.notes());
    std::replace(notes.begin(), notes.end(), '\r', '\n'); // lines may end in CR, LF or both
    std::istringstream text(notes);
    std::vector<std::string> lines;
    for (std::string line; std::getline(text, line);)
        if (line.find_first_not_of(" \t") != std::string::npos) lines.push_back(line);
    return lines;
}

inline att::diagnostic in_file(const fs::path& path, att::diagnostic d) {
    d.file = normal(path).u8string();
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

/// What a load of the file gives, which may be damaged. Stops the command if it cannot be read at all.
inline att::result<att::any_table> readable(const fs::path& file, att::hint known = {}) {
    att::result<att::any_table> table = att::load(file, known);
    if (!table && table.error().code == att::code::io) fail(table.error());
    return table;
}

inline att::diagnostic as_warning(att::diagnostic d) {
    d.severity = att::severity::warning;
    return d;
}

/// How many diagnostics of a kind a command prints in full.
inline constexpr std::size_t few = 5;

/// How many files it names for each kind of news, which is enough for one creature.
inline constexpr std::size_t few_files = 18;

/// Keeps a command from flooding the terminal. It admits the first few of each kind of thing to say, and counts the
/// rest.
class ration {
public:
    /// Whether to print this one. Of those that have the same kind and `subject`, only the first is admitted.
    bool admits(const std::string& kind, std::size_t most, const std::string& subject = {}) {
        auto& [subjects, left_out] = kinds_[kind];
        const bool is_admitted = subjects.size() < most && (subject.empty() || subjects.count(subject) == 0);
        if (is_admitted)
            subjects.insert(subject);
        else
            ++left_out;
        return is_admitted;
    }

    std::size_t admitted(const std::string& kind) const { return kinds_.at(kind).subjects.size(); }

    /// The diagnostics that it admits, rendered. Their kind is their code, and those that name no file are about
    /// `path`.
    std::string rendered(const std::vector<att::diagnostic>& all, const fs::path& path = {}, std::size_t most = few) {
        std::string text;
        for (const att::diagnostic& d : all)
            if (admits(word(d.code), most)) text += to_string(with_file(d, path));
        return text;
    }

    /// A line for each kind of which something was left out. `advice` ends it.
    std::string left_out(const std::string& advice = {}) const {
        std::string text;
        for (const auto& [kind, count] : kinds_)
            if (count.left_out > 0)
                text.append("and ")
                    .append(std::to_string(count.left_out))
                    .append(" more: ")
                    .append(kind)
                    .append(advice) += '\n';
        return text;
    }

private:
    struct tally {
        std::multiset<std::string> subjects; ///< one for each that was admitted
        std::size_t left_out = 0;
    };
    std::map<std::string, tally> kinds_;
};

/// For diagnostics that are all known at once: a ration of them, and the count of the others.
inline std::string rendered(const std::vector<att::diagnostic>& all, const fs::path& path = {},
                            std::size_t most = few) {
    ration limit;
    const std::string text = limit.rendered(all, path, most);
    return text + limit.left_out();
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
