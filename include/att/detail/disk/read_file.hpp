#pragma once

// From a path to its bytes, and to the table that they hold. A path stays a path up to the open call, so that any name
// works on Windows.

#include "../../diagnostic.hpp"
#include "../../name.hpp"
#include "../../result.hpp"
#include "../text/read_text.hpp"

#include <cerrno>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>

namespace att::detail {

namespace fs = std::filesystem;

#ifdef _WIN32
inline constexpr bool on_windows = true;

/// A Windows name may hold half of a surrogate pair, on which u8string() throws. That becomes U+FFFD.
inline std::string to_utf8(const fs::path& path) {
    std::wstring wide = path.native();
    const auto is_half = [&](std::size_t i, unsigned first) { return (wide[i] & 0xFC00U) == first; };
    for (std::size_t i = 0; i < wide.size(); ++i) {
        if (is_half(i, 0xD800) && is_half(i + 1, 0xDC00))
            ++i;
        else if (is_half(i, 0xD800) || is_half(i, 0xDC00))
            wide[i] = 0xFFFD;
    }
    const auto text = fs::path(wide).u8string(); // its type changes in C++20
    return {text.begin(), text.end()};
}

/// Windows' older C runtime does not know the mode's third letter, "x".
inline std::FILE* open_stream(const fs::path& path, const char* mode) {
    constexpr int share_with_all = 0x40;
    return _wfsopen(path.c_str(), std::wstring(mode, mode + 2).c_str(), share_with_all);
}
#else
inline constexpr bool on_windows = false;
inline std::string to_utf8(const fs::path& path) { return path.native(); }
inline std::FILE* open_stream(const fs::path& path, const char* mode) { return std::fopen(path.c_str(), mode); }
#endif

struct stream_closer {
    void operator()(std::FILE* file) const { std::fclose(file); }
};

/// C's streams, because libc++'s ifstream reports a failed read as the end of the file.
using stream = std::unique_ptr<std::FILE, stream_closer>;

/// Why a stream failed. Clear errno before using the stream.
inline std::error_code stream_error() { return {errno != 0 ? errno : EIO, std::generic_category()}; }

/// Whether the error says that nothing is at a path. After any other error, something may well be there.
inline bool leads_nowhere(std::error_code problem) {
    return problem == std::errc::no_such_file_or_directory || problem == std::errc::not_a_directory ||
           problem == std::errc::too_many_symbolic_link_levels ||
           (on_windows && problem == std::error_code(267, std::system_category())); // a file, listed as a folder
}

/// For calls that some sound file systems always refuse, each with an error of its own: only this one is a fault.
inline bool is_disk_fault(std::error_code problem) { return problem == std::errc::io_error; }

/// Whether the error can mean that another program has the file open. Windows and shared drives deny access then, and
/// MinGW reports a rename that is blocked as an I/O error.
inline bool may_be_in_use(std::error_code problem) {
    return problem == std::errc::permission_denied || problem == std::errc::device_or_resource_busy ||
           problem == std::errc::text_file_busy || (on_windows && problem == std::errc::io_error);
}

inline constexpr std::string_view in_use_help = "another program may have the file open, so try again";

inline diagnostic in_file(const fs::path& path, diagnostic d) {
    d.file = to_utf8(path);
    return d;
}

inline std::string not_a_file(fs::file_status status) {
    return fs::is_directory(status) ? "it is a folder" : "it is not a regular file";
}

/// Stops soon after `largest_file` bytes: the reader refuses what is longer.
inline result<std::string> read_file(const fs::path& path) {
    const auto failure = [&](const std::string& why) {
        return in_file(
            path, make_error(code::io, "cannot read the file: " + why, "give the path of a file that you may read"));
    };
    const auto failure_to_open = [&](std::error_code why) {
        std::error_code unknown;
        const fs::file_status status = fs::status(path, unknown);
        if (!unknown && !fs::is_regular_file(status)) return failure(not_a_file(status));
        diagnostic d = failure(why.message());
        // On Windows a file cannot be opened at the moment that a save replaces it.
        if (on_windows && may_be_in_use(why)) append_all(d.help, "; or ", in_use_help);
        return d;
    };

    // Opening a pipe would wait for its writer, and asking for its size fails.
    std::error_code problem;
    const std::uintmax_t expected = fs::file_size(path, problem);
    if (problem) return failure_to_open(problem);

    errno = 0;
    const stream in(open_stream(path, "rb"));
    if (!in) return failure_to_open(stream_error());
    std::setvbuf(in.get(), nullptr, _IONBF, 0);
    std::string bytes;
    char chunk[4096];
    for (std::size_t count = sizeof chunk; count == sizeof chunk && bytes.size() <= largest_file;) {
        count = std::fread(chunk, 1, sizeof chunk, in.get());
        bytes.append(chunk, count);
    }
    if (std::ferror(in.get()) != 0) return failure(stream_error().message());
    if (bytes.size() == expected) return bytes;

    // A save may have put another file at the path, so only the open stream can tell whether bytes are missing.
    const long size = std::fseek(in.get(), 0, SEEK_END) == 0 ? std::ftell(in.get()) : 0;
    if (static_cast<long>(bytes.size()) < size && bytes.size() <= largest_file)
        return failure(concat("only ", bytes.size(), " of its ", size, " bytes arrived"));
    return bytes;
}

/// Fills the gaps in a hint from the file's name, if that follows the convention.
inline hint with_name(hint known, const fs::path& path) {
    const result<file_name> name = parse_name(to_utf8(path.filename()));
    const hint named = name ? hint_of(*name) : hint{};
    return {known.game ? known.game : named.game, known.part ? known.part : named.part};
}

template <class Table>
result<Table> load_text(const fs::path& path, std::optional<schema> fixed, hint known) {
    const result<std::string> bytes = read_file(path);
    if (!bytes) return bytes.diagnostics();
    return read_text<Table>(*bytes, fixed, with_name(known, path), to_utf8(path));
}

} // namespace att::detail
