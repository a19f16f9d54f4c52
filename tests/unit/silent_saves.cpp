// A random editor works in random folders, and a model of the game judges each of its saves.

#include "creatures.hpp"
#include "game_model.hpp"

#include <algorithm>
#include <cstdlib>
#include <set>

namespace {

struct tally {
    int saves = 0;
    int silent = 0; ///< of those that wrote a file
    int shadowing = 0;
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

class random_editor {
public:
    random_editor(unsigned seed, tally& counts)
        : roll_(seed * 7919), game_(all_games[seed % 4]), order_(static_cast<att::fallback>(seed / 4 % 4)),
          counts_(counts) {}

    void step() {
        switch (roll_.below(8)) {
        case 0: return retype();
        case 1: return undo();
        case 2: return save(any_look());
        case 3:
        case 4: return save(look_);
        default: return drag();
        }
    }

private:
    att::file_name any_name() {
        return {att::part::head, static_cast<att::genus>(roll_.below(3) / 2), static_cast<att::sex>(roll_.below(2)),
                roll_.between(0, played_.last_stage()), static_cast<char>(played_.first_slot() + roll_.between(0, 3))};
    }

    att::appearance any_look() {
        att::appearance look(any_name());
        if (roll_.below(4) == 0) look.set(att::region::legs, att::appearance(any_name()).breed(att::region::legs));
        return roll_.below(4) == 0 && !used_looks_.empty() ? used_looks_[roll_.below(used_looks_.size())] : look;
    }

    /// Each part has one of three tables, so that many files have the same points.
    void put_part(att::file_name file, char letter) {
        file.part = *att::part_of(letter);
        dice variant(static_cast<unsigned>(letter + 100 * roll_.between(0, 2)));
        disk_.put(to_string(file), att::write(random_table(att::schema_of(game_, file.part), variant)));
    }

    /// The youngest male of each genus has A to L, so that every creature loads. Others have some of their parts.
    att::appearance fill_folder() {
        for (const att::genus genus : {att::genus::norn, att::genus::grendel})
            for (const char letter : std::string("abcdefghijkl"))
                put_part({{}, genus, att::sex::male, 0, played_.first_slot()}, letter);
        for (int count = roll_.between(0, 3); count > 0; --count) {
            const att::file_name creature = any_name();
            const std::size_t gaps = roll_.below(3);
            for (const char letter : played_.parts().substr(0, 12 + roll_.below(6)))
                if (roll_.below(4) >= gaps) put_part(creature, letter);
        }
        return any_look();
    }

    att::skeleton load() const { return *att::load_skeleton(*att::open_folder(disk_.root()), game_, look_, order_); }
    att::part any_part() { return now_.parts()[roll_.below(now_.parts().size())]; }

    void drag() {
        history_.push_back(now_);
        const att::part p = any_part();
        const att::spot at{p, roll_.below(now_.find(p)->rows()), roll_.below(now_.find(p)->points())};
        CHECK(now_.move(at, {roll_.between(-2, 2), roll_.between(-2, 2)}).has_value());
    }

    void retype() {
        history_.push_back(now_);
        const att::part p = any_part();
        std::string pane = att::write(random_table(now_.find(p)->schema(), roll_));
        const std::string tails[] = {"", "notes", "1 2 3 4"};
        const std::string heads[] = {"", "", "", "\n", "title\n", "\xEF\xBB\xBF"};
        if (roll_.below(2) == 0) pane = att::write(*now_.find(p), {});
        pane = heads[roll_.below(std::size(heads))] + pane + tails[roll_.below(std::size(tails))];
        if (const auto typed = att::read(pane, {game_, p}))
            now_.edit(p, [&](att::any_table& t) { t = *typed; }).value();
    }

    void undo() {
        if (history_.empty()) return;
        now_ = history_.back();
        history_.pop_back();
    }

