#pragma once

// Text to table. A text that can mean only one table gives that table, with a warning if the game would read it
// differently. One that can mean two gives an error or a doubt: `extra_numbers` or `transposed`. Bad input never
// throws.

#include "detail/text/read_text.hpp"
#include "result.hpp"
#include "table.hpp"

#include <optional>
#include <string_view>

namespace att {

/// Reads text as the given kind of table: `read<att::c3::head>(text)`. The table keeps a copy of the text.
template <class Table>
result<Table> read(std::string_view text) {
    return detail::read_text<Table>(text, detail::access<Table>::fixed_schema(), {});
}

/// Reads text under the schema that the hint, and then the text's shape, choose.
inline result<any_table> read(std::string_view text, hint known = {}) {
    return detail::read_text<any_table>(text, std::nullopt, known);
}

/// Reads text under a schema that is known only at run time.
inline result<any_table> read_as(std::string_view text, schema s) { return detail::read_text<any_table>(text, s, {}); }

} // namespace att
