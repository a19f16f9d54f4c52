#pragma once

// An editor's document: one creature in one folder. It writes nothing that its user has not seen. It replaces nothing
// that its user has not seen, except by `overwrite` and `save_as`. Where it would have to, it fails with an error that
// names the part, and changes no file. It takes no lock, so it can miss what another program writes during a save.
//
// Copy it into your editor, and show every diagnostic that it gives.

#include <att/att.hpp>

#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>
#include <vector>

class document {
public:
    /// Opens as much of the creature as it can. A damaged part is its repair, which holds invented zeros. The `bases`
    /// are searched after `folder`, as Docking Station searches C3's Body Data, and are never written.
    document(std::filesystem::path folder, att::game game, att::appearance look, att::fallback order,
             std::vector<std::filesystem::path> bases = {})
        : now(game), folder_(std::move(folder)), bases_(std::move(bases)), look_(look), order_(order) {
        const att::result<att::skeleton> loaded = load(folder_, bases_, look);
        now = loaded.best_effort().value_or(now);
        problems_ = loaded.diagnostics();
        for (const att::diagnostic& d : problems_)
            if (d.severity == att::severity::error && d.part && now.find(*d.part) != nullptr) damaged_.insert(*d.part);
        for (const att::part part : damaged_) now.set(part, *now.find(part)).value(); // no file holds a repair

        saved_ = borrowed_ = now;
        const att::result<att::folder> own = att::open_folder(folder_);
        for (const att::part part : now.parts())
            if (is_repair(part) || !own || own->path_of(look.table_name(part))) borrowed_.erase(part);
        make_paths_absolute();
    }

    /// Drag with `now.move`. To undo, assign an earlier copy.
    att::skeleton now;

    /// Those of the load.
    const std::vector<att::diagnostic>& problems() const { return problems_; }

    /// Whether the part's file was damaged, and the user has not accepted what `now` shows. Until then the part has no
    /// `source`, which is how undo and redo carry the acceptance. So do not give it one with `now.set`.
    bool is_repair(att::part part) const {
        return damaged_.count(part) > 0 && now.find(part) != nullptr && !now.source(part);
    }

    bool has_something_to_save() const { return !att::changed_parts(now, since()).empty(); }

    /// The pane shows `att::write(*now.find(part))`. Its notes are bytes in no known encoding, so pass them on as they
    /// are. This accepts a repair, even if the text is unchanged.
    att::result<void> apply_text(att::part part, std::string_view pane) {
        const att::result<att::any_table> typed = att::read(pane, {now.game(), part});
        if (typed) now.set(part, *typed, now.source(part).value_or(look_.table_name(part))).value();
        return typed.diagnostics();
    }

    /// Saves the parts that this user has changed, and no others. It fails with `bad_argument` if one is a repair, and
    /// with `data_dropped` if one's file holds what the user has not seen. If a borrowed part is back at the text that
    /// it was opened with, the file that this document made for it is removed.
    att::result<void> save() { return save_changes(on_conflict::refuse); }

    /// The same, once the user has said that their parts win. It still refuses a repair.
    att::result<void> overwrite() { return save_changes(on_conflict::write); }

    /// Saves every part, and the document then lives there. It refuses a repair, and a base. It replaces any files of
    /// those names, so ask the user first: `att::folder::path_of` tells whether there are some.
    att::result<void> save_as(std::filesystem::path folder, att::appearance look) {
        std::vector<att::diagnostic> refusals;
        for (const att::part part : now.parts())
            if (is_repair(part)) refusals.push_back(not_accepted(part));
        std::vector<std::filesystem::path> bases; // less any that is gone, which must not keep the user from saving
        for (const std::filesystem::path& base : bases_) {
            if (is_same(base, folder) && !is_same(base, folder_)) refusals.push_back(in_a_base());
            if (std::error_code ignored; std::filesystem::is_directory(base, ignored)) bases.push_back(base);
        }
        if (!refusals.empty()) return refusals;

        const att::skeleton empty(now.game());
        const att::skeleton creature = now_in(load(folder, bases, look).best_effort().value_or(empty), look);
        const auto written = att::save_skeleton(folder, creature, look);
        if (!written) return written.diagnostics();
        folder_ = std::move(folder);
        make_paths_absolute();
        look_ = look;
        now = saved_ = creature;
        borrowed_ = empty;
        made_.clear();
        return written.diagnostics();
    }

private:
    enum class on_conflict { refuse, write };

    att::result<void> save_changes(on_conflict policy) {
        const att::result<att::folder> own = att::open_folder(folder_);
        if (!own) return own.diagnostics();
        const std::vector<att::part> changed = att::changed_parts(now, since());
        std::vector<att::diagnostic> refusals;
        std::vector<att::part> undone;
        for (const att::part part : changed) {
            const bool is_conflict = holds_unseen_text(*own, part);
            if (is_repair(part)) refusals.push_back(not_accepted(part));
            if (is_conflict && policy == on_conflict::refuse) refusals.push_back(not_seen(part));
            if (!is_conflict && made_.count(part) > 0 && has(borrowed_, part, *now.find(part))) undone.push_back(part);
        }
        if (!refusals.empty()) return refusals;

        // An undone part is written like any other, and removed afterwards. So a save that fails has removed nothing.
        const auto written = att::save_skeleton(folder_, now_in(saved_, look_), look_, since());
        if (!written) return written.diagnostics();
        for (const att::part part : changed) {
            saved_.set(part, *now.find(part), look_.table_name(part)).value();
            if (!own->path_of(look_.table_name(part))) made_.insert(part);
        }
        const auto warnings = undone.empty() ? written.diagnostics() : remove_files(undone, *own, written);
        for (const att::part part : now.parts())
            if (!is_repair(part)) now.set(part, *now.find(part), saved_.source(part).value()).value();
        return warnings;
    }

