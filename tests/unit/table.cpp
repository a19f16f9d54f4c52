#include "checks.hpp"

#include <algorithm>
#include <utility>

#ifdef __cpp_lib_ranges
#include <ranges>
#include <span>
#endif

using att::point;

TEST_CASE_TEMPLATE("every schema reads, converts and writes each column in its place", Table, ALL_TABLES) {
    const std::string text = counting_rows(Table::rows(), 2 * Table::points());
    const att::any_table expected = counting_table(Table::schema());
    const Table typed = *att::read<Table>(text);
    CHECK(typed == expected);
    CHECK(typed.at(1, Table::points() - 1).y == static_cast<int>(4 * Table::points()));
    CHECK(att::write(*expected.as<Table>()) == text);
    CHECK(Table{} == att::any_table(Table::schema()));
    CHECK(Table{}.at(Table::rows() - 1, 0) == point{});
}

TEST_CASE("named points are the columns in file order") {
    const auto head = att::read<att::cv::head>(counting_rows(16, 10)).value()[0];
    CHECK(std::vector{head.neck.x, head.mouth.x, head.left_ear.x, head.right_ear.x, head.hair.x} ==
          std::vector{1, 3, 5, 7, 9});
    const auto body = att::read<att::c1::body>(counting_rows(10, 12)).value()[0];
    CHECK(std::vector{body.head.y, body.left_leg.y, body.right_leg.y, body.left_arm.y, body.right_arm.y, body.tail.y} ==
          std::vector{2, 4, 6, 8, 10, 12});
    CHECK(att::read<att::c1::head>(counting_rows(10, 4)).value()[1].mouth == point{7, 8});
    CHECK(att::read<att::ds::limb>(counting_rows(16, 4)).value()[1].start == point{5, 6});
    CHECK(att::read<att::ds::limb>(counting_rows(16, 4)).value()[1].end == point{7, 8});
    CHECK(att::read<att::c3::z>(counting_rows(16, 2)).value()[15].start == point{31, 32});
}

TEST_CASE("points add and subtract") {
    CHECK(point{1, 2} + point{10, 20} == point{11, 22});
    CHECK(point{1, 2} - point{10, 20} == point{-9, -18});
    CHECK(point{1, 2} != point{1, 3});
}

TEST_CASE("equality is about layout, rows and points") {
    att::c1::limb annotated;
    annotated.set_notes("notes");
    CHECK(annotated == att::c2::limb{});
    CHECK(att::c1::limb{} != att::c1::head{});
    CHECK(att::c2::limb{} != att::c3::limb{});
    annotated[9].end.y = 1;
    CHECK(annotated != att::c1::limb{});
    CHECK(*att::read(limb_rows(10) + "5 6 7") == *att::read(limb_rows(10)));
}

TEST_CASE("typed and run-time tables convert with their notes and formatting") {
    const std::string text = repeated("1\t2\t3\t4\n", 16) + "notes";
    const att::any_table any = *att::read<att::c3::limb>(text);
    CHECK(att::write(any) == text);
    CHECK(att::write(*any.as<att::cv::limb>()) == text);
    CHECK(any.as<att::cv::limb>()->notes() == "notes");
    CHECK_FALSE(any.as<att::c2::limb>().has_value());
    CHECK_FALSE(any.as<att::c3::head>().has_value());
}

TEST_CASE("a table owns its data") {
    std::string text = limb_rows(16) + "notes";
    auto first = *att::read<att::c3::limb>(text);
    text.assign(text.size(), 'x');
    const auto copy = first;
    first.set_notes(first.notes().substr(1));
    first[0].start.x = 9;
    CHECK(first.notes() == "otes");
    CHECK(att::write(copy) == limb_rows(16) + "notes");
}

TEST_CASE("an index out of range is misuse") {
    att::c1::head typed;
    att::any_table any = typed;
    CHECK_MISUSE(typed[10], std::out_of_range);
    CHECK_MISUSE(typed.at(0, 2), std::out_of_range);
    CHECK_MISUSE(std::as_const(typed)[10], std::out_of_range);
    CHECK_MISUSE(any.at(10, 0), std::out_of_range);
    CHECK_MISUSE(std::as_const(any).at(0, 2), std::out_of_range);
}

TEST_CASE("only a tail, an ear or hair that is zero in every row is unused") {
    att::cv::head head;
    head[15].left_ear.y = 1;
    const att::any_table any = head;
    for (std::size_t index = 0; index < 7; ++index) {
        CHECK(head.unused(index) == (index == 3 || index == 4));
        CHECK(any.unused(index) == head.unused(index));
    }
    CHECK(att::c1::body{}.unused(5));
    CHECK_FALSE(att::c1::limb{}.unused(1));
}

TEST_CASE("points add in place, and rows compare by their points") {
    att::c3::head head;
    head[0].hair += {5, 7};
    head[0].hair -= {1, 2};
    CHECK(head[0].hair == att::point{4, 5});
    CHECK(head[0] != head[1]);
    CHECK(head[2] == head[1]);
    CHECK(head.size() == 16);
}

