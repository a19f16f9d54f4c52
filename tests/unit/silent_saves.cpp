// Two random users edit creatures in two random installs, while another program damages, changes, adds and deletes
// files. They also try their files in the base game, and start one creature from another. A model of the game judges
// each save. The users call save_skeleton themselves, or work through the example's document. Then a second judge, at
// the end of their day, looks for each edit that they saved.

#include "../../examples/document.hpp"
#include "creatures.hpp"
#include "game_model.hpp"

#include <algorithm>
#include <cstdlib>
#include <iterator>
#include <map>
#include <set>
#include <tuple>
#include <utility>

namespace {

struct tally {
    int saves = 0;
    std::map<std::string, int> events{}; ///< such as a warning's code, with the number of times that it came up
};

std::vector<int> numbers_in(const att::any_table* t) {
    std::vector<int> numbers;
    for (std::size_t row = 0; t != nullptr && row < t->rows(); ++row)
        for (const att::point p : (*t)[row]) numbers.insert(numbers.end(), {p.x, p.y});
    return numbers;
}

model::creature in_model(const att::file_name& n) {
    return {static_cast<int>(n.genus), static_cast<int>(n.sex), n.stage, n.slot};
}

/// Where a creature is loaded from, or saved to.
struct creature_place {
    std::size_t install;
    att::appearance look;
};

/// The edits that users have saved, and have not undone, replaced or moved away. It knows no rule of removal.
class saved_work {
public:
    void add(const fs::path& file, const std::string& text) { edits_[file] = text; }
    void give_up(const fs::path& file) { edits_.erase(file); }
    bool has(const fs::path& file, const std::string& text) const {
        return edits_.count(file) > 0 && edits_.at(file) == text;
    }

    /// Each must be in the very file that it was saved to. Returns how many there are.
    int check() const {
        for (const auto& [file, text] : edits_) {
            const bool edit_is_kept = fs::exists(file) && bytes_of(file) == text;
            const std::string path = to_utf8(file);
            CHECK_MESSAGE(edit_is_kept, path);
        }
        return static_cast<int>(edits_.size());
    }

private:
    std::map<fs::path, std::string> edits_;
};

/// Two installs, each with a Body Data and an Images. The game plays one of them, or both as one if they are layered.
class random_world {
public:
    random_world(unsigned seed, bool layers, tally& counts)
        : roll(seed * 7919), game(all_games[seed % 4]), order(static_cast<att::fallback>(seed / 4 % 4)),
          is_layered_(layers), counts_(counts) {
        for (const char* folder : {"0/Images", "1/Images", "0/Body Data", "1/Body Data"})
            fs::create_directories(disk_ / folder);
        fill(0);
        if (const std::size_t second = roll.below(3); second == 0)
            fill(1);
        else if (second == 1)
            for (const auto& entry : fs::directory_iterator(body_data(0)))
                put(body_data(1) / entry.path().filename(), bytes_of(entry));
    }

    bool is_layered() const { return is_layered_; }
    void note(const std::string& event) const { ++counts_.events[event]; }

    /// Mostly the left thigh or the tail's root, so that two users and the other program often meet in one file.
    att::part any_part() {
        const std::size_t choice = roll.below(6);
        return *att::part_of(choice < 3 ? 'c' : choice < 4 ? 'm' : played_.parts()[roll.below(played_.parts().size())]);
    }

    fs::path file_of(const creature_place& at, att::part p) const {
        return body_data(at.install) / to_string(at.look.table_name(p));
    }

    /// The file that the game loads for the part, by the model's search; or that it would load `without` one file.
    std::optional<fs::path> found_for(const creature_place& at, att::part p, const fs::path& without = {}) const {
        const char letter = att::letter_of(p);
        const auto counts = [&](const fs::path& file) {
            return file.filename().native()[0] == letter && file != without;
        };
        const std::string file =
            model::folder(searched(at.install), played_, counts).search(letter, in_model(at.look.table_name(p)));
        for (const fs::path& folder : searched(at.install))
            if (!file.empty() && fs::exists(folder / file) && folder / file != without) return folder / file;
        return std::nullopt;
    }

    /// Its bytes.
    std::optional<std::string> text_for(const creature_place& at, att::part p) const {
        const std::optional<fs::path> file = found_for(at, p);
        return file ? std::optional(bytes_of(*file)) : std::nullopt;
    }

