#include "body_data.hpp"

#include "messages.hpp"

#include <algorithm>
#include <cctype>
#include <iterator>

namespace tool {

att::fallback search_order(att::game game) { return game == att::game::c1 ? att::fallback::c1 : att::fallback::c3; }

att::file_name with_part(att::file_name name, att::part part) {
    name.part = part;
    return name;
}

std::string lowered(const fs::path& path) {
    std::string text = path.u8string();
    for (char& c : text) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
    return text;
}

att::file_name name_of(const fs::path& file) {
    if (const auto table = att::load(file); !table && table.error().code == att::code::io) fail(table.error());
    const att::file_name name = take(att::parse_name(file.filename().u8string()), file);
    if (lowered(file.extension()) != ".att") fail(problem(file, att::code::bad_name, "the name does not end in .att"));
    return name;
}

std::vector<fs::path> body_data::misnamed() const {
    std::vector<fs::path> paths;
    std::copy_if(files_.strays().begin(), files_.strays().end(), std::back_inserter(paths),
                 [](const fs::path& stray) { return lowered(stray.extension()) == ".att"; });
    return paths;
}

att::game body_data::game_of(const att::file_name& name) {
    if (const auto known = given_game_ ? given_game_ : att::hint_of(name).game) return *known;
    const auto [entry, is_new] = games_.try_emplace(creature_of(name));
    if (is_new) entry->second = vote(entry->first);
    return entry->second;
}

att::result<att::any_table> body_data::load(const att::file_name& name) {
    return att::load(files_.path_of(name).value(), {game_of(name)});
}

att::game body_data::vote(const att::file_name& creature) const {
    std::map<att::game, int> votes;
    for (const att::part part : att::parts_of(att::game::cv))
        if (const auto path = files_.path_of(with_part(creature, part)))
            if (const auto table = att::load(*path)) ++votes[table->schema().game];

    // CV's bodies and limbs look like C3's, so one file that only CV has is enough.
    if (votes[att::game::c2] > votes[att::game::c3] + votes[att::game::cv]) return att::game::c2;
    return votes[att::game::cv] > 0 ? att::game::cv : att::game::c3;
}

} // namespace tool
