#pragma once

// Makes new ATT files from old: all of them or none, and says nothing until that is settled.

#include "install.hpp"

#include <map>
#include <string>

namespace tool {

class batch {
public:
    explicit batch(install& source) : source_(source) {}

    /// One of the source's tables, read for its creature's game. Empty, and the batch will fail, if it is damaged or
    /// may be transposed. `file` says which is meant where names differ only in case.
    std::optional<att::any_table> read(const att::file_name& name, const std::optional<fs::path>& file = {});

    /// Whether any table that was read drew `extra_numbers`.
    bool has_doubt() const { return has_doubt_; }

    /// The value of a step on the table of that name. Keeps its diagnostics for later.
    std::optional<att::any_table> keep(const att::result<att::any_table>& step, const att::file_name& name);

    void add(const att::file_name& name, const std::optional<att::any_table>& table);
    void say(const std::string& line) { news_ += line + '\n'; }

    /// Creates the folder if need be. Without `force`, a file of the same name in any letter case stops everything.
    void write(const fs::path& folder, bool force);

private:
    install& source_;
    std::map<att::file_name, att::any_table> tables_;
    std::string diagnostics_;
    std::string news_;
    bool has_failed_ = false;
    bool has_doubt_ = false;
};

} // namespace tool
