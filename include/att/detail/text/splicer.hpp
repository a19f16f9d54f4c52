#pragma once

// A copy of a text in which some pieces are replaced.

#include "../data/ascii.hpp"
#include "../data/concat.hpp"

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>

namespace att::detail {

class splicer {
public:
    explicit splicer(std::string_view text) : rest_(text) { out_.reserve(text.size() + sizeof "255 255"); }

    /// `old` views a part of the text, after the pieces that were replaced before. `with` is text or a number.
    template <class Piece>
    void replace(std::string_view old, const Piece& with) {
        const std::size_t kept = offset_in(rest_, old);
        out_.append(rest_.data(), kept);
        append(out_, with);
        rest_.remove_prefix(kept + old.size());
    }

    std::string finish() { return std::move(out_ += rest_); }

private:
    std::string_view rest_;
    std::string out_;
};

} // namespace att::detail
