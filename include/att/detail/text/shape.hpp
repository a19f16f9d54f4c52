#pragma once

// What the count of numbers on each line says about a file: its schema, and whether odd line breaks matter.

#include "../data/grid.hpp"
#include "scanner.hpp"

#include <cstddef>
#include <optional>

namespace att::detail {

/// From the first byte of the notes: how many numbers their first line has, if it has nothing else.
inline std::size_t numbers_opening_notes(scanner in) {
    const std::size_t count = in.skip_numbers();
    return in.at_line_end() ? count : 0;
}

/// From the start of the text: whether its rows, though wrapped or joined, can mean only one table.
/// No line may straddle two rows, and no number may be missing or left over.
inline bool line_breaks_are_harmless(scanner in, schema s) {
    const std::size_t width = width_of(s);
    const std::size_t total = width * s.rows();
    for (std::size_t seen = 0; !in.at_end(); in.next_line()) {
        const std::size_t column = seen % width;
        const std::size_t count = in.skip_numbers();
        if (column + count > width && (column != 0 || count % width != 0)) return false;

        seen += count;
        if (seen >= total) {
            // A lone number, a year perhaps, cannot have been pushed out of a row that has its line to itself.
            in.skip_space();
            return seen == total && numbers_opening_notes(in) <= (count == width ? 1U : 0U);
        }
        if (in.at_number() || (!in.at_line_end() && seen % width != 0)) return false;
    }
    return false;
}

/// The schemas that a line's width can stand for, the likelier first, each in the first game to be assumed for it.
inline constexpr schema likely_schemas[] = {{game::c2, layout::limb}, {game::c2, layout::body},
                                            {game::c2, layout::head}, {game::c3, layout::head},
                                            {game::cv, layout::hair}, {game::c3, layout::z}};

/// From the start of the text: the schema by the first line that is as wide as a row of the part; failing that,
/// by the count of all numbers. C2 stands for "not known to have 16 rows".
inline schema likely_schema(scanner in, std::optional<part> p) {
    const auto allowed = [&](schema s) { return !p || suits(s.layout, *p); };
    point unused[most_points];
    for (const schema s : likely_schemas) // the first line is nearly always plain, and that is quicker to find out
        if (allowed(s) && in.take_plain_rows(unused, s.points(), 1) == 1) return s;

    std::size_t total = 0;
    for (; !in.at_end(); in.next_line()) {
        const std::size_t count = in.skip_numbers();
        for (const schema s : likely_schemas)
            if (count == width_of(s) && allowed(s)) return s;
        total += count;
    }
    for (const schema s : likely_schemas) {
        const schema tall{game::c3, s.layout};
        if (allowed(s) && (total == s.rows() * width_of(s) || total == tall.rows() * width_of(tall))) return s;
    }
    for (const game g : {game::c2, game::c3, game::cv})
        if (p && has_part(g, *p)) return schema_of(g, *p);
    return likely_schemas[0];
}

/// Whether a file that is `likely` C2 has 16 rows, given that `rows_seen` rows lie before `in`. An eleventh row is
/// enough, so that a damaged C3 file is an error and never a C2 file with notes.
inline bool has_tall_rows(scanner in, schema likely, std::size_t rows_seen) {
    const std::size_t width = width_of(likely);
    const std::size_t tall_width = width_of({game::c3, likely.layout});
    std::size_t total = rows_seen * width;
    for (; rows_seen <= short_rows && !in.at_end(); in.next_line()) {
        const std::size_t count = in.skip_numbers();
        if (count == width || count == tall_width) ++rows_seen;
        total += count;
    }
    return rows_seen > short_rows || total == tall_rows * tall_width;
}

/// Whether a part that has 16 rows is one that only CV has.
constexpr bool only_in_cv(part p) { return has_part(game::cv, p) && !has_part(game::c3, p); }

/// Whether a head carries ears or hair, as only CV's do.
inline bool carries_ears_or_hair(const grid& head) {
    for (std::size_t index = lookup(layouts, layout::head).first_socket; index < head.points(); ++index)
        if (!head.unused(index)) return true;
    return false;
}

} // namespace att::detail
