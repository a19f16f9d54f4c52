#include "fuzz.hpp"

#include <sprite.hpp>

void fuzz(std::string_view input) {
    const std::string bytes(input);
    const tool::palette colours = tool::parse_palette(bytes).best_effort().value_or(tool::palette{});
    for (const tool::sprite_kind kind : {tool::sprite_kind::spr, tool::sprite_kind::s16_or_c16}) {
        const auto sprite = tool::sprite::parse(bytes, kind);
        for (std::size_t i = 0; sprite && i < sprite->sizes().size(); ++i) {
            const auto [width, height] = sprite->sizes()[i];
            require(static_cast<int>(sprite->image(i, colours).pixels.size()) == width * height,
                    "an image has its size");
        }
    }
}
