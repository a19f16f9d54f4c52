#pragma once

// The contents of an ATT file. Tables are values: they own their points, notes and spelling.
// `point` is in detail/grid.hpp, and the rows of typed tables are in detail/rows.hpp.

#include "detail/grid.hpp"
#include "detail/misuse.hpp"
#include "detail/rows.hpp"
#include "detail/spelling.hpp"
#include "schema.hpp"

#include <array>
#include <cstddef>
#include <cstring>
#include <optional>
#include <stdexcept>
#include <string_view>
#include <type_traits>
#include <utility>

namespace att {

template <game G, layout L>
class table;
class any_table;

namespace detail {

template <class T>
inline constexpr bool is_table = std::is_same_v<T, any_table>;
template <game G, layout L>
inline constexpr bool is_table<table<G, L>> = true;

/// Takes either kind of table apart and puts it together. Every public template goes through here, so
/// anything else fails with this one message; the declarations keep further errors from following it.
template <class Table>
struct access {
    static_assert(is_table<Table>, "att: expected a table, such as att::c3::head or att::any_table. "
                                   "If this is a result, test it and pass *result.");
    static std::optional<schema> fixed_schema();
    static grid grid_of(const Table&);
    static const spelling& spelling_of(const Table&);
    static Table make(const grid&, spelling&&);
};

[[noreturn]] inline void no_such_point(schema s, std::size_t row, std::size_t index) {
    misuse<std::out_of_range>(concat("att: a ", describe(s), " has no point ", index, " in row ", row, ": it has ",
                                     counted(s.rows(), "row"), " of ", counted(s.points(), "point")));
}

template <class Table>
void require_point(const Table& t, std::size_t row, std::size_t index) {
    if (row >= t.rows() || index >= t.points()) no_such_point(t.schema(), row, index);
}

/// Whether points fit either schema, as those of a C1 and a C2 limb do.
constexpr bool same_shape(schema a, schema b) { return a.layout == b.layout && a.rows() == b.rows(); }

} // namespace detail

/// A table whose schema is chosen at run time.
class any_table {
public:
    /// All zeros.
    explicit any_table(att::schema s) : grid_{s} {}

    att::schema schema() const { return grid_.schema; }
    std::size_t rows() const { return grid_.rows(); }
    std::size_t points() const { return grid_.points(); }

    /// Throws std::out_of_range.
    point& at(std::size_t row, std::size_t index) {
        detail::require_point(*this, row, index);
        return grid_.at(row, index);
    }
    const point& at(std::size_t row, std::size_t index) const {
        detail::require_point(*this, row, index);
        return grid_.at(row, index);
    }

    /// The bytes after the rows. The view lasts until the notes are set or the table goes.
    std::string_view notes() const { return spelling_.notes(); }
    void set_notes(std::string_view text) { spelling_.set_notes(text); }

    /// A typed copy with the same notes and spelling, if the layout and the number of rows match.
    template <class Table>
    std::optional<Table> as() const {
        if (!detail::same_shape(schema(), detail::access<Table>::fixed_schema().value_or(schema())))
            return std::nullopt;
        return detail::access<Table>::make(grid_, detail::spelling(spelling_));
    }

private:
    friend struct detail::access<any_table>;
    any_table(const detail::grid& numbers, detail::spelling&& text) : grid_(numbers), spelling_(std::move(text)) {}

    detail::grid grid_;
    detail::spelling spelling_;
};

template <>
struct detail::access<any_table> {
    static std::optional<schema> fixed_schema() { return std::nullopt; }
    static const grid& grid_of(const any_table& t) { return t.grid_; }
    static const spelling& spelling_of(const any_table& t) { return t.spelling_; }
    static any_table make(const grid& numbers, spelling&& text) { return {numbers, std::move(text)}; }
};

/// A table whose type is its schema, with named points: `head[0].mouth`. It starts as all zeros.
template <game G, layout L>
class table {
public:
    using row_type = detail::named_row<L, att::schema{G, L}.points()>;

