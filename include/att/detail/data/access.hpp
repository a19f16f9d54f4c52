#pragma once

// Lets the library's algorithms take either kind of table apart, and put one together.

#include "compiler.hpp"
#include "formatting.hpp"
#include "grid.hpp"
#include "strings.hpp"

#include <cstddef>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>

namespace att::detail {

template <class T>
inline constexpr bool is_table = false;

/// The inside of a table, for the reader to fill where it stands.
struct table_fields {
    void* points;  ///< packed row after row
    grid* untyped; ///< null for a typed table, whose schema is fixed
    formatting& text;
};

/// Every public template goes through here, so a type that is not a table fails with this one message. The members
/// are declared only so that the compiler prints no further errors after it.
template <class Table, bool = is_table<Table>>
struct access {
    static_assert(is_table<Table>, "att: expected a table, such as att::c3::head or att::any_table. "
                                   "If this is a result, test it and pass *result.");
    static std::optional<schema> fixed_schema();
    static grid grid_of(const Table&);
    static const formatting& formatting_of(const Table&);
    static Table make(const grid&, formatting&&);
    static table_fields fields_of(Table&);
};

template <class Table>
struct access<Table, true> {
    static std::optional<schema> fixed_schema() { return Table::fixed_schema(); }
    static decltype(auto) grid_of(const Table& t) { return t.numbers(); }
    static const formatting& formatting_of(const Table& t) { return t.formatting_; }
    static Table make(const grid& numbers, formatting&& text) { return {numbers, std::move(text)}; }
    static table_fields fields_of(Table& t) { return t.fields(); }
};

/// Gives a clear message where a result is passed to a function that is not a template, and wants its value.
template <class Result>
void reject_result() {
    static_assert(sizeof(Result) == 0,
                  "att: expected a table or a skeleton, but this is a result. Test it and pass *result.");
}

template <class Table>
decltype(auto) grid_of(const Table& t) {
    return access<Table>::grid_of(t);
}

template <class Table>
const formatting& formatting_of(const Table& t) {
    return access<Table>::formatting_of(t);
}

inline std::string no_such_point(schema s, std::size_t row, std::size_t index) {
    return concat("a ", describe(s), " has no point ", index, " in row ", row, ": it has ", counted(s.rows(), "row"),
                  " of ", counted(s.points(), "point"));
}

/// A function of its own, so that `require_point` stays small enough to inline.
[[noreturn]] inline void reject_point(schema s, std::size_t row, std::size_t index) {
    misuse<std::out_of_range>("att: " + no_such_point(s, row, index));
}

template <class Table>
void require_point([[maybe_unused]] const Table& t, std::size_t row, std::size_t index) {
    if (row >= t.rows() || index >= t.points()) reject_point(t.schema(), row, index);
}

} // namespace att::detail
