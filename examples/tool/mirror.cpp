#include "body_data.hpp"
#include "images.hpp"
#include "messages.hpp"
#include "output.hpp"

namespace tool {
namespace {

std::vector<int> sprite_widths(const settings& given, const fs::path& file, const att::file_name& name,
                               att::schema schema) {
    const std::optional<fs::path> path = images(folder_of(file), given).find(name, schema.game);
    if (!path)
        fail(problem(file, att::code::bad_argument, "there is no sprite to take the images' widths from",
                     "name the sprite folder with --images, or give the widths with --width"));

    const sprite source = take(load_sprite(*path, schema.rows()));
    std::cout << "took the widths from " << shown(*path) << '\n';
    std::vector<int> widths;
    for (const att::image_size size : source.sizes()) widths.push_back(size.width);
    return widths;
}

} // namespace

int mirror(const settings& given, const fs::path& file, std::vector<int> widths, bool force) {
    const att::file_name name = name_of(file);
    if (att::opposite(name.part) == name.part)
        fail(problem(file, att::code::bad_argument,
                     "the " + std::string(to_string(name.part)) + " has no opposite part",
                     "only the parts of legs and arms, and ears, come in pairs"));

    const att::game game = body_data(take(att::open_folder(folder_of(file))), given).game_of(name);
    const att::any_table table = take(att::load(file, {game}));
    if (widths.empty()) widths = sprite_widths(given, file, name, table.schema());
    if (widths.size() == 1) widths = std::vector(table.rows(), widths[0]);

    write_all(folder_of(file), {{with_part(name, att::opposite(name.part)), take(att::mirrored(table, widths), file)}},
              force);
    return 0;
}

} // namespace tool
