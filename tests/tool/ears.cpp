// A breed with a drawn or a blank ear goes into random installs. The tests' own model of the search says what each
// creature shows before and after that, and so whether `copy` and `check` have to warn, and whether the help works.

#include "dice.hpp"
#include "game_model.hpp"
#include "shell.hpp"

#include <array>
#include <set>

namespace {

/// What a creature shows for one part. All but `table` is empty if that is nothing.
struct look {
    std::string sprite;
    std::vector<int> points;
    std::string table;

    bool shows_nothing() const { return sprite.empty(); }
    bool is_like(const look& other) const { return sprite == other.sprite && points == other.points; }
};

/// A base of up to five breeds, and a folder with one more, which has an ear or hair. Every file is for stage 0.
class random_install : scratch {
public:
    random_install(model::game played, bool is_drawn, dice& roll)
        : played_(std::move(played)), part_("opq"[roll.below(3)]) {
        put_sprite("base", {0, 0, 0, 'a'}, blank_);
        add_breed({0, 0, 0, 'a'});
        for (int more = roll.between(1, 4); more > 0; --more) {
            const model::creature breed = free_breed(roll);
            add_breed(breed);
            if (const std::size_t kind = roll.below(4); kind < 2) put_part("base", breed, kind == 0, roll);
        }
        has_female_sprite_ = put_part("breed", free_breed(roll), is_drawn, roll);
        before_ = looks({"base"});
    }

    /// Takes the breed's tables out of its folder, and has `copy` put them back. Returns what it said.
    std::string copied() const {
        fs::rename(*this / "breed/Body Data", *this / "drafts");
        fs::create_directory(*this / "breed/Body Data");
        std::string said;
        for (const fs::path& draft : std::set<fs::path>(fs::directory_iterator(*this / "drafts"), {})) {
            const std::string creature = draft.stem().string().substr(1);
            said += output_of({"copy", *this / "drafts", creature, creature, "-o", *this / "breed"});
        }
        judge(said);
        return said;
    }

    /// Returns what `check` said.
    std::string checked() const {
        std::string said = output_of({"check", "--all", *this / "breed"});
        judge(said);
        return said;
    }

    /// Does what the help `said`, for each creature that is shadowed. They must then look as they did.
    void follow_help(const std::string& said) const {
        const std::vector<std::size_t> helped = shadowed();
        const bool asks_for_sprites =
            contains(said, "need its sprite and its ATT under their own names, in both sexes");
        for (const std::size_t i : helped) {
            if (before_[i].shows_nothing())
                CHECK(contains(said, "a blank sprite at stage 0, in each sex that this breed has a sprite for"));
            else
                CHECK((asks_for_sprites || contains(said, "ATTs made for their sprites")));

            for (const std::size_t baby : babies_of_breed(i)) {
                const model::creature& owner = creatures_[baby];
                const look& old = before_[baby];
                if (old.shows_nothing() && (breed_shows(before_, i) || owner.sex == 0 || has_female_sprite_))
                    put_sprite("breed", owner, blank_);
                if (old.shows_nothing()) continue;
                if (asks_for_sprites) put_sprite("breed", owner, old.sprite);
                put("breed/Body Data/" + owner.file(part_), bytes_of(*this / ("base/Body Data/" + old.table)));
            }
        }
        const std::vector<look> after = looks({"breed", "base"});
        for (const std::size_t i : helped) {
            CHECK(after[i].points == before_[i].points);
            if (asks_for_sprites) CHECK((after[i].sprite == before_[i].sprite));
        }
    }

    /// Whether a creature loads a new table, be its look the same or not.
    bool diverts() const {
        const std::vector<look> after = looks({"breed", "base"});
        return !std::equal(after.begin(), after.end(), before_.begin(),
                           [](const look& a, const look& b) { return a.table == b.table; });
    }

private:
    /// Runs a command for the game, on the base.
    std::string output_of(std::vector<fs::path> command) const {
        command.insert(command.end(), {"--base", *this / "base", "--game", played_.order == "nearest" ? "ds" : "c3"});
        const finished run = att_tool(command);
        expect(run, 0);
        return run.output;
    }

    /// A command must warn if a creature is shadowed. It may only if one loads a new table, in a breed that shows
    /// something before or after.
    void judge(const std::string& said) const {
        INFO(said);
        CHECK_FALSE(contains(said, "has no ATT"));
        CHECK_FALSE(contains(said, "[wrong_schema]"));

        const std::vector<look> after = looks({"breed", "base"});
        bool may_warn = false;
        for (std::size_t i = 0; i < after.size(); ++i)
            may_warn =
                may_warn || (after[i].table != before_[i].table && (breed_shows(before_, i) || breed_shows(after, i)));
        CHECK((contains(said, "[shadows]") ? may_warn : shadowed().empty()));
    }

    /// The places in `creatures_` of the male and the female baby of the breed of creature `i`.
    static std::array<std::size_t, 2> babies_of_breed(std::size_t i) {
        constexpr std::size_t stages = model::last_stage + 1;
        const std::size_t male = i - i % (2 * stages);
        return {male, male + stages};
    }