    fs::path body_data(std::size_t install) const { return disk_ / std::to_string(install) / "Body Data"; }

    creature_place any_place() {
        att::appearance look(any_name());
        if (roll.below(4) == 0) look.set(att::region::legs, att::appearance(any_name()).breed(att::region::legs));
        if (roll.below(3) == 0 && !used_looks_.empty()) look = used_looks_[roll.below(used_looks_.size())];
        return {roll.below(3) / 2, used_looks_.emplace_back(look)};
    }

    /// Where the installs are layered, a document lives in the second, and the first is its base.
    creature_place for_document(const creature_place& at) const { return {is_layered_ ? 1 : at.install, at.look}; }

    att::skeleton load(const creature_place& at) const {
        return *att::load_skeleton(*att::open_folders(searched(at.install)), game, at.look, order).best_effort();
    }

    /// Gives one of the creature's files a title, or takes its first number.
    void damage(const creature_place& at) {
        const att::part p = any_part();
        const std::string text = any_text(p);
        if (const std::optional<fs::path> file = found_for(at, p))
            put(*file, roll.below(2) == 0 ? "title\n" + text : text.substr(text.find(' ')));
    }

    /// Changes or deletes the file that the creature would borrow for a part, or adds one that it may prefer.
    void change_lender(const creature_place& at) {
        const att::part p = any_part();
        att::file_name nearby = at.look.table_name(p);
        nearby.stage = roll.between(0, nearby.stage);
        const std::optional<fs::path> lender = found_for(at, p, file_of(at, p));
        const std::size_t choice = roll.below(3);
        if (!lender || choice == 0)
            put_part(roll.below(2), nearby, att::letter_of(p));
        else if (choice == 1)
            put(*lender, any_text(p));
        else
            remove(*lender);
    }

    /// Copies or moves the creature's own files into the base, to see them in the game.
    void install(const creature_place& at, bool moves) {
        for (const att::part p : att::parts_of(att::game::cv)) {
            const fs::path file = file_of(at, p);
            if (!is_layered_ || at.install == 0 || !fs::exists(file)) continue;
            put(installed_.emplace_back(body_data(0) / file.filename()), bytes_of(file));
            if (moves) remove(file);
            note(moves ? "moved into the base" : "copied into the base");
        }
    }

    void uninstall() {
        if (!installed_.empty()) note("uninstalled");
        for (const fs::path& file : std::exchange(installed_, {})) remove(file);
    }

    /// Each part has one of three tables, so that many files have the same points.
    std::string any_text(att::part p) {
        dice variant(static_cast<unsigned>(att::letter_of(p) + 100 * roll.between(0, 2)));
        return att::write(random_table(att::schema_of(game, p), variant));
    }

    /// Runs `save`, which saves the creature there, and judges what it says. It must fail just for the `refused` parts,
    /// and then change no file. Returns the files that it changed or removed.
    template <class Save>
    std::set<fs::path> judge(const att::skeleton& creature, const creature_place& at,
                             const std::set<std::optional<att::part>>& refused, Save save) {
        const std::map<fs::path, std::string> old_bytes = bytes();
        const model::folder before(searched(at.install), played_);
        const att::result<void> saved = save();
        const std::map<fs::path, std::string> new_bytes = bytes();
        std::vector<std::pair<fs::path, std::string>> differences;
        std::set_symmetric_difference(old_bytes.begin(), old_bytes.end(), new_bytes.begin(), new_bytes.end(),
                                      std::back_inserter(differences));
        std::set<fs::path> changed;
        for (const auto& [path, text] : differences) changed.insert(path);

        ++counts_.saves;
        std::set<std::optional<att::part>> failed;
        std::set<att::code> warned;
        for (const att::diagnostic& d : saved.diagnostics()) {
            if (d.severity == att::severity::error) failed.insert(d.part);
            if (d.severity == att::severity::warning && warned.insert(d.code).second)
                note(std::string(to_string(d.code)));
        }
        REQUIRE(failed == refused);
        if (!saved) CHECK(changed.empty());
        if (saved) judge_warnings(saved.diagnostics(), creature, at, before);
        if (saved && warned.empty() && !changed.empty()) note("silent");
        return changed;
    }

