#pragma once

// An editor's document: one creature in one folder. Other documents and other programs may work on the same files, so a
// save writes only what this user has changed. Copy it into your editor, and show every diagnostic that it gives.

#include <att/att.hpp>

#include <filesystem>
#include <optional>
#include <set>
#include <string_view>
#include <utility>
#include <vector>

class document {
public:
    /// Opens as much of the creature as it can. A damaged part is its repair, which holds invented zeros.
    document(std::filesystem::path folder, att::game game, att::appearance look, att::fallback order)
        : now(game), folder_(std::move(folder)), look_(look), saved_(game) {
        const att::result<att::folder> files = att::open_folder(folder_);
        const att::result<att::skeleton> loaded =
            files ? att::load_skeleton(*files, game, look, order) : files.diagnostics();
        now = loaded.best_effort().value_or(now);
        problems_ = loaded.diagnostics();
        for (const att::part part : now.parts()) mark_as_saved(part);
        for (const att::diagnostic& d : problems_)
            if (d.severity == att::severity::error && d.part) damaged_.insert(*d.part);
    }

    /// Drag with `now.move`. To undo, assign an earlier copy.
    att::skeleton now;

    /// Those of the load.
    const std::vector<att::diagnostic>& problems() const { return problems_; }

    bool has_something_to_save() const { return !att::changed_parts(now, saved_).empty(); }

    /// The pane shows `att::write(*now.find(part))`. Its notes are bytes in no known encoding, so pass them on as they
    /// are. On a damaged part this accepts the repair, even if the text is unchanged.
    att::result<void> apply_text(att::part part, std::string_view pane) {
        const att::result<att::any_table> typed = att::read(pane, {now.game(), part});
        if (!typed) return typed.diagnostics();
        const std::optional<att::file_name> source = now.source(part);
        (source ? now.set(part, *typed, *source) : now.set(part, *typed)).value();
        if (damaged_.count(part) > 0) saved_.erase(part);
        return typed.diagnostics();
    }

    /// Saves the parts that this user has changed, and no others. It warns `data_dropped` of another part whose file
    /// somebody else has changed; a new document shows their work.
    att::result<void> save() {
        const auto written = att::save_skeleton(folder_, now, look_, saved_);
        if (!written) return written.diagnostics();
        for (const att::part part : att::changed_parts(now, saved_)) mark_as_saved(part);
        return written.diagnostics();
    }

    /// Saves every part, and the document then lives there. It replaces any files of those names, so ask the user
    /// first: `att::folder::path_of` tells whether there are some.
    att::result<void> save_as(std::filesystem::path folder, att::appearance look) {
        const auto written = att::save_skeleton(folder, now, look);
        if (!written) return written.diagnostics();
        folder_ = std::move(folder);
        look_ = look;
        saved_ = att::skeleton(now.game());
        for (const att::part part : now.parts()) mark_as_saved(part);
        return written.diagnostics();
    }

private:
    void mark_as_saved(att::part part) {
        saved_.set(part, *now.find(part)).value();
        damaged_.erase(part);
    }

    std::filesystem::path folder_;
    att::appearance look_;
    std::vector<att::diagnostic> problems_;
    std::set<att::part> damaged_; ///< their files did not load, and have not been replaced

    /// Each part as this document last loaded or saved it. It is built part by part, because a copy of `now` would
    /// remember the names that it was loaded for, and make each save after a `save_as` another "save as".
    att::skeleton saved_;
};
