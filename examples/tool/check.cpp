#include "install.hpp"
#include "messages.hpp"
#include "names.hpp"
#include "sprite_check.hpp"
#include "sprite_file.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <set>
#include <tuple>

namespace tool {
namespace {

/// Prints the findings as they come, and keeps only the counts.
struct findings {
    bool prints_all = false;
    std::size_t errors = 0;
    std::size_t warnings = 0;
    ration limit{};

    /// Prints the first for each file, code and `sprite`. After a few of a code it prints only the message, and after
    /// some more it only counts. Those that name no file are about `path`.
    void add(const std::vector<att::diagnostic>& all, const fs::path& path = {}, const fs::path& sprite = {}) {
        for (att::diagnostic d : all) {
            ++(d.severity == att::severity::error ? errors : warnings);
            d = with_file(d, path);
            if (!prints_all && !limit.admits(word(d.code), few_files, d.file + '\n' + sprite.u8string())) continue;
            if (!prints_all && limit.admitted(word(d.code)) > few) d.excerpt = d.help = "";
            std::cout << to_string(d) << std::flush;
        }
    }
};

/// What to check in one folder.
struct selection {
    fs::path folder;
    bool is_whole = false;
    bool has_misplaced_atts = false; ///< they lie near it, where the game does not look
    std::set<fs::path> files{};      ///< without their folder
};

/// The other part that a finding on a creature is about.
att::part partner_in(const att::diagnostic& d, att::game game) {
    if (d.code == att::code::unattached) return att::parent_of(game, *d.part)->part;
    return d.code == att::code::asymmetric ? att::opposite(*d.part) : *d.part;
}

/// The files of one breed that have the names of a base's files, and other contents.
struct replacements {
    fs::path first;
    std::size_t tables = 0;
    std::size_t sprites = 0;
};

att::diagnostic slot_is_taken(att::genus genus, char slot, const replacements& files) {
    std::string message = std::string("the base already has ") + (genus == att::genus::ettin ? "an " : "a ") +
                          word(genus) + " breed in slot " + slot + ", and this one would replace or hide ";
    if (files.tables > 0) message += counted(files.tables, "ATT") + " with other points";
    if (files.tables > 0 && files.sprites > 0) message += " and ";
    if (files.sprites > 0) message += counted(files.sprites, "sprite") + " with other bytes";
    return as_warning(problem(files.first, att::code::shadows, message,
                              "every creature that loads those would change; unless that is meant, take a free slot"));
}

/// Checks a folder's selected files, one creature at a time, so that it holds no more tables than that.
class folder_check {
public:
    folder_check(const selection& chosen, const settings& given, findings& found)
        : files_(chosen.folder, given), given_(given), is_whole_(chosen.is_whole),
          has_misplaced_atts_(chosen.has_misplaced_atts), found_(found) {
        if (is_whole_) {
            names_.insert(files_.own().names().begin(), files_.own().names().end());
            for (const fs::path& stray : files_.own().strays())
                if (is_loose_att(stray)) loose_.insert(stray);
        }
        for (const fs::path& file : chosen.files) select(file);
    }

    /// Returns how many files it checked.
    std::size_t run() {
        found_.add(files_.refuse_mac_sprites().diagnostics());
        check_place();
        check_strays();

        std::map<att::file_name, std::vector<att::file_name>> creatures;
        for (const att::file_name& name : names_) creatures[creature_of(name)].push_back(name);
        for (const auto& [creature, names] : creatures) {
            check_shape(names[0]);
            for (const att::file_name& name : names) check_file(name);
            if (names[0].part != att::part::z) check_creature(creature);
        }

        if (is_whole_) found_.add(forgotten_tables(files_));
        if (is_whole_) check_own_sprites();
        if (!given_.bases.empty() && host_) check_shadows();
        if (is_whole_ && names_.empty() && loose_.empty() && compared_sprites_.empty() && !has_misplaced_atts_)
            found_.add({no_att_files(files_.path())});
        return names_.size() + loose_.size();
    }

    /// A line that names the game, if that is a guess between C3 and CV.
    std::string guess_note() const {
        if (given_.game || !host_ || !has_tall_rows(*host_)) return {};
        return "note: guessed that the game is " + word(*host_) + "; give " + games_of_other_hair(*host_) +
               (host_ == att::game::c3 ? ", or --game ds for Docking Station\n" : "\n");
    }

