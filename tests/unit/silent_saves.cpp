// Two random users edit creatures in two random installs, while another program damages files. A model of the game
// judges each save. The users call save_skeleton themselves, or work through the example's document.

#include "../../examples/document.hpp"
#include "creatures.hpp"
#include "game_model.hpp"

#include <algorithm>
#include <cstdlib>
#include <iterator>
#include <map>
#include <set>
#include <tuple>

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

/// Two installs, each with a Body Data and an Images. The game plays one of them, or both as one if they are layered.
class random_world {
public:
    random_world(unsigned seed, bool layers, tally& counts)
        : roll(seed * 7919), game(all_games[seed % 4]), order(static_cast<att::fallback>(seed / 4 % 4)),
          is_layered_(layers), counts_(counts) {
        for (const char* folder : {"0/Images", "1/Images", "1/Body Data"}) fs::create_directories(disk_ / folder);
        fill(0);
        if (const std::size_t second = roll.below(3); second == 0)
            fill(1);
        else if (second == 1)
            for (const auto& entry : fs::directory_iterator(body_data(0)))
                put(1, to_utf8(entry.path().filename()), bytes_of(entry));
    }

    bool is_layered() const { return is_layered_; }
    void note(const std::string& event) const { ++counts_.events[event]; }

    /// An index below `parts`. Half of the time it is that of the left thigh, so that two users often meet in one file.
    std::size_t any_of(std::size_t parts) { return roll.below(2) == 0 ? 2 % parts : roll.below(parts); }

    fs::path file_of(const creature_place& at, att::part p) const {
        return body_data(at.install) / to_string(at.look.table_name(p));
    }

    /// The bytes of the file that the game loads for each part, by the model's search.
    std::map<att::part, std::string> texts_of(const creature_place& at) const {
        const model::folder files(searched(at.install), played_);
        std::map<att::part, std::string> texts;
        for (const char letter : played_.parts()) {
            const att::part p = *att::part_of(letter);
            const std::string file = files.search(letter, in_model(at.look.table_name(p)));
            for (const fs::path& folder : searched(at.install))
                if (!file.empty() && fs::exists(folder / file)) texts.try_emplace(p, bytes_of(folder / file));
        }
        return texts;
    }

    fs::path body_data(std::size_t install) const { return disk_ / std::to_string(install) / "Body Data"; }

    creature_place any_place() {
        att::appearance look(any_name());
        if (roll.below(4) == 0) look.set(att::region::legs, att::appearance(any_name()).breed(att::region::legs));
        if (roll.below(3) == 0 && !used_looks_.empty()) look = used_looks_[roll.below(used_looks_.size())];
        return {roll.below(3) / 2, used_looks_.emplace_back(look)};
    }

    att::skeleton load(const creature_place& at) const {
        return *att::load_skeleton(*att::open_folders(searched(at.install)), game, at.look, order).best_effort();
    }

