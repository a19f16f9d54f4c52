#include "fuzz.hpp"
#include "promises.hpp"

void fuzz(std::string_view input) {
    // The length picks the hint and the schema, so that any ATT file is a seed as it is.
    const auto game = static_cast<att::game>(input.size() % 4);
    const auto part = att::part_of("abcoqz"[input.size() / 4 % 6]);
    const att::schema schema{game, static_cast<att::layout>(input.size() % 5)};
    for (const auto& read : {att::read(input), att::read(input, {{}, part}), att::read(input, {game, part}),
                             att::read_as(input, schema)}) {
        const std::string broken = broken_promise(read, input);
        require(broken.empty(), broken);
    }
}