    /// After `run`: a line that tells a breed whose files fit from one whose sprites or ATTs were never found.
    std::string sprite_note() {
        const std::vector<fs::path>& folders = files_.sprite_folders();
        const auto holds = [](const fs::path& folder, const fs::path& file) {
            return folder / file.filename() == file;
        };
        const std::string compared = "note: compared " + counted(compared_sprites_.size(), "sprite");
        if (!compared_sprites_.empty() && files_.own().names().empty())
            return compared + " with the base's ATTs, but found none of the breed's own ATTs; looked in " +
                   shown(files_.path()) +
                   (is_body_data(files_.path()) ? "\n" : "; there is no Body Data folder in it\n");
        if (std::find_first_of(folders.begin(), folders.end(), compared_sprites_.begin(), compared_sprites_.end(),
                               holds) != folders.end())
            return compared + " with the ATTs for " + shown(files_.path()) + '\n';
        std::set<std::string> extensions;
        for (const att::file_name& name : names_) extensions.emplace(att::sprite_extension(game_of(name)));
        if (extensions.empty()) extensions.emplace(att::sprite_extension(host_.value_or(att::game::c3)));

        std::string note = compared_sprites_.empty()
                               ? "note: no sprites were compared; looked for"
                               : compared + " of the base, but found none of the breed's own; looked for";
        for (const std::string& extension : extensions) note += " " + extension;
        for (const fs::path& folder : folders)
            note += (&folder == folders.data() ? " in " : ", and in ") + shown(folder);
        return note + (files_.has_images() ? "\n" : "; there is no Images folder beside it\n");
    }

private:
    void select(const fs::path& file) {
        const auto name = att::parse_name(file.u8string());
        const auto listed = name ? files_.own().path_of(*name) : std::nullopt;
        if (listed && is_same_file(*listed, files_.path() / file))
            names_.insert(*name);
        else
            loose_.insert(files_.path() / file);
    }

    bool is_selected(const att::file_name& name) const { return names_.count(name) > 0; }
    fs::path path_of(const att::file_name& name) const {
        return files_.tables().path_of(name).value_or(files_.path() / to_string(name));
    }

    /// The files of C3 and CV hardly differ, so between those two the host decides.
    att::game game_of(const att::file_name& name) {
        const att::game own = files_.game_of(name);
        return host_ && has_tall_rows(own) && has_tall_rows(*host_) ? *host_ : own;
    }

    void check_place() {
        const std::optional<std::string> place = wrong_place_for_atts(files_.path());
        if (!place) return;
        std::set<fs::path> paths;
        std::copy_if(loose_.begin(), loose_.end(), std::inserter(paths, paths.end()), is_att);
        for (const att::file_name& name : names_) paths.insert(path_of(name));
        for (const fs::path& path : paths)
            found_.add({as_warning(problem(path, att::code::misnamed, "the game does not see this file, " + *place,
                                           "it looks for ATTs only in Body Data; move the file there"))});
    }

    void check_strays() {
        for (const att::diagnostic& d : att::lint(files_.own()))
            if (is_whole_ || loose_.count(fs::u8path(d.file)) > 0) found_.add({d});
        for (const fs::path& file : loose_) {
            if (is_sprite(file))
                found_.add({problem(file, att::code::not_text, "the file is a sprite, and not an ATT",
                                    "check the breed's folder, to compare each sprite with its ATT")});
            else
                found_.add(att::load(file, {given_.game}).diagnostics());
        }
    }

    void check_shape(const att::file_name& name) {
        const std::optional<att::game> shape = files_.shaped_for(name);
        if (!shape || !host_ || shape == host_ || (has_tall_rows(*shape) && has_tall_rows(*host_))) return;
        if (!misshapen_.insert({name.genus, name.slot}).second) return;
        found_.add(
            {as_warning(problem(path_of(name), att::code::wrong_schema,
                                "the " + word(name.genus) + " breed in slot " + name.slot + " is made for " +
                                    word(*shape) + ", but the game here is " + word(*host_),
                                "the game would misread its files, or never load them; att-tool convert mends that"))});
    }

