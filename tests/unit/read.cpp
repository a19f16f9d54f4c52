#include "checks.hpp"

#include <climits>

using att::game;
using att::layout;
using att::part;
using att::point;

namespace {

att::result<att::c3::limb> read_limb(const std::string& text) { return att::read<att::c3::limb>(text); }

std::string with_row_2(const std::string& row) { return summary(read_limb(limb_rows(1) + row + "\n" + limb_rows(14))); }

std::string with_last_row(const std::string& row) {
    const auto limb = read_limb(limb_rows(15) + row);
    return summary(limb) + "|" + std::string(limb.best_effort()->notes());
}

std::string chosen(const std::string& text, att::hint known = {}) {
    const auto table = att::read(text, known);
    return summary(table.best_effort()->schema()) + (table ? "" : " failed");
}

} // namespace

TEST_CASE("every pair of numbers of any length reads as itself") {
    const int numbers[] = {0, 1, 9, 10, 99, 100, 199, 255, 256, 260, 512, 999, 1000, -1, INT_MAX, INT_MIN};
    for (const int x : numbers) {
        for (const int y : numbers) {
            const auto z = att::read<att::c3::z>(repeated(std::to_string(x) + " " + std::to_string(y) + "\n", 16));
            CHECK(z->at(0, 0) == point{x, y});
            CHECK(z->at(15, 0) == point{x, y});
            CHECK(z.diagnostics().empty() == (x >= 0 && x <= 255 && y >= 0 && y <= 255));
        }
    }
}

TEST_CASE("no other byte passes for a digit or a space") {
    for (int byte = 0; byte < 256; ++byte) {
        const char c = static_cast<char>(byte);
        CAPTURE(byte);
        CHECK(with_row_2(std::string("1 2") + c + "2 3 4").empty() == (c >= '0' && c <= '5'));
        CHECK(with_row_2(std::string("1") + c + "2 3 4").empty() == contains(" \t\v\f", {&c, 1}));
        CHECK(with_row_2(std::string("1 2") + c + "3 4").empty() == contains(" \t\v\f", {&c, 1}));
    }
}

TEST_CASE("line ends may be mixed, and each counts as one line") {
    CHECK(summary(read_limb("1 2 3 4\r1 2 3 4\n1 2 3 4\r\n\r\n1 2 3 256\n" + limb_rows(12))) == "out_of_range@5:7");
}

TEST_CASE("text among the rows is a warning") {
    CHECK(with_row_2("1 2 3 4 // 5 6") == "stray_text@2:9");
    CHECK(with_row_2("1 2 3 4//x") == "stray_text@2:8");
    CHECK(with_row_2("1 2 3 4 ; knee") == "stray_text@2:9");
    CHECK(with_row_2("  ; 9 9 9 9\n1 2 3 4") == "stray_text@2:3");
    CHECK(with_row_2("- left -\n1 2 3 4") == "stray_text@2:1");
    CHECK(summary(read_limb(repeated("1, 2; 3 ,4,\n", 16))) == "stray_text@1:2");
    CHECK(summary(read_limb("\xEF\xBB\xBFtitle\n" + limb_rows(16))) == "byte_order_mark@1:1 stray_text@1:1");
}

TEST_CASE("a bad number is an error at its place") {
    for (const std::string word : {"1O", "12.5", "12.", ".5", "163-6", "1/2", "0x10", "1e3", "knee", "-", "--1",
                                   "2147483648", "-2147483649", "−1"}) {
        CAPTURE(word);
        CHECK(with_row_2("1 " + word + " 3 4") == "failed: bad_number@2:3");
        CHECK(with_row_2("1 2 3 " + word) == "failed: bad_number@2:7");
    }
    CHECK(with_row_2("1 2 3 // knee") == "failed: bad_number@2:7");
    CHECK(with_row_2("1 2 3 4 5x") == "failed: bad_number@2:9");
    CHECK(contains(read_limb("1 99999999999 3 4").error().message, "too large"));
    CHECK(contains(read_limb("1\xC2\xA0"
                             "2 3 4")
                       .error()
                       .help,
                   "no-break space"));
}

TEST_CASE("a diagnostic names the part, the row and the point") {
    const att::diagnostic d = att::read(limb_rows(2) + "1 2 3 x\n", {game::c3, part::left_shin}).error();
    CHECK(d.part == part::left_shin);
    CHECK(d.row == 2U);
    CHECK(d.point == 1U);
    CHECK(d.excerpt == "1 2 3 x");
}

