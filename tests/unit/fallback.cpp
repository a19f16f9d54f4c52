#include "creatures.hpp"

using att::fallback;

namespace {

std::string found(const char* wanted, const std::string& present, fallback order) {
    std::vector<att::file_name> names;
    for (std::size_t at = 0; at < present.size(); at += 5) names.push_back(name(present.substr(at, 4)));
    const auto first = att::resolve(name(wanted), names, order);
    CHECK(att::resolve(name(wanted), {names.rbegin(), names.rend()}, order) == first);
    return first ? att::stem(*first) : "none";
}

} // namespace

TEST_CASE("the three later search orders differ as documented") {
    const char* const table[][5] = {
        // wanted, present, c3, higher_slots, nearest
        {"a44d", "a04d a44a", "a44a", "a44a", "a04d"}, {"a03b", "a00b a03a", "a00b", "a00b", "a00b"},
        {"a00b", "a02b a00a", "a00a", "a00a", "a02b"}, {"a14a", "a14c a04a", "a04a", "a14c", "a14c"},
        {"a04a", "a14a", "none", "none", "a14a"},      {"a34b", "a24a a04b", "a24a", "a24a", "a24a"},
        {"a04a", "a04c a44b", "none", "a04c", "a44b"}};
    for (const auto& [wanted, present, c3, higher_slots, nearest] : table) {
        CHECK(found(wanted, present, fallback::c3) == c3);
        CHECK(found(wanted, present, fallback::higher_slots) == higher_slots);
        CHECK(found(wanted, present, fallback::nearest) == nearest);
    }
    CHECK(to_string(fallback::higher_slots) == "higher_slots");
}

TEST_CASE("C1 tries its own sex first and never another genus") {
    CHECK(found("a422", "a022 a400", fallback::c1) == "a400");
    CHECK(found("a422", "a002 a021", fallback::c1) == "a002");
    CHECK(found("a122", "a022 a132 a123", fallback::c1) == "none");
}

TEST_CASE("a search goes all the way down before it goes up") {
    CHECK(found("a04y", "a04z a04a", fallback::nearest) == "a04a");
    CHECK(found("a04y", "a04z a44a", fallback::higher_slots) == "a44a");
    CHECK(found("a04a", "a05a a06a", fallback::nearest) == "a05a");
}

TEST_CASE("no search changes the part, or crosses between digit and letter slots") {
    for (const fallback order : {fallback::c1, fallback::c3, fallback::higher_slots, fallback::nearest}) {
        CHECK(found("a04b", "b04b a040", order) == "none");
        CHECK(found("a049", "a04a", order) == "none");
        CHECK_FALSE(att::resolve({{}, {}, {}, 99, 'a'}, {name("a04a")}, order).has_value());
    }
}

static_assert(att::fallback_of(att::game::c1) == fallback::c1 && att::fallback_of(att::game::c2) == fallback::c3);

TEST_CASE("Docking Station searches for the nearest file") {
    CHECK(att::resolve(name("a44d"), {name("a04d"), name("a44a")}, att::fallback::ds) == name("a04d"));
    CHECK(to_string(att::fallback::ds) == "nearest");
}