    /// The folder's sprites may fall back on a base game's tables, or on none; or the game may never load them.
    void check_own_sprites() {
        for (const auto& [name, sprites] : pairs_.by_table)
            if (!is_selected(name)) check_file(name);
        for (const auto& [name, path] : pairs_.without_table)
            if (compared_.count({att::code::missing_part, name, name}) == 0)
                found_.add({as_warning(
                    problem(path, att::code::missing_part,
                            "the sprite has no ATT: there is no " + to_string(name) + ", and nothing to fall back on",
                            "add that file, or name a game to fall back on with --base"))});
        if (host_) found_.add(count_other_sprites(files_, *host_, compared_sprites_));
        found_.add(forgotten_sprites(files_, host_));
        found_.add(sprites_of_another_game(files_, host_));
        for (const fs::path& path : files_.misplaced_sprites())
            found_.add({as_warning(problem(path, att::code::misnamed, "the game does not see this sprite",
                                           "it looks for sprites only in Images; move the file there"))});
    }

    /// What the files would do to the base games' creatures, once they are installed.
    void check_shadows() {
        const att::folder base =
            take(att::open_folders({files_.table_folders().begin() + 1, files_.table_folders().end()}));
        const att::folder base_sprites = take(att::open_folders(files_.base_images(), att::sprite_extension(*host_)));
        check_slots(base, base_sprites); // first, because a slot that is taken causes many of the others
        std::vector<att::file_name> breeds = base.names();
        for (const att::file_name& name : files_.sprite_names(*host_))
            if (files_.is_from_base(*files_.sprites(*host_).path_of(name))) breeds.push_back(name);
        const att::result<void> shadows = visible_shadows(files_, base, files_.tables(), breeds, *host_);
        if (!shadows) fail(shadows.error());
        for (const att::diagnostic& d : shadows.diagnostics())
            if (is_selected(name_in(d))) found_.add({d});
    }

    /// A warning for each breed that would replace a base's ATTs or sprites with others.
    void check_slots(const att::folder& base, const att::folder& base_sprites) {
        std::map<std::pair<att::genus, char>, replacements> by_breed;
        const auto of_breed = [&](const att::file_name& name, const fs::path& path) -> replacements& {
            return by_breed.try_emplace({name.genus, name.slot}, replacements{path}).first->second;
        };
        for (const att::file_name& name : names_)
            if (const std::optional<fs::path> old = base.path_of(name);
                old && att::load(*old, {host_}).best_effort() != att::load(path_of(name), {host_}).best_effort())
                ++of_breed(name, path_of(name)).tables;

        for (const att::file_name& name : base_sprites.names())
            if (const fs::path path = files_.sprites(*host_).path_of(name).value();
                is_whole_ && files_.is_own_sprite(path) && !have_same_bytes(path, *base_sprites.path_of(name)))
                ++of_breed(name, path).sprites;
        for (const auto& [breed, files] : by_breed) found_.add({slot_is_taken(breed.first, breed.second, files)});
    }

    void check_file(const att::file_name& name) {
        const att::result<att::any_table> table = att::load(path_of(name), {game_of(name)});
        if (is_selected(name)) found_.add(files_.with_guess_admitted(table.diagnostics(), game_of(name)));
        const auto paired = pairs_.by_table.find(name);
        if (!table || paired == pairs_.by_table.end()) return;

        for (const fs::path& path : paired->second) {
            if (!is_selected(name) && files_.is_from_base(path)) continue;
            const bool is_first = compared_sprites_.insert(path).second;
            const att::result<sprite> images = load_sprite(path, table->rows());
            if (is_first) found_.add(images.diagnostics());
            if (is_first && !files_.is_from_base(path))
                found_.add(odd_image_count(game_of(name), name.part, path, images));
            if (!images) continue;
            // A tail, ear or hair that shows nothing cannot look wrong, whatever its table.
            if (is_essential(name.part) || !shows_nothing(*images))
                found_.add(lint_against(*table, name.part, path, *images), path_of(name), path);
        }
    }

