#pragma once

// Where each of a table's numbers stands in a text that is sound.

#include "row_plan.hpp"

#include <cstddef>
#include <string_view>

namespace att::detail {

/// Calls `visit(index, value, digits)` for each number, in order.
template <class Visitor>
void visit_numbers(std::string_view text, schema s, Visitor visit) {
    const row_plan plan = plan_rows(text, s);
    std::size_t n = 0;
    for (const planned_line& planned : plan.lines) {
        std::string_view rest = planned.text;
        for (const std::size_t end = n + planned.numbers; n < end; ++n) {
            rest = after_gap(rest);
            const spelt_number number = first_number(rest, true).value_or(spelt_number{0, 0});
            visit(n, number.value, rest.substr(0, number.length));
            rest.remove_prefix(number.length);
        }
    }
}

} // namespace att::detail
