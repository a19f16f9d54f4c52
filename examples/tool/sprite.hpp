#pragma once

// Decodes the games' SPR, S16 and C16 sprite files.

#include <att/point.hpp>
#include <att/result.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace tool {

struct colour {
    std::uint8_t red = 0, green = 0, blue = 0, alpha = 0;
};

struct bitmap {
    att::image_size size;
    std::vector<colour> pixels; ///< left to right, top to bottom

    std::size_t index_of(att::point p) const {
        return static_cast<std::size_t>(p.y) * static_cast<std::size_t>(size.width) + static_cast<std::size_t>(p.x);
    }
    colour& at(att::point p) { return pixels.at(index_of(p)); }
    const colour& at(att::point p) const { return pixels.at(index_of(p)); }
};

using palette = std::array<colour, 256>;

/// The files have no signature: the extension tells SPR from the others, and a flag tells S16 from C16.
enum class sprite_kind { spr, s16_or_c16 };

class sprite {
public:
    static constexpr std::size_t longest_side = 1024;
    static constexpr std::size_t most_pixels = std::size_t{1} << 26U; ///< in all images together

    /// Follows every count, size and offset, so that `image` cannot fail. It allocates no pixels.
    static att::result<sprite> parse(std::string bytes, sprite_kind kind);

    const std::vector<att::image_size>& sizes() const { return sizes_; }

    /// Only an SPR uses the palette.
    bitmap image(std::size_t index, const palette& colours) const;

private:
    sprite() = default;

    /// Each of these returns what is wrong, or nothing.
    std::string read_header();
    std::string read_entries(std::size_t at, std::size_t count);
    template <class Paint>
    std::string walk(std::size_t index, Paint paint) const;
    template <class Paint>
    std::string walk_runs(std::size_t at, std::size_t width, Paint paint) const;

    bool holds(std::size_t at, std::size_t length) const { return at <= bytes_.size() && length <= bytes_.size() - at; }
    std::size_t number(std::size_t at, std::size_t length) const;
    colour colour_at(std::size_t at, const palette& colours) const;

    std::string bytes_;
    std::size_t pixel_bytes_ = 1;
    bool has_runs_ = false;
    bool six_green_bits_ = false;
    std::size_t header_size_ = 0;
    std::vector<std::size_t> entries_; ///< where each image's entry is
    std::vector<att::image_size> sizes_;
};

/// Mac sprites (.m16, .n16) lay their pixels out in another way.
att::diagnostic mac_sprite_refusal();

/// A palette.dta: 256 colours of three bytes, each 0-63.
att::result<palette> parse_palette(const std::string& bytes);

} // namespace tool
