#include "shell.hpp"

#include <iomanip>

namespace {

/// What the game loads for each sex and stage of a breed of norns.
std::vector<att::skeleton> creatures_in_slot(char slot, const std::vector<fs::path>& folders,
                                             att::fallback order = att::fallback::c3) {
    const att::folder files = *att::open_folders(folders);
    std::vector<att::skeleton> all;
    for (int each = 0; each < 14; ++each) {
        const att::file_name name{{}, {}, static_cast<att::sex>(each % 2), each / 2, slot};
        all.push_back(*att::load_skeleton(files, att::game::c3, name, order).best_effort());
    }
    return all;
}

/// Runs the commands that the tool has printed, and returns how many they were. None may warn.
std::size_t follow_advice(const finished& run) {
    std::istringstream lines(run.output);
    std::size_t count = 0;
    for (std::string line; std::getline(lines, line);) {
        const std::string start = "  att-tool ";
        if (line.rfind(start, 0) != 0) continue;
        std::vector<fs::path> arguments;
        const char quote = line.at(line.find_first_of("'\""));
        std::istringstream typed(line.substr(start.size()));
        for (std::string text; typed >> std::quoted(text, quote, '\0');) arguments.push_back(from_utf8(text));
        const finished step = att_tool(arguments);
        expect(step, 0, {"wrote "});
        CHECK_MESSAGE(!contains(step.output, "warning"), step.output);
        ++count;
    }
    return count;
}

} // namespace

TEST_CASE("copy warns that a baby's files shadow the adults, and its commands give their points back") {
    for (const auto& [name, order] : {std::pair("c3", att::fallback::c3), std::pair("ds", att::fallback::ds)}) {
        const stock_game game;
        const auto b = creatures_in_slot('b', {game.data()}, order);
        const auto c = creatures_in_slot('c', {game.data()}, order);
        const finished run = att_tool({"copy", game.root(), "00a", "00b", "--game", name});
        expect(run, 0,
               {"a00b.att: warning: the game will now load this file in place of a02a.att for a02b", "[shadows]",
                "help: they had other points; att-tool copy", "and 9 more: shadows", "04a 04c --parts abcdefghijklmn",
                "n00b.att\n"});
        CHECK(times_in(run, "\n") < 35);
        CHECK(creatures_in_slot('c', {game.data()}, order) != c);

        CHECK(follow_advice(run) == (order == att::fallback::ds ? 5 : 4)); // that search goes up a stage too
        CHECK(creatures_in_slot('b', {game.data()}, order) == b);
        CHECK(creatures_in_slot('c', {game.data()}, order) == c);
    }
}

TEST_CASE("a copy that changes nobody is silent") {
    const stock_game game;
    for (const std::vector<fs::path>& arguments :
         std::vector<std::vector<fs::path>>{{"copy", game.root(), "04a", "04b"},
                                            {"copy", game.root(), "04a", "04d", "--scale", "0.9"},
                                            {"copy", game.root(), "00a", "00b", "-o", game / "elsewhere"}}) {
        const finished run = att_tool(arguments);
        expect(run, 0);
        CHECK(times_in(run, "\n") == times_in(run, "wrote "));
    }
}

TEST_CASE("copy, mirror and convert warn when another breed's females will load the new files") {
    const game_folder game;
    const auto before = creatures_in_slot('s', {game.data()});
    const finished copied = att_tool({"copy", game.data(), "04s", "44d", "--scale", "0.9"});
    expect(copied, 0, {"in place of a04s.att for a44s, a45s, a46s [shadows]"});
    CHECK(follow_advice(copied) == 1);
    CHECK(creatures_in_slot('s', {game.data()}) == before);

    const game_folder other;
    const finished mirrored = att_tool({"mirror", other.put("Body Data/c44d.att", limb_rows(16)), "--width", "9"});
    expect(mirrored, 0, {"f44d.att: warning", "[shadows]", "04s 44s --parts f\n"});

    other.put("old/b447.att", counting_rows(10, 12));
    expect(att_tool({"convert", other / "old", "--to", "c3", "--slot", "d", "-o", other.root()}), 0,
           {"b44d.att: warning", "[shadows]", "04s 44s --parts b"});
}

