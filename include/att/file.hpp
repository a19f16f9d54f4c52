#pragma once

// Tables to and from files.

#include "detail/disk/read_file.hpp"
#include "detail/disk/replace_files.hpp"
#include "name.hpp"
#include "read.hpp"
#include "write.hpp"

#include <filesystem>
#include <optional>
#include <utility>
#include <vector>

namespace att {

/// Reads a file as the given kind of table: `load<att::c3::head>(path)`.
template <class Table>
result<Table> load(const std::filesystem::path& path) {
    return detail::load_text<Table>(path, detail::access<Table>::fixed_schema(), {});
}

/// Reads a file under the schema that the hint, then the file's name, and then its shape choose.
inline result<any_table> load(const std::filesystem::path& path, hint known = {}) {
    return detail::load_text<any_table>(path, std::nullopt, known);
}

/// Saves `write(t)` through a temporary file and a rename, so a failure or a killed process leaves the old file
/// whole. Keeps the file's permissions, or at least adds none. Writes through a symbolic link, and refuses a
/// read-only file. It warns of all that a typed load of the new file would warn of, and still succeeds.
template <class Table>
result<void> save(const std::filesystem::path& path, const Table& t) {
    return detail::replace_file(path, detail::grid_of(t), detail::formatting_of(t), att::write(t));
}

/// Saves `write(t, how)` in the same way.
template <class Table>
result<void> save(const std::filesystem::path& path, const Table& t, style how) {
    return detail::replace_file(path, detail::grid_of(t), detail::formatting_of(t), att::write(t, how));
}

/// Saves each table as `save` does: all of them, or none. It writes every temporary file before it renames any, and
/// if a rename then fails, it puts back the files that it had replaced; an error names any that the disk does not let
/// it put back. The same file named twice is `bad_argument`. But on a disk where `std::filesystem::canonical` fails,
/// two spellings such as "c04a.att" and "./c04a.att" can pass for two files, and the later table wins.
inline result<void> save_all(const std::vector<std::pair<std::filesystem::path, any_table>>& tables) {
    return detail::replace_all(tables);
}

} // namespace att
