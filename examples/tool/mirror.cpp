#include "batch.hpp"
#include "messages.hpp"
#include "names.hpp"
#include "sprite_check.hpp"
#include "sprite_file.hpp"

#include <set>
#include <vector>

namespace tool {
namespace {

att::file_name name_of(const fs::path& file) {
    static_cast<void>(readable(file)); // a file that is absent is the likelier mistake than its name
    const att::file_name name = take(att::parse_name(file.filename().u8string()), file);
    if (!is_att(file)) fail(problem(file, att::code::bad_name, "the name does not end in .att"));
    if (att::opposite(name.part) == name.part)
        fail(problem(file, att::code::bad_argument, "the " + word(name.part) + " has no opposite part",
                     "only the parts of legs and arms, and ears, come in pairs"));
    return name;
}

/// The sum of all numbers, which grows with the size of the images that the table was made for.
double size_of(const att::any_table& table) {
    double sum = 0;
    for (const auto row : table)
        for (const att::point p : row) sum += static_cast<double>(p.x) + p.y;
    return sum;
}

/// Whether the table was made for other images: half of its rows have a joint off the sprite, or it is a quarter
/// smaller or a third larger than the table that the game gives that sprite.
bool is_plainly_for_another(const install& files, const att::any_table& table, const att::file_name& sprite_name,
                            const sprite& images) {
    std::set<std::size_t> rows_off;
    for (const att::diagnostic& d : lint_against(table, sprite_name.part, {}, images)) rows_off.insert(d.row.value());
    if (2 * rows_off.size() >= table.rows()) return true;

    const std::optional<att::file_name> owner = files.tables().find(sprite_name, files.order(table.schema().game));
    if (!owner) return false;
    const auto model = readable(files.tables().path_of(*owner).value(), {table.schema().game});
    return model && (4 * size_of(table) <= 3 * size_of(*model) || 3 * size_of(table) >= 4 * size_of(*model)) &&
           table != *model;
}

std::string as_option(const std::vector<int>& widths) {
    std::string list;
    for (const int width : widths) list += (list.empty() ? "" : ",") + std::to_string(width);
    return "--width " + list;
}

std::vector<int> sprite_widths(const install& files, const att::file_name& name, const att::any_table& table,
                               batch& out) {
    files.refuse_mac_sprites().value();
    const fs::path file = files.own().path_of(name).value();
    const std::optional<fs::path> path = files.find_sprite(name, table.schema().game);
    if (!path)
        fail(problem(file, att::code::bad_argument, "there is no sprite to take the images' widths from",
                     "name the sprite folder with --images, or give the widths with --width"));

    const sprite source = take(load_sprite(*path, table.rows()));
    const att::file_name lender = *att::parse_name(path->filename().u8string());
    if ((lender != name || !files.is_own_sprite(*path)) && shows_nothing(source))
        fail(problem(file, att::code::bad_argument,
                     "the game would borrow " + shown(*path) + ", which is blank and so gives no widths",
                     "nothing was written; add this part's own sprite, or give the widths with --width"));
    std::vector<int> widths;
    for (std::size_t row = 0; row < table.rows(); ++row) widths.push_back(source.sizes()[row].width);
    if (breed_of(lender) != breed_of(name))
        fail(problem(file, att::code::bad_argument,
                     "the game would borrow " + shown(*path) + ", which is another breed's sprite",
                     "nothing was written; add this part's own sprite or, if the table is made for that one, give " +
                         as_option(widths)));
    if (lender.stage != name.stage) {
        const std::string borrowed =
            path->filename().u8string() + ", the sprite of stage " + std::to_string(lender.stage);
        if (is_plainly_for_another(files, table, lender, source))
            fail(problem(file, att::code::bad_argument, "the table was not made for " + borrowed,
                         "nothing was written; give the widths of this stage's images with --width"));
        out.warn(as_warning(problem(file, att::code::bad_argument, "the widths are those of " + borrowed,
                                    "if this stage gets images of another size, give their widths with --width")));
    }
    out.say("took the widths from " + shown(*path));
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
        if (stands_for_no_part(*table)) {
            out.add(twin, table);
        } else {
            if (widths.empty()) widths = sprite_widths(files, name, *table, out);
            if (widths.size() == 1) widths = std::vector(table->rows(), widths[0]);
            out.add(twin, out.keep(att::mirrored(*table, widths)));
        }
    }
    out.write(files.path(), force);
    return 0;
}

} // namespace tool