    dice roll;
    const att::game game;
    const att::fallback order;
    saved_work work;

private:
    void judge_warnings(const std::vector<att::diagnostic>& said, const att::skeleton& creature,
                        const creature_place& at, const model::folder& before) const {
        const model::folder after(searched(at.install), played_);
        const model::folder sprites = sprites_of(at.install);

        bool lacks_a_file = false;
        for (const char letter : played_.parts()) {
            CAPTURE(letter);
            const att::part p = *att::part_of(letter);
            const model::creature wanted = in_model(at.look.table_name(p));
            const bool lacks_file = creature.find(p) != nullptr && after.search(letter, wanted).empty();
            lacks_a_file = lacks_a_file || lacks_file;
            std::set<att::code> codes;
            for (const att::diagnostic& d : said)
                if (d.part ? d.part == p : lacks_file) codes.insert(d.code);

            const bool warns_of_shadows = codes.erase(att::code::shadows) > 0;
            CHECK(warns_of_shadows == is_shadowing(letter, wanted, before, after, sprites).value_or(warns_of_shadows));
            if (codes.erase(att::code::extra_numbers) > 0)
                CHECK(after.files().at(after.search(letter, wanted)).leaves_numbers);
            const bool is_maimed = letter <= 'l' && creature.find(p) == nullptr;
            CHECK(codes.empty() == (!is_maimed && after.seen_by(letter, wanted) == numbers_in(creature.find(p))));
        }
        const auto names_no_part = [](const att::diagnostic& d) { return !d.part; };
        CHECK(std::count_if(said.begin(), said.end(), names_no_part) == (lacks_a_file ? 1 : 0));
    }

    std::vector<fs::path> searched(std::size_t install) const {
        return is_layered_ ? std::vector{body_data(1), body_data(0)} : std::vector{body_data(install)};
    }

    att::file_name any_name() {
        return {att::part::head, static_cast<att::genus>(roll.below(3) / 2), static_cast<att::sex>(roll.below(2)),
                roll.between(0, model::last_stage), static_cast<char>(played_.first_slot() + roll.between(0, 3))};
    }

    void put(const fs::path& file, const std::string& text) {
        std::ofstream(file, std::ios::binary) << text;
        work.give_up(file);
    }

    void remove(const fs::path& file) {
        fs::remove(file);
        work.give_up(file);
    }

    void put_part(std::size_t install, att::file_name file, char letter) {
        file.part = *att::part_of(letter);
        put(body_data(install) / to_string(file), any_text(file.part));
    }

    /// The first norn has A to L as a baby and as an adult. Other creatures have some of their parts, or only sprites.
    void fill(std::size_t install) {
        for (const char letter : std::string("abcdefghijkl"))
            for (const int stage : {0, 4})
                put_part(install, {{}, att::genus::norn, att::sex::male, stage, played_.first_slot()}, letter);
        for (int count = roll.between(0, 3); count > 0; --count) {
            const att::file_name creature = any_name();
            const std::size_t gaps = roll.below(3);
            for (const char letter : played_.parts().substr(0, 12 + roll.below(6)))
                if (roll.below(4) >= gaps) put_part(install, creature, letter);
        }
        for (int count = roll.between(0, 4); count > 0; --count) {
            const att::file_name creature = used_looks_.emplace_back(any_name()).table_name(att::part::head);
            for (const char letter : played_.parts().substr(0, 1 + roll.below(8)))
                disk_.put(std::to_string(install) + "/Images/" + letter + stem(creature).substr(1) +
                              played_.sprite_extension(),
                          "");
        }
    }

    std::map<fs::path, std::string> bytes() const {
        std::map<fs::path, std::string> all;
        for (const std::size_t install : {0U, 1U})
            for (const auto& entry : fs::directory_iterator(body_data(install))) all[entry.path()] = bytes_of(entry);
        return all;
    }

    model::folder sprites_of(std::size_t install) const {
        std::vector<fs::path> images;
        for (const fs::path& folder : searched(install)) images.push_back(folder.parent_path() / "Images");
        return {images, played_};
    }

    static std::set<std::pair<int, char>> breeds_in(const std::vector<const model::folder*>& folders) {
        std::set<std::pair<int, char>> breeds;
        for (const model::folder* const folder : folders)
            for (const auto& [file, got] : folder->files()) breeds.emplace((file[1] - '0') % 4, file[3]);
        return breeds;
    }

