#pragma once

// Sample texts, and ways to look at results.

#include <att/att.hpp>

#include <doctest.h>

#include <cstddef>
#include <ostream>
#include <string>
#include <string_view>
#include <vector>

#if !defined(_WIN32) && !defined(__EMSCRIPTEN__)
#define HAS_POSIX // processes, pipes, limits and symbolic links

#include <csignal>
#include <sys/wait.h>
#include <unistd.h>

/// Runs `body` in a child process and returns the signal that killed it, or 0.
template <class Body>
int fatal_signal(Body body) {
    const pid_t child = fork();
    if (child == 0) {
        std::signal(SIGABRT, SIG_DFL);
        close(STDERR_FILENO);
        body();
        _exit(0);
    }
    int status = 0;
    waitpid(child, &status, 0);
    return WIFSIGNALED(status) ? WTERMSIG(status) : 0;
}
#endif

#ifdef DOCTEST_CONFIG_NO_EXCEPTIONS
#define CHECK_MISUSE(expression, type) CHECK(fatal_signal([&] { static_cast<void>(expression); }) == SIGABRT)
#else
#define CHECK_MISUSE(expression, type) CHECK_THROWS_AS(static_cast<void>(expression), type)
#endif

#define ALL_TABLES                                                                                                     \
    att::c1::head, att::c1::body, att::c1::limb, att::c2::head, att::c2::body, att::c2::limb, att::c3::head,           \
        att::c3::body, att::c3::limb, att::c3::z, att::cv::head, att::cv::body, att::cv::limb, att::cv::hair

template <>
struct doctest::StringMaker<att::point> {
    static String convert(att::point p) { return (std::to_string(p.x) + "," + std::to_string(p.y)).c_str(); }
};

inline std::string repeated(std::string_view text, std::size_t times) {
    std::string out;
    for (std::size_t i = 0; i < times; ++i) out += text;
    return out;
}

inline std::string limb_rows(std::size_t count) { return repeated("1 2 3 4 \r\n", count); }

/// Rows that count up from 1, so that no two numbers are alike.
inline std::string counting_rows(std::size_t rows, std::size_t width) {
    std::string text;
    for (std::size_t n = 1; n <= rows * width; ++n) text += std::to_string(n) + (n % width == 0 ? " \r\n" : " ");
    return text;
}

inline att::any_table counting_table(att::schema s) {
    att::any_table t(s);
    int n = 0;
    for (std::size_t row = 0; row < t.rows(); ++row)
        for (std::size_t i = 0; i < t.points(); ++i, n += 2) t.at(row, i) = {n + 1, n + 2};
    return t;
}

/// "c3 limb".
inline std::string summary(att::schema s) {
    return std::string(to_string(s.game)) + " " + std::string(to_string(s.layout));
}

/// "stray_text@1:1 bad_number@4:4"; a diagnostic with no line is only its code.
inline std::string summary(const std::vector<att::diagnostic>& diagnostics) {
    std::string out;
    for (const att::diagnostic& d : diagnostics) {
        out += (out.empty() ? "" : " ") + std::string(to_string(d.code));
        if (d.line > 0) out += "@" + std::to_string(d.line) + ":" + std::to_string(d.column);
    }
    return out;
}

template <class T>
std::string summary(const att::result<T>& result) {
    return (result ? "" : "failed: ") + summary(result.diagnostics());
}

inline bool contains(std::string_view text, std::string_view part) { return text.find(part) != std::string_view::npos; }
