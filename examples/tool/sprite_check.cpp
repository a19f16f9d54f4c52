#include "sprite_check.hpp"

#include "sprite_file.hpp"

#include <cstddef>
#include <utility>

namespace tool {
namespace {

/// A breed without a tail ships a table of zeros, and hair that was widened has an end of zeros.
bool is_left_blank(const att::any_table& table, att::part part, std::size_t index) {
    for (std::size_t row = 0; row < table.rows(); ++row)
        if (table.at(row, index) != att::point{}) return false;
    return !att::has_part(att::game::c1, part);
}

} // namespace

std::map<att::file_name, std::set<fs::path>> pair_sprites(install& game_files) {
    std::map<att::file_name, std::set<fs::path>> pairs;
    for (const att::game game : {att::game::c1, att::game::c2, att::game::c3}) {
        const att::folder& sprites = game_files.sprites(game);
        if (sprites.names().empty()) continue;
        for (const att::folder* creatures : {&sprites, &game_files.tables()}) {
            for (const att::file_name& name : creatures->names()) {
                const std::optional<att::file_name> table = game_files.tables().find(name, game_files.order(game));
                const std::optional<fs::path> sprite = game_files.find_sprite(name, game);
                if (table && sprite && att::sprite_extension(game_files.game_of(*table)) == att::sprite_extension(game))
                    pairs[*table].insert(*sprite);
            }
        }
    }
    return pairs;
}

std::vector<att::diagnostic> lint_against(const att::any_table& table, att::part part, const fs::path& sprite_path,
                                          const sprite& images) {
    const palette opaque = grey_palette();
    std::pair<std::optional<std::size_t>, bitmap> decoded;
    const auto is_drawn = [&](std::size_t row, att::point p) {
        if (decoded.first != row) decoded = {row, images.image(row, opaque)};
        return decoded.second.at(p).alpha > 0;
    };

    std::vector<att::diagnostic> found;
    for (att::diagnostic& d : att::lint(table, images.sizes(), is_drawn)) {
        if (d.code == att::code::out_of_range || is_left_blank(table, part, d.point.value())) continue;
        d.message += ", in " + sprite_path.filename().u8string();
        found.push_back(std::move(d));
    }
    return found;
}

} // namespace tool
