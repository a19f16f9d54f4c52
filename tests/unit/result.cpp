#include "checks.hpp"

#include <type_traits>
#include <utility>

using limb_result = att::result<att::c3::limb>;

static_assert(!std::is_convertible_v<limb_result, bool>);
static_assert(std::is_same_v<decltype(*std::declval<limb_result>()), att::c3::limb>);
static_assert(std::is_same_v<decltype(*std::declval<const limb_result>()), att::c3::limb>);
static_assert(std::is_same_v<decltype(*std::declval<limb_result&>()), att::c3::limb&>);
static_assert(!std::is_reference_v<decltype(std::declval<limb_result>().error())>);
static_assert(!std::is_reference_v<decltype(std::declval<limb_result>().diagnostics())>);
static_assert(!std::is_reference_v<decltype(std::declval<limb_result>().best_effort())>);

TEST_CASE("a success has a value and may have warnings") {
    const limb_result warned = att::read<att::c3::limb>("title\n" + limb_rows(16));
    CHECK(warned.has_value());
    CHECK(warned->at(0, 1) == att::point{3, 4});
    CHECK(*warned.best_effort() == *warned);
    CHECK(warned.diagnostics().size() == 1);
    CHECK_MISUSE(warned.error(), std::logic_error);
}

TEST_CASE("a failure gives its first error and guards its value") {
    limb_result failed = att::read<att::c3::limb>("title\n1 2 3\n1 2 3 x\n");
    CHECK_FALSE(failed.has_value());
    CHECK(failed.error().code == att::code::wrong_row_length);
    CHECK_MISUSE(*failed, att::error);
    CHECK_MISUSE(failed->notes(), att::error);
    CHECK_MISUSE(std::as_const(failed).value(), att::error);
#ifndef DOCTEST_CONFIG_NO_EXCEPTIONS
    CHECK_THROWS_WITH(failed.value(), to_string(failed.error()).c_str());
#endif
}

TEST_CASE("a range-for over a temporary result does not dangle") {
    int sum = 0;
    for (const auto& row : *att::read<att::c3::limb>(limb_rows(16))) sum += row.end.y;
    CHECK(sum == 64);
}

TEST_CASE("a result with no value is a plain success or a failure") {
    CHECK(att::result<void>().has_value());
    const att::result<void> failed = att::diagnostic{};
    CHECK_FALSE(failed.has_value());
    CHECK_MISUSE(failed.value(), att::error);
    CHECK_MISUSE(*failed, att::error);
    CHECK_MISUSE(att::result<int>(att::diagnostic{att::severity::warning}), std::logic_error);
}

TEST_CASE("a failure that was moved from is still a failure") {
    limb_result failed = att::read<att::c3::limb>("1 2 3");
    const limb_result heir = std::move(failed);
    CHECK(heir.error().code == att::code::wrong_row_length);
    // NOLINTBEGIN(bugprone-use-after-move)
    CHECK_FALSE(failed.has_value());
    CHECK(failed.error().severity == att::severity::error);
    CHECK_MISUSE(*failed, att::error);
    // NOLINTEND(bugprone-use-after-move)
}

TEST_CASE("a failure stays one when a success is assigned to its base class") {
    for (const std::string& text : {std::string(1, '\0'), std::string("1 2 3")}) { // without and with a best effort
        limb_result failed = att::read<att::c3::limb>(text);
        static_cast<att::result<void>&>(failed) = {};
        CHECK_FALSE(failed.has_value());
        CHECK_MISUSE(failed->notes(), att::error);
        failed = att::c3::limb{};
        CHECK(failed->notes().empty());
        static_cast<att::result<void>&>(failed) = att::diagnostic{};
        CHECK_MISUSE(*failed, att::error);
    }
}
