#pragma once

#include <cstddef>
#include <random>

/// Draws the same numbers from a seed on every standard library, as the standard's distributions do not.
class dice {
public:
    explicit dice(unsigned seed) : engine_(seed) {}

    std::size_t below(std::size_t limit) { return engine_() % limit; }
    int between(int low, int high) { return low + static_cast<int>(engine_() % static_cast<unsigned>(high - low + 1)); }

private:
    std::minstd_rand engine_;
};
