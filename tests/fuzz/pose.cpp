#include "fuzz.hpp"
#include "promises.hpp"

#include <att/pose.hpp>

void fuzz(std::string_view input) {
    const auto pose = att::parse_pose(input);
    if (!pose) return require(is_safe_to_print(to_string(pose.error())), "the error is safe to print");

    const std::string text = to_string(*pose);
    for (std::size_t i = 0; i < text.size(); ++i)
        require(text.at(i) == (input[i] >= '0' && input[i] <= '9' ? input[i] : to_string(att::pose{})[i]),
                "a character sets its value or keeps it");
    for (const att::game game : {att::game::c1, att::game::cv})
        for (const att::part part : att::parts_of(game))
            require(pose->row(game, part) < att::schema_of(game, part).rows(), "every row exists");
}
