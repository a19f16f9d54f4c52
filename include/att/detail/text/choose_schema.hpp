#pragma once

// Chooses a text's schema from what the caller knows and from the shape of its lines.

#include "../data/grid.hpp"
#include "extent.hpp"
#include "lines.hpp"
#include "plain_rows.hpp"
#include "row_likeness.hpp"

#include <cstddef>
#include <iterator>
#include <optional>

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

/// The likeliest schema that suits the part and passes the test, or null: an `optional` slows the first tier.
template <class Test>
const schema* first_schema(std::optional<part> p, Test passes) {
    for (const schema& s : likely_schemas)
        if ((!p || suits(s.layout, *p)) && passes(s)) return &s;
    return nullptr;
}

/// A block is a run of lines of numbers, which only a line of text or the end of the file ends. This is whether the
/// block above the line ends there.
inline bool block_ends_before(const line* l) { return !holds_numbers(*first_filled(l)); }

/// An eleventh row means 16, so that a damaged C3 file is an error. But no game has a 4-column head of 16 rows, so for
/// that it takes 15 to 17.
constexpr bool counts_as_sixteen(std::size_t rows, layout l) {
    return l == layout::head ? rows >= tall_rows - 1 && rows <= tall_rows + 1 : rows > short_rows;
}

// The layout.

/// For rows that are wrapped or joined: the schema whose count of numbers is reached at the end of a block. A later
/// block can make a larger schema win, but only if its first line is as long as that of the first block.
inline const schema* schema_by_total(const line_list& all, std::optional<part> p) {
    const schema* found = nullptr;
    std::size_t total = 0;
    std::size_t first_cells = 0;
    bool opens_block = true;
    const auto adds_up = [&](schema s) { return total == numbers_of(s) || total == numbers_of(with_tall_rows(s)); };
    for (const line* l = all.begin(); l->exists() && total <= most_numbers; ++l) {
        if (!holds_numbers(*l)) continue;
        if (total == 0) first_cells = l->cells;
        if (opens_block && found != nullptr && l->cells != first_cells) break;
        total += l->count;
        opens_block = block_ends_before(l + 1);
        if (const schema* s = opens_block ? first_schema(p, adds_up) : nullptr) found = s;
    }
    return found;
}

/// Whether a block ends after as many lines as a head of 16 rows may have, unless they hold ten rows that are wrapped.
inline bool has_lines_for_tall_head(const line_list& all) {
    std::size_t lines = 0;
    for (const line& l : all)
        if (holds_numbers(l) && counts_as_sixteen(++lines, layout::head) && block_ends_before(&l + 1))
            return !is_sound(find_extent(all, schema_of(game::c2, part::head)), all);
    return false;
}

/// The widths of the first ten lines of numbers.
class width_census {
public:
    void add(std::size_t width) {
        if (width < std::size(lines_with_)) ++lines_with_[width];
        cells_ += width;
    }

    bool occurs(std::size_t width) const { return lines_with_[width] > 0; }
    bool holds_most_cells(std::size_t width) const { return 2 * width * lines_with_[width] > cells_; }

private:
    std::size_t lines_with_[2 * most_points + 2]{}; ///< up to the widest row, and one number more
    std::size_t cells_ = 0;
};

/// By the width of the lines that hold most of the numbers in the first ten lines, with and then without what follows a
/// semicolon; else by the count of all numbers; else by a width that any of those ten lines has, or exceeds by one;
/// else by the part.
inline schema schema_by_shape(const line_list& all, std::optional<part> p) {
    width_census whole;
    width_census before_comments;
    std::size_t lines = 0;
    for (const line* l = all.begin(); l->exists() && lines < short_rows; ++l) {
        if (!holds_numbers(*l)) continue;
        whole.add(l->cells);
        before_comments.add(l->before_semicolon > 0 ? l->before_semicolon : l->cells);
        ++lines;
    }

    for (const width_census* widths : {&whole, &before_comments})
        if (const schema* s = first_schema(p, [&](schema each) { return widths->holds_most_cells(width_of(each)); }))
            return *s;
    if (const schema* s = schema_by_total(all, p)) return *s;
    const auto occurs = [&](std::size_t width) { return whole.occurs(width) || before_comments.occurs(width); };
    for (const std::size_t surplus : {0U, 1U})
        if (const schema* s = first_schema(p, [&](schema each) { return occurs(width_of(each) + surplus); })) return *s;
    if (p == part::head && has_lines_for_tall_head(all)) return schema_of(game::c3, *p);
    for (const game g : {game::c2, game::c3, game::cv})
        if (p && has_part(g, *p)) return schema_of(g, *p);
    return likely_schemas[0];
}

