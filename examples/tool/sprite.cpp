// The files are unpadded and little-endian. Offsets count from the start of the file.
//
//   SPR   u16 count              entry: u32 offset, u16 width, u16 height   u8 palette indices; 0 is transparent
//   S16   u32 flags, u16 count   the same                                   u16 pixels; 0 is transparent
//   C16   the same               the same, and a u32 offset for each        runs
//                                line after the first
//
// Flag bit 0 picks RGB565 over RGB555, and bit 1 C16 over S16. A C16 line is u16 tags, ended by 0. A run is tag / 2
// pixels long; if the tag is odd they follow it, and otherwise they are transparent.

#include "sprite.hpp"

#include <algorithm>
#include <utility>

namespace tool {
namespace {

constexpr std::size_t entry_size = 8;
constexpr const char* cut_off = "runs past the end of the file";

att::diagnostic damaged(const std::string& what, const std::string& why) {
    att::diagnostic d{att::severity::error, att::code::io};
    d.message = "cannot read the " + what + ": " + why;
    d.help = "the file is cut off or damaged, or is of another kind";
    return d;
}

/// Stretches the low `bits` bits to 0-255.
std::uint8_t channel(std::size_t value, unsigned bits) {
    const std::size_t highest = (std::size_t{1} << bits) - 1;
    return static_cast<std::uint8_t>((value & highest) * 255 / highest);
}

} // namespace

std::size_t sprite::number(std::size_t at, std::size_t length) const {
    std::size_t value = 0;
    for (std::size_t i = 0; i < length; ++i)
        value = value * 256 + static_cast<unsigned char>(bytes_[at + length - 1 - i]);
    return value;
}

colour sprite::colour_at(std::size_t at, const palette& colours) const {
    const std::size_t value = number(at, pixel_bytes_);
    if (value == 0 && !has_runs_) return {};
    if (pixel_bytes_ == 1) return colours[value];
    const unsigned green_bits = six_green_bits_ ? 6 : 5;
    return {channel(value >> (5 + green_bits), 5), channel(value >> 5U, green_bits), channel(value, 5), 255};
}

std::string sprite::read_header() {
    const std::size_t count_at = pixel_bytes_ == 1 ? 0 : 4;
    if (!holds(count_at, 2)) return std::string("its header ") + cut_off;
    if (count_at > 0) {
        const std::size_t flags = number(0, 4);
        if (flags > 3) return "it does not start like an S16 or a C16";
        six_green_bits_ = (flags & 1U) != 0;
        has_runs_ = (flags & 2U) != 0;
    }
    return read_entries(count_at + 2, number(count_at, 2));
}

std::string sprite::read_entries(std::size_t at, std::size_t count) {
    std::string list_cut_off = "its list of " + std::to_string(count) + " images " + cut_off;
    for (std::size_t pixels = 0; entries_.size() < count;) {
        if (!holds(at, entry_size)) return list_cut_off;
        const std::size_t width = number(at + 4, 2);
        const std::size_t height = number(at + 6, 2);
        if (std::max(width, height) > longest_side)
            return "image " + std::to_string(entries_.size()) + " claims " + std::to_string(width) + "x" +
                   std::to_string(height) + " pixels, and the limit is " + std::to_string(longest_side) + " a side";
        pixels += std::max<std::size_t>(width, 1) * height;
        if (pixels > most_pixels) return "its images claim more than " + std::to_string(most_pixels) + " pixels in all";

        entries_.push_back(at);
        sizes_.push_back({static_cast<int>(width), static_cast<int>(height)});
        at += entry_size + (has_runs_ && height > 0 ? 4 * (height - 1) : 0);
    }
    header_size_ = at;
    return holds(0, at) ? "" : list_cut_off;
}

/// Calls `paint(x, length, offset)` for each run of stored pixels in a C16 line.
template <class Paint>
std::string sprite::walk_runs(std::size_t at, std::size_t width, Paint paint) const {
    // Empty runs are harmless, but an endless series of them is not.
    for (std::size_t x = 0, tags = 0; tags <= 2 * width + 1; ++tags) {
        if (!holds(at, 2)) return cut_off;
        const std::size_t tag = number(at, 2);
        const std::size_t stored = tag % 2 == 1 ? tag / 2 : 0;
        if (tag == 0) return {};
        if (x + tag / 2 > width) break;
        if (!holds(at + 2, 2 * stored)) return cut_off;
        paint(x, stored, at + 2);
        x += tag / 2;
        at += 2 + 2 * stored;
    }
    return "has a line that is longer than its width";
}

/// Calls `paint(first pixel, length, offset)` for each run of stored pixels in an image.
template <class Paint>
std::string sprite::walk(std::size_t index, Paint paint) const {
    const std::size_t entry = entries_.at(index);
    const auto width = static_cast<std::size_t>(sizes_[index].width);
    const auto height = static_cast<std::size_t>(sizes_[index].height);
    const std::size_t lines = has_runs_ ? height : std::min<std::size_t>(width * height, 1);
    for (std::size_t y = 0; y < lines; ++y) {
        const std::size_t at = number(y == 0 ? entry : entry + entry_size + 4 * (y - 1), 4);
        if (at < header_size_) return "has an offset that points into the header";
        if (has_runs_) {
            std::string why = walk_runs(at, width, [&](std::size_t x, std::size_t length, std::size_t from) {
                paint(y * width + x, length, from);
            });
            if (!why.empty()) return why;
        } else {
            if (!holds(at, width * height * pixel_bytes_)) return cut_off;
            paint(0, width * height, at);
        }
    }
    return {};
}

att::result<sprite> sprite::parse(std::string bytes, sprite_kind kind) {
    sprite parsed;
    parsed.bytes_ = std::move(bytes);
    parsed.pixel_bytes_ = kind == sprite_kind::spr ? 1 : 2;
    const std::size_t flags = kind != sprite_kind::spr && parsed.holds(0, 4) ? parsed.number(0, 4) : 0;
    if (flags == 0x01000000 || flags == 0x03000000) return mac_sprite_refusal();
    if (const std::string why = parsed.read_header(); !why.empty()) return damaged("sprite", why);
    for (std::size_t index = 0; index < parsed.entries_.size(); ++index)
        if (const std::string why = parsed.walk(index, [](std::size_t, std::size_t, std::size_t) {}); !why.empty())
            return damaged("sprite", "image " + std::to_string(index) + " " + why);
    return parsed;
}

bitmap sprite::image(std::size_t index, const palette& colours) const {
    const att::image_size size = sizes_.at(index);
    bitmap decoded{size,
                   std::vector<colour>(static_cast<std::size_t>(size.width) * static_cast<std::size_t>(size.height))};
    walk(index, [&](std::size_t first, std::size_t length, std::size_t from) {
        for (std::size_t i = 0; i < length; ++i)
            decoded.pixels[first + i] = colour_at(from + i * pixel_bytes_, colours);
    });
    return decoded;
}

att::diagnostic mac_sprite_refusal() {
    att::diagnostic d = damaged("sprite", "it is a Mac sprite (M16 or N16), and att-tool does not read those");
    d.help = "use the breed's sprites for Windows";
    return d;
}

att::result<palette> parse_palette(const std::string& bytes) {
    palette colours;
    if (bytes.size() < 3 * colours.size()) return damaged("palette", "it has fewer than 256 colours");
    const auto level = [&](std::size_t at) { return channel(static_cast<unsigned char>(bytes[at]), 6); };
    for (std::size_t i = 0; i < colours.size(); ++i)
        colours[i] = {level(3 * i), level(3 * i + 1), level(3 * i + 2), 255};
    return colours;
}

} // namespace tool
