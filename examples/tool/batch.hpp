#pragma once

// Makes new ATT files from old: all of them or none, and says nothing until that is settled.

#include "install.hpp"
#include "messages.hpp"

#include <map>
#include <string>
#include <utility>
#include <vector>

namespace tool {

class batch {
public:
    explicit batch(install& source) : batch(source, source.given()) {}

    /// `at_target` describes the game that the new files are for.
    batch(install& source, settings at_target) : source_(source), at_target_(std::move(at_target)) {}

    /// One of the source's tables, read for its creature's game. Empty, and the batch will fail, if it is damaged or
    /// may be transposed. `file` says which is meant where names differ only in case.
    std::optional<att::any_table> read(const att::file_name& name, const std::optional<fs::path>& file = {});

    bool has_doubt() const;

    /// The value of a step on the table that was read last. Keeps its diagnostics for later.
    std::optional<att::any_table> keep(const att::result<att::any_table>& step);

    /// Adds a new file, made from the table that was read last.
    void add(const att::file_name& name, const std::optional<att::any_table>& table);
    void warn(const att::diagnostic& d) { diagnostics_.push_back(d); }
    void say(const std::string& line) { news_ += line + '\n'; }

    /// Creates the folder if need be. Without `force`, a file of the same name in any letter case stops everything; so
    /// does a link to one of the sources, even with it. Warns if a file that it replaces has notes, and if a new file
    /// shadows a creature.
    void write(const fs::path& folder, bool force);

    /// The same, but prints one warning of each kind, and only the count of the files.
    void write_briefly(const fs::path& folder, bool force);

private:
    struct new_table {
        att::any_table table;
        fs::path source;
    };

    std::vector<fs::path> save(const fs::path& folder, bool force);
    void look_for_shadows(const install& before_save, att::game game);
    void print_warnings(std::size_t most) const;

    install& source_;
    settings at_target_;
    std::vector<fs::path> sources_;
    std::map<att::file_name, new_table> tables_;
    std::vector<att::diagnostic> diagnostics_;
    std::vector<att::diagnostic> lost_notes_;
    std::string news_;
    bool has_failed_ = false;
};

} // namespace tool
