#pragma once

// Chooses a text's schema from what the caller knows and from the shape of its lines.

#include "../data/grid.hpp"
#include "extent.hpp"
#include "lines.hpp"
#include "plain_rows.hpp"

namespace att::detail {

struct choice {
    att::schema schema{};
    bool is_guess = false; ///< nobody named the game, so no message may name it

    /// Ten rows are only a guess, so what follows them may be six more.
    bool may_be_taller() const { return is_guess && !is_tall(schema.game); }
};

/// The schemas that a line's width can stand for, the likelier first. Each has the game to guess if nothing else tells.
inline constexpr schema likely_schemas[] = {{game::c2, layout::limb}, {game::c2, layout::body},
                                            {game::c2, layout::head}, {game::c3, layout::head},
                                            {game::cv, layout::hair}, {game::c3, layout::z}};

constexpr schema with_tall_rows(schema s) { return is_tall(s.game) ? s : schema{game::c3, s.layout}; }

/// The likeliest schema that suits the part and passes the test.
template <class Test>
std::optional<schema> first_schema(std::optional<part> p, Test passes) {
    for (const schema s : likely_schemas)
        if ((!p || suits(s.layout, *p)) && passes(s)) return s;
    return std::nullopt;
}

/// A block is a run of lines that hold numbers, and of empty lines. This is whether one ends before the line.
inline bool block_ends_before(const line* l) { return !holds_numbers(*first_filled(l)); }

// The layout.

/// For rows that are wrapped or joined: the schema whose count of numbers is reached at the end of a block. A later
/// block can make a larger schema win, but only if its first line is as long as that of the first block.
inline std::optional<schema> schema_by_total(const line_list& all, std::optional<part> p) {
    std::optional<schema> found;
    std::size_t total = 0;
    std::size_t first_cells = 0;
    bool opens_block = true;
    const auto adds_up = [&](schema s) { return total == numbers_of(s) || total == numbers_of(with_tall_rows(s)); };
    for (const line* l = all.begin(); l->exists() && total <= most_numbers; ++l) {
        if (!holds_numbers(*l)) continue;
        if (total == 0) first_cells = l->cells;
        if (opens_block && found && l->cells != first_cells) break;
        total += l->count;
        opens_block = block_ends_before(l + 1);
        if (const std::optional<schema> s = opens_block ? first_schema(p, adds_up) : std::nullopt) found = s;
    }
    return found;
}

/// By the width of the lines that hold most of the numbers in the first ten lines; else by the count of all numbers;
/// else by a width that any of those ten lines has, or exceeds by one.
inline schema schema_by_shape(const line_list& all, std::optional<part> p) {
    constexpr std::size_t widest = 2 * most_points + 1;
    std::size_t lines_with[widest + 1]{}; // by their cells
    bool occurs[widest + 1]{};            // the same, and by their numbers before a comment
    std::size_t total = 0;
    std::size_t lines = 0;
    for (const line* l = all.begin(); l->exists() && lines < short_rows; ++l) {
        if (!holds_numbers(*l)) continue;
        if (l->cells <= widest) ++lines_with[l->cells];
        for (const std::size_t width : {l->cells, l->before_semicolon})
            if (width <= widest) occurs[width] = true;
        total += l->cells;
        ++lines;
    }

    const auto holds_most = [&](schema s) { return 2 * width_of(s) * lines_with[width_of(s)] > total; };
    if (const auto s = first_schema(p, holds_most)) return *s;
    if (const auto s = schema_by_total(all, p)) return *s;
    for (const std::size_t surplus : {0U, 1U})
        if (const auto s = first_schema(p, [&](schema each) { return occurs[width_of(each) + surplus]; })) return *s;
    for (const game g : {game::c2, game::c3, game::cv})
        if (p && has_part(g, *p)) return schema_of(g, *p);
    return likely_schemas[0];
}

// The rows.

/// An eleventh row means 16, so that a damaged C3 file is an error. But no game has a 4-column head of 16 rows, so for
/// that it takes 15 to 17.
constexpr bool counts_as_sixteen(std::size_t rows, layout l) {
    return l == layout::head ? rows >= tall_rows - 1 && rows <= tall_rows + 1 : rows > short_rows;
}

/// Guesses whether a file that is as wide as the 10-row schema `s` has 16 rows.
inline bool has_tall_rows(const line_list& all, schema s) {
    const extent ten = find_extent(all, s);
    if (ten.numbers == 0) return false;

    // Rows are counted by their lines, but by their numbers if the first is wrapped or joined. Numbered rows, which
    // have a cell too many, count as rows.
    const std::size_t width = ten.width;
    const std::size_t first_cells = ten.lines[0].source->cells_for(width);
    const bool by_numbers = first_cells != width && first_cells != width + 1;
    std::size_t lines = 0;
    std::size_t cells = 0;
    std::size_t in_rows = 0;   // the cells in what counts as rows
    std::size_t after_ten = 0; // those of them below the ten rows
    for (const line& l : all) {
        if (!holds_numbers(l)) continue;
        const std::size_t share = by_numbers ? l.cells : looks_like_row(l, s) || l.cells == first_cells ? width : 0;
        ++lines;
        cells += l.cells;
        in_rows += share;
        after_ten += &l < ten.below ? 0 : share;

        // Exactly 16 rows at the end of any block settle it, even if one of 16 lines is damaged.
        const std::size_t rows =
            (ten.breaks == line_breaks::one_row_a_line ? in_rows : ten.numbers + after_ten) / width;
        const bool makes_sixteen = rows == tall_rows || (rows == tall_rows - 1 && lines == tall_rows) ||
                                   cells == numbers_of(with_tall_rows(s));
        if (makes_sixteen && block_ends_before(&l + 1)) return true;
    }

    // Ten lines of numbers and then text are a whole table with notes, unless the notes have five of the six other
    // rows. If there is more among the ten, the text may be just another comment. Then they are a whole table only if
    // the notes have a whole older copy.
    const bool ends_in_text = ten.is_complete() && block_ends_before(ten.below);
    const bool is_bare = !ten.has_comment_lines && !ten.has_lines_too_many;
    if (ends_in_text && (is_bare || after_ten / width == short_rows))
        return short_rows + after_ten / width == tall_rows - 1;
    return counts_as_sixteen(in_rows / width, s.layout);
}

// The choice.

/// `shape` has the right layout. `is_tall_text` is asked only if nothing else tells the rows.
template <class IsTall>
choice choice_for(schema shape, hint known, IsTall is_tall_text) {
    if (known.game) return {{*known.game, shape.layout}, false};
    if (!is_tall(shape.game) && !is_tall_text()) return {shape, true};
    const bool only_in_cv = known.part && has_part(game::cv, *known.part) && !has_part(game::c3, *known.part);
    return {only_in_cv ? schema{game::cv, shape.layout} : with_tall_rows(shape), true};
}

inline choice choose_schema(const line_list& all, hint known) {
    const schema shape = schema_by_shape(all, known.part);
    return choice_for(shape, known, [&] { return has_tall_rows(all, shape); });
}

/// The same for the first tier. Nothing if no schema is as wide as the rows.
inline std::optional<choice> choose_schema(const plain_rows& plain, hint known) {
    const auto shape = first_schema(known.part, [&](schema s) { return width_of(s) == plain.width(); });
    if (!shape) return std::nullopt;
    return choice_for(*shape, known, [&] { return plain.rows() == tall_rows; });
}

/// The one thing that the shape cannot tell: a head of 16 rows that carries ears or hair is CV's.
inline game game_by_points(const grid& numbers) {
    if (numbers.schema.layout == layout::head)
        for (std::size_t index = lookup(layouts, layout::head).first_optional; index < numbers.points(); ++index)
            if (!numbers.unused(index)) return game::cv;
    return numbers.schema.game;
}

} // namespace att::detail
