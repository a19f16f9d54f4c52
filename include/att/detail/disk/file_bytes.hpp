#pragma once

// Bytes to and from files. A path stays a path up to the open call, so that any name works on Windows.

#include "../../result.hpp"
#include "../text/read_messages.hpp"

#include <cerrno>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

namespace att::detail {

namespace fs = std::filesystem;

/// u8string() has one type in C++17 and another in C++20.
inline std::string utf8_of(const fs::path& path) {
    const auto text = path.u8string();
    return {text.begin(), text.end()};
}

inline diagnostic in_file(const fs::path& path, diagnostic d) {
    d.file = utf8_of(path);
    return d;
}

/// Why a stream failed. Clear errno before using the stream.
inline std::error_code stream_error() { return {errno != 0 ? errno : EIO, std::generic_category()}; }

inline std::string not_a_file(fs::file_status status) {
    return fs::is_directory(status) ? "it is a folder" : "it is not a regular file";
}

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

    errno = 0;
    std::ifstream in(path, std::ios::binary);
    std::string bytes;
    char chunk[4096];
    while (in && bytes.size() <= largest_file) {
        in.read(chunk, sizeof chunk);
        bytes.append(chunk, static_cast<std::size_t>(in.gcount()));
    }
    if (in.bad() || !in.is_open()) return failure(stream_error().message());
    return bytes;
}

/// The file that a chain of symbolic links leads to, whether or not it exists. A loop ends on a link.
inline fs::path through_links(fs::path path) {
    constexpr int most_links = 40;
    std::error_code ignored;
    for (int links = 0; links < most_links && fs::is_symlink(path, ignored); ++links)
        path = path.parent_path() / fs::read_symlink(path, ignored);
    return path;
}

/// A free name beside `target`. The clock and a stack address set threads and processes apart.
inline fs::path temporary_beside(const fs::path& target) {
    fs::path name;
    std::error_code ignored;
    do {
        const auto now = static_cast<std::uint64_t>(fs::file_time_type::clock::now().time_since_epoch().count());
        const auto here = reinterpret_cast<std::uintptr_t>(&ignored);
        name = target.parent_path() / concat(".att-", now, "-", here, ".tmp");
    } while (fs::exists(fs::symlink_status(name, ignored)));
    return name;
}

/// A rename asks the folder's permission and not the file's, so the file's is asked here. The permission bits
/// count even for a user who may open anything.
inline bool is_writable(const fs::path& path, fs::file_status status) {
    constexpr fs::perms write_bits = fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
    return (status.permissions() & write_bits) != fs::perms::none &&
           std::ofstream(path, std::ios::binary | std::ios::app);
}

/// Creates a file that has the permissions of `model`, if that exists, before it has any contents.
inline std::error_code create_file(const fs::path& path, fs::file_status model, std::string_view bytes) {
    errno = 0;
    std::ofstream out(path, std::ios::binary);
    if (!out) return stream_error();

    std::error_code ignored; // some file systems have no permissions to keep
    if (fs::exists(model)) fs::permissions(path, model.permissions(), ignored);
    out.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    out.close();
    return out ? std::error_code() : stream_error();
}

inline result<void> replace_file(const fs::path& path, std::string_view bytes) {
    const auto failure = [&](const std::string& why, code what = code::io) {
        return in_file(path, make_error(what, "cannot save the file: " + why, "nothing was changed"));
    };
    if (bytes.size() > largest_file)
        return failure("it would be larger than 1 MiB, and not load again", code::too_large);

    std::error_code problem;
    const fs::path target = through_links(path);
    const fs::file_status status = fs::status(target, problem);
    if (!fs::status_known(status)) return failure(problem.message());
    if (fs::exists(status) && !fs::is_regular_file(status)) return failure(not_a_file(status));
    if (fs::exists(status) && !is_writable(target, status)) return failure("it is read-only, or locked");

    const fs::path temporary = temporary_beside(target);
    problem = create_file(temporary, status, bytes);
    if (!problem) fs::rename(temporary, target, problem);
    if (!problem) return {};

    std::error_code ignored;
    fs::remove(temporary, ignored);
    return failure(problem.message());
}

} // namespace att::detail
