#include "sprite_check.hpp"

#include "messages.hpp"
#include "names.hpp"
#include "sprite_file.hpp"

#include <algorithm>
#include <cstddef>
#include <string_view>
#include <tuple>
#include <utility>

namespace tool {
namespace {

/// The parts that need several sets of images, because the game picks a set by what the face is doing. For CV the
/// counts are not known.
constexpr std::tuple<att::game, att::part, std::size_t> images_needed[] = {
    {att::game::c1, att::part::head, 26},      {att::game::c2, att::part::head, 120},
    {att::game::c3, att::part::head, 192},     {att::game::c3, att::part::left_ear, 64},
    {att::game::c3, att::part::right_ear, 64},
};

/// The names of all these files, and of each sex and stage that the own ones' breeds can have.
std::set<att::file_name> wanted_names(const install& game_files, att::game game) {
    std::set<att::file_name> wanted;
    std::vector<att::file_name> own;
    for (const att::folder* files : {&game_files.sprites(game), &game_files.tables()}) {
        for (const att::file_name& name : files->names()) {
            wanted.insert(name);
            if (!game_files.is_from_base(*files->path_of(name))) own.push_back(name);
        }
    }
    for (const att::file_name& creature : creatures_of_breeds(own))
        for (const att::part part : loaded_parts(game)) wanted.insert(with_part(creature, part));
    return wanted;
}

/// The game that the creature of a sprite is for. `kind` is a game that shows such sprites.
att::game game_of_sprite(install& game_files, const att::file_name& name, std::optional<att::game> host,
                         att::game kind) {
    return game_files.shaped_for(name).value_or(host.value_or(kind));
}

bool show_the_same_kind(att::game a, att::game b) { return att::sprite_extension(a) == att::sprite_extension(b); }

/// C3's breeds have no ears or hair, but its engine demands a sprite for each. So the game ships o00a, p00a and q00a,
/// where every search ends, without ATTs.
bool is_placeholder(const att::file_name& name, att::game game) {
    return !att::has_part(game, name.part) && creature_of(name) == creature_of({});
}

/// For each creature, the parts that have one of the names.
std::map<att::file_name, std::set<att::part>> parts_by_creature(const std::vector<att::file_name>& names) {
    std::map<att::file_name, std::set<att::part>> creatures;
    for (const att::file_name& name : names) creatures[creature_of(name)].insert(name.part);
    return creatures;
}

/// The names that a creature needs among the `files`, and lacks. Those are its ATTs or its sprites, and the `others`
/// are the other kind. It has files of its own for the `owned` parts.
std::vector<att::file_name> forgotten_names(const att::file_name& creature, const std::set<att::part>& owned,
                                            const att::folder& files, const att::folder& others, att::game game,
                                            att::fallback order) {
    // A creature that has fewer parts, or only limbs, borrows the others on purpose.
    const bool is_meant_to_be_whole = std::count_if(owned.begin(), owned.end(), is_essential) >= 9 &&
                                      owned.count(att::part::head) + owned.count(att::part::body) > 0;
    if (!is_meant_to_be_whole) return {};

    std::vector<att::file_name> forgotten;
    for (const att::part part : loaded_parts(game)) {
        const att::file_name name = with_part(creature, part);
        if (files.path_of(name)) continue;
        // A tail, ear or hair may come from another stage, as the tail tips of C3's ettins do. And a breed that has no
        // trace of one may just lack it.
        const auto is_in_breed = [&](const std::optional<att::file_name>& found) {
            return found && breed_of(*found) == breed_of(name);
        };
        const std::optional<att::file_name> other = others.find(name, order);
        const bool has_half_a_tail = att::region_of(part) == att::region::tail &&
                                     owned.count(att::part::tail_root) + owned.count(att::part::tail_tip) > 0;
        const bool has_trace = has_half_a_tail || (is_in_breed(other) && !is_placeholder(*other, game));
        if (is_essential(part) || (has_trace && !is_in_breed(files.find(name, order)))) forgotten.push_back(name);
    }
    return forgotten;
}

att::diagnostic forgotten_file(const fs::path& path, att::part part, const std::optional<fs::path>& instead) {
    const std::string kind = is_att(path) ? "ATT" : "sprite";
    std::string message = "the creature has " + kind + "s for most of its parts, but none for the " + word(part);
    if (instead)
        message += (is_att(path) ? "; the game would use " : "; the game would show ") + instead->filename().u8string();
    return as_warning(
        problem(path, att::code::missing_part, message,
                "add this file" + (instead ? "; if that " + kind + " is meant, copy it to this name" : "")));
}

bool is_never_set(const att::any_table& table, std::size_t index) {
    return std::all_of(table.begin(), table.end(), [&](const auto& row) { return row[index] == att::point{}; });
}

/// A finding on one joint, and the images that have it.
struct image_fault {
    att::diagnostic first;
    std::vector<std::size_t> images;
};

/// The library lints one image for each row. A sprite's other images reuse the rows, so this lints them set by set.
std::vector<image_fault> faults_in_all_images(const att::any_table& table, att::part part, const sprite& images) {
    std::vector<std::vector<std::size_t>> by_row(table.rows());
    std::size_t sets = 0;
    for (std::size_t image = 0; image < images.sizes().size(); ++image) {
        std::vector<std::size_t>& of_row = by_row[att::row_of_image(table.schema().game, part, image)];
        of_row.push_back(image);
        sets = std::max(sets, of_row.size());
    }

    const palette opaque = grey_palette();
    std::vector<image_fault> faults;
    std::map<std::tuple<std::size_t, std::size_t, att::code>, std::size_t> places; // in `faults`
    for (std::size_t set = 0; set < sets; ++set) {
        const auto has_image = [&](std::size_t row) { return set < by_row[row].size(); };
        std::vector<att::image_size> sizes(table.rows());
        for (std::size_t row = 0; row < table.rows(); ++row)
            if (has_image(row)) sizes[row] = images.sizes()[by_row[row][set]];

        std::pair<std::optional<std::size_t>, bitmap> decoded;
        const auto is_drawn = [&](std::size_t row, att::point p) {
            if (decoded.first != row) decoded = {row, images.image(by_row[row][set], opaque)};
            return decoded.second.at(p).alpha > 0;
        };
        for (att::diagnostic& d : att::lint(table, sizes, is_drawn)) {
            const std::size_t row = d.row.value();
            if (!has_image(row) || d.code == att::code::out_of_range) continue; // reading reports the range
            const auto [place, is_new] = places.try_emplace({row, d.point.value(), d.code}, faults.size());
            if (is_new) faults.push_back({std::move(d), {}});
            faults[place->second].images.push_back(by_row[row][set]);
        }
    }
    return faults;
}

/// "a04d.c16", or "image 40 of a04d.c16, and in 2 more images". Images count from 0, as in sprite editors.
std::string where_in_sprite(const image_fault& fault, const fs::path& sprite_path) {
    const std::size_t image = fault.images[0];
    return (image == fault.first.row ? "" : "image " + std::to_string(image) + " of ") +
           sprite_path.filename().u8string() +
           (fault.images.size() > 1 ? ", and in " + counted(fault.images.size() - 1, "more image") : "");
}

/// For each breed, its first own sprite of the game's kind.
std::map<std::pair<att::genus, char>, fs::path> own_sprites_by_breed(const install& game_files, att::game game) {
    std::map<std::pair<att::genus, char>, fs::path> firsts;
    for (const att::file_name& name : game_files.sprites(game).names())
        if (const fs::path path = *game_files.sprites(game).path_of(name); game_files.is_own_sprite(path))
            firsts.try_emplace({name.genus, name.slot}, path);
    return firsts;
}

/// Whether the sprite shows nothing. Not if there is none, or it cannot be read.
bool is_blank(const std::optional<fs::path>& path) {
    if (!path) return false;
    const att::result<sprite> images = load_sprite(*path, 0);
    return images && shows_nothing(*images);
}

/// A blank ear or hair needs none, as C3's own have none.
bool needs_no_table(const install& game_files, const att::file_name& name, att::game game) {
    return name.part > att::part::tail_tip && is_blank(game_files.find_sprite(name, game));
}

} // namespace

std::vector<att::diagnostic> sprites_of_another_game(install& game_files, std::optional<att::game> host) {
    std::map<std::pair<att::genus, char>, att::file_name> tables; // one of each breed
    for (const att::file_name& name : game_files.own().names()) tables.try_emplace({name.genus, name.slot}, name);
    std::map<std::string_view, std::map<std::pair<att::genus, char>, fs::path>> sprites;
    for (const att::game game : {att::game::c1, att::game::c2, att::game::c3})
        sprites[att::sprite_extension(game)] = own_sprites_by_breed(game_files, game);

    std::vector<att::diagnostic> found;
    for (const auto& [extension, breeds] : sprites) {
        for (const auto& [breed, path] : breeds) {
            const auto table = tables.find(breed);
            const std::optional<att::game> game = table != tables.end() ? game_files.game_of(table->second) : host;
            if (!game) continue;

            // Sprites without ATTs may be leftovers, if the folder has others of the right kind.
            const std::string_view wanted = att::sprite_extension(*game);
            if (table != tables.end() ? sprites.at(wanted).count(breed) > 0 : !sprites.at(wanted).empty()) continue;
            found.push_back(as_warning(problem(path, att::code::misnamed,
                                               "the " + word(breed.first) + " breed in slot " + breed.second + " has " +
                                                   std::string(extension) + " sprites, but " + word(*game) +
                                                   " looks only for " + std::string(wanted),
                                               "the game would show another breed's sprites, or none; convert them, or "
                                               "name the right game with --game")));
        }
    }
    return found;
}

sprite_pairs pair_sprites(install& game_files, std::optional<att::game> host) {
    sprite_pairs pairs;
    for (const att::game game : {att::game::c1, att::game::c2, att::game::c3}) {
        const att::folder& sprites = game_files.sprites(game);
        if (sprites.names().empty()) continue;
        for (const att::file_name& name : wanted_names(game_files, game)) {
            const std::optional<fs::path> sprite = game_files.find_sprite(name, game);
            if (!sprite) continue;
            if (const std::optional<att::file_name> table = game_files.tables().find(name, game_files.order(game))) {
                if (show_the_same_kind(game_files.game_of(*table), game)) pairs.by_table[*table].insert(*sprite);
            } else if (sprites.path_of(name) && !game_files.is_from_base(*sprite) &&
                       name.part <= loaded_parts(game).back()) {
                const att::game own = game_of_sprite(game_files, name, host, game);
                if (show_the_same_kind(own, game) && !is_placeholder(name, host.value_or(own)) &&
                    !needs_no_table(game_files, name, game))
                    pairs.without_table.emplace(name, *sprite);
            }
        }
    }
    return pairs;
}

std::vector<att::diagnostic> forgotten_sprites(install& game_files, std::optional<att::game> host) {
    std::vector<att::diagnostic> found;
    for (const att::game game : {att::game::c1, att::game::c2, att::game::c3}) {
        const att::folder& sprites = game_files.sprites(game);
        std::vector<att::file_name> own;
        for (const att::file_name& name : sprites.names())
            if (game_files.is_own_sprite(*sprites.path_of(name))) own.push_back(name);

        for (const auto& [creature, drawn] : parts_by_creature(own)) {
            if (!show_the_same_kind(game_of_sprite(game_files, creature, host, game), game)) continue;
            const fs::path folder = folder_of(*sprites.path_of(with_part(creature, *drawn.begin())));
            for (const att::file_name& name :
                 forgotten_names(creature, drawn, sprites, game_files.tables(), game, game_files.order(game)))
                found.push_back(forgotten_file(folder / (stem(name) + std::string(att::sprite_extension(game))),
                                               name.part, game_files.find_sprite(name, game)));
        }
    }
    return found;
}

std::vector<att::diagnostic> forgotten_tables(install& game_files) {
    std::vector<att::diagnostic> found;
    const att::folder& tables = game_files.tables();
    for (const auto& [creature, owned] : parts_by_creature(game_files.own().names())) {
        const att::game game = game_files.game_of(creature);
        const att::fallback order = game_files.order(game);
        for (const att::file_name& name :
             forgotten_names(creature, owned, tables, game_files.sprites(game), game, order))
            if (const std::optional<att::file_name> instead = tables.find(name, order);
                instead && !needs_no_table(game_files, name, game))
                found.push_back(
                    forgotten_file(game_files.path() / to_string(name), name.part, tables.path_of(*instead)));
    }
    return found;
}

std::vector<att::diagnostic> odd_image_count(att::game game, att::part part, const fs::path& path,
                                             const att::result<sprite>& images) {
    if (!images.best_effort()) return {};
    const std::size_t count = images.best_effort()->sizes().size();
    const auto warning = [&](const std::string& rule, const char* help) {
        return as_warning(problem(path, att::code::wrong_schema,
                                  "the sprite has " + counted(count, "image") + ", but " + rule, help));
    };
    std::string unmet_need;
    for (const auto& [of_game, of_part, needed] : images_needed)
        if (of_game == game && of_part == part && count < needed)
            unmet_need = "a " + word(game) + " " + word(part) + " needs " + std::to_string(needed);

    std::size_t set = 1;
    while (att::row_of_image(game, part, set) != 0) ++set;
    const std::string sets =
        "they come in sets of " + std::to_string(set) + (unmet_need.empty() ? "" : ", and " + unmet_need);
    // A load that failed has said already that some rows lack their images.
    if (images && count < set) return {warning(sets, "the game needs an image for each pose, even if it is blank")};
    if (images && count % set != 0)
        return {warning(
            sets, "an image seems lost, or to be one too many; the game would take each later one for another pose")};
    if (unmet_need.empty()) return {};
    return {warning(unmet_need, "the game picks a set of images by what the face is doing; add the missing sets")};
}

std::vector<att::diagnostic> count_other_sprites(install& game_files, att::game host,
                                                 const std::set<fs::path>& counted_already) {
    std::vector<att::diagnostic> found;
    for (const att::file_name& name : game_files.sprites(host).names()) {
        const fs::path path = *game_files.sprites(host).path_of(name);
        if (!game_files.is_own_sprite(path) || counted_already.count(path) > 0) continue;
        if (name.part > loaded_parts(host).back() ||
            !show_the_same_kind(game_of_sprite(game_files, name, host, host), host))
            continue;
        const att::result<sprite> images = load_sprite(path, 0);
        for (const att::diagnostic& d : images ? odd_image_count(host, name.part, path, images) : images.diagnostics())
            found.push_back(d);
    }
    return found;
}

bool shows_nothing(const sprite& images) {
    const auto is_drawn = [](colour c) { return c.alpha > 0; };
    for (std::size_t i = 0; i < images.sizes().size(); ++i)
        if (const bitmap image = images.image(i, grey_palette());
            std::count_if(image.pixels.begin(), image.pixels.end(), is_drawn) > 1)
            return false;
    return true;
}

bool is_ever_shown(const install& game_files, const att::file_name& table, const att::file_name& parent,
                   att::game game) {
    std::vector<att::file_name> names = game_files.sprite_names(game);
    names.insert(names.end(), game_files.tables().names().begin(), game_files.tables().names().end());
    std::set<att::file_name> creatures = creatures_of_breeds(names);
    creatures.insert({creature_of(table), creature_of(parent)}); // which may be of a stage above 6

    std::set<std::optional<fs::path>> tried;
    return std::any_of(creatures.begin(), creatures.end(), [&](const att::file_name& creature) {
        const auto loads = [&](const att::file_name& file) {
            return game_files.tables().find(with_part(creature, file.part), game_files.order(game)) == file;
        };
        const std::optional<fs::path> sprite = game_files.find_sprite(with_part(creature, table.part), game);
        return loads(table) && loads(parent) && tried.insert(sprite).second && !is_blank(sprite);
    });
}

att::result<void> visible_shadows(const install& game_files, const att::folder& before, const att::folder& after,
                                  const std::vector<att::file_name>& breeds, att::game game) {
    const att::result<att::folder> old_sprites =
        att::open_folders(game_files.base_images(), att::sprite_extension(game));
    if (!old_sprites) return old_sprites.error();
    const att::fallback order = game_files.order(game);
    const std::vector<att::file_name> sprites = game_files.sprite_names(game);
    std::vector<att::diagnostic> found = att::find_shadows(before, after, breeds, game, order, sprites);
    for (const att::part part : {att::part::left_ear, att::part::right_ear, att::part::hair}) {
        const auto is_of_part = [&](const att::diagnostic& d) { return d.part == part; };
        if (std::none_of(found.begin(), found.end(), is_of_part)) continue;

        std::vector<att::file_name> showing;
        for (const att::file_name& creature : creatures_of_breeds(breeds)) {
            const att::file_name name = with_part(creature, part);
            const std::optional<att::file_name> old = old_sprites->find(name, order);
            if (!is_blank(game_files.find_sprite(name, game)) || (old && !is_blank(old_sprites->path_of(*old))))
                showing.push_back(name);
        }
        found.erase(std::remove_if(found.begin(), found.end(), is_of_part), found.end());
        for (const att::diagnostic& d : att::find_shadows(before, after, showing, game, order, sprites))
            if (is_of_part(d)) found.push_back(d);
    }
    return found;
}

std::vector<att::diagnostic> lint_against(const att::any_table& table, att::part part, const fs::path& sprite_path,
                                          const sprite& images) {
    const bool is_all_zeros = stands_for_no_part(table);
    std::vector<att::diagnostic> found;
    std::set<std::size_t> reported_as_never_set;
    for (const image_fault& fault : faults_in_all_images(table, part, images)) {
        // The creature's lint reports the points of A to L that were never set. Hair that was widened to a limb has an
        // end of zeros.
        att::diagnostic d = fault.first;
        const std::size_t index = d.point.value();
        const bool is_unset = is_never_set(table, index);
        if (is_unset && (is_essential(part) || (part == att::part::hair && index > 0))) continue;

        if (is_unset && !is_all_zeros) {
            if (!reported_as_never_set.insert(index).second) continue;
            d.code = att::code::never_set;
            d.message =
                "the " + std::string(att::point_name(part, index)) + " of " + word(part) + " is 0,0 in every row";
            d.help = "set it in every row";
        } else {
            d.message += ", in " + where_in_sprite(fault, sprite_path);
        }
        found.push_back(std::move(d));
    }
    return found;
}

} // namespace tool
