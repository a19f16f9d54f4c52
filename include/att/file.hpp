#pragma once

// Tables to and from files.

#include "detail/disk.hpp"
#include "name.hpp"
#include "read.hpp"
#include "write.hpp"

#include <filesystem>
#include <optional>
#include <string>

namespace att {
namespace detail {

/// Fills the gaps in a hint from the file's name, if that follows the convention.
inline hint with_name(hint known, const fs::path& path) {
    const result<file_name> name = parse_name(utf8_of(path.filename()));
    const hint named = name ? hint_of(*name) : hint{};
    return {known.game ? known.game : named.game, known.part ? known.part : named.part};
}

inline reading load_text(const fs::path& path, std::optional<schema> fixed, hint known) {
    const result<std::string> bytes = read_file(path);
    if (!bytes) return {{}, {}, bytes.diagnostics(), true};
    reading found = read_text(*bytes, fixed, with_name(known, path));
    for (diagnostic& d : found.diagnostics) d.file = utf8_of(path);
    return found;
}

} // namespace detail

/// Reads a file as the given kind of table: `load<att::c3::head>(path)`.
template <class Table>
result<Table> load(const std::filesystem::path& path) {
    return detail::to_result<Table>(detail::load_text(path, detail::access<Table>::fixed_schema(), {}));
}

/// Reads a file under the schema that the hint, then the file's name, and then its shape choose.
inline result<any_table> load(const std::filesystem::path& path, hint known = {}) {
    return detail::to_result<any_table>(detail::load_text(path, std::nullopt, known));
}

/// Saves `write(t)` through a temporary file and a rename, so a failure or a killed process leaves the old file
/// whole. Keeps the file's permissions, writes through a symbolic link, and refuses a read-only file.
template <class Table>
result<void> save(const std::filesystem::path& path, const Table& t) {
    return detail::replace_file(path, att::write(t));
}

/// Saves `write(t, how)` in the same way.
template <class Table>
result<void> save(const std::filesystem::path& path, const Table& t, style how) {
    return detail::replace_file(path, att::write(t, how));
}

} // namespace att
