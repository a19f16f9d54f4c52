#pragma once

// The games, the body parts, and the shape of each part's file.

#include "detail/data/lists.hpp"
#include "detail/data/lookup.hpp"
#include "detail/data/strings.hpp"

#include <cstddef>
#include <iterator>
#include <optional>
#include <string_view>

namespace att {

/// `c3` is Docking Station too; `cv` is Creatures Village.
enum class game { c1, c2, c3, cv };

/// In the order of their letters, A to Q and Z. Left and right are the creature's own.
enum class part {
    head,
    body,
    left_thigh,
    left_shin,
    left_foot,
    right_thigh,
    right_shin,
    right_foot,
    left_upper_arm,
    left_forearm,
    right_upper_arm,
    right_forearm,
    tail_root,
    tail_tip,
    left_ear,
    right_ear,
    hair,
    z
};

/// Which points a row holds.
enum class layout { head, body, limb, hair, z };

namespace detail {

inline constexpr std::size_t short_rows = 10;
inline constexpr std::size_t tall_rows = 16;
inline constexpr std::size_t most_points = 6;

struct game_facts {
    std::string_view name;
    std::string_view title;
    std::size_t rows;
    std::size_t head_points;
    layout hair_layout;
    std::string_view letters;
    std::string_view sprite_extension; ///< assumed for CV
};

inline constexpr game_facts games[] = {
    {"c1", "C1", short_rows, 2, layout::limb, "abcdefghijkl", ".spr"},
    {"c2", "C2", short_rows, 2, layout::limb, "abcdefghijklmn", ".s16"},
    {"c3", "C3", tall_rows, 5, layout::limb, "abcdefghijklmnz", ".c16"},
    {"cv", "CV", tall_rows, 5, layout::hair, "abcdefghijklmnopq", ".c16"},
};
template <>
inline constexpr auto last_enumerator<game> = game::cv;

struct layout_facts {
    std::string_view name;
    std::size_t points;         ///< at most: the game decides for a head
    std::size_t first_optional; ///< the points from here on carry parts that a breed may lack
    std::string_view point_names[most_points];
};

inline constexpr layout_facts layouts[] = {
    {"head", 5, 2, {"neck", "mouth", "left_ear", "right_ear", "hair"}},
    {"body", 6, 5, {"head", "left_leg", "right_leg", "left_arm", "right_arm", "tail"}},
    {"limb", 2, 2, {"start", "end"}},
    {"hair", 1, 1, {"start"}},
    {"z", 1, 1, {"start"}},
};
template <>
inline constexpr auto last_enumerator<layout> = layout::z;

struct part_facts {
    std::string_view name;
    char letter;
    att::layout layout;
    std::string_view point_names[2]; ///< where anatomy has better names than the layout
};

inline constexpr part_facts parts[] = {
    {"head", 'a', layout::head, {}},
    {"body", 'b', layout::body, {}},
    {"left_thigh", 'c', layout::limb, {"hip", "knee"}},
    {"left_shin", 'd', layout::limb, {"knee", "ankle"}},
    {"left_foot", 'e', layout::limb, {"ankle", "sole"}},
    {"right_thigh", 'f', layout::limb, {"hip", "knee"}},
    {"right_shin", 'g', layout::limb, {"knee", "ankle"}},
    {"right_foot", 'h', layout::limb, {"ankle", "sole"}},
    {"left_upper_arm", 'i', layout::limb, {"shoulder", "elbow"}},
    {"left_forearm", 'j', layout::limb, {"elbow", "hand"}},
    {"right_upper_arm", 'k', layout::limb, {"shoulder", "elbow"}},
    {"right_forearm", 'l', layout::limb, {"elbow", "hand"}},
    {"tail_root", 'm', layout::limb, {}},
    {"tail_tip", 'n', layout::limb, {}},
    {"left_ear", 'o', layout::limb, {}},
    {"right_ear", 'p', layout::limb, {}},
    {"hair", 'q', layout::limb, {}},
    {"z", 'z', layout::z, {}},
};
template <>
inline constexpr auto last_enumerator<part> = part::z;

inline constexpr std::size_t part_count = std::size(parts);
using part_list = small_list<part, part_count>;

constexpr part_list parts_with_letters(std::string_view letters) {
    part_list list;
    for (const char letter : letters)
        for (std::size_t i = 0; i < part_count; ++i)
            if (parts[i].letter == letter) list.push_back(static_cast<part>(i));
    return list;
}

} // namespace detail

/// The shape of a file: the game gives the rows, the layout the points in each.
struct schema {
    att::game game{};
    att::layout layout{};

    /// 10 or 16.
    constexpr std::size_t rows() const { return detail::lookup(detail::games, game).rows; }

    /// The x y pairs in each row.
    constexpr std::size_t points() const {
        return layout == att::layout::head ? detail::lookup(detail::games, game).head_points
                                           : detail::lookup(detail::layouts, layout).points;
    }

    /// The name of a typed row's member; empty past the last point.
    constexpr std::string_view point_name(std::size_t index) const {
        return index < points() ? detail::lookup(detail::layouts, layout).point_names[index] : std::string_view();
    }

    friend constexpr bool operator==(schema a, schema b) { return a.game == b.game && a.layout == b.layout; }
    friend constexpr bool operator!=(schema a, schema b) { return !(a == b); }
};

/// What the caller knows about a file.
struct hint {
    std::optional<att::game> game{};
    std::optional<att::part> part{};
};

/// The enumerator's name.
constexpr std::string_view to_string(game g) { return detail::lookup(detail::games, g).name; }
constexpr std::string_view to_string(part p) { return detail::lookup(detail::parts, p).name; }
constexpr std::string_view to_string(layout l) { return detail::lookup(detail::layouts, l).name; }

/// Undoes `to_string` for any of att's enums: `from_string<att::game>("c3")`. Empty for any other text.
template <class Enum>
constexpr std::optional<Enum> from_string(std::string_view name) {
    for (std::size_t i = 0; i < detail::enumerator_count<Enum>; ++i)
        if (to_string(static_cast<Enum>(i)) == name) return static_cast<Enum>(i);
    return std::nullopt;
}

/// The lower-case letter that starts the part's file names.
constexpr char letter_of(part p) { return detail::lookup(detail::parts, p).letter; }

/// The part of a letter in either case.
constexpr std::optional<part> part_of(char letter) {
    const char lower = detail::to_lower(letter);
    const detail::part_list found = detail::parts_with_letters({&lower, 1});
    return found.size() > 0 ? std::optional(found[0]) : std::nullopt;
}

/// Defined for every pair, even where the game ships no such part: a C1 tail is a limb of 10 rows.
constexpr schema schema_of(game g, part p) {
    return {g,
            p == part::hair ? detail::lookup(detail::games, g).hair_layout : detail::lookup(detail::parts, p).layout};
}

/// Whether the game's own breeds have the part.
constexpr bool has_part(game g, part p) {
    return detail::lookup(detail::games, g).letters.find(letter_of(p)) != std::string_view::npos;
}

/// A range of the parts that the game's own breeds have, in the order of their letters.
constexpr detail::part_list parts_of(game g) {
    return detail::parts_with_letters(detail::lookup(detail::games, g).letters);
}

/// "hip", "knee", "left_ear"; empty past the part's last point.
constexpr std::string_view point_name(part p, std::size_t index) {
    const detail::part_facts& facts = detail::lookup(detail::parts, p);
    if (index < std::size(facts.point_names) && !facts.point_names[index].empty()) return facts.point_names[index];
    return schema{game::cv, facts.layout}.point_name(index);
}

} // namespace att
