#pragma once

// From a path to its bytes, and to the table that they hold.

#include "../../name.hpp"
#include "../../result.hpp"
#include "../text/read_text.hpp"
#include "paths.hpp"

#include <cerrno>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <optional>
#include <string>
#include <system_error>

namespace att::detail {

/// Stops soon after `largest_file` bytes: the reader refuses what is longer.
inline result<std::string> read_file(const fs::path& path) {
    const auto failure = [&](const std::string& why) {
        return in_file(
            path, make_error(code::io, "cannot read the file: " + why, "give the path of a file that you may read"));
    };

    // Opening a pipe would wait for its writer.
    std::error_code problem;
    const fs::file_status status = fs::status(path, problem);
    if (problem) return failure(problem.message());
    if (!fs::is_regular_file(status)) return failure(not_a_file(status));
    const std::uintmax_t size = fs::file_size(path, problem);
    if (problem) return failure(problem.message());

    errno = 0;
    const stream in(open_stream(path, "rb"));
    if (!in) return failure(stream_error().message());
    std::setvbuf(in.get(), nullptr, _IONBF, 0);
    std::string bytes;
    char chunk[4096];
    for (std::size_t count = sizeof chunk; count == sizeof chunk && bytes.size() <= largest_file;) {
        count = std::fread(chunk, 1, sizeof chunk, in.get());
        bytes.append(chunk, count);
    }
    if (std::ferror(in.get()) != 0) return failure(stream_error().message());
    if (bytes.size() < size && bytes.size() <= largest_file)
        return failure(concat("only ", bytes.size(), " of its ", size, " bytes arrived"));
    return bytes;
}

/// Fills the gaps in a hint from the file's name, if that follows the convention.
inline hint with_name(hint known, const fs::path& path) {
    const result<file_name> name = parse_name(to_utf8(path.filename()));
    const hint named = name ? hint_of(*name) : hint{};
    return {known.game ? known.game : named.game, known.part ? known.part : named.part};
}

inline reading load_text(const fs::path& path, std::optional<schema> fixed, hint known) {
    const result<std::string> bytes = read_file(path);
    if (!bytes) return {{}, {}, bytes.diagnostics(), true};
    reading found = read_text(*bytes, fixed, with_name(known, path));
    for (diagnostic& d : found.diagnostics) d.file = to_utf8(path);
    return found;
}

} // namespace att::detail
