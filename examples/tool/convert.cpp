#include "batch.hpp"
#include "messages.hpp"
#include "names.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <vector>

namespace tool {
namespace {

/// C1's own breeds have no tail, but it loads one.
bool can_load(att::game game, att::part part) {
    return att::has_part(game, part) || att::region_of(part) == att::region::tail;
}

/// "a04d.att", or "a04d.att and 3 more".
std::string first_and_count(const std::set<att::file_name>& names) {
    return to_string(*names.begin()) + (names.size() > 1 ? " and " + std::to_string(names.size() - 1) + " more" : "");
}

/// "head, body", each part once.
std::string parts_in(const std::set<att::file_name>& names) {
    std::string text;
    std::set<att::part> seen;
    for (const att::file_name& name : names)
        if (seen.insert(name.part).second) text += (text.empty() ? "" : ", ") + word(name.part);
    return text;
}

/// The source's names, by the names that they will have.
std::map<att::file_name, att::file_name> plan(install& source, const conversion& job, batch& out) {
    std::map<att::file_name, att::file_name> sources;
    std::set<att::file_name> dropped;
    for (const att::file_name& name : source.own().names()) {
        if (job.source_slot && name.slot != *job.source_slot) continue;
        if (!can_load(job.game, name.part)) {
            dropped.insert(name);
            continue;
        }
        att::file_name renamed = with_part(name, att::counterpart(name.part, source.game_of(name), job.game));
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
    if (!dropped.empty())
        out.say("dropped " + first_and_count(dropped) + ": " + word(job.game) + " has no " + parts_in(dropped));
    return sources;
}

/// Leaves out what the game's search would find elsewhere in the breed, and Z, which the game never opens.
void report_lacking(const std::vector<att::file_name>& breed, att::game game, att::fallback order, batch& out) {
    std::set<att::file_name> lacking;
    std::set<att::file_name> creatures;
    for (const att::file_name& name : breed) creatures.insert(creature_of(name));
    for (const att::file_name& name : creatures)
        for (const att::part part : att::parts_of(game))
            if (part != att::part::z && !att::resolve(with_part(name, part), breed, order))
                lacking.insert(with_part(name, part));
    if (!lacking.empty())
        out.say("lacks " + first_and_count(lacking) + ": " + word(game) + " needs a " + parts_in(lacking));
}

/// The given settings may describe the game that the breed comes from. A base with other rows is not the target.
settings for_target(settings given, const conversion& job) {
    const auto has_other_rows = [&](const fs::path& base) {
        const std::optional<att::game> game = att::game_of(take(att::open_folder(att_folder(base))));
        return game && has_tall_rows(*game) != has_tall_rows(job.game);
    };
    given.bases.erase(std::remove_if(given.bases.begin(), given.bases.end(), has_other_rows), given.bases.end());
    given.game = job.game;
    given.order = job.order;
    return given;
}

} // namespace

int convert(const settings& given, const conversion& job) {
    install source(job.source, given);
    batch out(source, for_target(given, job));
    if (const std::vector<att::diagnostic> misnamed = att::lint(source.own()); !misnamed.empty())
        out.say("skipped " + counted(misnamed.size(), "file") + " that no game would load, such as " +
                shown(fs::u8path(misnamed[0].file)));

    std::vector<att::file_name> breed;
    bool crosses_c1 = false;
    std::string tail_news;
    for (const auto& [renamed, name] : plan(source, job, out)) {
        if (const std::optional<att::any_table> table = out.read(name))
            out.add(renamed, out.keep(att::converted(*table, job.game, name.part)));
        breed.push_back(renamed);
        crosses_c1 = crosses_c1 || (source.game_of(name) == att::game::c1) != (job.game == att::game::c1);
        if (renamed.part != name.part) tail_news = to_string(name) + " became " + to_string(renamed);
    }
    report_lacking(breed, job.game, job.order.value_or(att::fallback_of(job.game)), out);
    if (!tail_news.empty()) out.say("c1 links its tail the other way round, so M and N trade letters: " + tail_news);
    out.say("the sprites must be converted to " + std::string(att::sprite_extension(job.game)) +
            " and renamed separately, M and N included");
    if (crosses_c1)
        out.say("the stages keep their digits, but stock c1 has whole creatures at 0-2 and stock c3 at 0, 2, 4 and 5; "
                "att-tool copy renames a stage");
    out.write_briefly(job.target, job.force);
    return 0;
}

} // namespace tool
