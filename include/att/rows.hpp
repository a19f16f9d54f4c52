#pragma once

// The rows of typed tables. `members()` lists the points in file order.

#include "point.hpp"
#include "schema.hpp"

#include <array>
#include <cstddef>

namespace att {

/// Hair, and Z.
template <layout Layout, std::size_t Points>
struct named_row {
    point start;

    static constexpr auto members() { return std::array{&named_row::start}; }
};

/// A part of a leg, an arm or a tail, or an ear.
template <>
struct named_row<layout::limb, 2> {
    point start, end;

    static constexpr auto members() { return std::array{&named_row::start, &named_row::end}; }
};

/// The head in C1 and C2.
template <>
struct named_row<layout::head, 2> {
    point neck, mouth;

    static constexpr auto members() { return std::array{&named_row::neck, &named_row::mouth}; }
};

/// The head in C3 and CV.
template <>
struct named_row<layout::head, 5> {
    point neck, mouth, left_ear, right_ear, hair;

    static constexpr auto members() {
        using row = named_row;
        return std::array{&row::neck, &row::mouth, &row::left_ear, &row::right_ear, &row::hair};
    }
};

/// The body: where each other part hangs on it.
template <>
struct named_row<layout::body, 6> {
    point head, left_leg, right_leg, left_arm, right_arm, tail;

    static constexpr auto members() {
        using row = named_row;
        return std::array{&row::head, &row::left_leg, &row::right_leg, &row::left_arm, &row::right_arm, &row::tail};
    }
};

template <layout Layout, std::size_t Points>
constexpr bool operator==(const named_row<Layout, Points>& a, const named_row<Layout, Points>& b) {
    bool is_equal = true;
    for (const auto member : named_row<Layout, Points>::members()) is_equal = is_equal && a.*member == b.*member;
    return is_equal;
}

template <layout Layout, std::size_t Points>
constexpr bool operator!=(const named_row<Layout, Points>& a, const named_row<Layout, Points>& b) {
    return !(a == b);
}

} // namespace att
