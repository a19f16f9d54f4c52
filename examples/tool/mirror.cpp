#include "batch.hpp"
#include "messages.hpp"
#include "names.hpp"
#include "sprite_file.hpp"

#include <vector>

namespace tool {
namespace {

att::file_name name_of(const fs::path& file) {
    if (const auto table = att::load(file); !table && table.error().code == att::code::io) fail(table.error());
    const att::file_name name = take(att::parse_name(file.filename().u8string()), file);
    if (!is_att(file)) fail(problem(file, att::code::bad_name, "the name does not end in .att"));
    if (att::opposite(name.part) == name.part)
        fail(problem(file, att::code::bad_argument, "the " + word(name.part) + " has no opposite part",
                     "only the parts of legs and arms, and ears, come in pairs"));
    return name;
}

std::vector<int> sprite_widths(const install& files, const att::file_name& name, att::schema schema, batch& out) {
    files.refuse_mac_sprites().value();
    const std::optional<fs::path> path = files.find_sprite(name, schema.game);
    if (!path)
        fail(problem(files.own().path_of(name).value(), att::code::bad_argument,
                     "there is no sprite to take the images' widths from",
                     "name the sprite folder with --images, or give the widths with --width"));

    const sprite source = take(load_sprite(*path, schema.rows()));
    out.say("took the widths from " + shown(*path));
    std::vector<int> widths;
    for (const att::image_size size : source.sizes()) widths.push_back(size.width);
    return widths;
}

} // namespace

int mirror(const settings& given, const fs::path& file, std::vector<int> widths, bool force) {
    const att::file_name name = name_of(file);
    const att::file_name twin = with_part(name, att::opposite(name.part));
    install files(folder_of(file), given);
    batch out(files);
    if (const std::optional<att::any_table> table = out.read(name, file)) {
        if (const std::optional<fs::path> rival = files.own().path_of(twin); rival && out.has_doubt())
            fail(problem(*rival, att::code::extra_numbers,
                         "not replaced, because " + file.filename().u8string() + " may have a number or a row too many",
                         "att-tool check shows where; mend that file first"));
        if (widths.empty()) widths = sprite_widths(files, name, table->schema(), out);
        if (widths.size() == 1) widths = std::vector(table->rows(), widths[0]);
        out.add(twin, out.keep(att::mirrored(*table, widths)));
    }
    out.write(files.path(), force);
    return 0;
}

} // namespace tool