TEST_CASE("a table of any schema can stand in an array, as zeros") {
    const std::vector<att::any_table> tables(2);
    CHECK(tables[1].schema() == att::schema{});
    CHECK(tables[1] == att::c1::head{});
}

TEST_CASE("a table's schema can be given in braces") {
    CHECK(att::any_table({att::game::c3, att::layout::head}) == att::c3::head{});
}

static_assert(!std::is_assignable_v<att::row_view, att::row_view>);
static_assert(!std::is_assignable_v<att::row_view&, const att::row_view&>);
static_assert(std::is_same_v<decltype(std::declval<const att::any_table&>()[0][0]), const att::point&>);
static_assert(std::is_same_v<decltype(*(*std::declval<const att::any_table&>().begin()).begin()), const att::point&>);

TEST_CASE_TEMPLATE("a row view is the table's own points, in order", Table, ALL_TABLES) {
    att::any_table t(Table::schema());
    int n = 0;
    for (auto& row : t) // NOLINT(readability-qualified-auto): this is how users will write it
        for (att::point& p : row) p = {n + 1, n + 2}, n += 2;
    const att::any_table counted = counting_table(Table::schema());
    CHECK(t == counted);
    CHECK(std::equal(t.begin(), t.end(), counted.begin(), counted.end()));
    CHECK(t.size() == Table::rows());

    const att::row_view last = t[t.size() - 1];
    CHECK(last.size() == Table::points());
    CHECK(&last[0] == &t.at(t.size() - 1, 0));
    CHECK(last != counted[0]);
    std::copy(counted[0].begin(), counted[0].end(), last.begin());
    CHECK(last == counted[0]);
}

TEST_CASE("a row view throws as at does, and equals no row of another length") {
    att::any_table limb = att::c2::limb{};
    CHECK_MISUSE(limb[10], std::out_of_range);
    CHECK_MISUSE(std::as_const(limb)[10], std::out_of_range);
    CHECK_MISUSE(limb[9][2], std::out_of_range);
    const att::any_table body = att::c2::body{};
    CHECK(limb[0] != body[0]);
    auto row = limb.begin();
    CHECK((*row++).end() == (*std::next(limb.begin())).begin());
    CHECK(row == std::next(limb.begin()));
}

static_assert(std::is_same_v<decltype(std::declval<const att::any_table&>()[0]), att::const_row_view>);
static_assert(std::is_convertible_v<att::row_view, att::const_row_view>);
static_assert(!std::is_convertible_v<att::const_row_view, att::row_view>);

TEST_CASE("a table's rows are a random-access range") {
    att::any_table t = counting_table(att::c3::body::schema());
    t.at(5, 0).x = 999;
    CHECK(t.end() - t.begin() == 16);
    CHECK(*std::prev(t.end()) == t[15]);
    CHECK(t.begin()[3] == *(3 + t.begin()));
    CHECK((t.end() - 2)->begin() == &t.at(14, 0));
    CHECK(*std::next(std::make_reverse_iterator(t.end())) == t[14]);
    CHECK((*std::make_reverse_iterator(t.end())).size() == 6);
    const auto is_left_of = [](att::const_row_view a, att::const_row_view b) { return a[0].x < b[0].x; };
    CHECK(std::max_element(t.begin(), t.end(), is_left_of) - t.begin() == 5);

    auto row = std::as_const(t).end();
    row = t.begin() + 2;
    CHECK(*row-- == t[2]);
    CHECK(*--row == t[0]);
    CHECK(std::vector{row<t.end(), row <= t.begin(), t.end()> row, t.begin() >= row, row == t.begin()} ==
          std::vector(5, true));
    CHECK(std::vector{row<t.begin(), t.end() <= row, row> t.begin(), row >= t.end(), row != t.begin()} ==
          std::vector(5, false));
}

#ifdef __cpp_lib_ranges
static_assert(std::ranges::random_access_range<att::any_table> && std::ranges::sized_range<att::any_table>);
static_assert(std::ranges::random_access_range<const att::any_table>);
static_assert(std::ranges::random_access_range<att::c3::limb>);
static_assert(std::ranges::borrowed_range<att::row_view> && std::ranges::borrowed_range<att::const_row_view>);

TEST_CASE("a table works with the standard views, and a row is a span") {
    att::any_table t = counting_table(att::c3::limb::schema());
    CHECK(*(t | std::views::reverse).begin() == t[15]);
    CHECK((t[0] | std::views::reverse).front() == t.at(0, 1));
    CHECK(std::views::reverse(*std::as_const(t).begin()).front() == t.at(0, 1));
    const att::row_view named = t[3];
    CHECK(&(named | std::views::reverse | std::views::drop(1)).front() == &t.at(3, 0));
    CHECK(*std::ranges::find(t[1], att::point{7, 8}) == t.at(1, 1));
    const std::span<att::point> row = t[2];
    const std::span<const att::point> readable = *std::as_const(t).begin();
    CHECK(&row.back() == &t.at(2, 1));
    CHECK(readable.size() == 2);
}
#endif
