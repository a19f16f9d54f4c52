// Two random users edit creatures in two random installs, while another program damages files. A model of the game
// judges each save. The users call save_skeleton themselves, or work through the example's document.

#include "../../examples/document.hpp"
#include "creatures.hpp"
#include "game_model.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <set>

namespace {

struct tally {
    int saves = 0;
    int silent = 0;           ///< of those that changed a file
    int spared_by_sprite = 0; ///< creatures that got other points, which are made for their sprite
    std::map<att::code, int> warned{};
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
        const att::part p = *att::part_of(played_.parts()[roll.below(14)]);
        const att::folder files = *att::open_folder(body_data(at.install));
        const std::optional<att::file_name> file = files.find(at.look.table_name(p), order);
        const std::string text = any_text(p);
        if (file)
            put(at.install, to_string(*file), roll.below(2) == 0 ? "title\n" + text : text.substr(text.find(' ')));
    }

    /// Runs `save`, which saves the creature there, and judges what it says. Returns the files whose bytes it changed.
    template <class Save>
    std::set<fs::path> judge(const att::skeleton& creature, const creature_place& at, Save save) {
        const std::map<fs::path, std::string> old_bytes = bytes();
        const model::folder before(searched(at.install), played_);
        const att::result<void> saved = save();
        REQUIRE(saved.has_value());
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
            for (const att::diagnostic& d : saved.diagnostics())
                if (d.part ? d.part == p : lacks_file) codes.insert(d.code);

            const bool warns_of_shadows = codes.erase(att::code::shadows) > 0;
            CHECK(warns_of_shadows == is_shadowing(letter, wanted, before, after, sprites).value_or(warns_of_shadows));
            if (codes.erase(att::code::extra_numbers) > 0)
                CHECK(after.files().at(after.search(letter, wanted)).leaves_numbers);
            const bool is_maimed = letter <= 'l' && creature.find(p) == nullptr;
            CHECK(codes.empty() == (!is_maimed && after.seen_by(letter, wanted) == numbers_in(creature.find(p))));
        }
        const auto names_no_part = [](const att::diagnostic& d) { return !d.part; };
        CHECK(std::count_if(saved.diagnostics().begin(), saved.diagnostics().end(), names_no_part) ==
              (lacks_a_file ? 1 : 0));

        std::set<fs::path> changed;
        const std::map<fs::path, std::string> new_bytes = bytes();
        for (const auto& [path, text] : old_bytes) CHECK(new_bytes.count(path) == 1);
        for (const auto& [path, text] : new_bytes)
            if (old_bytes.count(path) == 0 || old_bytes.at(path) != text) changed.insert(path);
        count(saved.diagnostics(), !changed.empty());
        return changed;
    }

    dice roll;
    const att::game game;
    const att::fallback order;

