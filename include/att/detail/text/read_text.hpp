#pragma once

// The reader. Its first tier takes plain rows in one pass. Any other text goes through the second tier, in which each
// step hands a plain value to the next:
//
//     text -> lines -> schema -> the table's extent -> its numbers and findings -> notes, or a repair

#include "../../result.hpp"
#include "../data/access.hpp"
#include "choose_schema.hpp"
#include "extent.hpp"
#include "findings.hpp"
#include "judge_rows.hpp"
#include "lines.hpp"
#include "notes.hpp"
#include "plain_rows.hpp"
#include "repair.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace att::detail {

/// The schema in which the game reads the hinted part, if the chosen one does not fit it. Where the game is a guess,
/// hair fits in either width.
inline std::optional<schema> other_schema_wanted(const choice& chosen, hint known) {
    if (!known.part) return std::nullopt;
    const schema wanted = schema_of(known.game.value_or(chosen.schema.game), *known.part);
    const bool fits = chosen.is_guess ? suits(chosen.schema.layout, *known.part) : same_shape(chosen.schema, wanted);
    return fits ? std::nullopt : std::optional(wanted);
}

/// Whether notes that open with this line, below plain rows, cast no doubt on them whatever else they hold.
inline bool is_harmless(std::string_view first_line_of_notes) {
    const line parsed = parse_line(first_line_of_notes);
    return !parsed.is_empty() && !looks_like_surplus(parsed);
}

/// Gives an `any_table`, whose points are in place, its schema.
inline void settle_schema(const table_fields& out, const choice& chosen) {
    if (out.untyped == nullptr) return;
    out.untyped->schema = chosen.schema;
    if (chosen.is_guess) out.untyped->schema.game = game_by_points(*out.untyped);
    out.text.game_is_guess = chosen.is_guess;
}

/// The first tier. It takes the text only if there is nothing to report. Otherwise the points of `out` mean nothing.
inline bool read_plain(std::string_view text, const choice* fixed, const hint& known, const table_fields& out) {
    if (text.size() > largest_file) return false;
    const plain_rows plain(text);
    if (plain.rows() < short_rows) return false;

    const choice chosen = fixed != nullptr ? *fixed : choose_schema(plain, known);
    if (!plain.has_shape_of(chosen.schema) || other_schema_wanted(chosen, known)) return false;
    const std::string_view notes = notes_in(text_after(text, plain.end_of(plain.rows() - 1, plain.width() - 1)));
    if (!notes.empty() && (chosen.may_be_taller() || !is_harmless(first_line(notes)))) return false;
    if (!plain.convert(out.points)) return false;

    settle_schema(out, chosen);
    out.text.notes_at = offset_in(text, notes);
    out.text.text = std::string(text);
    return true;
}

inline void report_missing_rows(const line_list& all, const extent& table, const choice& chosen, findings& found) {
    if (table.numbers == 0) {
        const std::optional<std::string_view> label = label_before_numbers(all);
        return found.add(label, fault::no_rows(label));
    }
    // A mistyped last row is taken for notes, but it is the place to look.
    const line* const next = first_filled(table.below);
    const bool may_be_row = is_mostly_digits(*next) || (next->is_year && !next->rest().empty());
    const std::size_t rows = table.numbers / table.width;
    found.add((may_be_row ? next : all.end())->text, fault::too_few_rows(chosen, rows), rows);
}

/// Takes the table's numbers, and reports all that stands above its last one.
inline judged_rows judge_table(std::string_view text, const line_list& all, const extent& table, const choice& chosen,
                               findings& found) {
    judged_rows rows{grid{chosen.schema}, {}, {}, after_byte_order_mark(text)};
    if (table.numbers == 0) return rows;
    if (has_byte_order_mark(text)) found.add(text, fault::byte_order_mark());
    row_judge(all, table, chosen, found, rows).judge();
    return rows;
}