    /// Gives the save's warnings as they are without those files.
    std::vector<att::diagnostic> remove_files(const std::vector<att::part>& undone, const att::folder& own,
                                              const att::result<void>& written) {
        std::vector<att::diagnostic> warnings;
        for (const att::part part : undone) {
            const att::file_name name = look_.table_name(part);
            std::error_code problem;
            std::filesystem::remove(own.path_of(name).value_or(folder_ / to_string(name)), problem);
            if (problem) warnings.push_back(not_removed(part));
            if (problem) continue;
            made_.erase(part);
            saved_.set(part, *now.find(part), borrowed_.source(part).value()).value();
        }
        for (const att::diagnostic& d : written.diagnostics())
            if (d.code == att::code::shadows && made_.count(d.part.value()) > 0) warnings.push_back(d);
        const auto checked = att::save_skeleton(folder_, now_in(saved_, look_), look_, saved_); // it writes nothing
        warnings.insert(warnings.end(), checked.diagnostics().begin(), checked.diagnostics().end());
        return warnings;
    }

    /// Whether the part's own file is neither as this document last loaded or saved it, nor as it would write it.
    bool holds_unseen_text(const att::folder& own, att::part part) const {
        const std::optional<std::filesystem::path> file = own.path_of(look_.table_name(part));
        if (!file) return false;
        const att::result<att::any_table> table = att::load(*file, {now.game(), part});
        const bool was_sound = saved_.source(part).has_value();
        if (table) return !(was_sound && has(saved_, part, *table)) && !has(now, part, *table);
        return was_sound || !table.best_effort() || !has(saved_, part, *table.best_effort());
    }

    /// What `now` is compared with. An accepted repair is a change, even if its text is not.
    att::skeleton since() const {
        att::skeleton creature = saved_;
        for (const att::part part : damaged_)
            if (now.source(part) && !saved_.source(part)) creature.erase(part);
        return creature;
    }

    /// The parts of `now`, in a skeleton that was loaded from the place to save in. A save asks its skeleton which
    /// folders the game searches, and `now` may be a copy from before a `save_as`.
    att::skeleton now_in(att::skeleton loaded, const att::appearance& look) const {
        for (const att::part part : loaded.parts()) loaded.erase(part);
        for (const att::part part : now.parts()) loaded.set(part, *now.find(part), look.table_name(part)).value();
        return loaded;
    }

    att::result<att::skeleton> load(const std::filesystem::path& folder, std::vector<std::filesystem::path> bases,
                                    const att::appearance& look) const {
        bases.insert(bases.begin(), folder);
        const att::result<att::folder> files = att::open_folders(bases);
        return files ? att::load_skeleton(*files, now.game(), look, order_) : files.diagnostics();
    }

    /// A file dialog may change the working directory.
    void make_paths_absolute() {
        std::error_code ignored;
        folder_ = std::filesystem::absolute(folder_, ignored);
        for (std::filesystem::path& base : bases_) base = std::filesystem::absolute(base, ignored);
    }

    static bool is_same(const std::filesystem::path& a, const std::filesystem::path& b) {
        std::error_code ignored; // the dots, because MinGW fails on a path that ends in a slash
        return std::filesystem::equivalent(a / ".", b / ".", ignored);
    }

    /// Compares the text, and so the notes too.
    static bool has(const att::skeleton& creature, att::part part, const att::any_table& table) {
        return creature.find(part) != nullptr && att::write(*creature.find(part)) == att::write(table);
    }

    att::diagnostic about(att::part part, att::severity level, att::code code, const char* what,
                          const char* help) const {
        att::diagnostic d{level, code, to_string(look_.table_name(part))};
        d.part = part;
        d.message = "the " + std::string(to_string(part)) + what;
        d.help = help;
        return d;
    }
    att::diagnostic not_accepted(att::part part) const {
        return about(part, att::severity::error, att::code::bad_argument, " is a repair, which may hold invented zeros",
                     "nothing was saved; its file was damaged, so check the part's text and apply it");
    }
    att::diagnostic not_seen(att::part part) const {
        return about(part, att::severity::error, att::code::data_dropped, "'s file holds work that you have not seen",
                     "nothing was saved; open the creature again to see that, or overwrite it");
    }
    att::diagnostic not_removed(att::part part) const {
        return about(part, att::severity::warning, att::code::io, " was saved, but no longer needs a file of its own",
                     "the file could not be removed, and other creatures may load it; delete it yourself");
    }
    static att::diagnostic in_a_base() {
        att::diagnostic d{att::severity::error, att::code::bad_argument};
        d.message = "the folder is that of a base game, which is only read";
        d.help = "nothing was saved; choose another folder";
        return d;
    }

    std::filesystem::path folder_;
    std::vector<std::filesystem::path> bases_;
    att::appearance look_;
    att::fallback order_;
    std::vector<att::diagnostic> problems_;
    std::set<att::part> damaged_;        ///< the parts that were opened as repairs
    std::set<att::part> made_;           ///< those whose files `save` or `overwrite` made, since any `save_as`
    att::skeleton saved_{now.game()};    ///< each part as it was last loaded or saved
    att::skeleton borrowed_{now.game()}; ///< the sound parts that had no file of their own, as they were opened
};
