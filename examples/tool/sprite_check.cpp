#include "sprite_check.hpp"

#include "messages.hpp"
#include "names.hpp"
#include "sprite_file.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

namespace tool {
namespace {

/// The names of all these files, and of each sex and stage that the own ones' breeds can have.
std::set<att::file_name> wanted_names(const install& game_files, att::game game) {
    std::set<att::file_name> wanted;
    std::set<att::file_name> breeds;
    for (const att::folder* files : {&game_files.sprites(game), &game_files.tables()}) {
        for (const att::file_name& name : files->names()) {
            wanted.insert(name);
            if (!game_files.is_from_base(*files->path_of(name))) breeds.insert({{}, name.genus, {}, 0, name.slot});
        }
    }
    const int last_stage = game == att::game::c1 ? 3 : 6;
    for (const att::file_name& breed : breeds)
        for (const att::sex sex : {att::sex::male, att::sex::female})
            for (int stage = 0; stage <= last_stage; ++stage)
                for (const att::part part : loaded_parts(game))
                    wanted.insert({part, breed.genus, sex, stage, breed.slot});
    return wanted;
}

bool is_never_set(const att::any_table& table, std::size_t index) {
    return std::all_of(table.begin(), table.end(), [&](const auto& row) { return row[index] == att::point{}; });
}

/// A breed without a tail ships images that are blank, or have one pixel.
bool shows_nothing(const sprite& images, std::size_t rows) {
    const auto is_drawn = [](colour c) { return c.alpha > 0; };
    for (std::size_t row = 0; row < rows; ++row)
        if (const bitmap image = images.image(row, grey_palette());
            std::count_if(image.pixels.begin(), image.pixels.end(), is_drawn) > 1)
            return false;
    return true;
}

} // namespace

sprite_pairs pair_sprites(install& game_files, std::optional<att::game> host) {
    sprite_pairs pairs;
    for (const att::game game : {att::game::c1, att::game::c2, att::game::c3}) {
        const att::folder& sprites = game_files.sprites(game);
        if (sprites.names().empty()) continue;
        const auto shows_them = [&](att::game other) {
            return att::sprite_extension(other) == att::sprite_extension(game);
        };
        for (const att::file_name& name : wanted_names(game_files, game)) {
            const std::optional<fs::path> sprite = game_files.find_sprite(name, game);
            if (!sprite) continue;
            if (const std::optional<att::file_name> table = game_files.tables().find(name, game_files.order(game))) {
                if (shows_them(game_files.game_of(*table))) pairs.by_table[*table].insert(*sprite);
            } else if (sprites.path_of(name) && !game_files.is_from_base(*sprite) &&
                       name.part <= loaded_parts(game).back() &&
                       shows_them(game_files.shaped_for(name).value_or(host.value_or(game)))) {
                pairs.without_table.emplace(name, *sprite);
            }
        }
    }
    return pairs;
}

std::vector<att::diagnostic> lint_against(const att::any_table& table, att::part part, const fs::path& sprite_path,
                                          const sprite& images) {
    const bool is_optional = !att::has_part(att::game::c1, part);
    const bool is_left_out = is_optional && shows_nothing(images, table.rows());
    const bool is_all_zeros = table == att::any_table(table.schema());
    if (is_left_out && is_all_zeros) return {};

    const palette opaque = grey_palette();
    std::pair<std::optional<std::size_t>, bitmap> decoded;
    const auto is_drawn = [&](std::size_t row, att::point p) {
        if (decoded.first != row) decoded = {row, images.image(row, opaque)};
        return decoded.second.at(p).alpha > 0;
    };

    std::vector<att::diagnostic> found;
    std::set<std::size_t> reported_as_never_set;
    for (att::diagnostic& d : att::lint(table, images.sizes(), is_drawn)) {
        // Reading reports the range, and the creature's lint the points of A to L that were never set. Hair that was
        // widened to a limb has an end of zeros.
        const std::size_t index = d.point.value();
        const bool is_unset = is_never_set(table, index);
        if (d.code == att::code::out_of_range || (is_unset && (!is_optional || (part == att::part::hair && index > 0))))
            continue;

        if (is_unset && !is_all_zeros) {
            if (!reported_as_never_set.insert(index).second) continue;
            d.code = att::code::never_set;
            d.message =
                "the " + std::string(att::point_name(part, index)) + " of " + word(part) + " is 0,0 in every row";
            d.help = "set it in every row";
        } else {
            d.message += ", in " + sprite_path.filename().u8string();
        }
        if (is_left_out) d.help = "the sprite shows nothing; if the breed has no such part, give it a table of zeros";
        found.push_back(std::move(d));
    }
    return found;
}

} // namespace tool
