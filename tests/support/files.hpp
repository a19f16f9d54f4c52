#pragma once

// Files for tests, read and written without att.

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <map>
#include <random>
#include <sstream>
#include <string>
#include <system_error>

namespace fs = std::filesystem;

inline fs::path from_utf8(const std::string& text) {
#ifdef __cpp_lib_char8_t
    return std::u8string(text.begin(), text.end());
#else
    return fs::u8path(text);
#endif
}

inline std::string to_utf8(const fs::path& path) {
    const auto text = path.u8string();
    return {text.begin(), text.end()};
}

inline fs::path project_path(const std::string& relative) { return from_utf8(ATT_SOURCE_DIR "/" + relative); }

inline std::string bytes_of(const fs::path& path) {
    std::ostringstream bytes;
    bytes << std::ifstream(path, std::ios::binary).rdbuf();
    return bytes.str();
}

inline long entries_in(const fs::path& folder) {
    return static_cast<long>(std::distance(fs::directory_iterator(folder), fs::directory_iterator()));
}

/// A folder such as `\\nas\games` that the tests may write in. Empty unless ATT_SHARE names one.
inline fs::path network_share() {
    const char* const named = std::getenv("ATT_SHARE");
    return named != nullptr ? named : "";
}

/// Files by their paths inside a folder.
using folder_bytes = std::map<std::string, std::string>;

/// A new folder, with a space and non-ASCII letters in its name, that goes when the test ends.
class scratch {
public:
    scratch() : scratch(fs::temp_directory_path()) {}
    explicit scratch(const fs::path& parent)
        : root_(parent / from_utf8("att Körper 体 " + std::to_string(std::random_device()()))) {
        fs::create_directories(root_);
    }
    scratch(const scratch&) = delete;
    scratch& operator=(const scratch&) = delete;
    ~scratch() {
        std::error_code ignored;
        fs::remove_all(root_, ignored);
    }

    const fs::path& root() const { return root_; }
    fs::path operator/(const std::string& name) const { return root_ / from_utf8(name); }

    fs::path put(const std::string& name, const std::string& bytes) const {
        fs::path path = *this / name;
        fs::create_directories(path.parent_path());
        std::ofstream(path, std::ios::binary) << bytes;
        return path;
    }

    /// Of every file in it, or below it.
    folder_bytes bytes() const {
        folder_bytes all;
        for (const auto& entry : fs::recursive_directory_iterator(root_))
            if (entry.is_regular_file()) all[to_utf8(entry.path().lexically_relative(root_))] = bytes_of(entry);
        return all;
    }

private:
    fs::path root_;
};

/// Changes the working directory for as long as it lives.
class working_in {
public:
    explicit working_in(const fs::path& folder) { fs::current_path(folder); }
    working_in(const working_in&) = delete;
    working_in& operator=(const working_in&) = delete;
    ~working_in() { fs::current_path(old_); }

private:
    fs::path old_ = fs::current_path();
};
