#pragma once

// Collects a read's diagnostics, within the cap.

#include "../../diagnostic.hpp"
#include "line_counter.hpp"

#include <cstddef>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

namespace att::detail {

/// A row gets one error at most. Errors, and the first warning of each code, get into even a full list. So the cap
/// hides no damaged row and no kind of fault.
class findings {
public:
    explicit findings(std::string_view text) : text_(text) {}

    /// Ask first, where a file can have a great many of a warning.
    bool admits(code warning) const { return all_.size() < most || (codes_ & bit_of(warning)) == 0; }
    bool has_error() const { return has_error_; }

    /// `where` views the text. Without it the diagnostic is about the whole file, and comes first.
    void add(std::optional<std::string_view> where, diagnostic d) {
        if (d.severity == severity::error) {
            if (std::exchange(has_error_, true) && d.row == damaged_row_) return;
            damaged_row_ = d.row;
        } else if (!admits(d.code)) {
            return;
        }
        if (all_.size() == most) drop_last_repeated_warning();
        codes_ |= bit_of(d.code);

        entry added{where ? static_cast<std::ptrdiff_t>(offset_in(text_, *where)) : whole_file, std::move(d)};
        auto place = all_.end();
        while (place != all_.begin() && added.offset < (place - 1)->offset) --place;
        all_.insert(place, std::move(added));
    }

    void set_help_of_first_error(std::string_view help) {
        for (entry& each : all_) {
            if (each.finding.severity != severity::error) continue;
            each.finding.help = help;
            return;
        }
    }

    /// In file order, with their lines and columns.
    std::vector<diagnostic> finish() {
        std::vector<diagnostic> list;
        line_counter counter(text_);
        for (auto& [offset, d] : all_) {
            if (offset != whole_file) {
                counter.move_to(static_cast<std::size_t>(offset));
                counter.mark(d);
            }
            list.push_back(std::move(d));
        }
        return list;
    }

private:
    struct entry {
        std::ptrdiff_t offset;
        diagnostic finding;
    };

    static constexpr std::ptrdiff_t whole_file = -1;
    static constexpr std::size_t most = 100;
    static constexpr unsigned long long bit_of(code c) { return 1ULL << static_cast<unsigned>(c); }

    void drop_last_repeated_warning() {
        auto last_repeat = all_.end();
        unsigned long long seen = 0;
        for (auto e = all_.begin(); e != all_.end(); seen |= bit_of(e++->finding.code))
            if (e->finding.severity == severity::warning && (seen & bit_of(e->finding.code)) != 0) last_repeat = e;
        all_.erase(last_repeat); // a full list has far more entries than there are rows and codes
    }

    std::string_view text_;
    std::vector<entry> all_;
    unsigned long long codes_ = 0; ///< a bit for each that was added
    bool has_error_ = false;
    std::optional<std::size_t> damaged_row_; ///< the row of the latest error
};

} // namespace att::detail
