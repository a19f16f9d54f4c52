#pragma once

// What a game sees in a folder. It shares no code with att, so that it can judge att's saves.

#include <filesystem>
#include <fstream>
#include <functional>
#include <map>
#include <string>
#include <vector>

namespace model {

inline constexpr int last_stage = 6;

struct game {
    std::string name;  ///< c1, c2, c3 or cv
    std::string order; ///< c1, c3, higher_slots or nearest

    bool has_16_rows() const { return name == "c3" || name == "cv"; }
    std::string parts() const { return has_16_rows() ? "abcdefghijklmnopq" : "abcdefghijklmn"; }
    std::string sprite_extension() const { return name == "c1" ? ".spr" : name == "c2" ? ".s16" : ".c16"; }
    char first_slot() const { return name == "c1" ? '0' : 'a'; }
    char last_slot() const { return name == "c1" ? '9' : 'z'; }

    int numbers_in(char part) const {
        int columns = 4;
        if (part == 'a' && has_16_rows()) columns = 10;
        if (part == 'b') columns = 12;
        if (part == 'q' && name == "cv") columns = 2;
        return columns * (has_16_rows() ? 16 : 10);
    }
};

struct creature {
    int genus;
    int sex;
    int stage;
    char slot;

    /// "a04d.att".
    std::string file(char part) const {
        return std::string{part, static_cast<char>('0' + genus + 4 * sex), static_cast<char>('0' + stage), slot} +
               ".att";
    }
};

/// What the game gets from one file.
struct reading {
    std::vector<int> numbers;
    bool stops_early = false;
    bool leaves_numbers = false; ///< it stops early, or a number follows the last one that it reads
};

/// Folders of ATTs, or of sprites, at one moment. The game searches them as one, and of equal names takes the earlier
/// folder's. Every file is known by the name that it would have as an ATT.
class folder {
public:
    /// With `counts`, it sees only the files for which that is true.
    folder(const std::vector<std::filesystem::path>& paths, game played,
           const std::function<bool(const std::filesystem::path&)>& counts = {})
        : game_(std::move(played)) {
        for (const std::filesystem::path& path : paths) {
            for (const auto& entry : std::filesystem::directory_iterator(path)) {
                if (counts && !counts(entry.path())) continue;
                const std::string file = entry.path().filename().string();
                is_present_[index_of(file[0], {(file[1] - '0') % 4, (file[1] - '0') / 4, file[2] - '0', file[3]})] = 1;
                files_.try_emplace(file.substr(0, 4) + ".att", read(entry.path(), game_.numbers_in(file[0])));
            }
        }
    }

    /// By their names.
    const std::map<std::string, reading>& files() const { return files_; }

    /// The name of the file that the game loads, or nothing.
    std::string search(char part, const creature& wanted) const {
        if (game_.order == "nearest") return search_nearest(part, wanted);
        for (int genus = wanted.genus; genus >= (game_.order == "c1" ? wanted.genus : 0); --genus) {
            std::string found = search_slots(part, wanted, genus, down(wanted.slot, game_.first_slot()));
            if (found.empty() && game_.order == "higher_slots")
                found = search_slots(part, wanted, genus, up(wanted.slot, game_.last_slot()));
            if (!found.empty()) return found;
        }
        return {};
    }

    /// Nothing if there is no file.
    std::vector<int> seen_by(char part, const creature& wanted) const {
        const std::string file = search(part, wanted);
        return file.empty() ? std::vector<int>() : files_.at(file).numbers;
    }

private:
    static reading read(const std::filesystem::path& path, int count) {
        std::ifstream in(path, std::ios::binary);
        reading got;
        int number = 0;
        for (int i = 0; i < count; ++i) {
            if (int next = 0; in >> next) number = next; // once reading stops, the last value repeats
            got.numbers.push_back(number & 0xFF);
        }
        got.stops_early = !in;
        got.leaves_numbers = got.stops_early || in >> number;
        return got;
    }

    static std::vector<int> down(int wanted, int lowest) {
        std::vector<int> values;
        for (int value = wanted; value >= lowest; --value) values.push_back(value);
        return values;
    }
    static std::vector<int> up(int wanted, int highest, std::vector<int> values = {}) {
        for (int value = wanted + 1; value <= highest; ++value) values.push_back(value);
        return values;
    }

    std::string search_slots(char part, const creature& wanted, int genus, const std::vector<int>& slots) const {
        for (const int sex : {wanted.sex, 1 - wanted.sex})
            for (const int slot : slots)
                for (int stage = wanted.stage; stage >= 0; --stage)
                    if (const creature c{genus, sex, stage, static_cast<char>(slot)};
                        is_present_[index_of(part, c)] != 0)
                        return c.file(part);
        return {};
    }

    std::string search_nearest(char part, const creature& wanted) const {
        const std::vector<int> slots = up(wanted.slot, game_.last_slot(), down(wanted.slot, game_.first_slot()));
        const std::vector<int> stages = up(wanted.stage, 9, down(wanted.stage, 0));
        for (const int genus : up(wanted.genus, 3, down(wanted.genus, 0)))
            for (const int slot : slots)
                for (const int sex : {wanted.sex, 1 - wanted.sex})
                    for (const int stage : stages)
                        if (const creature c{genus, sex, stage, static_cast<char>(slot)};
                            is_present_[index_of(part, c)] != 0)
                            return c.file(part);
        return {};
    }

    static std::size_t index_of(char part, const creature& c) {
        const int index = (((part - 'a') * 8 + c.genus + 4 * c.sex) * 10 + c.stage) * 128 + c.slot;
        return static_cast<std::size_t>(index);
    }

    game game_;
    std::vector<char> is_present_ = std::vector<char>(std::size_t{26} * 8 * 10 * 128);
    std::map<std::string, reading> files_;
};

/// Whether the creature shows a sprite that the ATT of `owner` is made for: one of that breed and stage, in either sex.
inline bool shows_sprite_of(const folder& sprites, char part, const creature& shown, creature owner) {
    const std::string sprite = sprites.search(part, shown);
    for (owner.sex = 0; owner.sex < 2; ++owner.sex)
        if (sprite == owner.file(part)) return true;
    return false;
}

} // namespace model
