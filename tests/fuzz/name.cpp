#include "fuzz.hpp"
#include "promises.hpp"

#include <att/name.hpp>

void fuzz(std::string_view input) {
    const std::string shown = att::printable(input);
    require(is_safe_to_print(shown) && att::printable(shown) == shown, "printable text needs no more escapes");

    const auto name = att::parse_name(input);
    if (!name) return require(is_safe_to_print(to_string(name.error())), "the error is safe to print");
    require(att::stem(*name) == att::detail::lowered(input.substr(0, 4)), "the stem is the input's, in lower case");
    require(*att::parse_name(to_string(*name)) == *name, "a name reads back");
}
