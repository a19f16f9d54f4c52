#include "compose.hpp"
#include "install.hpp"
#include "messages.hpp"
#include "names.hpp"
#include "sprite_file.hpp"

#include <cerrno>
#include <fstream>
#include <new>
#include <random>
#include <system_error>

namespace tool {
namespace {

skin load_skin(const install& files, const att::skeleton& creature, const att::appearance& look) {
    files.refuse_mac_sprites().value();
    skin found;
    for (const att::part part : creature.parts())
        if (const std::optional<fs::path> path = files.find_sprite(look.sprite_name(part), creature.game()))
            found.sprites.emplace(part, take(load_sprite(*path, creature.find(part)->rows())));
    if (creature.game() == att::game::c1 && !found.sprites.empty()) {
        const std::optional<palette> colours = load_palette(files.sprites(creature.game()));
        if (!colours) std::cerr << "note: there is no palette.dta beside the sprites, so they are grey\n";
        found.colours = colours.value_or(grey_palette());
    }
    return found;
}

/// Why `att::save` would not replace the file, if it would not. A rename asks only the folder's permission.
std::string obstacle_to_replacing(const fs::path& path, fs::file_status status) {
    constexpr fs::perms write_bits = fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
    if (!fs::is_regular_file(status)) return "it is not a regular file";
    const bool is_writable =
        (status.permissions() & write_bits) != fs::perms::none && std::ofstream(path, std::ios::app);
    return is_writable ? "" : "it is read-only, or locked";
}

/// With the care of `att::save`: through a link, and through a temporary file and a rename, so that a failure leaves
/// the old picture whole. Returns why it failed, or nothing.
std::string write_picture(fs::path path, const std::string& bytes) {
    std::error_code why;
    fs::file_status old = fs::symlink_status(path, why);
    for (int links = 0; links < 40 && fs::is_symlink(old); ++links) {
        path = path.parent_path() / fs::read_symlink(path, why);
        old = why ? fs::file_status() : fs::symlink_status(path, why);
    }
    if (!fs::status_known(old)) return why.message();
    if (!is_picture(path)) return "it is a link to " + path.u8string() + ", which is not named as a picture";
    if (std::string obstacle = fs::exists(old) ? obstacle_to_replacing(path, old) : ""; !obstacle.empty())
        return obstacle;

    const fs::path folder = path.parent_path() / (".att-" + std::to_string(std::random_device()()) + ".tmp");
    if (!fs::create_directory(folder, why)) return why ? why.message() : "its temporary folder exists";
    std::ofstream out(folder / "new", std::ios::binary);
    if (fs::exists(old)) fs::permissions(folder / "new", old.permissions(), why);
    std::error_code ignored; // some sound disks refuse to set permissions, so what counts is that none was added
    if ((fs::status(folder / "new", ignored).permissions() & ~old.permissions()) == fs::perms::none) why.clear();
    if (!why) out << bytes;
    out.close();
    if (!out) why.assign(errno != 0 ? errno : EIO, std::generic_category());
    if (!why) fs::rename(folder / "new", path, why);
    fs::remove_all(folder, ignored);
    return why ? why.message() : "";
}

std::string encoded(const att::skeleton& creature, const skin& look, const drawing& job,
                    const att::file_name& name) try {
    const scene picture = compose(creature, look, job);
    return lowered(job.target.extension()) == ".svg" ? to_svg(picture, job.scale, name) : to_png(picture, job.scale);
} catch (const std::bad_alloc&) {
    fail(problem(job.target, att::code::too_large, "there is not enough memory for the picture",
                 "lower --scale, or draw fewer poses"));
}

/// Refuses a sprite of a kind that the creature's game never shows.
void check_kind(const fs::path& file, att::game game) {
    const std::string wanted(att::sprite_extension(game));
    if (file.has_extension() && !is_att(file) && lowered(file.extension()) != wanted)
        fail(problem(file, att::code::bad_argument,
                     "the tables are for " + word(game) + ", which shows only " + wanted + " sprites",
                     "if that is not the game, name it with --game"));
}

} // namespace

int draw(const settings& given, const fs::path& file, drawing job) {
    if (job.poses.empty())
        for (const att::facing facing : {att::facing::right, att::facing::left, att::facing::front, att::facing::back})
            job.poses.emplace_back().set_facing(facing);

    if (is_mac_sprite(file)) fail(in_file(file, mac_sprite_refusal()));
    const att::file_name name = take(att::parse_name(file.filename().u8string()), file);
    att::appearance look(name);
    for (const auto& [region, breed] : job.breeds) look.set(region, breed);

    install files = install::around(file, given);
    const att::game game = files.game_of(name);
    check_kind(file, game);
    const att::result<att::skeleton> loaded = att::load_skeleton(files.tables(), game, look, files.order(game));
    const std::string problems = rendered(files.with_guess_admitted(loaded.diagnostics(), game), files.path());
    const att::skeleton& creature = loaded.best_effort().value();
    if (!loaded && !att::assemble(creature, {})) throw att::error(problems);

    const std::string why = write_picture(job.target, encoded(creature, load_skin(files, creature, look), job, name));
    std::cerr << problems;
    if (!why.empty())
        fail(problem(job.target, att::code::io, "cannot write the picture: " + why, "nothing was changed"));
    std::string left_out;
    std::string zeros;
    for (const att::diagnostic& d : loaded.diagnostics())
        if (d.severity == att::severity::error && creature.find(d.part.value()) == nullptr)
            left_out += ", with the " + word(*d.part) + " left out";
        else if (d.severity == att::severity::error)
            zeros = ", with zeros for what is damaged";
    std::cout << "wrote " << shown(job.target) << left_out << zeros << '\n';
    return loaded ? 0 : 1;
}

} // namespace tool
