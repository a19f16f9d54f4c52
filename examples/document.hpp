#pragma once

// An editor's document: one creature in one folder. It writes nothing that its user has not seen. It replaces nothing
// that its user has not seen, except by `overwrite` and `overwrite_as`. Where it would have to, it fails with an error
// that names the part, and changes no file. After a save, the file that the game finds for each saved part holds what
// the window shows. It takes no lock, so it can miss what another program writes during a save. And if the disk fails a
// save and then also fails to put a file back, that file stays changed, and an error names it.
//
// Copy it into your editor, and show every diagnostic that it gives.

#include <att/att.hpp>

#include <algorithm>
#include <filesystem>
#include <iterator>
#include <map>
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
    /// are searched after `folder`, as Docking Station searches C3's; each of them is a Body Data. It writes in no
    /// base, unless that is `folder` itself, a file in `folder` is a link into it, or `save_as` cannot recognise it.
    document(const std::filesystem::path& folder, att::game game, att::appearance look, att::fallback order,
             std::vector<std::filesystem::path> bases = {})
        : now(game), folder_(full_path(folder)), bases_(std::move(bases)), look_(look), order_(order) {
        const att::result<att::skeleton> loaded = load(folder, bases_, look);
        for (std::filesystem::path& base : bases_) base = full_path(base);
        problems_ = loaded.diagnostics();
        now = saved_ = loaded.best_effort().value_or(now);
        for (const att::part part : now.parts()) take(part, loaded);
    }

    /// Drag with `now.move`, and transform with `now.edit`: a `now.set` without a source makes a mended part a repair
    /// again. To undo, assign an earlier copy. Never assign one from another document's undo stack: this document would
    /// take its parts for the user's edits, and would not know its repairs.
    att::skeleton now;

    /// Those of the opening.
    const std::vector<att::diagnostic>& problems() const { return problems_; }

    /// Whether the part's file was damaged, and the user has not accepted what `now` shows. Until then the part has no
    /// `source`, which is how undo and redo carry the acceptance. So do not give it one with `now.set`.
    bool is_repair(att::part part) const {
        return damaged_.count(part) > 0 && now.find(part) != nullptr && !now.source(part);
    }

    bool has_something_to_save() const { return !changes().empty(); }

    /// The pane shows `att::write(*now.find(part))`. Its notes are bytes in no known encoding, so pass them on as they
    /// are. This accepts a repair, even if the text is unchanged.
    att::result<void> apply_text(att::part part, std::string_view pane) {
        const att::result<att::any_table> typed = att::read(pane, {now.game(), part});
        if (typed) now.set(part, *typed, now.source(part).value_or(look_.table_name(part))).value();
        return typed.diagnostics();
    }

    /// The part becomes what a new document would show: a repair if its file is damaged, and absent if it has no file
    /// that can be read. So push an undo step first. Gives the load's findings on it. If the folders cannot be listed,
    /// it changes nothing.
    std::vector<att::diagnostic> reload(att::part part) {
        const att::result<att::skeleton> loaded = load(folder_, bases_, look_);
        if (!loaded.best_effort()) return loaded.diagnostics();
        saved_ = with_parts(*loaded.best_effort(), saved_); // a base may have been away at the opening
        return take(part, loaded);
    }

    /// Saves the parts that this user has changed, and no others. It fails with `bad_argument` if one is a repair, and
    /// with `data_dropped` if one's file holds what the user has not seen. It removes a file that this document made if
    /// `now` lacks the part, or if the part is back at the text that it borrowed from a file of another name, and the
    /// game would find that name and text again. Otherwise the file stays, even where it shadows other creatures.
    att::result<void> save() { return save_changes(on_conflict::refuse); }

    /// The same, once the user has said that their parts win. It still refuses a repair.
    att::result<void> overwrite() { return save_changes(on_conflict::write); }

    /// Saves every part, and the document then lives there. It fails as `save` does, and also with `data_dropped` if a
    /// part's new name would hide a base's file that the user has not seen; or with `io`, if a base opens but cannot be
    /// listed. It refuses to save in a base, but cannot recognise one that is named under another drive letter, once as
    /// a drive and once as its share, or with MinGW as a `\\?\` path in another letter case. It removes no file, and no
    /// later save removes one that was made before it.
    att::result<void> save_as(std::filesystem::path folder, att::appearance look) {
        return save_every_part(std::move(folder), look, on_conflict::refuse);
    }

    /// The same, once the user has said that their parts win. It still refuses a repair, and a base.
    att::result<void> overwrite_as(std::filesystem::path folder, att::appearance look) {
        return save_every_part(std::move(folder), look, on_conflict::write);
    }

