#include "install.hpp"
#include "messages.hpp"
#include "names.hpp"

#include <iomanip>
#include <string>

namespace tool {
namespace {

std::string found_in(const att::folder& files, const att::file_name& wanted, const install& game_files,
                     att::game game) {
    const std::optional<att::file_name> found = files.find(wanted, game_files.order(game));
    if (!found) return "none";
    const fs::path path = files.path_of(*found).value();
    return shown(path.filename()) + (game_files.is_from_base(path) ? " in base" : "") +
           (breed_of(*found) != breed_of(wanted) ? " (another breed)" : "");
}

} // namespace

int which(const settings& given, const fs::path& folder, const att::file_name& creature) {
    install files(att_folder(folder), given);
    const att::game game = files.game_of(creature);
    const att::appearance look(creature);
    std::cout << to_string(creature.sex) << ' ' << to_string(creature.genus) << ", stage " << creature.stage
              << ", slot " << creature.slot << ": " << to_string(game) << ", search order "
              << to_string(files.order(game)) << '\n';

    for (const att::part part : loaded_parts(game)) {
        const std::string table = found_in(files.tables(), look.table_name(part), files, game);
        const std::string sprite = found_in(files.sprites(game), look.sprite_name(part), files, game);
        if (att::has_part(game, part) || table != "none" || sprite != "none")
            std::cout << std::left << std::setw(17) << to_string(part) << std::setw(34) << table << sprite << '\n';
    }
    return 0;
}

} // namespace tool