// The rows.

/// Counts the rows in a file's lines of numbers, as they are added from the top.
class row_tally {
public:
    /// `ten` is the extent of the first ten rows, under the 10-row schema `s`.
    row_tally(const extent& ten, schema s)
        : ten_(ten), schema_(s), first_cells_(ten.lines[0].source->cells_for(ten.width)) {}

    void add(const line& l) {
        const std::size_t share = cells_in_rows(l);
        ++lines_;
        cells_ += l.cells;
        in_rows_ += share;
        if (&l >= ten_.below) after_ten_ += share;
    }

    std::size_t rows() const { return in_rows_ / ten_.width; }
    std::size_t rows_after_ten() const { return after_ten_ / ten_.width; }

    /// Exactly 16 rows, or 15 and a damaged line, or exactly the numbers for 16.
    bool makes_sixteen() const {
        const std::size_t found =
            ten_.breaks == line_breaks::one_row_a_line ? rows() : (ten_.numbers + after_ten_) / ten_.width;
        return found == tall_rows || (found == tall_rows - 1 && lines_ == tall_rows) ||
               cells_ == numbers_of(with_tall_rows(schema_));
    }

private:
    /// If the first row is wrapped or joined, every cell counts. Otherwise a line counts as one row or as none.
    /// Numbered rows, which all have a cell too many, count too.
    std::size_t cells_in_rows(const line& l) const {
        if (first_cells_ != ten_.width && first_cells_ != ten_.width + 1) return l.cells;
        return looks_like_row(l, schema_) || l.cells == first_cells_ ? ten_.width : 0;
    }

    const extent& ten_;
    schema schema_;
    std::size_t first_cells_;
    std::size_t lines_ = 0;
    std::size_t cells_ = 0;
    std::size_t in_rows_ = 0;   ///< the cells in what counts as rows
    std::size_t after_ten_ = 0; ///< those of them below the ten rows
};

/// Whether a line of text below the ten rows opens the notes. If comments or damaged lines also stand between those ten
/// rows, this text may be one more comment, and the table may go on below it. Then it opens the notes only if a whole
/// older copy of the table follows.
inline bool text_ends_ten_rows(const extent& ten, std::size_t rows_after_ten) {
    const bool is_bare = !ten.has_comment_lines && !ten.has_lines_too_many;
    return ten.is_complete() && block_ends_before(ten.below) && (is_bare || rows_after_ten == short_rows);
}

/// Guesses whether a file that is as wide as the 10-row schema `s` has 16 rows.
inline bool has_tall_rows(const line_list& all, schema s) {
    const extent ten = find_extent(all, s);
    if (ten.numbers == 0) return false;

    row_tally tally(ten, s);
    for (const line& l : all) {
        if (!holds_numbers(l)) continue;
        tally.add(l);
        if (tally.makes_sixteen() && block_ends_before(&l + 1)) return true;
    }

    // Five rows in the notes are likelier a table of 16 that has lost one.
    if (text_ends_ten_rows(ten, tally.rows_after_ten())) return short_rows + tally.rows_after_ten() == tall_rows - 1;
    return counts_as_sixteen(tally.rows(), s.layout);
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

/// The same for the first tier. If no schema fits both the rows and the part, neither does the choice.
inline choice choose_schema(const plain_rows& plain, const hint& known) {
    const schema* shape = first_schema(known.part, [&](schema s) { return width_of(s) == plain.width(); });
    return choice_for(shape != nullptr ? *shape : likely_schemas[0], known, [&] { return plain.rows() == tall_rows; });
}

/// The one thing that the shape cannot tell: a head of 16 rows that carries ears or hair is CV's.
inline game game_by_points(const grid& numbers) {
    if (numbers.schema.layout == layout::head)
        for (std::size_t index = lookup(layouts, layout::head).first_optional; index < numbers.points(); ++index)
            if (!numbers.unused(index)) return game::cv;
    return numbers.schema.game;
}

} // namespace att::detail
