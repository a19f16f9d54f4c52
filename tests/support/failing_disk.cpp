// A library for LD_PRELOAD, which makes chosen calls to the disk fail. failing_disk.hpp drives it.
//
// ATT_DISK_FAULT holds "FIRST LAST ERRNO TEXT", where TEXT may be several with bars between them. Each call is
// described as "NAME PATH;", and those whose description has a TEXT are counted from 1. Those from FIRST to LAST fail.
// A program that the tests start counts for itself, and says on its standard error when a call fails, if
// ATT_DISK_FAULT_ALOUD is set.

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <dlfcn.h>

namespace {

bool has_any(const char* line, const char* texts) {
    for (std::size_t length = 0;; texts += length + 1) {
        length = std::strcspn(texts, "|");
        if (memmem(line, std::strlen(line), texts, length) != nullptr) return true;
        if (texts[length] == '\0') return false;
    }
}

/// Sets errno if so. Counts by lowering both numbers in the variable, so a test can see there how far it has got.
bool is_to_fail(const char* name, const void* path) {
    const char* const plan = std::getenv("ATT_DISK_FAULT");
    if (plan == nullptr) return false;
    char* text = nullptr;
    const long first = std::strtol(plan, &text, 10);
    const long last = std::strtol(text, &text, 10);
    const long error = std::strtol(text, &text, 10);

    char line[8192];
    std::snprintf(line, sizeof line, " %s %s;", name, path != nullptr ? static_cast<const char*>(path) : "");
    if (last < 1 || !has_any(line, text + 1)) return false;
    if (first <= 1 && std::getenv("ATT_DISK_FAULT_ALOUD") != nullptr) std::fprintf(stderr, "disk fault:%s\n", line);
    std::snprintf(line, sizeof line, "%ld %ld %ld%s", first - 1, last - 1, error, text);
    setenv("ATT_DISK_FAULT", line, 1);
    if (first <= 1) errno = static_cast<int>(error);
    return first <= 1;
}

/// Each of these functions takes at most five integers or pointers, and gives one. All of those travel in registers.
using word = void*;
using any_call = long (*)(word, word, word, word, word);

} // namespace

#define MAY_FAIL(name, failure, path)                                                                                  \
    long failing_##name(word a, word b, word c, word d, word e) asm(#name);                                            \
    long failing_##name(word a, word b, word c, word d, word e) {                                                      \
        if (!is_to_fail(#name, path)) return reinterpret_cast<any_call>(dlsym(RTLD_NEXT, #name))(a, b, c, d, e);       \
        return failure;                                                                                                \
    }

MAY_FAIL(stat, -1, a)
MAY_FAIL(lstat, -1, a)
MAY_FAIL(readlink, -1, a)
MAY_FAIL(realpath, 0, a)
MAY_FAIL(getcwd, 0, nullptr)
MAY_FAIL(opendir, 0, a)
MAY_FAIL(openat, -1, b)
MAY_FAIL(readdir, 0, nullptr)
MAY_FAIL(fopen, 0, a)
MAY_FAIL(fopen64, 0, a)
MAY_FAIL(fseek, -1, nullptr)
MAY_FAIL(ferror, 1, nullptr)
MAY_FAIL(mkdir, -1, a)
MAY_FAIL(fchmod, -1, nullptr)
MAY_FAIL(fchmodat, -1, b)
MAY_FAIL(link, -1, a)
MAY_FAIL(rename, -1, a)
MAY_FAIL(remove, -1, a)
