#include "batch.hpp"
#include "messages.hpp"
#include "names.hpp"

namespace tool {
namespace {

std::optional<att::any_table> fitted(const att::any_table& table, const copying& job, batch& out) {
    if (stands_for_no_part(table)) return table;
    const att::result<att::any_table> resized = att::scaled(table, job.scale);
    return out.keep(resized ? att::shifted(*resized, job.shift) : resized);
}

} // namespace

int copy(const settings& given, const copying& job) {
    install source(job.source, given);
    batch out(source);
    std::set<att::part> parts = job.parts;
    for (const att::file_name& name : source.tables().names())
        if (job.parts.empty() && creature_of(name) == creature_of(job.from)) parts.insert(name.part);
    if (parts.empty()) parts = {job.from.part};

    for (const att::part part : parts) {
        const att::file_name name = with_part(job.from, part);
        if (!source.tables().path_of(name))
            fail(problem(job.source, att::code::bad_argument, "the folder has no files like " + to_string(name),
                         "att-tool which names the files that the game would fall back on"));
        if (const std::optional<att::any_table> table = out.read(name))
            out.add(with_part(job.to, part), fitted(*table, job, out));
    }
    out.write(job.target, job.force);
    return 0;
}

} // namespace tool
