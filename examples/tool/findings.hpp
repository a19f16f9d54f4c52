#pragma once

// What `check` has found: each finding once, in the order of files and lines.

#include "messages.hpp"

#include <map>
#include <tuple>
#include <vector>

namespace tool {

class findings {
public:
    void add(const att::diagnostic& finding, const fs::path& file) {
        const att::diagnostic d = in_file(file, finding);
        // Several creatures can share a file, and the reader and lint both see a number that is out of range.
        all_.try_emplace({d.file, d.line, d.column, d.code}, d);
    }

    void add(const std::vector<att::diagnostic>& list, const fs::path& file) {
        for (const att::diagnostic& d : list) add(d, file);
    }

    std::size_t count(att::severity severity) const {
        std::size_t total = 0;
        for (const auto& [place, d] : all_) total += d.severity == severity ? 1 : 0;
        return total;
    }

    void print() const {
        for (const auto& [place, d] : all_) std::cout << to_string(d);
    }

private:
    std::map<std::tuple<std::string, std::size_t, std::size_t, att::code>, att::diagnostic> all_;
};

} // namespace tool
