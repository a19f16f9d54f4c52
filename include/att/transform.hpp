#pragma once

// New tables from old. Notes survive, unused points stay (0, 0), and a result outside 0-255 is a warning.

#include "detail/creature/anatomy.hpp"
#include "detail/creature/transforms.hpp"
#include "result.hpp"
#include "table.hpp"

#include <optional>
#include <utility>
#include <vector>

namespace att {

/// The same part on the other side. The head, the body, the tail, the hair and Z are their own opposites.
constexpr part opposite(part p) { return detail::twin_part(p); }

/// Moves each row by its own point: for sprites whose canvases grew. Takes exactly one point a row.
template <class Table>
result<Table> shifted(const Table& t, const std::vector<point>& by) {
    return detail::renumbered(t, detail::shift(detail::grid_of(t), by));
}

/// Moves every row alike.
template <class Table>
result<Table> shifted(const Table& t, point by) {
    return att::shifted(t, std::vector<point>(detail::grid_of(t).rows(), by));
}

/// Multiplies by a factor above zero. Halves round away from zero.
template <class Table>
result<Table> scaled(const Table& t, double factor) {
    return detail::renumbered(t, detail::scale(detail::grid_of(t), factor));
}

/// The table of the opposite part, from the widths of this part's images: one a row, or more.
template <class Table>
result<Table> mirrored(const Table& t, const std::vector<int>& widths) {
    return detail::renumbered(t, detail::mirror(detail::grid_of(t), widths));
}

/// The part that does in one game what `p` does in another: M and N trade places into and out of C1.
constexpr part counterpart(part p, game from, game to) {
    return detail::with_tail_of(to, detail::with_tail_of(from, p));
}

/// The table for another game, in the default style. It moves no joint, and points that it adds are (0, 0).
/// Outside CV, hair widens to a limb. Warns `data_dropped` if converting back would not restore every point.
inline result<any_table> converted(const any_table& t, game to) {
    const layout own = t.schema().layout;
    return detail::convert_table(t, own == layout::hair ? schema_of(to, part::hair) : schema{to, own});
}

/// The same for the table of a known part, so that hair also narrows for CV. The layout must suit the part.
inline result<any_table> converted(const any_table& t, game to, part p) {
    if (std::optional<diagnostic> fault = detail::misfit(t.schema().game, p, t.schema())) return std::move(*fault);
    return detail::convert_table(t, schema_of(to, p));
}

/// Does not compile, and says why.
template <class T, class... Rest>
result<any_table> converted(const result<T>& /*untested*/, const Rest&... /*rest*/) {
    return detail::reject_result<result<T>>(), diagnostic{};
}

} // namespace att
