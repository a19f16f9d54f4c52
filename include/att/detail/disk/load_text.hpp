#pragma once

// From a path to what its text holds.

#include "../../name.hpp"
#include "../text/read_text.hpp"
#include "read_file.hpp"

#include <optional>
#include <string>

namespace att::detail {

/// Fills the gaps in a hint from the file's name, if that follows the convention.
inline hint with_name(hint known, const fs::path& path) {
    const result<file_name> name = parse_name(to_utf8(path.filename()));
    const hint named = name ? hint_of(*name) : hint{};
    return {known.game ? known.game : named.game, known.part ? known.part : named.part};
}

inline reading load_text(const fs::path& path, std::optional<schema> fixed, hint known) {
    const result<std::string> bytes = read_file(path);
    if (!bytes) return refusal(bytes.error());
    reading found = read_text(*bytes, fixed, with_name(known, path));
    for (diagnostic& d : found.diagnostics) d.file = to_utf8(path);
    return found;
}

} // namespace att::detail
