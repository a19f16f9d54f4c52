#include "batch.hpp"
#include "messages.hpp"
#include "names.hpp"

#include <map>
#include <set>
#include <vector>

namespace tool {
namespace {

/// C1's own breeds have no tail, but it loads one.
bool can_load(att::game game, att::part part) {
    return att::has_part(game, part) || att::region_of(part) == att::region::tail;
}

/// The source's names, by the names that they will have.
std::map<att::file_name, att::file_name> plan(install& source, const conversion& job, batch& out) {
    std::map<att::file_name, att::file_name> sources;
    for (const att::file_name& name : source.own().names()) {
        if (job.source_slot && name.slot != *job.source_slot) continue;
        if (!can_load(job.game, name.part)) {
            out.say("dropped " + to_string(name) + ": " + word(job.game) + " has no " + word(name.part));
            continue;
        }
        att::file_name renamed = with_part(name, att::counterpart(name.part, source.game_of(name), job.game));
        renamed.slot = job.slot;
        if (renamed.part != name.part)
            out.say(to_string(name) + " became " + to_string(renamed) + ": c1 links its tail the other way round");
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
void report_lacking(const std::vector<att::file_name>& breed, att::game game, att::fallback order, batch& out) {
    std::set<att::file_name> needed;
    for (const att::file_name& name : breed)
        for (const att::part part : att::parts_of(game))
            if (part != att::part::z) needed.insert(with_part(name, part));
    for (const att::file_name& name : needed)
        if (!att::resolve(name, breed, order))
            out.say("lacks " + to_string(name) + ": " + word(game) + " needs a " + word(name.part));
}

} // namespace

int convert(const settings& given, const conversion& job) {
    install source(job.source, given);
    batch out(source);
    for (const att::diagnostic& d : att::lint(source.own()))
        out.say("skipped " + shown(fs::u8path(d.file)) + ": no game would load it");

    std::vector<att::file_name> breed;
    bool crosses_c1 = false;
    for (const auto& [renamed, name] : plan(source, job, out)) {
        if (const std::optional<att::any_table> table = out.read(name))
            out.add(renamed, out.keep(att::converted(*table, job.game, name.part), name));
        breed.push_back(renamed);
        crosses_c1 = crosses_c1 || (source.game_of(name) == att::game::c1) != (job.game == att::game::c1);
    }
    report_lacking(breed, job.game, source.order(job.game), out);
    if (crosses_c1)
        out.say("the stages keep their digits, although c1 counts them 0-3 and the later games 0-6; att-tool copy "
                "renames a stage");
    out.write(job.target, job.force);
    return 0;
}

} // namespace tool
