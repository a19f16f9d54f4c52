// What one read, one message and one write cost a program in compile time and object code: see `tests/run cost`.

#include <string>

#ifdef STREAM_LOOP

#include <sstream>

std::string rewritten(const std::string& text) {
    std::istringstream in(text);
    std::ostringstream out;
    for (int number = 0; in >> number;) out << number << ' ';
    return out.str();
}

#else

#include <att/read.hpp>
#include <att/write.hpp>

std::string rewritten(const std::string& text) {
    const att::result<att::any_table> table = att::read(text);
    return table ? att::write(*table) : att::to_string(table.error());
}

#endif
