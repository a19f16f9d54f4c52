#pragma once

// Writes a set of ATT files: all of them, or none.

#include "commands.hpp"

#include <map>

namespace tool {

/// Creates the folder if need be. Without `force`, a file of the same name in any letter case stops everything.
void write_all(const fs::path& folder, const std::map<att::file_name, att::any_table>& tables, bool force);

} // namespace tool
