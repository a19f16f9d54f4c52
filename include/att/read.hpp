#pragma once

// Text to table. A text that can mean only one table gives that table, with a warning if the game would read it
// differently. Anything else is an error that names the place and the cause. Bad input never throws.

#include "detail/reader.hpp"
#include "result.hpp"
#include "table.hpp"

#include <optional>
#include <string_view>
#include <utility>

namespace att {
namespace detail {

/// Reads under the `fixed` schema or, without one, under the schema that the hint and the shape choose.
inline reading read_text(std::string_view text, std::optional<schema> fixed, hint known) {
    reading found;
    if (text.size() > largest_file) {
        found.refuse(fault::too_large());
    } else {
        reader rules(text, found);
        rules.read(fixed ? *fixed : rules.choose_schema(known));
    }

    schema& chosen = found.numbers.schema;
    if (!fixed && !known.game && chosen.layout == layout::head && carries_ears_or_hair(found.numbers))
        chosen.game = game::cv;
    for (diagnostic& d : found.diagnostics) d.part = known.part;
    return found;
}

template <class Table>
result<Table> to_result(reading&& found) {
    if (found.refused) return std::move(found.diagnostics);
    return {access<Table>::make(found.numbers, std::move(found.text)), std::move(found.diagnostics)};
}

} // namespace detail

/// Reads text as the given kind of table: `read<att::c3::head>(text)`. The table keeps a copy of the text.
template <class Table>
result<Table> read(std::string_view text) {
    return detail::to_result<Table>(detail::read_text(text, detail::access<Table>::fixed_schema(), {}));
}

/// Reads text under the schema that the hint, and then the text's shape, choose.
inline result<any_table> read(std::string_view text, hint known = {}) {
    return detail::to_result<any_table>(detail::read_text(text, std::nullopt, known));
}

} // namespace att
