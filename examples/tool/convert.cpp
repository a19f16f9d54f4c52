#include "body_data.hpp"
#include "messages.hpp"
#include "output.hpp"

#include <set>

namespace tool {
namespace {

/// The source's names, by the names that they will have.
std::map<att::file_name, att::file_name> plan(const att::folder& source, const conversion& job) {
    std::map<att::file_name, att::file_name> sources;
    for (const att::file_name& name : source.names()) {
        if (job.source_slot && name.slot != *job.source_slot) continue;
        if (!att::has_part(job.game, name.part)) {
            std::cout << "dropped " << to_string(name) << ": " << to_string(job.game) << " has no "
                      << to_string(name.part) << '\n';
            continue;
        }
        att::file_name renamed = name;
        renamed.slot = job.slot;
        if (const auto [rival, is_new] = sources.emplace(renamed, name); !is_new)
            fail(problem(job.source, att::code::bad_argument,
                         to_string(rival->second) + " and " + to_string(name) + " would both become " +
                             to_string(renamed),
                         "nothing was written; pick one breed's slot with --from"));
    }
    if (sources.empty())
        fail(problem(job.source, att::code::bad_argument, "the folder has no body parts to convert",
                     "their names look like a04d.att"));
    return sources;
}

/// Leaves out what the game's search would find elsewhere in the breed, and Z, which the game never opens.
void report_lacking(const std::map<att::file_name, att::any_table>& breed, att::game game) {
    std::vector<att::file_name> present;
    std::set<att::file_name> needed;
    for (const auto& [name, table] : breed) {
        present.push_back(name);
        for (const att::part part : att::parts_of(game))
            if (part != att::part::z) needed.insert(with_part(name, part));
    }
    for (const att::file_name& name : needed)
        if (!att::resolve(name, present, search_order(game)))
            std::cout << "lacks " << to_string(name) << ": " << to_string(game) << " needs a " << to_string(name.part)
                      << '\n';
}

} // namespace

int convert(const settings& given, const conversion& job) {
    body_data source(take(att::open_folder(job.source)), given);
    for (const fs::path& path : source.misnamed())
        std::cout << "skipped " << shown(path) << ": no game would load it\n";

    std::map<att::file_name, att::any_table> breed;
    std::string errors;
    for (const auto& [renamed, name] : plan(source.files(), job)) {
        if (const att::result<att::any_table> table = source.load(name))
            breed.emplace(renamed, take(att::converted(take(table), job.game), *source.files().path_of(name)));
        else
            errors += rendered(table);
    }
    if (!errors.empty()) throw att::error(errors + "nothing was written\n");

    write_all(job.target, breed, job.force);
    report_lacking(breed, job.game);
    return 0;
}

} // namespace tool
