#pragma once

// Prints what `check` finds, as it goes, and keeps only the counts.

#include "messages.hpp"

#include <cstddef>
#include <map>
#include <string>
#include <utility>
#include <vector>

namespace tool {

class findings {
public:
    explicit findings(bool prints_all) : prints_all_(prints_all) {}

    /// Of a batch, prints the first finding for each file and code, and how many more there are. Those that name no
    /// file are about `path`.
    void add(const std::vector<att::diagnostic>& batch, const fs::path& path = {}) {
        std::map<std::pair<std::string, att::code>, std::size_t> unprinted;
        for (const att::diagnostic& d : batch) {
            ++(d.severity == att::severity::error ? errors_ : warnings_);
            ++unprinted[{d.file, d.code}];
        }
        for (const att::diagnostic& d : batch) {
            const std::size_t count = prints_all_ ? 1 : std::exchange(unprinted[{d.file, d.code}], 0);
            if (count > 0) std::cout << to_string(with_file(d, path));
            if (count > 1) std::cout << "  and " << count - 1 << " more like it; --all prints each\n";
        }
        std::cout.flush();
    }

    std::size_t errors() const { return errors_; }
    std::size_t warnings() const { return warnings_; }

private:
    bool prints_all_;
    std::size_t errors_ = 0;
    std::size_t warnings_ = 0;
};

} // namespace tool
