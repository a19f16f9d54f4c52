#pragma once

// Makes calls to the disk fail. That takes failing_disk.cpp, which CTest preloads on Linux.

#include "files.hpp"

#include <cerrno>
#include <cstdlib>
#include <string>

/// The error of a share that has lost its server, which stands for any other than EIO.
#ifdef ESTALE
inline constexpr int stale = ESTALE;
#else
inline constexpr int stale = ENODEV;
#endif

/// The calls that a disk without hard links and permissions refuses. The spaces keep out `readlink`.
inline constexpr const char* links_and_permissions = " link | fchmod";

/// The calls from `first` to `last` fail. Only those count whose name and path have `text`, or one of its parts
/// between bars. A semicolon stands for the end of the path.
inline std::string fault_plan(int first, int last, const std::string& text, int error) {
    return std::to_string(first) + " " + std::to_string(last) + " " + std::to_string(error) + " " + text;
}

/// Follows such a plan for as long as it lives.
class disk_fault {
public:
    disk_fault(int first, int last, const std::string& text, int error = EIO) {
        set(fault_plan(first, last, text, error));
    }
    disk_fault(const disk_fault&) = delete;
    disk_fault& operator=(const disk_fault&) = delete;
    ~disk_fault() { set(fault_plan(0, 0, "", 0)); }

    /// Whether the first of the calls was made.
    static bool has_struck() {
        const char* const plan = std::getenv("ATT_DISK_FAULT");
        return plan != nullptr && std::stoi(plan) < 1;
    }

private:
    static void set([[maybe_unused]] const std::string& plan) {
#ifdef __linux__
        setenv("ATT_DISK_FAULT", plan.c_str(), 1);
#endif
    }
};

inline bool can_fail_disk() {
    const disk_fault fault(1, 1, "");
    std::error_code problem;
    return !fs::exists(".", problem) && problem == std::errc::io_error;
}

#define FAILING_DISK_TEST(title)                                                                                       \
    TEST_CASE((title)*doctest::test_suite("failing-disk") * doctest::skip(!can_fail_disk()))