    static constexpr att::schema schema() { return {G, L}; }
    static constexpr std::size_t rows() { return schema().rows(); }
    static constexpr std::size_t points() { return schema().points(); }

    /// Throws std::out_of_range.
    row_type& operator[](std::size_t row) {
        detail::require_point(*this, row, 0);
        return rows_[row];
    }
    const row_type& operator[](std::size_t row) const {
        detail::require_point(*this, row, 0);
        return rows_[row];
    }

    /// Throws std::out_of_range.
    point& at(std::size_t row, std::size_t index) {
        detail::require_point(*this, row, index);
        return rows_[row].*row_type::members()[index];
    }
    const point& at(std::size_t row, std::size_t index) const {
        detail::require_point(*this, row, index);
        return rows_[row].*row_type::members()[index];
    }

    auto begin() { return rows_.begin(); }
    auto begin() const { return rows_.begin(); }
    auto end() { return rows_.end(); }
    auto end() const { return rows_.end(); }

    /// The bytes after the rows. The view lasts until the notes are set or the table goes.
    std::string_view notes() const { return spelling_.notes(); }
    void set_notes(std::string_view text) { spelling_.set_notes(text); }

    /// A copy with the same notes and spelling.
    operator any_table() const {
        return detail::access<any_table>::make(detail::access<table>::grid_of(*this), detail::spelling(spelling_));
    }

private:
    friend struct detail::access<table>;

    std::array<row_type, att::schema{G, L}.rows()> rows_{};
    detail::spelling spelling_;
};

template <game G, layout L>
struct detail::access<table<G, L>> {
    using typed = table<G, L>;
    static constexpr std::size_t bytes = typed::rows() * typed::points() * sizeof(point);
    static_assert(sizeof(typename typed::row_type) * typed::rows() == bytes, "rows are copied as packed points");

    static std::optional<schema> fixed_schema() { return typed::schema(); }
    static const spelling& spelling_of(const typed& t) { return t.spelling_; }

    static grid grid_of(const typed& t) {
        grid numbers{typed::schema()};
        std::memcpy(static_cast<void*>(numbers.cells.data()), t.rows_.data(), bytes);
        return numbers;
    }

    static typed make(const grid& numbers, spelling&& text) {
        typed t;
        std::memcpy(static_cast<void*>(t.rows_.data()), numbers.cells.data(), bytes);
        t.spelling_ = std::move(text);
        return t;
    }
};

/// Compares the layout, the number of rows and the points; not the game, the notes or the spelling.
template <class A, class B, std::enable_if_t<detail::is_table<A> && detail::is_table<B>, int> = 0>
bool operator==(const A& a, const B& b) {
    return detail::same_shape(a.schema(), b.schema()) &&
           detail::access<A>::grid_of(a).has_numbers_of(detail::access<B>::grid_of(b));
}

template <class A, class B, std::enable_if_t<detail::is_table<A> && detail::is_table<B>, int> = 0>
bool operator!=(const A& a, const B& b) {
    return !(a == b);
}

namespace c1 {
using head = table<game::c1, layout::head>;
using body = table<game::c1, layout::body>;
using limb = table<game::c1, layout::limb>;
} // namespace c1

namespace c2 {
using head = table<game::c2, layout::head>;
using body = table<game::c2, layout::body>;
using limb = table<game::c2, layout::limb>;
} // namespace c2

namespace c3 {
using head = table<game::c3, layout::head>;
using body = table<game::c3, layout::body>;
using limb = table<game::c3, layout::limb>;
using z = table<game::c3, layout::z>;
} // namespace c3

namespace ds = c3;

namespace cv {
using head = table<game::cv, layout::head>;
using body = table<game::cv, layout::body>;
using limb = table<game::cv, layout::limb>;
using hair = table<game::cv, layout::hair>;
} // namespace cv

} // namespace att
