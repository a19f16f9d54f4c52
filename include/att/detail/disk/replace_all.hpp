#pragma once

// Replaces several files: all of them, or none.

#include "../../write.hpp"
#include "staged_file.hpp"

#include <algorithm>
#include <cstddef>
#include <memory>
#include <string>
#include <utility>
#include <vector>

namespace att::detail {

inline void append_diagnostics(std::vector<diagnostic>& all, const result<void>& step) {
    all.insert(all.end(), step.diagnostics().begin(), step.diagnostics().end());
}

/// Writes every file aside, and reports each that cannot be, before it renames any.
inline result<void> replace_all(const std::vector<std::pair<fs::path, any_table>>& tables,
                                renamer rename = rename_file) {
    std::vector<std::unique_ptr<staged_file>> files;
    std::vector<std::string> identities;
    std::vector<diagnostic> errors;
    for (const auto& [path, table] : tables) {
        staged_file& file = *files.emplace_back(std::make_unique<staged_file>(path));
        const result<void> written = file.write(att::write(table));
        append_diagnostics(errors, written ? file.back_up() : written);
        if (!written) continue;
        identities.push_back(file.identity());
        if (std::count(identities.begin(), identities.end(), identities.back()) > 1)
            errors.push_back(in_file(path, bad_argument("the file is named twice")));
    }

    for (std::size_t done = 0; errors.empty() && done < files.size(); ++done) {
        append_diagnostics(errors, files[done]->commit(rename));
        for (std::size_t i = 0; !errors.empty() && i < done; ++i) append_diagnostics(errors, files[i]->undo(rename));
    }
    return errors;
}

} // namespace att::detail
