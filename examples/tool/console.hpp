#pragma once

// The tool prints UTF-8. A Windows console shows that rightly only if it is handed UTF-16.

#ifdef _WIN32

#include <filesystem>
#include <ostream>
#include <sstream>

#include <windows.h>

namespace tool {

/// While it lives, the stream writes to the console, if it goes to one. A file or a pipe gets the bytes as they are.
class console_writer : public std::stringbuf {
public:
    console_writer(std::ostream& stream, DWORD standard_handle)
        : stream_(stream), usual_(stream.rdbuf()), handle_(GetStdHandle(standard_handle)) {
        if (DWORD mode = 0; GetConsoleMode(handle_, &mode)) stream.rdbuf(this);
    }
    ~console_writer() override {
        stream_.flush();
        stream_.rdbuf(usual_);
    }

private:
    int sync() override {
        const std::wstring text = std::filesystem::u8path(str()).native();
        str({});
        DWORD written = 0;
        return text.empty() || WriteConsoleW(handle_, text.data(), static_cast<DWORD>(text.size()), &written, nullptr)
                   ? 0
                   : -1;
    }

    std::ostream& stream_;
    std::streambuf* usual_;
    HANDLE handle_;
};

} // namespace tool

#endif
