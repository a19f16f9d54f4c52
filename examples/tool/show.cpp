#include "commands.hpp"
#include "messages.hpp"

#include <iomanip>

namespace tool {

int show(const settings& given, const fs::path& file) {
    constexpr int column = 10;
    const att::any_table table = take(att::load(file, {given.game}));
    const att::schema schema = table.schema();
    const auto name = att::parse_name(file.filename().u8string());

    std::cout << shown(file) << ": " << to_string(schema.game) << ' '
              << (name ? to_string(name->part) : to_string(schema.layout));
    if (name)
        std::cout << " (" << to_string(name->sex) << ' ' << to_string(name->genus) << ", stage " << name->stage
                  << ", slot " << name->slot << ')';

    std::cout << "\nrow  facing ";
    for (std::size_t i = 0; i < table.points(); ++i)
        std::cout << ' ' << std::setw(column) << (name ? att::point_name(name->part, i) : schema.point_name(i));

    for (std::size_t row = 0; row < table.rows(); ++row) {
        const att::facing facing = att::facing_of(schema.game, row);
        const bool has_angles = att::row_of(schema.game, facing, 1) != att::row_of(schema.game, facing, 0);
        std::cout << '\n'
                  << std::setw(3) << row + 1 << "  " << std::left << std::setw(6) << to_string(facing) << std::right
                  << (has_angles ? std::to_string(att::angle_of(schema.game, row)) : " ");
        for (const att::point p : table[row])
            std::cout << ' ' << std::setw(column) << std::to_string(p.x) + "," + std::to_string(p.y);
    }
    std::cout << '\n';

    for (const std::string& line : lines_of_notes(table)) std::cout << "notes: " << att::printable(line) << '\n';
    return 0;
}

} // namespace tool
