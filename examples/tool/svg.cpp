#include "scene.hpp"

#include <ostream>
#include <sstream>

namespace tool {
namespace {

/// Percent-encoded, as a data URL allows.
std::string as_url(const std::string& png) {
    constexpr std::string_view hex = "0123456789ABCDEF";
    std::string url = "data:image/png,";
    for (const char c : png)
        url += {'%', hex[static_cast<unsigned char>(c) / 16U], hex[static_cast<unsigned char>(c) % 16U]};
    return url;
}

std::ostream& operator<<(std::ostream& out, colour c) {
    return out << "rgb(" << +c.red << ',' << +c.green << ',' << +c.blue << ')';
}

void write(std::ostream& out, const stroke& s) {
    if (s.from == s.to)
        out << "<circle cx='" << s.from.x + 0.5 << "' cy='" << s.from.y + 0.5 << "' r='" << s.radius << "' fill='"
            << s.ink << "'/>\n";
    else
        out << "<line x1='" << s.from.x + 0.5 << "' y1='" << s.from.y + 0.5 << "' x2='" << s.to.x + 0.5 << "' y2='"
            << s.to.y + 0.5 << "' stroke-width='" << 2 * s.radius << "' stroke='" << s.ink << "'/>\n";
}

void write(std::ostream& out, const stamp& s) {
    if (s.image.pixels.empty()) return;
    out << "<image x='" << s.origin.x << "' y='" << s.origin.y << "' width='" << s.image.size.width << "' height='"
        << s.image.size.height << "' style='image-rendering:pixelated' href='" << as_url(encode_png(s.image))
        << "'/>\n";
}

} // namespace

std::string to_svg(const scene& picture, int scale, const att::file_name& creature) {
    const auto [width, height] = picture.size;
    std::ostringstream out;
    out.exceptions(std::ios::badbit); // or running out of memory would only cut the picture short
    out << "<svg xmlns='http://www.w3.org/2000/svg' width='" << width * scale << "' height='" << height * scale
        << "' viewBox='0 0 " << width << ' ' << height << "' stroke-linecap='round'>\n"
        << "<title>" << att::stem(creature) << "</title>\n"
        << "<rect width='100%' height='100%' fill='" << scene::paper << "'/>\n";
    for (const shape& any : picture.shapes) std::visit([&](const auto& s) { write(out, s); }, any);
    out << "</svg>\n";
    return out.str();
}

} // namespace tool
