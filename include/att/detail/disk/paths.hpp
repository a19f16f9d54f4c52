#pragma once

// What the disk floor needs of paths. A path stays a path up to the open call, so that any name works on Windows.

#include "../../diagnostic.hpp"

#include <cerrno>
#include <cstddef>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <system_error>

namespace att::detail {

namespace fs = std::filesystem;

#ifdef _WIN32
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

inline diagnostic in_file(const fs::path& path, diagnostic d) {
    d.file = to_utf8(path);
    return d;
}

inline std::string not_a_file(fs::file_status status) {
    return fs::is_directory(status) ? "it is a folder" : "it is not a regular file";
}

} // namespace att::detail
