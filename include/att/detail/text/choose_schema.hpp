#pragma once

// Chooses a text's schema from what the caller knows and from the shape of its lines.

#include "../data/grid.hpp"
#include "lines.hpp"
#include "plain_rows.hpp"

#include <cstddef>
#include <iterator>
#include <optional>
#include <string_view>
#include <utility>

namespace att::detail {

struct choice {
    att::schema schema{};
    bool is_guess = false; ///< nobody named the game, so no message may
};

/// The schemas that a line's width can stand for, the likelier first, each in the first game to be assumed for it.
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

inline std::optional<schema> schema_of_width(std::optional<part> p, std::size_t width) {
    return first_schema(p, [&](schema s) { return width_of(s) == width; });
}

/// `12 // hip` is text where a row starts, but it may well end a wrapped one.
inline bool holds_numbers(const line& l) {
    if (l.kind == line_kind::text) return l.numbers.count > 0 && !has_word(first_cell(l.numbers.rest));
    return l.kind == line_kind::numbers && !is_year(l);
}

/// A block is lines of numbers that no other line interrupts, but for empty ones.
inline bool ends_block(const line& l) { return l.is_last || !(holds_numbers(l) || l.is_empty()); }

/// For rows that are wrapped or joined: the schema whose count of numbers ends a block. A later one wins for as long
/// as the blocks open like the first.
inline std::optional<schema> schema_by_total(std::string_view text, std::optional<part> p) {
    std::optional<schema> found;
    std::size_t total = 0;
    std::size_t first_cells = 0;
    bool opens_block = true;
    const auto adds_up = [&](schema s) { return total == numbers_of(s) || total == numbers_of(with_tall_rows(s)); };
    for (line l = first_line(text); l && total <= most_numbers; l = l.next()) {
        if (holds_numbers(l)) {
            if (total == 0) first_cells = l.cells;
            if (std::exchange(opens_block, false) && found && l.cells != first_cells) break;
            total += l.numbers.count;
        }
        if (!ends_block(l)) continue;
        if (const std::optional<schema> s = first_schema(p, adds_up)) found = s;
        opens_block = true;
    }
    return found;
}

/// By the width of the lines that hold most of the numbers in the first ten; else by the count of all numbers; else
/// by the width that comes nearest to either.
inline schema schema_by_shape(std::string_view text, std::optional<part> p) {
    std::size_t held_at_width[2 * most_points + 2]{};
    std::size_t all = 0;
    std::size_t lines = 0;
    for (line l = first_line(text); l && lines < short_rows; l = l.next()) {
        if (!holds_numbers(l)) continue;
        if (l.cells < std::size(held_at_width)) held_at_width[l.cells] += l.cells;
        all += l.cells;
        ++lines;
    }

    if (const auto s = first_schema(p, [&](schema each) { return 2 * held_at_width[width_of(each)] > all; })) return *s;
    if (const auto s = schema_by_total(text, p)) return *s;
    for (const std::size_t surplus : {0U, 1U})
        if (const auto s = first_schema(p, [&](schema each) { return held_at_width[width_of(each) + surplus] > 0; }))
            return *s;
    for (const game g : {game::c2, game::c3, game::cv})
        if (p && has_part(g, *p)) return schema_of(g, *p);
    return likely_schemas[0];
}

/// Counts the rows of a file that is as wide as the 10-row schema `s`, with no regard to where its table ends.
class row_tally {
public:
    explicit row_tally(schema s) : schema_(s) {}

    void add(const line& l) {
        if (++lines_ == 1) first_cells_ = l.cells;
        if (looks_like_row(l, schema_) || (l.cells == first_cells_ && is_numbered())) ++row_lines_;
        cells_ += l.cells;
    }

    /// By their lines; but by their numbers where the first row is wrapped or joined.
    std::size_t rows() const { return first_cells_ == width() || is_numbered() ? row_lines_ : cells_ / width(); }
    bool is_empty() const { return lines_ == 0; }
    bool makes_ten() const {
        return cells_ == numbers_of(schema_) || (lines_ == short_rows && rows() + 1 >= short_rows);
    }
    bool makes_sixteen() const { return cells_ == numbers_of(with_tall_rows(schema_)); }

private:
    std::size_t width() const { return width_of(schema_); }
    bool is_numbered() const { return first_cells_ == width() + 1; }

    schema schema_;
    std::size_t lines_ = 0;
    std::size_t row_lines_ = 0;
    std::size_t cells_ = 0;
    std::size_t first_cells_ = 0;
};

/// An eleventh row means 16, so that a damaged C3 file is an error; but a head of 4 columns is C3's only with about
/// 16. Ten rows in one block are the whole table unless five or six more follow, and ten that comments interrupt are
/// if ten more follow.
inline bool has_tall_rows(std::string_view text, schema s) {
    constexpr std::size_t six = tall_rows - short_rows;
    row_tally tally(s);
    std::size_t blocks = 0;
    std::optional<std::size_t> first_ten; // as the tally counts them: a damaged row is left out
    bool ten_are_one_block = false;
    for (line l = first_line(text); l; l = l.next()) {
        if (holds_numbers(l)) tally.add(l);
        if (!ends_block(l) || tally.is_empty()) continue;
        if (tally.makes_sixteen() || (first_ten && tally.rows() == *first_ten + six)) return true;
        ++blocks;
        if (first_ten || !tally.makes_ten()) continue;
        first_ten = tally.rows();
        ten_are_one_block = blocks == 1;
    }
    const std::size_t later = tally.rows() - first_ten.value_or(0);
    if (first_ten && (ten_are_one_block || later == short_rows)) return later == six - 1;
    if (s.layout == layout::head) return tally.rows() + 1 >= tall_rows && tally.rows() <= tall_rows + 1;
    return tally.rows() > short_rows;
}

/// The hint comes before the shape. What the first tier found spares most files a second look.
inline choice choose_schema(std::string_view text, const plain_rows& plain, hint known) {
    std::optional<schema> s = plain.rows() >= short_rows ? schema_of_width(known.part, plain.width()) : std::nullopt;
    const bool is_plain = s.has_value();
    if (!is_plain) s = schema_by_shape(text, known.part);
    if (known.game) return {{*known.game, s->layout}, false};

    const bool is_plainly_short =
        is_plain && plain.rows() == short_rows && !line(text.substr(plain.end())).next_filled();
    const bool is_plainly_tall = is_plain && plain.rows() > short_rows && s->layout != layout::head;
    if (!is_tall(s->game) && !is_plainly_tall && (is_plainly_short || !has_tall_rows(text, *s))) return {*s, true};

    const bool only_in_cv = known.part && has_part(game::cv, *known.part) && !has_part(game::c3, *known.part);
    return {only_in_cv ? schema{game::cv, s->layout} : with_tall_rows(*s), true};
}

/// The one thing that the shape cannot tell: a head of 16 rows that carries ears or hair is CV's.
inline game game_by_points(const grid& numbers) {
    if (numbers.schema.layout == layout::head)
        for (std::size_t index = lookup(layouts, layout::head).first_socket; index < numbers.points(); ++index)
            if (!numbers.unused(index)) return game::cv;
    return numbers.schema.game;
}

} // namespace att::detail
