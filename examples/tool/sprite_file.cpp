#include "sprite_file.hpp"

#include "messages.hpp"
#include "names.hpp"

#include <cstdint>
#include <fstream>
#include <system_error>

namespace tool {
namespace {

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

bool have_same_bytes(const fs::path& a, const fs::path& b) {
    const att::result<std::string> one = read_bytes(a);
    const att::result<std::string> other = read_bytes(b);
    return one && other && *one == *other;
}

std::optional<palette> load_palette(const att::folder& sprites) {
    for (const fs::path& stray : sprites.strays())
        if (lowered(stray.filename()) == "palette.dta") return take(parse_palette(take(read_bytes(stray))), stray);
    return std::nullopt;
}

palette grey_palette() {
    palette greys;
    for (std::size_t i = 0; i < greys.size(); ++i) {
        const auto level = static_cast<std::uint8_t>(i);
        greys[i] = {level, level, level, 255};
    }
    return greys;
}

att::result<sprite> load_sprite(const fs::path& path, std::size_t rows) {
    att::result<std::string> bytes = read_bytes(path);
    if (!bytes) return bytes.error();

    att::result<sprite> parsed = sprite::parse(
        std::move(*bytes), lowered(path.extension()) == ".spr" ? sprite_kind::spr : sprite_kind::s16_or_c16);
    if (!parsed) return in_file(path, parsed.error());
    const std::size_t count = parsed->sizes().size();
    if (count >= rows) return parsed;
    return {std::move(*parsed),
            {problem(path, att::code::io,
                     "the sprite has " + counted(count, "image") + ", but its table has " + counted(rows, "row"),
                     "the game needs an image for each row")}};
}

} // namespace tool