    void check_creature(const att::file_name& name) {
        const att::game game = game_of(name);
        const att::result<att::skeleton> loaded = att::load_skeleton(files_.tables(), game, name, files_.order(game));
        const att::skeleton& creature = loaded.best_effort().value();
        std::set<att::part> damaged; // these have had their errors, and their zeros would only mislead
        for (const att::diagnostic& d : loaded.diagnostics())
            if (d.severity == att::severity::error && d.code != att::code::missing_part) damaged.insert(d.part.value());

        std::vector<att::diagnostic> fresh;
        std::set<comparison> made;
        for (att::diagnostic& d : att::lint(creature)) {
            if (d.code == att::code::out_of_range) continue; // reading the file has reported it
            const att::part partner = partner_in(d, game);
            if (damaged.count(*d.part) + damaged.count(partner) > 0) continue;
            const att::file_name own = creature.source(*d.part).value_or(with_part(name, *d.part));
            const att::file_name other = creature.source(partner).value_or(own);
            const bool is_wanted =
                d.code == att::code::missing_part ? is_whole_ : is_selected(own) || is_selected(other);
            if (!is_wanted || compared_.count({d.code, own, other}) > 0) continue;
            made.insert({d.code, own, other});
            if (d.code == att::code::unattached && !is_ever_shown(files_, own, other, game)) continue;
            if (other != own) d.message += ", in " + path_of(other).filename().u8string();
            fresh.push_back(in_file(path_of(own), std::move(d)));
        }
        compared_.merge(made);
        found_.add(fresh);
    }

    /// Creatures share files, so the same two can meet again.
    using comparison = std::tuple<att::code, att::file_name, att::file_name>;

    install files_;
    const settings& given_;
    bool is_whole_;
    bool has_misplaced_atts_;
    findings& found_;

    std::optional<att::game> host_ = files_.host_game();
    sprite_pairs pairs_ = pair_sprites(files_, host_);
    std::set<att::file_name> names_;
    std::set<fs::path> loose_; ///< files that belong to no creature

    std::set<comparison> compared_;
    std::set<std::pair<att::genus, char>> misshapen_;
    std::set<fs::path> compared_sprites_;
};

/// What the arguments name, by folder. A folder that is named in two ways is checked once.
class selections {
public:
    void add(const fs::path& path, findings& found) {
        const bool is_whole = is_folder(path);
        const fs::path folder = is_whole ? att_folder(path) : folder_of(path);
        if (by_folder_.count(key_of(folder)) == 0)
            if (const att::result<att::folder> listed = att::open_folder(folder); !listed)
                return found.add({in_file(path, listed.error())});

        selection& chosen = in(folder);
        if (!is_whole) {
            chosen.files.insert(path.filename());
            return;
        }
        chosen.is_whole = true;
        for (const std::optional<fs::path>& nearby :
             {folder != path ? std::optional(path) : std::nullopt, own_images_of(folder)}) {
            const std::vector<fs::path> misplaced = nearby ? att_files_at(*nearby) : std::vector<fs::path>();
            if (misplaced.empty()) continue;
            chosen.has_misplaced_atts = true;
            std::set<fs::path>& files = in(*nearby).files;
            for (const fs::path& file : misplaced) files.insert(file.filename());
        }
    }

    const std::map<fs::path, selection>& by_folder() const { return by_folder_; }

private:
    selection& in(const fs::path& folder) {
        return by_folder_.try_emplace(key_of(folder), selection{folder}).first->second;
    }

    std::map<fs::path, selection> by_folder_;
};

} // namespace

int check(const settings& given, const std::vector<fs::path>& paths, bool strict, bool all) {
    findings found{all};
    selections named;
    for (const fs::path& path : paths) named.add(path, found);

    std::size_t files = 0;
    std::string notes;
    for (const auto& [key, chosen] : named.by_folder()) {
        folder_check one(chosen, given, found);
        files += one.run();
        if (notes.find(one.guess_note()) == std::string::npos) notes += one.guess_note();
        if (chosen.is_whole || !wrong_place_for_atts(chosen.folder)) notes += one.sprite_note();
    }
    std::cout << found.limit.left_out("; --all prints each") << notes << counted(files, "file") << ": "
              << counted(found.errors, "error") << ", " << counted(found.warnings, "warning") << '\n';
    return found.errors > 0 || (strict && found.warnings > 0) ? 1 : 0;
}

} // namespace tool