/// The notes below a whole table may hold any bytes.
inline bool has_nul_in_table(std::string_view text, const extent& table, const judged_rows& rows) {
    const bool has_all_rows = table.is_complete() && !table.has_stand_ins;
    return (has_all_rows ? text_before(text, rows.after_rows) : text).find('\0') != std::string_view::npos;
}

/// Finds the notes of a complete table, and reports numbers in them that cast doubt on it.
inline notes_found judge_notes(const extent& table, const judged_rows& rows, const choice& chosen, findings& found) {
    const notes_found notes = find_notes(rows.after_rows, table.below, chosen, habits_of(table));
    if (notes.surplus)
        found.add(notes.surplus, fault::extra_numbers(chosen),
                  notes.place == notes_place::in_last_row ? std::optional(chosen.schema.rows() - 1) : std::nullopt);
    return notes;
}

/// Keeps the repaired text in place of the damaged one, and returns its notes.
inline notes_found keep_repair(std::string_view text, const extent& table, const judged_rows& rows,
                               const choice& chosen, formatting& out) {
    repaired_text mended = repair(text, table, rows);
    out.text = std::move(mended.text);
    return find_notes(text_after(out.text, mended.end_of_rows), chosen, habits_of(table));
}

/// The second tier. It returns what it found.
inline std::vector<diagnostic> read_lines(std::string_view text, const choice* fixed, const hint& known,
                                          const table_fields& out) {
    if (text.size() > largest_file) return {fault::too_large()};
    const line_list all(after_byte_order_mark(text));
    const choice chosen = fixed != nullptr ? *fixed : choose_schema(all, known);
    const extent table = find_extent(all, chosen.schema);

    findings found(text);
    if (const std::optional<schema> wanted = other_schema_wanted(chosen, known))
        found.add(std::nullopt, fault::wrong_schema(chosen, *wanted, *known.part));
    judged_rows rows = judge_table(text, all, table, chosen, found);
    if (has_nul_in_table(text, table, rows)) return {fault::not_text()};

    notes_found notes;
    if (table.is_complete())
        notes = judge_notes(table, rows, chosen, found);
    else
        report_missing_rows(all, table, chosen, found);
    std::vector<diagnostic> diagnostics = found.finish();

    if (table.is_complete() && rows.damage.empty()) {
        out.text.text = std::string(text);
    } else {
        name_likely_cause(diagnostics, table, chosen, rows.blames_semicolon);
        notes = keep_repair(text, table, rows, chosen, out.text);
    }
    rows.numbers.copy_to(out.points);
    out.text.notes_at = out.text.text.size() - notes.text.size();
    out.text.comments = std::move(rows.comments);
    out.text.breaks = table.breaks;
    out.text.place = notes.place;
    settle_schema(out, chosen);
    return diagnostics;
}

/// Reads under the `fixed` choice or, if that is null, under the schema that the hint and the shape choose. A typed
/// table needs a choice. Each diagnostic names the `file`.
template <class Table>
result<Table> read_with_choice(std::string_view text, const choice* fixed, const hint& known,
                               std::string_view file = {}) {
    return made_in_place<Table>([&](std::optional<Table>& table) {
        const table_fields out = access<Table>::fields_of(*table);
        if (read_plain(text, fixed, known, out)) return std::vector<diagnostic>();

        std::vector<diagnostic> found = read_lines(text, fixed, known, out);
        for (diagnostic& d : found) {
            d.part = known.part;
            d.file = file;
            if (d.code == code::too_large || d.code == code::not_text) table.reset(); // not even a best effort
        }
        return found;
    });
}

template <class Table>
result<Table> read_text(std::string_view text, std::optional<schema> fixed, const hint& known,
                        std::string_view file = {}) {
    const choice chosen{fixed.value_or(schema{})};
    return read_with_choice<Table>(text, fixed ? &chosen : nullptr, known, file);
}

} // namespace att::detail