    /// Whether a save must warn of its new file: a creature that counts has lost its file for the part, and sees other
    /// points. Empty where either answer will do: two files that the game cannot read may have other points, and look
    /// alike to it.
    std::optional<bool> is_shadowing(char part, const model::creature& saved, const model::folder& before,
                                     const model::folder& after, const model::folder& sprites) const {
        if (after.files().count(saved.file(part)) <= before.files().count(saved.file(part))) return false;
        bool is_harmful = false;
        bool may_be_harmful = false;
        for (const auto& [genus, slot] : breeds_in({&before, &after, &sprites})) {
            const bool is_own_breed = genus == saved.genus && slot == saved.slot;
            for (int each = 0; each < 2 * (model::last_stage + 1); ++each) {
                const model::creature other{genus, each % 2, each / 2, slot};
                const std::string had = before.search(part, other);
                if (had.empty() || had == after.search(part, other)) continue;
                if (is_own_breed && had == before.search(part, saved)) continue;
                const bool differs = before.seen_by(part, other) != after.seen_by(part, other);
                const bool is_spared = is_own_breed && model::shows_sprite_of(sprites, part, other, saved);
                if (is_spared && differs) note("spared by its sprite");
                if (is_spared) continue;
                is_harmful = is_harmful || differs;
                may_be_harmful = may_be_harmful || before.files().at(had).stops_early;
            }
        }
        return is_harmful || !may_be_harmful ? std::optional(is_harmful) : std::nullopt;
    }

    bool is_layered_;
    tally& counts_;
    const model::game played_{std::string(to_string(game)), std::string(to_string(order))};
    const scratch disk_;
    std::vector<att::appearance> used_looks_;
    std::vector<fs::path> installed_;
};

/// Calls save_skeleton, and keeps `since` in one of the ways that people do, right or wrong.
class plain_editor {
public:
    static constexpr const char* events[] = {"spared by its sprite"};

    plain_editor(random_world& world, const creature_place& at) : now(world.load(at)), world_(world), at_(at) {}

    void apply_text(att::part p, const std::string& pane) {
        if (const auto typed = att::read(pane, {now.game(), p})) now.set(p, *typed).value();
    }

    void reload(att::part p) {
        if (const att::skeleton loaded = world_.load(at_); loaded.find(p) != nullptr)
            now.set(p, *loaded.find(p)).value();
    }

    const creature_place& place() const { return at_; }

    void save(bool overwrites) { save_as(at_, overwrites); }

    void save_as(const creature_place& at, bool /*overwrites*/) {
        at_ = at;
        const fs::path folder = world_.body_data(at.install);
        std::vector<fs::path> written;
        const std::set<fs::path> changed = world_.judge(now, at, {}, [&] {
            const auto saved = habit_ == keeping::none ? att::save_skeleton(folder, now, at.look)
                                                       : att::save_skeleton(folder, now, at.look, since_);
            written = *saved;
            return saved.diagnostics();
        });
        for (const fs::path& path : changed) CHECK(std::count(written.begin(), written.end(), path) == 1);

        if (habit_ == keeping::copy_of_now) since_ = now;
        if (habit_ == keeping::loaded_again || habit_ == keeping::both_loaded_again) since_ = world_.load(at);
        if (habit_ == keeping::both_loaded_again) now = since_;
        if (habit_ != keeping::built_in_code) return;
        since_ = att::skeleton(now.game());
        for (const att::part p : now.parts()) since_.set(p, *now.find(p)).value();
    }

    att::skeleton now;
    std::set<att::part> repairs; ///< it knows of none

private:
    enum class keeping { none, first_load, copy_of_now, loaded_again, both_loaded_again, built_in_code };

    random_world& world_;
    creature_place at_;
    keeping habit_ = static_cast<keeping>(world_.roll.below(6));
    att::skeleton since_ = now;
};

/// Works through a document, and keeps its own record of what its user has seen, to know what each save may do.
class document_editor : public document {
public:
    static constexpr const char* events[] = {"conflict refused",
                                             "conflict overwritten",
                                             "repair refused",
                                             "repair saved",
                                             "file removed",
                                             "erased part removed",
                                             "file kept after an undo",
                                             "saved over a base",
                                             "saved as",
                                             "save as refused",
                                             "conflict reloaded",
                                             "copied into the base",
                                             "moved into the base",
                                             "uninstalled",
                                             "started from another",
                                             "edit kept for the day"};

