#include "images.hpp"

#include "body_data.hpp"
#include "messages.hpp"

#include <array>
#include <cstdint>
#include <fstream>
#include <system_error>

namespace tool {
namespace {

/// The game's own kind first.
std::array<std::string_view, 3> extensions_for(att::game game) {
    if (game == att::game::c1) return {".spr", ".s16", ".c16"};
    if (game == att::game::c2) return {".s16", ".c16", ".spr"};
    return {".c16", ".s16", ".spr"};
}

std::optional<fs::path> images_beside(const fs::path& body_data) {
    std::error_code ignored;
    for (const char* name : {"Images", "images", "IMAGES"})
        if (fs::path path = (body_data / ".." / name).lexically_normal(); fs::is_directory(path, ignored)) return path;
    return std::nullopt;
}

att::result<std::string> read_bytes(const fs::path& path) {
    constexpr std::uintmax_t largest = std::uintmax_t{64} << 20U;
    std::error_code why;
    const std::uintmax_t size = fs::file_size(path, why);
    if (why) return problem(path, att::code::io, "cannot read the file: " + why.message());
    if (size > largest) return problem(path, att::code::too_large, "the file is larger than 64 MiB");

    std::string bytes(static_cast<std::size_t>(size), '\0');
    if (!std::ifstream(path, std::ios::binary).read(bytes.data(), static_cast<std::streamsize>(size)))
        return problem(path, att::code::io, "cannot read the file");
    return bytes;
}

} // namespace

images::images(const fs::path& body_data, const settings& given) {
    if (const auto folder = given.images ? given.images : images_beside(body_data))
        for (const std::string_view extension : extensions_for(att::game::c3))
            by_extension_.emplace(extension, take(att::open_folder(*folder, extension)));
}

std::optional<fs::path> images::find(const att::file_name& name, att::game game) const {
    std::vector<att::file_name> finalists;
    for (const auto& [extension, folder] : by_extension_)
        if (const auto found = folder.find(name, search_order(game))) finalists.push_back(*found);

    if (const auto winner = att::resolve(name, finalists, search_order(game)))
        for (const std::string_view extension : extensions_for(game))
            if (auto path = by_extension_.at(extension).path_of(*winner)) return path;
    return std::nullopt;
}

std::optional<palette> images::load_palette() const {
    if (by_extension_.empty()) return std::nullopt;
    for (const fs::path& stray : by_extension_.begin()->second.strays())
        if (lowered(stray.filename()) == "palette.dta") return take(parse_palette(take(read_bytes(stray))), stray);
    return std::nullopt;
}

att::result<sprite> load_sprite(const fs::path& path, std::size_t rows) {
    att::result<std::string> bytes = read_bytes(path);
    if (!bytes) return bytes.error();

    att::result<sprite> parsed = sprite::parse(
        std::move(*bytes), lowered(path.extension()) == ".spr" ? sprite_kind::spr : sprite_kind::s16_or_c16);
    if (!parsed) return in_file(path, parsed.error());
    if (parsed->sizes().size() < rows)
        return problem(path, att::code::io,
                       "the sprite has " + counted(parsed->sizes().size(), "image") + ", but its table has " +
                           counted(rows, "row"),
                       "the game needs an image for each row");
    return parsed;
}

} // namespace tool
