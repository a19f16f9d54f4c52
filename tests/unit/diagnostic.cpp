#include "checks.hpp"
#include "files.hpp"

TEST_CASE("a diagnostic reads like a compiler's") {
    att::diagnostic d = att::read<att::c3::limb>(limb_rows(6) + "24 14 12\r\n" + limb_rows(9)).error();
    d.file = "c04a.att";
    CHECK(to_string(d) == "c04a.att:7:9: error: row 7 has 3 numbers, but a C3 limb row has 4 [wrong_row_length]\n"
                          "    7 | 24 14 12\n"
                          "      |         ^\n"
                          "  help: the game ignores line breaks, so every number after this one would shift\n");
}

TEST_CASE("a diagnostic leaves out what it lacks") {
    att::diagnostic d{att::severity::warning, att::code::unattached};
    d.message = "hello";
    CHECK(to_string(d) == "warning: hello [unattached]\n");
    d.file = "a";
    CHECK(to_string(d) == "a: warning: hello [unattached]\n");
    d.excerpt = "abc";
    d.line = 123456;
    d.column = 99;
    CHECK(to_string(d) == "a:123456:99: warning: hello [unattached]\n123456 | abc\n       |    ^\n");
}

TEST_CASE("the caret allows for escapes") {
    const std::string text = to_string(att::read<att::c3::limb>("1\t2 \x1B[2J\xE9").error());
    CHECK(contains(text, "    1 | 1\\t2 \\x1B[2J\\xE9\n"
                         "      |      ^\n"));
    CHECK_FALSE(contains(text, "\x1B"));
}

TEST_CASE("a long line is cut around the caret") {
    const att::diagnostic d = att::read<att::c3::limb>("1" + repeated(" ", 5000) + "2x" + repeated(" ", 5000)).error();
    CHECK(d.column == 5002);
    CHECK(d.excerpt.size() <= 400);
    CHECK(d.excerpt.substr(d.column - 1 - d.excerpt_offset, 2) == "2x");
    CHECK(contains(to_string(d), "| ..." + repeated(" ", 60) + "2x" + repeated(" ", 38) + "...\n      | " +
                                     repeated(" ", 63) + "^\n"));
}

TEST_CASE("printable keeps letters and escapes whatever could steer a terminal") {
    CHECK(att::printable("Körper 体 \xF0\x9F\x90\xBE") == "Körper 体 \xF0\x9F\x90\xBE");
    CHECK(att::printable("a\x1B[0m\r\n\x7F") == "a\\x1B[0m\\x0D\\x0A\\x7F");
    CHECK(att::printable("\xC2\x9B") == "\\xC2\\x9B");                               // a control character
    CHECK(att::printable(std::string{'\xE2', '\x80', '\xAE'}) == "\\xE2\\x80\\xAE"); // right-to-left override
    CHECK(att::printable("caf\xE9 ok") == "caf\\xE9 ok");                            // Latin-1
    CHECK(att::printable("\xC0\x9B") == "\\xC0\\x9B");                               // an overlong escape
    CHECK(att::printable("\xED\xA0\x80") == "\\xED\\xA0\\x80");                      // a surrogate
    CHECK(att::printable("\xE4\xBD") == "\\xE4\\xBD");                               // cut off

    att::diagnostic d;
    d.file = d.message = d.help = "\x1B]0;";
    CHECK_FALSE(contains(to_string(d), "\x1B"));
}

TEST_CASE("the reference explains every code") {
    const std::string reference = bytes_of(project_path("include/att/README.md"));
    for (int i = 0; i <= static_cast<int>(att::code::misnamed); ++i) {
        const std::string name(to_string(static_cast<att::code>(i)));
        CAPTURE(name);
        CHECK(contains(reference, "| `" + name + "` |"));
    }
}

TEST_CASE("two codes are doubts") {
    std::string doubts;
    for (int i = 0; i <= static_cast<int>(att::code::misnamed); ++i)
        if (const auto c = static_cast<att::code>(i); att::is_doubt(c)) doubts += std::string(to_string(c)) + " ";
    CHECK(doubts == "extra_numbers transposed ");
}