    document_editor(random_world& world, const creature_place& at)
        : document(world.body_data(world.for_document(at).install), world.game, at.look, world.order,
                   std::vector(world.is_layered() ? 1 : 0, world.body_data(0))),
          world_(world), at_(world.for_document(at)) {
        for (const att::part p : now.parts()) see(p);
        first_seen_ = seen_;
    }

    const creature_place& place() const { return at_; }

    void apply_text(att::part p, const std::string& pane) {
        if (document::apply_text(p, pane)) repairs.erase(p);
    }

    void reload(att::part p) {
        if (is_conflict(at_, p)) world_.note("conflict reloaded");
        att::skeleton others = now;
        for (const att::diagnostic& d : document::reload(p)) CHECK(d.part == p);
        see(p);
        made_here_.erase(p);
        others.erase(p);
        CHECK(att::changed_parts(others, now).empty());
    }

    void save(bool overwrites) {
        const std::set<att::part> edited = edited_parts();
        CHECK(has_something_to_save() == !edited.empty());

        std::set<att::part> needless;
        loans made = made_here_;
        for (const att::part p : edited) {
            const fs::path file = world_.file_of(at_, p);
            if (!text_of(p) || (fs::exists(file) && is_back_at_its_loan(p))) needless.insert(p);
            if (!fs::exists(file)) made.try_emplace(p, lenders_[p], seen_[p]);
        }
        if (!judge(edited, at_, overwrites, [&] { return overwrites ? overwrite() : document::save(); })) return;

        for (const att::part p : edited) {
            record_work(p);
            const bool is_removed = needless.count(p) > 0;
            CHECK(fs::exists(world_.file_of(at_, p)) == !is_removed);
            lenders_[p] = is_removed && text_of(p) ? made.at(p).first : fs::path();
            if (is_removed) made.erase(p);
            if (is_removed) world_.note(text_of(p) ? "file removed" : "erased part removed");
            if (!is_removed && made_here_.count(p) > 0 && text_of(p) == first_seen_[p])
                world_.note("file kept after an undo");
        }
        made_here_ = made;
    }

    void save_as(const creature_place& at, bool overwrites) {
        const fs::path folder = world_.body_data(at.install);
        const auto saving = [&] {
            return overwrites ? overwrite_as(folder, at.look) : document::save_as(folder, at.look);
        };
        if (world_.is_layered() && at.install == 0) {
            world_.judge(now, at, {std::nullopt}, saving);
            return;
        }
        const auto parts = now.parts();
        const bool is_saved = judge({parts.begin(), parts.end()}, at, overwrites, saving);
        world_.note(is_saved ? "saved as" : "save as refused");
        if (!is_saved) return;

        at_ = at;
        made_here_.clear();
        lenders_.clear();
        for (const att::part p : att::parts_of(att::game::cv)) shown_[p] = seen_[p] = text_of(p);
        unedited_.clear(); // under its new name, every part is the user's work
        for (const att::part p : parts) {
            CHECK(fs::exists(world_.file_of(at, p)));
            record_work(p);
        }
    }

    std::set<att::part> repairs; ///< those of `now` that the user has not accepted

private:
    using texts = std::map<att::part, std::optional<std::string>>;
    using loans = std::map<att::part, std::pair<fs::path, std::optional<std::string>>>; ///< a lender and its text

    std::optional<std::string> text_of(att::part p) const {
        return now.find(p) != nullptr ? std::optional(att::write(*now.find(p))) : std::nullopt;
    }

    bool is_unaccepted(att::part p) const { return now.find(p) != nullptr && repairs.count(p) > 0; }

    std::set<att::part> edited_parts() {
        std::set<att::part> edited;
        for (const att::part p : att::parts_of(att::game::cv)) {
            CHECK(is_repair(p) == is_unaccepted(p));
            if (text_of(p) ? text_of(p) != (is_unaccepted(p) ? shown_ : seen_)[p] : made_here_.count(p) > 0)
                edited.insert(p);
        }
        return edited;
    }