private:
    using path = std::filesystem::path;
    enum class on_conflict { refuse, write };

    /// The file that a part was borrowed from before it got its own, and the text that it borrowed.
    struct loan {
        att::file_name lender;
        std::string text;
    };

    // Loading.

    att::result<att::skeleton> load(const path& folder, std::vector<path> bases, const att::appearance& look) const {
        bases.insert(bases.begin(), folder);
        const att::result<att::folder> files = att::open_folders(bases);
        return files ? att::load_skeleton(*files, now.game(), look, order_) : files.diagnostics();
    }

    /// The parts of `other` and their sources, in a skeleton that still knows which folders it was `loaded` from. No
    /// save is given `now` itself, which may be a copy from before a `save_as`.
    static att::skeleton with_parts(att::skeleton loaded, const att::skeleton& other) {
        for (const att::part part : loaded.parts()) loaded.erase(part);
        for (const att::part part : other.parts()) put(loaded, part, *other.find(part), other.source(part));
        return loaded;
    }

    static void put(att::skeleton& creature, att::part part, const att::any_table& table,
                    const std::optional<att::file_name>& source) {
        (source ? creature.set(part, table, *source) : creature.set(part, table)).value();
    }

    /// Shows the part as it was loaded, and gives the findings on it.
    std::vector<att::diagnostic> take(att::part part, const att::result<att::skeleton>& loaded) {
        const att::any_table* const table = loaded.best_effort()->find(part);
        std::optional<att::file_name> source = loaded.best_effort()->source(part);
        std::vector<att::diagnostic> findings;
        for (const att::diagnostic& d : loaded.diagnostics()) {
            if (d.part == part) findings.push_back(d);
            if (d.part != part || d.severity != att::severity::error || table == nullptr) continue;
            damaged_[part] = d.file;
            source.reset(); // no file holds a repair
        }
        for (att::skeleton* const creature : {&now, &saved_}) {
            if (table == nullptr)
                creature->erase(part);
            else
                put(*creature, part, *table, source);
        }
        made_.erase(part);
        return findings;
    }

    // Saving.

    /// To accept a repair is a change, even if its text is the same. To erase a part is one if this made its file.
    std::set<att::part> changes() const {
        const std::vector<att::part> edited = att::changed_parts(now, saved_);
        std::set<att::part> changed(edited.begin(), edited.end());
        for (const att::part part : now.parts())
            if (now.source(part) && !saved_.source(part)) changed.insert(part);
        for (const auto& [part, borrowed] : made_)
            if (now.find(part) == nullptr) changed.insert(part);
        return changed;
    }

    att::result<void> save_changes(on_conflict policy) {
        const att::result<att::folder> own = att::open_folder(folder_);
        if (!own) return own.diagnostics();
        const std::set<att::part> changed = changes();
        if (att::result<void> allowed = may_save(changed, *own, own, look_, policy); !allowed) return allowed;

        // A file that is to go is first written like any other. So a save that fails has removed nothing, and one that
        // may not touch that file fails before it has changed another.
        att::skeleton creature = with_parts(saved_, now);
        att::skeleton since = saved_;
        for (const att::part part : changed) {
            if (now.find(part) == nullptr) creature.set(part, *saved_.find(part)).value();
            since.erase(part);
        }

        // A new file can shadow the creatures of a base that has come back since the last load.
        const auto has_file = [&](att::part part) { return own->path_of(look_.table_name(part)).has_value(); };
        const att::result<void> written = std::all_of(changed.begin(), changed.end(), has_file)
                                              ? att::save_skeleton(folder_, creature, look_, since).diagnostics()
                                              : save_over_bases(folder_, creature, look_, since);
        if (!written) return written.diagnostics();

        std::vector<att::part> may_go;
        for (const att::part part : changed) {
            const bool had_file = has_file(part);
            if (now.find(part) == nullptr || (had_file && shows_loan(part))) may_go.push_back(part);
            if (!had_file) made_.try_emplace(part, loan_of(part));
            saved_.set(part, *creature.find(part), look_.table_name(part)).value();
        }
        const auto warnings = may_go.empty() ? written.diagnostics() : remove_needless(may_go, *own, written);
        for (const att::part part : now.parts())
            if (!is_repair(part)) now.set(part, *now.find(part), saved_.source(part).value()).value();
        return warnings;
    }

    att::result<void> save_every_part(path folder, const att::appearance& look, on_conflict policy) {
        const auto is_closed = [](const path& base) {
            std::error_code problem;
            return std::filesystem::directory_iterator(base, problem), static_cast<bool>(problem);
        };
        for (const path& base : bases_) {
            const std::optional<bool> is_base = is_same(base, folder);
            if ((is_base ? *is_base : !is_closed(base)) && is_same(base, folder_) != true)
                return in_a_base(is_base.has_value());
        }
        const att::result<att::folder> there = att::open_folder(folder);
        if (!there) return there.diagnostics();

        // A base that cannot be opened at all must not keep the user from saving.
        std::vector<path> behind = bases_behind(folder);
        att::result<att::folder> bases = att::open_folders(behind);
        if (!bases)
            bases = att::open_folders({behind.begin(), std::remove_if(behind.begin(), behind.end(), is_closed)});
        const auto parts = now.parts();
        if (att::result<void> allowed = may_save({parts.begin(), parts.end()}, *there, bases, look, policy); !allowed)
            return allowed;

        att::skeleton creature = now;
        const att::result<void> written = save_over_bases(folder, creature, look, att::skeleton(now.game()));
        if (!written) return written.diagnostics();
        folder_ = full_path(std::move(folder));
        look_ = look;
        for (const att::part part : parts) put(creature, part, *now.find(part), look.table_name(part));
        now = saved_ = creature;
        made_.clear();
        return written.diagnostics();
    }

    /// A save asks its skeleton which folders the game searches, so this first gives the creature those that are there
    /// now. If one cannot be listed, it saves all the same, and keeps only the warnings that rest on no search.
    std::vector<att::diagnostic> save_over_bases(const path& folder, att::skeleton& creature,
                                                 const att::appearance& look, const att::skeleton& since) const {
        const att::result<att::skeleton> loaded = load(folder, bases_behind(folder), look);
        creature = with_parts(loaded.best_effort().value_or(att::skeleton(now.game())), creature);
        const auto written = att::save_skeleton(folder, creature, look, since);
        if (!written || loaded.best_effort()) return written.diagnostics();

        const std::set of_a_search{att::code::io, att::code::data_dropped, att::code::missing_part, att::code::shadows};
        std::vector<att::diagnostic> warnings{not_checked(loaded.error())};
        for (const att::diagnostic& d : written.diagnostics())
            if (of_a_search.count(d.code) == 0) warnings.push_back(d);
        return warnings;
    }

    // What stops a save.

    /// An error for each of the parts that must not be written in the folder that `there` lists. The `bases` matter
    /// only to a part that takes another name: to hide their file of that name is to replace it.
    att::result<void> may_save(const std::set<att::part>& parts, const att::folder& there,
                               const att::result<att::folder>& bases, const att::appearance& look,
                               on_conflict policy) const {
        std::vector<att::diagnostic> refusals;
        for (const att::part part : parts) {
            const att::file_name name = look.table_name(part);
            const bool would_hide = name != look_.table_name(part) && !there.path_of(name);
            const std::optional<path> file = (would_hide && bases ? *bases : there).path_of(name);
            if (is_repair(part)) {
                refusals.push_back(not_accepted(part));
            } else if (policy == on_conflict::refuse && would_hide && !bases) {
                return about(part, bases.error().file, att::severity::error, att::code::io,
                             " may hide a file of this base: " + bases.error().message,
                             "nothing was saved; try again, or overwrite to save without knowing");
            } else if (policy == on_conflict::refuse && file) {
                const att::result<att::any_table> table = att::load(*file, {now.game(), part});
                if (is_seen(part, table)) continue;
                refusals.push_back(would_hide ? hidden_unseen(name) : not_seen(name, *file, table));
            }
        }
        return refusals;
    }

    /// Whether a file is as this document last loaded or saved the part, or as it would write it.
    bool is_seen(att::part part, const att::result<att::any_table>& file) const {
        const bool was_sound = saved_.source(part).has_value();
        if (file) return (was_sound && has(saved_, part, *file)) || has(now, part, *file);
        return !was_sound && file.best_effort() && has(saved_, part, *file.best_effort());
    }

    /// Compares the text, and so the notes too.
    static bool has(const att::skeleton& creature, att::part part, const att::any_table& table) {
        return creature.find(part) != nullptr && att::write(*creature.find(part)) == att::write(table);
    }

    // Removing the files that it made.

    /// Of the part as it was last loaded or saved. A base's file of the part's own name is no lender: it may be the
    /// user's work, moved into the game for a test, which an uninstall will delete.
    std::optional<loan> loan_of(att::part part) const {
        const std::optional<att::file_name> source = saved_.source(part);
        if (!source || *source == look_.table_name(part)) return std::nullopt;
        return loan{*source, att::write(*saved_.find(part))};
    }

    /// Whether the window shows the text that the part borrowed before its file was made. It is not enough that some
    /// other file has the window's text: that may be a copy of the edit, such as a baby that was started from the
    /// adult.
    bool shows_loan(att::part part) const {
        const auto made = made_.find(part);
        return made != made_.end() && made->second && made->second->text == att::write(*now.find(part));
    }

    /// Each of the parts is erased or shows its loan. Removes the files that they do not need. Gives the save's
    /// warnings as they are then.
    std::vector<att::diagnostic> remove_needless(const std::vector<att::part>& parts, const att::folder& own,
                                                 const att::result<void>& written) {
        const att::result<att::folder> bases = att::open_folders(bases_behind(folder_));
        std::vector<att::diagnostic> warnings = written.diagnostics();
        std::vector<att::diagnostic> failures;
        std::optional<att::diagnostic> unchecked;
        std::string kept;
        bool are_outdated = false; // a silent save stays silent where the game finds the same text
        for (const att::part part : parts) {
            const att::file_name name = look_.table_name(part);
            const bool is_erased = now.find(part) == nullptr;
            const att::result<bool> is_needless = is_erased ? true : can_borrow_again(name, own, bases);
            if (!is_needless) unchecked = not_checked(is_needless.error());
            if (!is_needless) kept += "; " + to_string(name) + " stays, though the part may no longer need it";
            if (!is_needless || !*is_needless) continue;

            std::error_code problem;
            std::filesystem::remove(own.path_of(name).value_or(folder_ / to_string(name)), problem);
            if (problem) failures.push_back(not_removed(name));
            if (problem) continue;
            saved_.erase(part);
            if (!is_erased) saved_.set(part, *now.find(part), made_.at(part)->lender).value();
            made_.erase(part);
            are_outdated = are_outdated || is_erased || !warnings.empty();
        }

        const auto is_io = [](const att::diagnostic& d) { return d.code == att::code::io; };
        const auto earlier = std::find_if(warnings.begin(), warnings.end(), is_io);
        if (earlier != warnings.end()) unchecked = *earlier;
        if (are_outdated) warnings = checked_again(warnings);
        if (unchecked && std::none_of(warnings.begin(), warnings.end(), is_io)) warnings.push_back(*unchecked);
        if (unchecked) std::find_if(warnings.begin(), warnings.end(), is_io)->help += kept;
        warnings.insert(warnings.end(), failures.begin(), failures.end());
        return warnings;
    }

    /// A save of no changes writes nothing, and gives every warning but those of new files.
    std::vector<att::diagnostic> checked_again(const std::vector<att::diagnostic>& outdated) const {
        const auto checked = att::save_skeleton(folder_, with_parts(saved_, now), look_, saved_);
        std::vector<att::diagnostic> warnings =
            checked ? checked.diagnostics() : std::vector{not_checked(checked.error())};
        for (const att::diagnostic& d : outdated)
            if (d.code == att::code::shadows && made_.count(d.part.value()) > 0) warnings.push_back(d);
        return warnings;
    }

    /// For a part that shows its loan: whether the game would find the lender, with that text, if this file were gone.
    /// It fails if the disk does not tell.
    att::result<bool> can_borrow_again(const att::file_name& name, const att::folder& own,
                                       const att::result<att::folder>& bases) const {
        if (!bases) return bases.error();
        const att::file_name lender = made_.at(name.part).value().lender;
        std::vector<att::file_name> others = bases->names();
        std::remove_copy(own.names().begin(), own.names().end(), std::back_inserter(others), name);
        if (att::resolve(name, others, order_) != lender || hides_a_namesake(own, name)) return false;

        const path file = *(own.path_of(lender) ? own : *bases).path_of(lender);
        const att::result<att::any_table> table = att::load(file, {now.game(), name.part});
        if (!table && table.error().code == att::code::io) return table.error();
        std::error_code problem;
        const bool may_be_a_link_to_it =
            equivalent(file, *own.path_of(name), problem) || (problem && is_symlink(file, problem));
        if (problem)
            return about(name.part, to_string(lender), att::severity::error, att::code::io,
                         "'s lender cannot be looked at: " + problem.message(), {});
        return table && has(now, name.part, *table) && !may_be_a_link_to_it;
    }

    /// Whether the folder also has the name in another letter case. The game would load that file next.
    static bool hides_a_namesake(const att::folder& own, const att::file_name& name) {
        const std::string lower = to_string(name);
        const auto is_alike = [](auto c, char wanted) { return (c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c) == wanted; };
        return std::any_of(own.strays().begin(), own.strays().end(), [&](const path& stray) {
            const path::string_type other = stray.filename();
            return std::equal(other.begin(), other.end(), lower.begin(), lower.end(), is_alike);
        });
    }

    // Folders.

    /// Those that the game searches after the folder, less any that is gone.
    std::vector<path> bases_behind(const path& folder) const {
        std::vector<path> bases;
        for (const path& base : bases_) {
            std::error_code problem;
            const std::filesystem::file_status status = std::filesystem::status(base, problem);
            const bool is_gone = status_known(status) && !is_directory(status);
            if (!is_gone && is_same(base, folder) != true) bases.push_back(base);
        }
        return bases;
    }

    /// A file dialog may change the working directory. MinGW would put `\\server\share` on the current drive.
    static path full_path(path any) {
        const path::string_type text = path(any).make_preferred();
        const bool is_on_share = text.find_first_not_of(path::preferred_separator) == 2;
        std::error_code problem;
        path full = std::filesystem::absolute(any, problem);
        return is_on_share || problem ? std::move(any) : std::move(full);
    }

    /// Empty after a fault of the disk. With MinGW, `equivalent` fails on a path that ends in a slash: hence the dots.
    /// It also fails on some sound disks, and libc++ does not say why, so then the canonical paths decide.
    static std::optional<bool> is_same(const path& a, const path& b) {
        std::error_code problem;
        if (full_path(a) / "." == full_path(b) / "." || equivalent(a / ".", b / ".", problem)) return true;
        if (!problem) return false;
        const path first = canonical(a, problem);
        const bool is_one = !problem && first == canonical(b, problem);
        return problem == std::errc::io_error ? std::nullopt : std::optional(is_one);
    }

    // What it says.

    static att::diagnostic about(att::part part, std::string file, att::severity level, att::code code,
                                 const std::string& what, std::string help) {
        att::diagnostic d{level, code, std::move(file)};
        d.part = part;
        d.message = "the " + std::string(to_string(part)) + what;
        d.help = std::move(help);
        return d;
    }
    att::diagnostic not_accepted(att::part part) const {
        return about(part, damaged_.at(part), att::severity::error, att::code::bad_argument,
                     " is a repair, which may hold invented zeros",
                     "nothing was saved; this file was damaged, so check the part's text and apply it");
    }
    att::diagnostic not_seen(const att::file_name& name, const path& file,
                             const att::result<att::any_table>& table) const {
        std::string what = "'s file holds work that you have not seen";
        std::string other_choice = "reload the part to take the file's text";
        if (!table.best_effort()) {
            what = "'s file cannot be shown: " + table.error().message;
            other_choice = table.error().code == att::code::io ? "try again when the file can be read"
                                                               : "mend the file and reload the part";
        }
        if (name != look_.table_name(name.part) || is_same(file.parent_path(), folder_) == false)
            other_choice = "choose another name or folder";
        const char* const overwriting = now.find(name.part) != nullptr
                                            ? "overwrite the file with your part"
                                            : "overwrite, which deletes the file, because you erased the part";
        return about(name.part, to_string(name), att::severity::error, att::code::data_dropped, what,
                     "nothing was saved; " + other_choice + ", or " + overwriting);
    }
    static att::diagnostic hidden_unseen(const att::file_name& name) {
        return about(name.part, to_string(name), att::severity::error, att::code::data_dropped,
                     " would hide a base's file of this name, which you have not seen",
                     "nothing was saved; choose another name, or overwrite to hide that file from the game");
    }
    static att::diagnostic not_removed(const att::file_name& name) {
        return about(name.part, to_string(name), att::severity::warning, att::code::io,
                     " no longer needs this file, which could not be removed",
                     "this creature and others may load it; delete it yourself");
    }
    static att::diagnostic not_checked(att::diagnostic why) {
        why.severity = att::severity::warning;
        why.help = "your changes were saved, but what the game will load could not be checked";
        return why;
    }
    static att::diagnostic in_a_base(bool is_sure) {
        att::diagnostic d{att::severity::error, is_sure ? att::code::bad_argument : att::code::io};
        d.message = is_sure ? "the folder is that of a base game, which is only read"
                            : "the disk failed to tell whether the folder is that of a base game";
        d.help = is_sure ? "nothing was saved; choose another folder" : "nothing was saved; try again";
        return d;
    }

    path folder_;
    std::vector<path> bases_;
    att::appearance look_;
    att::fallback order_;
    std::vector<att::diagnostic> problems_;
    std::map<att::part, std::string> damaged_; ///< the parts that were ever loaded as repairs, and from which file
    att::skeleton saved_{now.game()};          ///< each part as it was last loaded or saved

    /// The parts whose files a save made, since any `save_as` or `reload`; each with its loan, if it had one.
    std::map<att::part, std::optional<loan>> made_;
};