private:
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

    /// The youngest male norn has A to L. Other creatures have some of their parts, or only a sprite.
    void fill(std::size_t install) {
        for (const char letter : std::string("abcdefghijkl"))
            put_part(install, {{}, att::genus::norn, att::sex::male, 0, played_.first_slot()}, letter);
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

    static std::set<std::pair<int, char>> breeds_in(const model::folder& tables, const model::folder& sprites) {
        std::set<std::pair<int, char>> breeds;
        for (const model::folder* const kind : {&tables, &sprites})
            for (const auto& [file, got] : kind->files()) breeds.emplace((file[1] - '0') % 4, file[3]);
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
        for (const auto& [genus, slot] : breeds_in(after, sprites)) {
            const bool is_own_breed = genus == saved.genus && slot == saved.slot;
            for (int each = 0; each < 2 * (model::last_stage + 1); ++each) {
                const model::creature other{genus, each % 2, each / 2, slot};
                const std::string had = before.search(part, other);
                if (had.empty() || had == after.search(part, other)) continue;
                if (is_own_breed && had == before.search(part, saved)) continue;
                const bool differs = before.seen_by(part, other) != after.seen_by(part, other);
                const bool is_spared = is_own_breed && model::shows_sprite_of(sprites, part, other, saved);
                counts_.spared_by_sprite += static_cast<int>(is_spared && differs);
                if (is_spared) continue;
                is_harmful = is_harmful || differs;
                may_be_harmful = may_be_harmful || before.files().at(had).stops_early;
            }
        }
        return is_harmful || !may_be_harmful ? std::optional(is_harmful) : std::nullopt;
    }

    void count(const std::vector<att::diagnostic>& said, bool has_changed_a_file) {
        ++counts_.saves;
        counts_.silent += said.empty() && has_changed_a_file ? 1 : 0;
        std::set<att::code> codes;
        for (const att::diagnostic& d : said) codes.insert(d.code);
        for (const att::code code : codes) ++counts_.warned[code];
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
    static constexpr bool can_layer = true;

    plain_editor(random_world& world, const creature_place& at) : now(world.load(at)), world_(world), at_(at) {}

    void apply_text(att::part p, const std::string& pane) {
        if (const auto typed = att::read(pane, {now.game(), p})) now.set(p, *typed).value();
    }

    void save() { save_as(at_); }

    void save_as(const creature_place& at) {
        at_ = at;
        const fs::path folder = world_.body_data(at.install);
        std::vector<fs::path> written;
        const std::set<fs::path> changed = world_.judge(now, at, [&] {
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

private:
    enum class keeping { none, first_load, copy_of_now, loaded_again, both_loaded_again, built_in_code };

    random_world& world_;
    creature_place at_;
    keeping habit_ = static_cast<keeping>(world_.roll.below(6));
    att::skeleton since_ = now;
};

/// Works through a document, whose saves must also leave alone every part that this user has not changed.
class document_editor : public document {
public:
    static constexpr bool can_layer = false;

    document_editor(random_world& world, const creature_place& at)
        : document(world.body_data(at.install), world.game, at.look, world.order), world_(world), at_(at) {
        for (const att::part p : now.parts()) seen_[p] = att::write(*now.find(p));
        for (const att::diagnostic& d : problems())
            if (d.severity == att::severity::error) repaired_.insert(d.part.value());
    }

    void apply_text(att::part p, const std::string& pane) {
        if (document::apply_text(p, pane) && repaired_.count(p) > 0) seen_.erase(p);
    }

    void save() {
        std::set<fs::path> edited;
        for (const att::part p : now.parts())
            if (take_edit(p)) edited.insert(world_.body_data(at_.install) / to_string(at_.look.table_name(p)));
        CHECK(has_something_to_save() == !edited.empty());
        for (const fs::path& path : world_.judge(now, at_, [&] { return document::save(); }))
            CHECK(edited.count(path) == 1);
        CHECK_FALSE(has_something_to_save());
    }

    void save_as(const creature_place& at) {
        at_ = at;
        seen_.clear();
        for (const att::part p : now.parts()) take_edit(p);
        world_.judge(now, at, [&] { return document::save_as(world_.body_data(at.install), at.look); });
        CHECK_FALSE(has_something_to_save());
    }

private:
    /// Whether the user has changed the part since it was loaded or saved. From here on it counts as saved.
    bool take_edit(att::part p) {
        const std::string text = att::write(*now.find(p));
        if (std::exchange(seen_[p], text) == text) return false;
        repaired_.erase(p);
        return true;
    }

    random_world& world_;
    creature_place at_;
    std::map<att::part, std::string> seen_;
    std::set<att::part> repaired_;
};

template <class Editor>
class random_user {
public:
    random_user(random_world& world, const creature_place& at) : world_(world), roll_(world.roll), editor_(world, at) {}

    void step() {
        const std::size_t choice = roll_.below(16);
        if (choice < 5) return editor_.save();
        if (choice < 7) return editor_.save_as(world_.any_place());
        if (choice < 8) return undo();
        att::skeleton& now = editor_.now;
        if (now.parts().size() == 0) return;

        history_.push_back(now);
        const att::part p = now.parts()[roll_.below(now.parts().size())];
        if (choice < 9) return now.erase(p);
        if (choice < 11) return editor_.apply_text(p, retyped(*now.find(p)));
        const att::spot at{p, roll_.below(now.find(p)->rows()), roll_.below(now.find(p)->points())};
        CHECK(now.move(at, {roll_.between(-2, 2), roll_.between(-2, 2)}).has_value());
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

    void undo() {
        if (history_.empty()) return;
        editor_.now = history_.back();
        history_.pop_back();
    }

    random_world& world_;
    dice& roll_;
    Editor editor_;
    std::vector<att::skeleton> history_;
};

} // namespace

TEST_CASE_TEMPLATE("a save warns just if the game would not see the creature, or another has lost its file", Editor,
                   plain_editor, document_editor) {
    const char* const asked = std::getenv("ATT_SAVES");
    const int saves = asked != nullptr ? std::stoi(asked) : 200;
    tally counts;
    for (unsigned seed = 1; counts.saves < saves; ++seed) {
        CAPTURE(seed);
        random_world world(seed, Editor::can_layer && seed % 3 == 0, counts);
        const creature_place first = world.any_place();
        if (world.roll.below(3) == 0) world.damage(first);
        random_user<Editor> a(world, first);
        random_user<Editor> b(world, world.roll.below(3) == 0 ? world.any_place() : first);
        for (int i = 0; i < 16; ++i) {
            if (world.roll.below(24) == 0) world.damage(first);
            (world.roll.below(2) == 0 ? a : b).step();
        }
    }

    std::string report = std::to_string(counts.saves) + " saves, " + std::to_string(counts.silent) + " silent, " +
                         std::to_string(counts.spared_by_sprite) + " creatures spared by their sprite";
    for (const auto& [code, count] : counts.warned)
        report += ", " + std::to_string(count) + " " + std::string(to_string(code));
    if (asked != nullptr) MESSAGE(report);
    CAPTURE(report);
    CHECK(counts.silent > counts.saves / 20);
    if (Editor::can_layer) CHECK(counts.spared_by_sprite > 0);
    for (const att::code code :
         {att::code::shadows, att::code::data_dropped, att::code::missing_part, att::code::stray_text})
        CHECK(counts.warned[code] > counts.saves / 50);
}