    /// After a load of the part. The window must show the game's file, or else call the part a repair.
    void see(att::part p) {
        seen_[p] = world_.text_for(at_, p);
        shown_[p] = text_of(p);
        CHECK(is_repair(p) == (shown_[p] != seen_[p]));
        repairs.erase(p);
        if (shown_[p] != seen_[p]) repairs.insert(p);
        if (seen_[p] && !world_.work.has(world_.file_of(at_, p), *seen_[p])) unedited_.emplace(p, *seen_[p]);
        const fs::path found = world_.found_for(at_, p).value_or("").filename();
        lenders_[p] = found != world_.file_of(at_, p).filename() && !is_unaccepted(p) ? found : fs::path();
    }

    /// After a save of the part. To go back to a text that was only loaded is an undo; any other text is an edit.
    void record_work(att::part p) {
        if (text_of(p) && unedited_.count({p, *text_of(p)}) == 0)
            world_.work.add(world_.file_of(at_, p), *text_of(p));
        else
            world_.work.give_up(world_.file_of(at_, p));
    }

    /// Whether the window, and the game without the file that was made here, both have what the part once borrowed.
    bool is_back_at_its_loan(att::part p) const {
        if (made_here_.count(p) == 0) return false;
        const auto& [lender, text] = made_here_.at(p);
        const std::optional<fs::path> found = world_.found_for(at_, p, world_.file_of(at_, p));
        return text_of(p) == text && found && found->filename() == lender && bytes_of(*found) == text;
    }

    /// Whether a save of the part there would replace a text that the user has not seen, or hide one by a new name.
    bool is_conflict(const creature_place& at, att::part p) {
        fs::path file = world_.file_of(at, p);
        if (world_.is_layered() && !fs::exists(file) && at.look.table_name(p) != at_.look.table_name(p))
            file = world_.body_data(0) / file.filename();
        return fs::exists(file) && bytes_of(file) != seen_[p] && bytes_of(file) != text_of(p);
    }

    /// Runs a save that is about those parts. It must touch no other file, and none that holds an unseen text unless it
    /// overwrites. If it succeeds, the game must find the window's text for each of them.
    template <class Save>
    bool judge(const std::set<att::part>& parts, const creature_place& at, bool overwrites, Save save) {
        std::set<fs::path> files;
        std::set<std::optional<att::part>> refused;
        bool has_conflict = false;
        for (const att::part p : parts) {
            files.insert(world_.file_of(at, p));
            has_conflict = has_conflict || is_conflict(at, p);
            if (!is_unaccepted(p) && (overwrites || !is_conflict(at, p))) continue;
            world_.note(is_unaccepted(p) ? "repair refused" : "conflict refused");
            refused.insert(p);
        }
        for (const fs::path& file : world_.judge(now, at, refused, save)) CHECK(files.count(file) == 1);
        if (!refused.empty()) return false;

        if (has_conflict) world_.note("conflict overwritten");
        if (world_.is_layered() && !parts.empty()) world_.note("saved over a base");
        for (const att::part p : parts) {
            CAPTURE(to_string(p));
            if (text_of(p)) CHECK(world_.text_for(at, p) == text_of(p));
            if (text_of(p)) CHECK(to_string(*now.source(p)) == world_.found_for(at, p).value_or("").filename());
            if (shown_[p] != seen_[p]) world_.note("repair saved");
            shown_[p] = seen_[p] = text_of(p);
        }
        CHECK_FALSE(has_something_to_save());
        return true;
    }

    random_world& world_;
    creature_place at_;
    texts seen_;                                           ///< the bytes that were last loaded or saved
    texts shown_;                                          ///< the same, but of a damaged file its repair
    texts first_seen_;                                     ///< at the opening
    std::set<std::pair<att::part, std::string>> unedited_; ///< each text that was loaded, and was nobody's saved work
    loans made_here_;
    std::map<att::part, fs::path> lenders_; ///< the name that `seen_` came from, if that is another, and sound
};

template <class Editor>
class random_user {
public:
    random_user(random_world& world, const creature_place& at) : world_(world), roll_(world.roll), editor_(world, at) {}