    /// Whether a creature that counts now sees other points for the part.
    bool harms_another(char part, const model::creature& saved, const model::folder& after) const {
        std::set<std::pair<int, char>> breeds;
        for (const auto& [file, numbers] : after.numbers()) breeds.emplace((file[1] - '0') % 4, file[3]);
        for (const auto& [genus, slot] : breeds) {
            for (int each = 0; each < 2 * (played_.last_stage() + 1); ++each) {
                const model::creature other{genus, each % 2, each / 2, slot};
                const std::string had = seen_.search(part, other);
                const bool is_saved_breed = genus == saved.genus && slot == saved.slot;
                const bool shares = had == saved.file(part) || (is_saved_breed && had == seen_.search(part, saved));
                if (!had.empty() && !shares && seen_.numbers().at(had) != after.seen_by(part, other)) return true;
            }
        }
        return false;
    }

    void judge(char letter, const std::vector<fs::path>& paths, const std::set<att::code>& codes,
               const model::folder& after) {
        CAPTURE(letter);
        const att::part p = *att::part_of(letter);
        const model::creature saved = in_model(look_.table_name(p));
        const bool is_written = std::count(paths.begin(), paths.end(), disk_ / saved.file(letter)) > 0;
        const bool shadows = codes.count(att::code::shadows) > 0;
        const bool has_other_warning = codes.size() > (shadows ? 1U : 0U);
        if (is_written && has_other_warning) warned_files_.insert(saved.file(letter));
        if (is_written && !has_other_warning) warned_files_.erase(saved.file(letter));

        // A file that an earlier save warned of stays as it is until it is saved again.
        if (codes.count(att::code::missing_part) > 0) CHECK_FALSE(after.seen_by(letter, saved).empty());
        if (!has_other_warning && warned_files_.count(after.search(letter, saved)) == 0)
            CHECK(after.seen_by(letter, saved) == numbers_in(now_.find(p)));

        // Two files that the game cannot read may have other points, and yet look alike to it.
        const bool is_harmful = is_written && harms_another(letter, saved, after);
        const bool is_unreadable = codes.count(att::code::stray_text) + codes.count(att::code::byte_order_mark) > 0;
        if (is_harmful || !is_unreadable) CHECK(shadows == is_harmful);
    }

    void save(const att::appearance& look) {
        used_looks_.push_back(look_);
        look_ = look;
        const auto saved = att::save_skeleton(disk_.root(), now_, look_, since_);
        REQUIRE(saved.has_value());
        const model::folder after(disk_.root(), played_);
        for (const auto& [file, numbers] : seen_.numbers())
            if (std::count(saved->begin(), saved->end(), disk_ / file) == 0) CHECK(after.numbers().at(file) == numbers);

        bool shadows = false;
        for (const char letter : played_.parts()) {
            std::set<att::code> codes;
            for (const att::diagnostic& d : saved.diagnostics())
                if (d.part == att::part_of(letter)) codes.insert(d.code);
            judge(letter, *saved, codes, after);
            shadows = shadows || codes.count(att::code::shadows) > 0;
        }
        ++counts_.saves;
        counts_.silent += saved.diagnostics().empty() && !saved->empty() ? 1 : 0;
        counts_.shadowing += shadows ? 1 : 0;
        seen_ = after;
        since_ = load();
    }

    dice roll_;
    att::game game_;
    att::fallback order_;
    tally& counts_;
    const model::game played_{std::string(to_string(game_)), std::string(to_string(order_))};
    const scratch disk_;
    std::vector<att::appearance> used_looks_;
    att::appearance look_ = fill_folder();
    model::folder seen_{disk_.root(), played_};
    att::skeleton since_ = load();
    att::skeleton now_ = since_;
    std::vector<att::skeleton> history_;
    std::set<std::string> warned_files_;
};

} // namespace

TEST_CASE("after a silent save the game sees the edit and no other change, and shadows is never a false alarm") {
    const char* const asked = std::getenv("ATT_SAVES");
    const int saves = asked != nullptr ? std::stoi(asked) : 250;
    tally counts;
    for (unsigned seed = 1; counts.saves < saves; ++seed) {
        CAPTURE(seed);
        random_editor user(seed, counts);
        for (int i = 0; i < 14; ++i) user.step();
    }
    if (asked != nullptr) MESSAGE(counts.saves, " saves: ", counts.silent, " silent, ", counts.shadowing, " shadowing");
    CHECK(counts.silent > counts.saves / 10);
    CHECK(counts.shadowing > counts.saves / 10);
}
