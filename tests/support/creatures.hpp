#pragma once

// Creatures and tables to test with.

#include "checks.hpp"
#include "dice.hpp"
#include "files.hpp"

inline constexpr att::game all_games[] = {att::game::c1, att::game::c2, att::game::c3, att::game::cv};
inline constexpr att::facing all_facings[] = {att::facing::right, att::facing::left, att::facing::front,
                                              att::facing::back};

inline att::any_table random_table(att::schema s, dice& roll) {
    att::any_table t(s);
    for (std::size_t row = 0; row < t.rows(); ++row)
        for (std::size_t i = 0; i < t.points(); ++i) t.at(row, i) = {roll.between(0, 255), roll.between(0, 255)};
    return t;
}

inline att::file_name name(std::string_view text) { return *att::parse_name(text); }

inline att::skeleton sample_creature() {
    return *att::load_skeleton(*att::open_folder(project_path("examples/data")), att::game::c3, name("a04s"),
                               att::fallback::c3);
}

/// Puts the sample adult into the folder as `?04s.att`, and a baby of half its size as `?00s.att`.
inline void put_adult_and_baby(const scratch& disk, const std::string& subfolder = "") {
    const att::skeleton adult = sample_creature();
    for (const att::part p : adult.parts()) {
        disk.put(subfolder + att::letter_of(p) + "04s.att", att::write(*adult.find(p)));
        disk.put(subfolder + att::letter_of(p) + "00s.att", att::write(*att::scaled(*adult.find(p), 0.5)));
    }
}

/// Zeros for each of the parts, given by their letters.
inline att::skeleton blank_creature(att::game g, std::string_view letters) {
    att::skeleton creature(g);
    for (const char letter : letters)
        creature.set(*att::part_of(letter), att::any_table(att::schema_of(g, *att::part_of(letter)))).value();
    return creature;
}

/// The same, but with every point of A to L set, and symmetric.
inline att::skeleton plain_creature(att::game g, std::string_view letters) {
    att::skeleton creature = blank_creature(g, letters);
    for (const att::part p : att::parts_of(att::game::c1))
        if (const att::any_table* const t = creature.find(p)) creature.set(p, *att::shifted(*t, {0, 5})).value();
    return creature;
}

inline void move_point(att::skeleton& creature, att::part p, std::size_t row, std::size_t index, att::point by) {
    creature.move({p, row, index}, by).value();
}