TEST_CASE("whatever follows the last number is notes") {
    CHECK(with_last_row("1 2 3 4\x1A") == "|\x1A");
    CHECK(with_last_row("1 2 3 4//x") == "|//x");
    CHECK(with_last_row("1 2 3 4#5") == "|#5");
    CHECK(with_last_row("1 2 3 4 2nd try") == "|2nd try");
    CHECK(with_last_row("1 2 3 4\n\n  5 6 px \n") == "|5 6 px \n");
    CHECK(with_last_row("1 2 3 4\nold:\n5 6 7 8") == "|old:\n5 6 7 8");
    CHECK(with_last_row("1 2 3 4 5") == "extra_numbers@16:9|5");
    CHECK(with_last_row("1 2 3 4-5") == "extra_numbers@16:8|-5");
    CHECK(with_last_row("1 2 3 4\n\n5 6\n") == "extra_numbers@18:1|5 6\n");
    CHECK(with_last_row("1 2 3 4x") == "failed: bad_number@16:7|");
    CHECK(with_last_row("1 2 3 4.") == "failed: bad_number@16:7|");
}

TEST_CASE("odd line breaks are a warning only where they can mean one table") {
    const std::string wrapped = "1 2\n\n3 4\n";
    CHECK(summary(read_limb(wrapped + wrapped + limb_rows(14))) == "odd_line_breaks@1:4");
    CHECK(summary(read_limb("1 2 3 4 1 2 3 4\n" + limb_rows(14))) == "odd_line_breaks@1:9");
    CHECK(summary(read_limb(wrapped + limb_rows(15) + "1999")) == "odd_line_breaks@1:4");
    CHECK(summary(read_limb(repeated("7\n", 64))) == "odd_line_breaks@1:2");

    CHECK(read_limb(repeated("7\n", 65)).error().code == att::code::wrong_row_length);
    CHECK(read_limb(repeated("7 ", 65)).error().code == att::code::wrong_row_length);
    CHECK(read_limb(wrapped + limb_rows(14)).error().code == att::code::wrong_row_length);
    CHECK(read_limb(wrapped + limb_rows(16)).error().code == att::code::wrong_row_length);
    CHECK(read_limb("1 2\n# knee\n3 4\n" + limb_rows(15)).error().code == att::code::wrong_row_length);
    CHECK(summary(read_limb("1 2 3\n4 1 2 3 4\n" + limb_rows(14))) ==
          "failed: wrong_row_length@1:6 wrong_row_length@2:9");
}

TEST_CASE("a NUL byte is an error only before the table is complete") {
    const std::string nul(1, '\0');
    CHECK(summary(read_limb("1 2 x\n" + nul + limb_rows(15))) == "failed: not_text");
    CHECK_FALSE(read_limb(nul).best_effort().has_value());
    CHECK(summary(read_limb("title\n" + limb_rows(16) + nul)) == "stray_text@1:1");
}

TEST_CASE("the best effort gives each line a row and keeps the text") {
    const auto failed = read_limb("title\n1 2 3\n1 2 3 4 5 long\n1 2O 3 4\n1 x 3 4\n1 2 // to do\n");
    CHECK(summary(failed) == "failed: stray_text@1:1 wrong_row_length@2:6 wrong_row_length@3:9 bad_number@4:3 "
                             "bad_number@5:3 bad_number@6:5 too_few_rows@7:1");
    CHECK(att::write(*failed.best_effort()) == "1 2 3 0 \r\n1 2 3 4 \r\n1 0 3 4 \r\n1 0 3 4 \r\n1 2 0 0 \r\n" +
                                                   repeated("0 0 0 0 \r\n", 11) + "title\r\nlong\r\n// to do\r\n");
    CHECK(with_last_row("1 2 3\nnotes") == "failed: wrong_row_length@16:6|notes");
    CHECK(summary(read_limb("only text")) == "failed: no_rows");
    CHECK(read_limb("only text").best_effort()->notes() == "only text\r\n");
}

TEST_CASE("the cap on diagnostics hides no damaged row") {
    const auto all = read_limb(repeated("#\n", 500000) + repeated("1.0 2.0 3.0 4.0\n", 16)).diagnostics();
    REQUIRE(all.size() == 100);
    CHECK(all[83].line == 84);
    CHECK(all[84].line == 500001);
    CHECK(all[99].line == 500016);
}