TEST_CASE("convert searches as the game that it converts for, and passes over a base of the one that it comes from") {
    const game_folder game;
    game.put("old/Body Data/b44c.att", counting_rows(10, 12));
    game.put("old/Body Data/b04z.att", repeated("1 2 3 4 5 6 7 8 9 1 2 3\n", 10));
    const auto converting = [&](const char* to, const fs::path& base) {
        fs::remove_all(game / "new");
        return att_tool(
            {"convert", game / "old", "--from", "c", "--to", to, "--slot", "d", "-o", game / "new", "--base", base});
    };
    CHECK(times_in(converting("c3", game.root()), "[shadows]") == 1);
    CHECK(times_in(converting("ds", game.root()), "[shadows]") == 0); // it tries the other sex before another slot
    CHECK(times_in(converting("c3", game / "old"), "[shadows]") == 0);
}

TEST_CASE("the breeds of a base count for copy, and only those for check") {
    const stock_game game;
    const scratch breed;
    fs::create_directory(breed / "Body Data");
    const auto c = creatures_in_slot('c', {game.data()});
    expect(att_tool({"copy", breed.root(), "00a", "00d", "--base", game.root()}), 0, {"for a02d", "[shadows]"});
    expect(att_tool({"check", "--strict", breed.root(), "--base", game.root()}), 0);

    expect(att_tool({"copy", breed.root(), "04a", "04b", "--parts", "bcf", "--scale", "0.9", "--base", game.root()}), 0,
           {"in place of b04a.att for b04c", "[shadows]"});
    expect(att_tool({"check", "--strict", breed.root()}), 1, {"[missing_part]"});
    expect(att_tool({"check", "--strict", breed / "Body Data/b04b.att", "--base", game.root()}), 1,
           {"--parts b --base", " 1 warning\n"});
    const finished run = att_tool({"check", "--strict", breed.root(), "--base", game.root()});
    expect(run, 1, {"b04b.att: warning", "for b04c, b05c, b06c; and for 3 more [shadows]", " 3 warnings\n"});

    CHECK(follow_advice(run) == 1);
    CHECK(creatures_in_slot('c', {breed / "Body Data", game.data()}) == c);
    expect(att_tool({"check", "--strict", breed.root(), "--base", game.root()}), 0);
}

TEST_CASE("the commands mend each sex, if each has its own new file") {
    const stock_game game;
    const game_folder breed;
    fs::remove_all(breed.data());
    breed.put_tables("04b", 0.9);
    breed.put_tables("44b", 0.8);
    const auto b = creatures_in_slot('b', {breed.data(), game.data()});
    const auto c = creatures_in_slot('c', {game.data()});
    CHECK(follow_advice(att_tool({"check", breed.root(), "--base", game.root()})) == 2);
    CHECK(creatures_in_slot('b', {breed.data(), game.data()}) == b);
    CHECK(creatures_in_slot('c', {breed.data(), game.data()}) == c);
}

TEST_CASE("many shadowed breeds do not flood the terminal") {
    const stock_game game;
    for (char slot = 'd'; slot <= 'z'; ++slot) game.put(std::string("Images/a00") + slot + ".c16", "");
    const finished run = att_tool({"copy", game.root(), "00a", "00b"});
    expect(run, 0, {"and 32 more: commands"});
    CHECK(times_in(run, "\n") < 50);
}

#ifndef _WIN32
TEST_CASE("a shell takes the folder in a mending command as text") {
    const game_folder game;
    fs::rename(game.data(), game / "it's $(touch made)");
    const std::string in_folder = "cd '" + to_utf8(game.root()) + "' && ";
    const std::string output = att_tool({"copy", "--scale", "0.9"}, in_folder, " it* 04s 44d").output;
    const std::size_t start = output.find("  att-tool copy") + std::string("  att-tool copy").size();
    expect(att_tool({"copy"}, in_folder, output.substr(start, output.find('\n', start) - start)), 0, {"a44s.att"});
    CHECK_FALSE(fs::exists(game / "made"));
}
#endif