    static bool breed_shows(const std::vector<look>& all, std::size_t i) {
        const auto [male, female] = babies_of_breed(i);
        return !all[male].shows_nothing() || !all[female].shows_nothing();
    }

    model::creature free_breed(dice& roll) {
        for (;;) {
            const model::creature breed{roll.between(0, 1), 0, 0, "abcdefz"[roll.below(7)]};
            if (breed.file('a') != "a00a.att" && taken_.insert(breed.file('a')).second) return breed;
        }
    }

    void add_breed(model::creature breed) {
        put("base/Body Data/" + breed.file('a'), repeated("9 9 9 9 9 9 9 9 9 9\n", 16));
        for (breed.sex = 0; breed.sex < 2; ++breed.sex)
            for (breed.stage = 0; breed.stage <= model::last_stage; ++breed.stage) creatures_.push_back(breed);
    }

    /// A sprite and a table of its own, or a blank sprite and zeros. Females get both, only the sprite, or neither.
    /// Returns whether they got the sprite.
    bool put_part(const std::string& game, model::creature owner, bool is_drawn, dice& roll) {
        const int female_files = roll.between(0, 2);
        for (owner.sex = 0; owner.sex < (female_files > 0 ? 2 : 1); ++owner.sex) {
            const std::size_t own = ++files_;
            put_sprite(game, owner, is_drawn ? squares_for(part_, 20, own) : blank_);
            if (owner.sex == 0 || female_files == 2)
                put(game + "/Body Data/" + owner.file(part_),
                    repeated(is_drawn ? std::to_string(own % 3) + " 1 1 1\n" : "0 0 0 0\n", 16));
        }
        return female_files > 0;
    }

    static std::string sprite_path(const std::string& game, const std::string& file) {
        return game + "/Images/" + file.substr(0, 4) + ".c16";
    }
    void put_sprite(const std::string& game, const model::creature& owner, const std::string& bytes) const {
        put(sprite_path(game, owner.file(part_)), bytes);
    }

    /// One for each of the base's creatures, if the game searches these folders.
    std::vector<look> looks(const std::vector<std::string>& games) const {
        std::vector<fs::path> table_folders;
        std::vector<fs::path> sprite_folders;
        for (const std::string& game : games) {
            table_folders.push_back(*this / (game + "/Body Data"));
            sprite_folders.push_back(*this / (game + "/Images"));
        }
        const model::folder tables(table_folders, played_);
        const model::folder sprites(sprite_folders, played_);
        std::map<std::string, std::string> bytes;
        for (const auto& [file, ignored] : sprites.files())
            for (const std::string& game : games)
                if (bytes[file].empty()) bytes[file] = bytes_of(*this / sprite_path(game, file));

        std::vector<look> all;
        for (const model::creature& each : creatures_) {
            const std::string& sprite = bytes.at(sprites.search(part_, each));
            all.push_back(sprite == blank_ ? look{} : look{sprite, tables.seen_by(part_, each), {}});
            all.back().table = tables.search(part_, each);
        }
        return all;
    }

    /// The places in `creatures_` of those that look different, and load a new table. A sprite that only
    /// hides another is not for `check` to find.
    std::vector<std::size_t> shadowed() const {
        const std::vector<look> after = looks({"breed", "base"});
        std::vector<std::size_t> found;
        for (std::size_t i = 0; i < after.size(); ++i)
            if (!after[i].is_like(before_[i]) && after[i].table != before_[i].table) found.push_back(i);
        return found;
    }

    model::game played_;
    char part_;
    std::string blank_ = squares_for(part_, 1);
    std::size_t files_ = 0;
    std::set<std::string> taken_;
    std::vector<model::creature> creatures_;
    std::vector<look> before_;
    bool has_female_sprite_ = false;
};

} // namespace

TEST_CASE("copy and check warn of an ear or hair that would change a creature, and the help works") {
    std::map<std::string, int> seen;
    for (const std::string order : {"c3", "nearest"}) {
        for (unsigned seed = 1; seed <= 45; ++seed) {
            CAPTURE(order);
            CAPTURE(seed);
            dice roll(seed * 7919);
            const bool is_drawn = seed <= 30;
            const random_install install({"c3", order}, is_drawn, roll);
            const bool copy_warns = contains(install.copied(), "[shadows]");
            const std::string said = install.checked();
            CHECK(copy_warns == contains(said, "[shadows]"));
            if (!contains(said, "[shadows]")) {
                ++seen[install.diverts() ? "diverted unseen" : "untouched"];
                continue;
            }
            if (!is_drawn) ++seen["hidden by a blank"];
            install.follow_help(said);
            ++seen[contains(install.checked(), "[shadows]") ? "passed on" : "cured"];
        }
    }
    for (const char* outcome : {"untouched", "diverted unseen", "hidden by a blank", "cured"})
        CHECK_MESSAGE(seen[outcome] > 0, outcome);
}