TEST_CASE("the cap on diagnostics hides no kind of warning") {
    const std::string late = "1 2\n3 4\n1 2 3 300\n" + limb_rows(13) + "1 2 3 300\n";
    CHECK(contains(summary(read_limb(repeated("#\n", 200) + late)),
                   "stray_text@98:1 odd_line_breaks@201:4 out_of_range@203:7"));
    CHECK(contains(summary(read_limb(repeated("#\n", 200) + limb_rows(15) + "1 2 300 3 4")),
                   "stray_text@98:1 out_of_range@216:5 extra_numbers@216:11"));

    const std::string wild_row = repeated("300 ", 12) + "\n";
    const auto body = att::read<att::c3::body>(repeated(wild_row, 14) + "title\n" + wild_row + "1 2\n");
    REQUIRE(body.diagnostics().size() == 100);
    CHECK(contains(summary(body), "out_of_range@9:5 stray_text@15:1 wrong_row_length@17:4"));
}

TEST_CASE("half a million numbers are one error, or notes") {
    const std::string numbers = repeated("1 ", 500000);
    CHECK(contains(att::read(numbers).error().message, "500000 numbers"));
    CHECK(read_limb(limb_rows(16) + numbers)->notes() == numbers);
}

TEST_CASE("the limit is 1 MiB") {
    std::string text = limb_rows(16);
    text.resize(std::size_t{1024} * 1024, 'x');
    CHECK(summary(read_limb(text)).empty());
    CHECK(summary(read_limb(text + "x")) == "failed: too_large");
    CHECK_FALSE(read_limb(text + "x").best_effort().has_value());
}

TEST_CASE("the shape chooses the schema") {
    CHECK(chosen(counting_rows(10, 4)) == "c2 limb");
    CHECK(chosen(counting_rows(10, 12)) == "c2 body");
    CHECK(chosen("title\n" + counting_rows(16, 4)) == "c3 limb");
    CHECK(chosen(repeated("1 2 3 4 0 0 0 0 0 0\n", 16)) == "c3 head");
    CHECK(chosen(counting_rows(16, 10)) == "cv head");
    CHECK(chosen(counting_rows(16, 2)) == "cv hair");
    CHECK(chosen(repeated("1 ", 64)) == "c3 limb");
    CHECK(chosen(repeated("1 ", 120)) == "c2 body");
    CHECK(chosen(repeated("1 ", 192)) == "c3 body");
    CHECK(att::read<att::any_table>(counting_rows(10, 12))->schema() == att::schema{game::c2, layout::body});
}

TEST_CASE("a cut-off file of 16 rows is an error, not a C2 file with notes") {
    for (std::size_t rows = 11; rows < 16; ++rows) CHECK(chosen(limb_rows(rows)) == "c3 limb failed");
    CHECK(chosen(repeated("1 2 3 4 0 0 0 0 0 0\n", 10)) == "c3 head failed");
    CHECK(chosen(counting_rows(10, 2), {{}, part::z}) == "c3 z failed");
    CHECK(chosen(limb_rows(11), {game::c2}) == "c2 limb");
}

TEST_CASE("the hint comes before the shape") {
    CHECK(chosen(limb_rows(10), {game::c1, part::head}) == "c1 head");
    CHECK(chosen(limb_rows(10), {{}, part::head}) == "c2 head");
    CHECK(chosen(limb_rows(16), {{}, part::left_ear}) == "cv limb");
    CHECK(chosen(limb_rows(16), {game::cv, part::hair}) == "cv limb");
    CHECK(chosen(counting_rows(16, 2), {game::c3, part::hair}) == "c3 hair");
    CHECK(chosen(counting_rows(16, 10), {game::c3}) == "c3 head");
    CHECK(chosen(limb_rows(16), {{}, part::body}) == "c2 body failed");
    CHECK(chosen("", {{}, part::hair}) == "cv hair failed");
}

TEST_CASE("a head of 16 rows and 4 columns is refused, and opens padded") {
    const auto head = att::read(counting_rows(16, 4), {{}, part::head});
    CHECK(head.diagnostics().size() == 16);
    CHECK(contains(head.error().help, "six zeros"));
    CHECK(head.best_effort()->at(15, 1) == point{63, 64});
    CHECK(head.best_effort()->at(0, 2) == point{});
}