    /// Gives one of the creature's files a title, or takes its first number.
    void damage(const creature_place& at) {
        const att::part p = *att::part_of(played_.parts()[any_of(14)]);
        const att::folder files = *att::open_folder(body_data(at.install));
        const std::optional<att::file_name> file = files.find(at.look.table_name(p), order);
        const std::string text = any_text(p);
        if (file)
            put(at.install, to_string(*file), roll.below(2) == 0 ? "title\n" + text : text.substr(text.find(' ')));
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

    /// Each part has one of three tables, so that many files have the same points.
    std::string any_text(att::part p) {
        dice variant(static_cast<unsigned>(att::letter_of(p) + 100 * roll.between(0, 2)));
        return att::write(random_table(att::schema_of(game, p), variant));
    }

    void put(std::size_t install, const std::string& file, const std::string& text) const {
        disk_.put(std::to_string(install) + "/Body Data/" + file, text);
    }

    void put_part(std::size_t install, att::file_name file, char letter) {
        file.part = *att::part_of(letter);
        put(install, to_string(file), any_text(file.part));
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
};

/// Calls save_skeleton, and keeps `since` in one of the ways that people do, right or wrong.
class plain_editor {
public:
    static constexpr const char* events[] = {"spared by its sprite"};

    plain_editor(random_world& world, const creature_place& at) : now(world.load(at)), world_(world), at_(at) {}

    void apply_text(att::part p, const std::string& pane) {
        if (const auto typed = att::read(pane, {now.game(), p})) now.set(p, *typed).value();
    }

    void save() { save_as(at_); }
    void overwrite() { save(); }

    void save_as(const creature_place& at) {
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

/// Works through a document, and keeps its own record of what its user has seen, to know what each save may do. Where
/// the installs are layered, it lives in the second, and the first is its base.
class document_editor : public document {
public:
    static constexpr const char* events[] = {"conflict refused", "conflict overwritten", "repair refused",
                                             "repair saved",     "file removed",         "saved over a base"};

    document_editor(random_world& world, const creature_place& at)
        : document(world.body_data(world.is_layered() ? 1 : at.install), world.game, at.look, world.order,
                   std::vector(world.is_layered() ? 1 : 0, world.body_data(0))),
          world_(world), at_{world.is_layered() ? 1 : at.install, at.look}, file_texts_(world.texts_of(at_)) {
        for (const att::part p : now.parts()) {
            shown_[p] = text_of(p);
            if (shown_[p] != file_texts_.at(p)) repairs.insert(p);
            if (!fs::exists(world.file_of(at_, p))) borrowed_texts_[p] = file_texts_.at(p);
        }
    }

    void apply_text(att::part p, const std::string& pane) {
        if (document::apply_text(p, pane)) repairs.erase(p);
    }

    void save() { save_edits(false); }
    void overwrite() { save_edits(true); }

    void save_as(const creature_place& at) {
        std::set<std::optional<att::part>> refused;
        for (const att::part p : now.parts())
            if (repairs.count(p) > 0) refused.insert(p);
        if (world_.is_layered() && at.install == 0) refused.insert(std::nullopt);
        world_.judge(now, at, refused, [&] { return document::save_as(world_.body_data(at.install), at.look); });
        if (!refused.empty()) return;

        at_ = at;
        shown_ = borrowed_texts_ = file_texts_ = {};
        made_here_.clear();
        for (const att::part p : now.parts()) check_saved(p, false);
        CHECK_FALSE(has_something_to_save());
    }

    std::set<att::part> repairs; ///< those of `now` that the user has not accepted

private:
    std::string text_of(att::part p) const { return att::write(*now.find(p)); }

    bool is_edited(att::part p) { return text_of(p) != (repairs.count(p) > 0 ? shown_ : file_texts_)[p]; }

    /// Whether a save of the part would replace a text that the user has not seen.
    bool is_conflict(att::part p) {
        const fs::path file = world_.file_of(at_, p);
        return fs::exists(file) && bytes_of(file) != file_texts_[p] && bytes_of(file) != text_of(p);
    }

    bool must_refuse(att::part p, bool overwrites) {
        if (repairs.count(p) == 0 && (overwrites || !is_conflict(p))) return false;
        world_.note(repairs.count(p) > 0 ? "repair refused" : "conflict refused");
        return true;
    }

    void save_edits(bool overwrites) {
        std::map<fs::path, att::part> edited;
        std::set<att::part> conflicts;
        std::set<att::part> without_file;
        std::set<std::optional<att::part>> refused;
        for (const att::part p : now.parts()) {
            CHECK(is_repair(p) == (repairs.count(p) > 0));
            if (!is_edited(p)) continue;
            edited.emplace(world_.file_of(at_, p), p);
            if (!fs::exists(world_.file_of(at_, p))) without_file.insert(p);
            if (is_conflict(p)) conflicts.insert(p);
            if (must_refuse(p, overwrites)) refused.insert(p);
        }
        CHECK(has_something_to_save() == !edited.empty());
        const auto saving = [&] { return overwrites ? document::overwrite() : document::save(); };
        for (const fs::path& file : world_.judge(now, at_, refused, saving)) CHECK(edited.count(file) == 1);
        if (!refused.empty()) return;

        for (const auto& [file, p] : edited) {
            if (conflicts.count(p) > 0) world_.note("conflict overwritten");
            check_saved(p, conflicts.count(p) == 0 && made_here_.count(p) > 0 && text_of(p) == borrowed_texts_[p]);
            if (without_file.count(p) > 0 && fs::exists(file)) made_here_.insert(p);
        }
        CHECK_FALSE(has_something_to_save());
    }

    void check_saved(att::part p, bool must_be_removed) {
        const fs::path file = world_.file_of(at_, p);
        CHECK(fs::exists(file) == !must_be_removed);
        if (must_be_removed) {
            world_.note("file removed");
            made_here_.erase(p);
        } else {
            CHECK(bytes_of(file) == text_of(p));
            CHECK(now.source(p) == at_.look.table_name(p));
        }
        if (shown_[p] != file_texts_[p]) world_.note("repair saved");
        if (world_.is_layered()) world_.note("saved over a base");
        shown_[p] = file_texts_[p] = text_of(p);
    }

    random_world& world_;
    creature_place at_;
    std::map<att::part, std::string> file_texts_;     ///< the bytes that were last loaded or saved
    std::map<att::part, std::string> shown_;          ///< the same, but of a damaged file its repair
    std::map<att::part, std::string> borrowed_texts_; ///< of the parts that had no file of their own at first
    std::set<att::part> made_here_;
};

template <class Editor>
class random_user {
public:
    random_user(random_world& world, const creature_place& at) : world_(world), roll_(world.roll), editor_(world, at) {}

    void step() {
        const std::size_t choice = roll_.below(24);
        if (choice < 7) return editor_.save();
        if (choice < 9) return editor_.overwrite();
        if (choice < 10) return editor_.save_as(world_.any_place());
        if (choice < 13) return undo_or_redo();
        att::skeleton& now = editor_.now;
        if (now.parts().size() == 0) return;

        const att::part p = now.parts()[world_.any_of(now.parts().size())];
        if (choice < 14)
            now.erase(p);
        else if (choice < 17)
            editor_.apply_text(p, retyped(*now.find(p)));
        else
            drag(p);
        history_.emplace_back(now, editor_.repairs);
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
        for (int i = 0; i < 20; ++i) {
            if (world.roll.below(24) == 0) world.damage(first);
            (world.roll.below(2) == 0 ? a : b).step();
        }
    }

    std::string report = std::to_string(counts.saves) + " saves";
    for (const auto& [event, count] : counts.events) report += ", " + std::to_string(count) + " " + event;
    if (asked != nullptr) MESSAGE(report);
    CAPTURE(report);
    for (const char* const outcome : {"silent", "shadows", "data_dropped", "missing_part", "stray_text"})
        CHECK(counts.events[outcome] > counts.saves / 50);
    for (const char* const event : Editor::events) CHECK(counts.events[event] > 0);
}
