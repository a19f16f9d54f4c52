#pragma once

// The contents of an ATT file. Tables are values: they own their points, notes and formatting.

#include "detail/data/access.hpp"
#include "detail/data/compiler.hpp"
#include "detail/data/row_span.hpp"
#include "point.hpp"
#include "rows.hpp"
#include "schema.hpp"

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>
#include <type_traits>
#include <utility>

namespace att {

/// The points of one row of an `any_table`, for as long as that table lives: `size()`, `[]`, `begin()` and `end()`.
/// `[]` throws std::out_of_range, and `==` compares the points. In C++20 it converts to a std::span.
/// `t[12] = t[8]` does not compile. Moving a view into one that has a name makes that refer to the other row.
using row_view = detail::row_span<point>;

/// The same for a const table, whose points can only be read. A `row_view` converts to it.
using const_row_view = detail::row_span<const point>;

/// A table whose schema is chosen at run time. It starts as all zeros.
class any_table {
public:
    any_table() = default;
    explicit any_table(att::schema s) : grid_{s} {}

    att::schema schema() const { return grid_.schema; }
    std::size_t rows() const { return grid_.rows(); }
    std::size_t size() const { return rows(); }
    std::size_t points() const { return grid_.points(); }

    /// Throws std::out_of_range.
    row_view operator[](std::size_t row) ATT_LIFETIMEBOUND { return {&at(row, 0), points()}; }
    const_row_view operator[](std::size_t row) const ATT_LIFETIMEBOUND { return {&at(row, 0), points()}; }

    /// The rows, as a random-access range.
    detail::row_iterator<point> begin() ATT_LIFETIMEBOUND { return {grid_.begin(), points()}; }
    detail::row_iterator<const point> begin() const ATT_LIFETIMEBOUND { return {grid_.begin(), points()}; }
    detail::row_iterator<point> end() ATT_LIFETIMEBOUND { return {grid_.end(), points()}; }
    detail::row_iterator<const point> end() const ATT_LIFETIMEBOUND { return {grid_.end(), points()}; }

    /// Throws std::out_of_range.
    point& at(std::size_t row, std::size_t index) ATT_LIFETIMEBOUND {
        detail::require_point(*this, row, index);
        return grid_.at(row, index);
    }
    const point& at(std::size_t row, std::size_t index) const ATT_LIFETIMEBOUND {
        detail::require_point(*this, row, index);
        return grid_.at(row, index);
    }

    /// Whether the point is a body's tail, or a head's ear or hair, that is (0, 0) in every row.
    bool unused(std::size_t index) const { return grid_.unused(index); }

    /// The bytes after the rows. The view lasts until the notes are set or the table goes.
    std::string_view notes() const ATT_LIFETIMEBOUND { return formatting_.notes(); }
    void set_notes(std::string_view text) { formatting_.set_notes(text); }

    /// A typed copy with the same notes and formatting, if the layout and the number of rows match.
    template <class Table>
    std::optional<Table> as() const {
        if (!detail::same_shape(schema(), detail::access<Table>::fixed_schema().value_or(schema())))
            return std::nullopt;
        return detail::access<Table>::make(grid_, detail::formatting(formatting_));
    }

private:
    friend struct detail::access<any_table, true>;
    any_table(const detail::grid& all, detail::formatting&& text) : grid_(all), formatting_(std::move(text)) {}
    static std::optional<att::schema> fixed_schema() { return std::nullopt; }
    const detail::grid& numbers() const { return grid_; }
    detail::table_fields fields() { return {grid_.begin(), &grid_, formatting_}; }

    detail::grid grid_;
    detail::formatting formatting_;
};

template <>
inline constexpr bool detail::is_table<any_table> = true;

/// A table whose type is its schema, with named points: `head[0].mouth`. It starts as all zeros.
template <game G, layout L>
class table {
public:
    using row_type = named_row<L, att::schema{G, L}.points()>;

    table() = default;

    static constexpr att::schema schema() { return {G, L}; }
    static constexpr std::size_t rows() { return schema().rows(); }
    static constexpr std::size_t size() { return rows(); }
    static constexpr std::size_t points() { return schema().points(); }

    /// Throws std::out_of_range.
    row_type& operator[](std::size_t row) ATT_LIFETIMEBOUND {
        detail::require_point(*this, row, 0);
        return rows_[row];
    }
    const row_type& operator[](std::size_t row) const ATT_LIFETIMEBOUND {
        detail::require_point(*this, row, 0);
        return rows_[row];
    }

    /// Throws std::out_of_range.
    point& at(std::size_t row, std::size_t index) ATT_LIFETIMEBOUND {
        detail::require_point(*this, row, index);
        return rows_[row].*row_type::members()[index];
    }
    const point& at(std::size_t row, std::size_t index) const ATT_LIFETIMEBOUND {
        detail::require_point(*this, row, index);
        return rows_[row].*row_type::members()[index];
    }

    /// The rows, as a random-access range.
    auto begin() ATT_LIFETIMEBOUND { return rows_.begin(); }
    auto begin() const ATT_LIFETIMEBOUND { return rows_.begin(); }
    auto end() ATT_LIFETIMEBOUND { return rows_.end(); }
    auto end() const ATT_LIFETIMEBOUND { return rows_.end(); }

    /// Whether the point is a body's tail, or a head's ear or hair, that is (0, 0) in every row.
    bool unused(std::size_t index) const { return numbers().unused(index); }

    /// The bytes after the rows. The view lasts until the notes are set or the table goes.
    std::string_view notes() const ATT_LIFETIMEBOUND { return formatting_.notes(); }
    void set_notes(std::string_view text) { formatting_.set_notes(text); }

    /// A copy with the same notes and formatting.
    operator any_table() const { return detail::access<any_table>::make(numbers(), detail::formatting(formatting_)); }

private:
    friend struct detail::access<table, true>;
    table(const detail::grid& all, detail::formatting&& text) : formatting_(std::move(text)) {
        all.copy_to(rows_.data());
        formatting_.game_is_guess = false;
    }
    static std::optional<att::schema> fixed_schema() { return schema(); }
    detail::grid numbers() const { return detail::grid::copied_from(schema(), rows_); }
    detail::table_fields fields() { return {rows_.data(), nullptr, formatting_}; }

    std::array<row_type, att::schema{G, L}.rows()> rows_{};
    detail::formatting formatting_;
};

template <game G, layout L>
inline constexpr bool detail::is_table<table<G, L>> = true;

/// Compares the layout, the number of rows and the points; not the game, the notes or the formatting.
template <class A, class B, std::enable_if_t<detail::is_table<A> && detail::is_table<B>, int> = 0>
bool operator==(const A& a, const B& b) {
    return detail::same_shape(a.schema(), b.schema()) && detail::grid_of(a).has_numbers_of(detail::grid_of(b));
}

template <class A, class B, std::enable_if_t<detail::is_table<A> && detail::is_table<B>, int> = 0>
bool operator!=(const A& a, const B& b) {
    return !(a == b);
}

// The 14 schemas. Docking Station has those of C3.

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
