#pragma once

// From a text to a result.

#include "../../result.hpp"
#include "../data/access.hpp"
#include "reader.hpp"

#include <optional>
#include <string_view>
#include <utility>

namespace att::detail {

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

} // namespace att::detail
