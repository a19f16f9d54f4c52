#pragma once

// A folder that may be entered but not listed, as the one above a home often is.

#include "files.hpp"

#ifdef __linux__
#include <linux/capability.h>
#include <sys/syscall.h>
#include <unistd.h>
#endif

/// Closes the folder for as long as it lives. On Linux, root gives up its right to pass over permissions meanwhile.
class closed_folder {
public:
    explicit closed_folder(fs::path path) : path_(std::move(path)) {
        std::error_code ignored;
        fs::permissions(path_, fs::perms::owner_write | fs::perms::owner_exec, ignored);
        obey_permissions(true);
    }
    closed_folder(const closed_folder&) = delete;
    closed_folder& operator=(const closed_folder&) = delete;
    ~closed_folder() {
        obey_permissions(false);
        std::error_code ignored;
        fs::permissions(path_, fs::perms::owner_all, ignored);
    }

private:
    static void obey_permissions([[maybe_unused]] bool obeys) {
#ifdef __linux__
        __user_cap_header_struct process{_LINUX_CAPABILITY_VERSION_3, 0};
        __user_cap_data_struct rights[_LINUX_CAPABILITY_U32S_3]{};
        if (syscall(SYS_capget, &process, rights) != 0) return;
        rights[0].effective = obeys ? 0 : rights[0].permitted;
        syscall(SYS_capset, &process, rights);
#endif
    }

    fs::path path_;
};

inline bool can_close_folder() {
    const scratch disk;
    const closed_folder closed(disk.root());
    std::error_code problem;
    const fs::directory_iterator entries(disk.root(), problem);
    return problem == std::errc::permission_denied;
}
