// A program of its own, because it replaces operator new.

#include "creatures.hpp"

extern int allocations; ///< in support/counting_new.cpp

namespace {

// With the checked iterators of Visual Studio's Debug builds, even an empty vector allocates.
#if defined(_ITERATOR_DEBUG_LEVEL) && _ITERATOR_DEBUG_LEVEL > 0
constexpr bool has_checked_iterators = true;
#else
constexpr bool has_checked_iterators = false;
#endif

template <class Read>
int allocations_of(Read read) {
    const int before = allocations;
    const bool clean = read().diagnostics().empty();
    return clean ? allocations - before : -1;
}

} // namespace

TEST_CASE_TEMPLATE("a clean read makes one allocation, for its copy of the text" * doctest::skip(has_checked_iterators),
                   Table, ALL_TABLES) {
    const std::string rows = counting_rows(Table::rows(), 2 * Table::points());
    for (const std::string& text : {rows, "\n\t+" + rows + repeated("notes\n", 100)}) {
        CHECK(allocations_of([&] { return att::read<Table>(text); }) == 1);
        CHECK(allocations_of([&] { return att::read(text); }) == 1);
    }
}

TEST_CASE("assembly makes one allocation, and a click or a drag none" * doctest::skip(has_checked_iterators)) {
    att::skeleton creature = sample_creature();
    CHECK(allocations_of([&] { return att::assemble(creature, {}); }) == 1);

    const att::figure figure = *att::assemble(creature, {});
    CHECK(allocations_of([&] {
              return creature.move(figure.spot_at(figure.hand(), 3).value(), {1, 1}, att::sides::both);
          }) == 0);
}
