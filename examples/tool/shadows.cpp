#include "shadows.hpp"

#include "names.hpp"

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <map>
#include <set>
#include <tuple>
#include <utility>

namespace tool {
namespace {

/// One word for the shell, whatever the path holds.
std::string as_argument(const fs::path& path) {
#ifdef _WIN32
    return '"' + shown(path / "") + ".\""; // the dot keeps a last backslash from escaping the quote
#else
    std::string text;
    for (const char c : shown(path)) text += c == '\'' ? "'\\''" : std::string(1, c);
    return (text[0] == '-' ? "'./" : "'") + text + "'";
#endif
}

/// The options that make another command see the same game.
std::string as_options(const settings& given) {
    std::string text;
    for (const fs::path& base : given.bases) text += " --base " + as_argument(base);
    if (given.game) text += " --game " + word(*given.game);
    if (given.order) text += " --order " + word(*given.order);
    return text;
}

/// Says whether two files are sound and have the same points, and reads each pair once.
class comparer {
public:
    explicit comparer(const change& made) : made_(made) {}

    bool are_alike(const att::file_name& a, const att::file_name& b) {
        const auto [known, is_new] = known_.try_emplace({a, b}, a == b);
        if (!is_new || a == b) return known->second;
        const att::result<att::any_table> one = att::load(*made_.after.path_of(a), {made_.game});
        const att::result<att::any_table> other = att::load(*made_.after.path_of(b), {made_.game});
        return known->second = one.diagnostics().empty() && other.diagnostics().empty() && *one == *other;
    }

private:
    const change& made_;
    std::map<std::pair<att::file_name, att::file_name>, bool> known_;
};

/// One creature's search for a part.
struct search {
    att::file_name wanted;
    att::file_name found;
    att::file_name meant; ///< the file whose points it should get
};

/// A search goes down through the breeds, so the later ones come first: fewer creatures can reach their copies.
std::vector<search> searches_for(att::part part, const std::set<att::file_name>& shadowing, const change& made) {
    const att::fallback order = made.place.order(made.game);
    std::vector<search> all;
    for (const att::file_name& creature : creatures_of_breeds(made.breeds)) {
        const att::file_name wanted = with_part(creature, part);
        const std::optional<att::file_name> found = made.after.find(wanted, order);
        if (!found || found == wanted) continue; // nothing can take its own file from a creature
        const std::optional<att::file_name> old = shadowing.count(*found) > 0 ? made.before.find(wanted, order) : found;
        const bool keeps_it =
            !old || old == found || (breed_of(wanted) == breed_of(*found) && old == made.before.find(*found, order));
        all.push_back({wanted, *found, keeps_it ? *found : *old});
    }
    std::sort(all.begin(), all.end(), [](const search& a, const search& b) {
        return std::tie(b.wanted.genus, b.wanted.slot, a.wanted) < std::tie(a.wanted.genus, a.wanted.slot, b.wanted);
    });
    return all;
}

/// The copies to make, each with its source. A copy takes part in the searches too, so this goes on until all are
/// right.
std::map<att::file_name, att::file_name> copies_that_mend(const std::vector<search>& searches, const change& made) {
    std::map<att::file_name, att::file_name> sources;
    std::vector<att::file_name> present(1); // the file that a search has found, and then the copies
    comparer files(made);
    for (std::size_t count = SIZE_MAX; std::exchange(count, sources.size()) != sources.size();) {
        for (auto next = searches.begin(); next != searches.end();) {
            const auto& [wanted, found, meant] = *next++;
            present[0] = found;
            const att::file_name reached = att::resolve(wanted, present, made.place.order(made.game)).value();
            if (files.are_alike(reached == found ? found : sources.at(reached), meant)) continue;
            sources.emplace(wanted, meant);
            present.push_back(wanted);

            // Back to the start of the breed: a copy for its male serves the female too.
            while (next != searches.begin() && breed_of(std::prev(next)->wanted) == breed_of(wanted)) --next;
        }
    }
    return sources;
}

/// One run of `copy`, from one creature to another.
struct copy_step {
    att::file_name from, to;

    /// The later breeds, sexes and stages first, so that a step seldom shadows a creature which a later one mends.
    friend bool operator<(const copy_step& a, const copy_step& b) {
        return std::tie(a.to.genus, a.to.slot, a.to, a.from) > std::tie(b.to.genus, b.to.slot, b.to, b.from);
    }
};

} // namespace

std::vector<att::diagnostic> shadows_of(const change& made) {
    std::vector<att::diagnostic> found =
        att::find_shadows(made.before, made.after, made.breeds, made.game, made.place.order(made.game));
    for (att::diagnostic& d : found) d.help = "they had other points; att-tool copy gives those back, as shown below";
    return found;
}

std::string mending_commands(const change& made, const std::vector<att::diagnostic>& shadows, ration& limit,
                             std::size_t most) {
    std::map<att::part, std::set<att::file_name>> shadowing;
    for (const att::diagnostic& d : shadows) shadowing[d.part.value()].insert(name_in(d));
    std::map<copy_step, std::string> steps; // with the letters of their parts
    for (const auto& [part, names] : shadowing)
        for (const auto& [copy, source] : copies_that_mend(searches_for(part, names, made), made))
            steps[{creature_of(source), creature_of(copy)}] += att::letter_of(part);

    std::string text =
        steps.empty() ? "" : "note: to give the shadowed creatures their points back, run all of these in order:\n";
    for (const auto& [step, letters] : steps)
        if (limit.admits("commands that mend shadows", most))
            text += "  att-tool copy " + as_argument(made.place.path()) + " " + stem(step.from).substr(1) + " " +
                    stem(step.to).substr(1) + " --parts " + letters + as_options(made.place.given()) + '\n';
    return text;
}

} // namespace tool
