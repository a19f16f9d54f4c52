#pragma once

// Collects a read's diagnostics, gives them their places, and keeps them within the limit.

#include "../../diagnostic.hpp"
#include "places.hpp"

#include <cstddef>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

namespace att::detail {

/// Errors, and the first warning of each code, get into even a full list, where they replace a repeated warning. So the
/// limit hides no damaged line and no kind of fault.
class findings {
public:
    explicit findings(std::string_view text) : text_(text), counter_(text) {}

    /// Whether `add` would keep such a warning. Ask before building one that a file can have a great many of.
    bool admits(code warning) const { return all_.size() < most || (codes_ & bit_of(warning)) == 0; }

    /// Call in file order. `where` is a view of the text; without it the diagnostic is about the whole file.
    void add(std::optional<std::string_view> where, diagnostic&& d, std::optional<std::size_t> row = {},
             std::optional<std::size_t> point = {}) {
        if (d.severity == severity::warning && !admits(d.code)) return;
        if (all_.size() == most) drop_last_repeated_warning();
        codes_ |= bit_of(d.code);
        d.row = row;
        d.point = point;
        if (where) {
            counter_.move_to(offset_in(text_, *where));
            counter_.mark(d);
        }
        all_.push_back(std::move(d));
    }

    std::vector<diagnostic> finish() { return std::move(all_); }

private:
    static constexpr std::size_t most = 100;
    static constexpr unsigned long long bit_of(code c) { return 1ULL << static_cast<unsigned>(c); }

    void drop_last_repeated_warning() {
        auto last_repeat = all_.end();
        unsigned long long seen = 0;
        for (auto d = all_.begin(); d != all_.end(); seen |= bit_of(d++->code))
            if (d->severity == severity::warning && (seen & bit_of(d->code)) != 0) last_repeat = d;
        all_.erase(last_repeat); // there is one: a full list has more entries than there can be errors and codes
    }

    std::string_view text_;
    line_counter counter_;
    std::vector<diagnostic> all_;
    unsigned long long codes_ = 0; ///< a bit for each that was added
};

} // namespace att::detail