    void step() {
        const std::size_t choice = roll_.below(34);
        if (choice >= 32) return try_out(world_.any_part());
        if (choice < 11) return editor_.save(choice >= 8);
        if (choice < 13) return editor_.save_as(world_.any_place(), choice == 12);
        if (choice < 18) return undo_or_redo();

        const att::part p = world_.any_part();
        const att::any_table* const table = editor_.now.find(p);
        if (choice < 20)
            editor_.reload(p);
        else if (table == nullptr)
            editor_.apply_text(p, world_.any_text(p));
        else if (choice < (p == att::part::tail_root ? 26 : 21))
            editor_.now.erase(p);
        else if (choice < 25)
            editor_.apply_text(p, retyped(*table));
        else
            drag(p);
        history_.emplace_back(editor_.now, editor_.repairs);
    }

private:
    std::string retyped(const att::any_table& t) {
        const std::string heads[] = {"", "", "", "\n", "title\n", "\xEF\xBB\xBF"};
        const std::string tails[] = {"", "", "notes", "1 2 3 4"};
        if (roll_.below(4) == 0) return att::write(t);
        std::string pane = heads[roll_.below(std::size(heads))];
        pane += att::write(roll_.below(2) == 0 ? t : random_table(t.schema(), roll_), {});
        return pane + tails[roll_.below(std::size(tails))];
    }

    void drag(att::part p) {
        att::skeleton& now = editor_.now;
        const att::spot at{p, roll_.below(now.find(p)->rows()), roll_.below(now.find(p)->points())};
        const bool takes_twin = roll_.below(2) == 0 && now.find(att::opposite(p)) != nullptr;
        const att::point by{roll_.between(-2, 2), roll_.between(-2, 2)};
        CHECK(now.move(at, by, takes_twin ? att::sides::both : att::sides::one).has_value());
    }

    /// Saves an edit and puts copies of it elsewhere. Then perhaps drags that part, saves, undoes the drag and saves.
    void try_out(att::part p) {
        if (editor_.now.find(p) == nullptr) return;
        drag(p);
        editor_.save(false);
        history_.emplace_back(editor_.now, editor_.repairs);
        if (world_.is_layered() && roll_.below(4) > 0)
            world_.install(editor_.place(), roll_.below(2) == 0);
        else
            start_a_younger_creature();
        if (roll_.below(4) == 0) return;

        drag(p);
        editor_.save(false);
        std::tie(editor_.now, editor_.repairs) = history_.back();
        editor_.save(false);
    }

    /// In a second window, so that the first stays on its creature.
    void start_a_younger_creature() {
        const creature_place& at = editor_.place();
        att::file_name younger = at.look.table_name(att::part::head);
        younger.stage = roll_.between(0, std::max(younger.stage - 1, 0));
        Editor(world_, at).save_as({at.install, att::appearance(younger)}, true);
        world_.note("started from another");
    }

    void undo_or_redo() { std::tie(editor_.now, editor_.repairs) = history_[roll_.below(history_.size())]; }

    random_world& world_;
    dice& roll_;
    Editor editor_;
    std::vector<std::pair<att::skeleton, std::set<att::part>>> history_{{editor_.now, editor_.repairs}};
};

} // namespace

TEST_CASE_TEMPLATE("a save warns just if the game would not see the creature, or another has lost its file", Editor,
                   plain_editor, document_editor) {
    const char* const asked = std::getenv("ATT_SAVES");
    const int saves = asked != nullptr ? std::stoi(asked) : 200;
    tally counts;
    for (unsigned seed = 1; counts.saves < saves; ++seed) {
        CAPTURE(seed);
        random_world world(seed, seed % 3 == 0, counts);
        const creature_place first = world.any_place();
        if (world.roll.below(3) == 0) world.damage(first);
        random_user<Editor> a(world, first);
        random_user<Editor> b(world, world.roll.below(3) == 0 ? world.any_place() : first);
        for (int i = 0; i < 40; ++i) {
            if (world.roll.below(24) == 0) world.damage(first);
            if (world.roll.below(8) == 0) world.change_lender(world.for_document(first));
            if (world.roll.below(12) == 0) world.uninstall();
            (world.roll.below(2) == 0 ? a : b).step();
        }
        counts.events["edit kept for the day"] += world.work.check();
    }

    std::string report = std::to_string(counts.saves) + " saves";
    for (const auto& [event, count] : counts.events) report += ", " + std::to_string(count) + " " + event;
    if (asked != nullptr) MESSAGE(report);
    CAPTURE(report);
    for (const char* const outcome : {"silent", "shadows", "data_dropped", "missing_part", "stray_text"})
        CHECK(counts.events[outcome] > counts.saves / 50);
    for (const char* const event : Editor::events) CHECK(counts.events[event] > 0);
}
