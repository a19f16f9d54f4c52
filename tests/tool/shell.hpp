#pragma once

// Runs the built program.

#include "checks.hpp"
#include "files.hpp"
#include "sprites.hpp"

#include <cstdio>

struct finished {
    int status;
    std::string output; ///< both streams
};

/// On POSIX, `before` is shell commands to run first, and `after` ends the command line.
inline finished att_tool(const std::vector<fs::path>& arguments, [[maybe_unused]] const std::string& before = "",
                         [[maybe_unused]] const std::string& after = "") {
#ifdef _WIN32
    std::wstring line = L'"' + from_utf8(ATT_TOOL).make_preferred().native() + L'"';
    for (const fs::path& argument : arguments) line += L" \"" + argument.native() + L'"';
    std::FILE* const pipe = _wpopen((L'"' + line + L" 2>&1\"").c_str(), L"rt");
#else
    std::string line = "exec 2>&1; " + before + ATT_EMULATOR " '" ATT_TOOL "'";
    for (const fs::path& argument : arguments) line += " '" + argument.native() + "'";
    std::FILE* const pipe = popen((line + after).c_str(), "r");
#endif
    std::string output;
    for (int c = 0; (c = std::fgetc(pipe)) != EOF;) output += static_cast<char>(c);
#ifdef _WIN32
    return {_pclose(pipe), output};
#else
    const int status = pclose(pipe);
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, output};
#endif
}

/// Checks the exit status, and that the output has each of the pieces.
inline void expect(const finished& run, int status, const std::vector<std::string>& pieces = {}) {
    INFO(run.output);
    CHECK(run.status == status);
    for (const std::string& piece : pieces) CHECK_MESSAGE(contains(run.output, piece), piece);
}

inline std::size_t times_in(const finished& run, const std::string& piece) {
    std::size_t count = 0;
    for (std::size_t at = run.output.find(piece); at != std::string::npos; at = run.output.find(piece, at + 1)) ++count;
    return count;
}

/// A game's folder, with the sample creature in its Body Data.
class game_folder : public scratch {
public:
    game_folder() {
        for (const char letter : std::string("abcdefghijklmn")) {
            const std::string file = letter + std::string("04s.att");
            put("Body Data/" + file, bytes_of(project_path("examples/data/" + file)));
        }
    }

    fs::path data(const std::string& file = "") const { return *this / ("Body Data/" + file); }

    /// Gives each part a red square as its sprite.
    void put_sprites(const std::string& suffix, std::size_t side = 80) const {
        put_squares("abcdefghijklmn", suffix, side);
    }

    /// The same for the ears and the hair. With a side of 1 they show nothing.
    void put_ears_and_hair(const std::string& suffix, std::size_t side) const { put_squares("opq", suffix, side); }

    /// Gives the creature, such as "00a", the sample's tables at that scale.
    void put_tables(const std::string& creature, double scale) const {
        for (const char letter : std::string("abcdefghijklmn")) {
            const fs::path sample = project_path(std::string("examples/data/") + letter + "04s.att");
            put(std::string("Body Data/") + letter + creature + ".att",
                att::write(*att::scaled(*att::load(sample), scale)));
        }
    }

    /// A whole baby in that slot, with ears and hair as Docking Station reads them.
    void put_eared_breed(char slot) const {
        const std::string baby = std::string("00") + slot;
        put_tables(baby, 1);
        put_sprites(baby);
        put("Body Data/a" + baby + ".att", repeated("9 9 9 9 9 9 9 9 9 9\n", 16));
        for (const std::string letter : {"o", "p", "q"})
            put("Body Data/" + (letter + baby) + ".att", repeated("9 9 9 9\n", 16));
        put_ears_and_hair(baby, 80);
    }

    /// Replaces the first `from` in a file.
    void edit(const std::string& file, const std::string& from, const std::string& to) const {
        std::string text = bytes_of(data(file));
        put("Body Data/" + file, text.replace(text.find(from), from.size(), to));
    }

private:
    void put_squares(const std::string& letters, const std::string& suffix, std::size_t side) const {
        for (const char letter : letters)
            put(std::string("Images/") + letter + suffix + ".c16", squares_for(letter, side));
    }
};

#ifndef _WIN32
inline constexpr const char* full_disk = "trap '' XFSZ; ulimit -f 0; ";
#endif

/// Not where a sanitizer or an emulator takes more address space than the limit, or the system enforces none.
inline bool can_limit_memory() {
    static const bool is_enforced = att_tool({"--version"}, "ulimit -v 65536 && ").status == 0 &&
                                    att_tool({"--version"}, "ulimit -v 512 && ").status != 0;
    return is_enforced;
}

/// Laid out as C3 is. Only the males of slot a have ATTs, slots b and c have only sprites, the ears and the hair have
/// one sprite each and no ATT, and the adult ettin has no sprite for its tail tip.
class stock_game : public game_folder {
public:
    stock_game() {
        fs::remove_all(data());
        for (const auto& [stage, scale] : {std::pair("0", 0.5), std::pair("2", 0.75), std::pair("4", 1.0)})
            put_tables(std::string("0") + stage + "a", scale);
        put_tables("20a", 1);
        for (const char* creature : {"00a", "04a", "44a", "00b", "00c", "20a", "24a"}) put_sprites(creature);
        fs::remove(*this / "Images/n24a.c16");
        put_ears_and_hair("00a", 80);
    }

    /// Makes those three sprites show nothing.
    void blank_placeholders() const { put_ears_and_hair("00a", 1); }
};
