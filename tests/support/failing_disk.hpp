#pragma once

// Makes calls to the disk fail. That takes failing_disk.cpp, which CTest preloads on Linux.

#include "files.hpp"

#include <cstdlib>
#include <string>

/// For as long as it lives, the calls from `first` to `last` fail. It counts only those whose name and path have
/// `text`.
class disk_fault {
public:
    explicit disk_fault(int call) : disk_fault(call, call, "") {}
    disk_fault(int first, int last, const std::string& text) {
        set(std::to_string(first) + " " + std::to_string(last) + " " + text);
    }
    disk_fault(const disk_fault&) = delete;
    disk_fault& operator=(const disk_fault&) = delete;
    ~disk_fault() { set("0 0 "); }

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
    const disk_fault fault(1);
    std::error_code problem;
    return !fs::exists(".", problem) && problem == std::errc::io_error;
}

#define FAILING_DISK_TEST(title)                                                                                       \
    TEST_CASE((title)*doctest::test_suite("failing-disk") * doctest::skip(!can_fail_disk()))
