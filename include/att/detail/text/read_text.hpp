#pragma once

// From a text to a result, in a straight line: the first tier, the schema, and only if need be the second tier.

#include "../../result.hpp"
#include "../data/access.hpp"
#include "choose_schema.hpp"
#include "explain.hpp"
#include "plain_rows.hpp"

#include <optional>
#include <string_view>
#include <utility>

namespace att::detail {

/// Whether the game reads the part in another layout than the chosen one.
inline bool is_wrong_schema(const choice& chosen, std::optional<part> p) {
    return !chosen.is_guess && p && schema_of(chosen.schema.game, *p) != chosen.schema;
}

/// Takes plain rows as they are, if they fill the schema and nothing casts doubt on them.
inline bool accept(std::string_view text, const plain_rows& plain, const choice& chosen, reading& out) {
    if (!plain.fill(chosen.schema)) return false;
    const notes_found notes = find_notes(text.substr(plain.end()), chosen);
    if (notes.surplus) return false;
    out.numbers.schema = chosen.schema;
    out.text.text = std::string(text);
    out.text.notes_at = offset_in(text, notes.text);
    return true;
}

/// Reads under the `fixed` schema or, without one, under the schema that the hint and the shape choose.
inline reading read_text(std::string_view text, std::optional<schema> fixed, hint known) {
    reading out;
    if (text.size() > largest_file) {
        out = refusal(fault::too_large());
    } else {
        const plain_rows plain(text, out.numbers.cells.data());
        const choice chosen = fixed ? choice{*fixed} : choose_schema(text, plain, known);
        const bool is_wrong = is_wrong_schema(chosen, known.part);
        if (is_wrong || !accept(text, plain, chosen, out)) {
            findings found(text);
            if (is_wrong) found.add(std::nullopt, fault::wrong_schema(chosen.schema, *known.part));
            out = explain(text, chosen, found);
        }
        if (chosen.is_guess) out.numbers.schema.game = game_by_points(out.numbers);
    }
    for (diagnostic& d : out.diagnostics) d.part = known.part;
    return out;
}

template <class Table>
result<Table> to_result(reading&& found) {
    if (found.refused) return std::move(found.diagnostics);
    return {access<Table>::make(found.numbers, std::move(found.text)), std::move(found.diagnostics)};
}

} // namespace att::detail
