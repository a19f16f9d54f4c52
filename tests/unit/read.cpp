#include "checks.hpp"
#include "files.hpp"

#include <algorithm>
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

TEST_CASE("the masks from vector instructions are those of their portable twin") {
    for (unsigned byte = 0; byte < 256; ++byte) {
        for (std::size_t place = 0; place < 16; ++place) {
            unsigned char bytes[] = "1 23\r\n456\t7 8\n 9";
            bytes[place] = static_cast<unsigned char>(byte);
            const auto [digits, line_ends, foreign] = att::detail::portable_masks_of(bytes);
            const att::detail::byte_masks used = att::detail::masks_of(bytes);
            const bool is_digit = byte >= '0' && byte <= '9';
            CHECK(std::vector{used.digits, used.line_ends, used.foreign, (digits >> place) % 2} ==
                  std::vector{digits, line_ends, foreign, is_digit ? 1U : 0U});
        }
    }
}

TEST_CASE("the values from vector instructions are those of their portable twin, and are right") {
    const std::string bytes = "0123456789 \r";
    std::size_t mistakes = 0;
    for (std::size_t code = 0; code < std::size_t{12} * 12 * 12 * 12; ++code) {
        std::string tail;
        for (std::size_t rest = code; tail.size() < 4; rest /= 12) tail += bytes[rest % 12];
        const std::string digits = tail.substr(tail.find_last_of(" \r") + 1);
        const bool is_plain = !digits.empty() && digits.size() < 4 && std::stoi(digits) <= 255;

        const std::size_t place = code % 7; // in either of two steps
        std::vector<std::uint32_t> tails(8, 0x37202020);
        tails[place] = att::detail::four_bytes(reinterpret_cast<const unsigned char*>(tail.data()));
        std::vector<int> expected(8, 7);
        if (is_plain) expected[place] = std::stoi(digits);
        for (const auto store : {att::detail::store_values, att::detail::portable_store_values}) {
            std::vector<int> values(8);
            if (store(tails.data(), 8, values.data()) != is_plain || (is_plain && values != expected)) ++mistakes;
        }
    }
    CHECK(mistakes == 0);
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
    for (const std::string word :
         {"1O", "12.5", "12.", ".5", "163-6", "1/2", "0x10", "1e3", "-", "--1", "2147483648", "-2147483649", "−1"}) {
        CAPTURE(word);
        CHECK(with_row_2("1 " + word + " 3 4") == "failed: bad_number@2:3");
        CHECK(with_row_2("1 2 3 " + word) == "failed: bad_number@2:7");
    }
    CHECK(with_row_2("1 2 knee 4") == "failed: bad_number@2:5");
    CHECK(with_row_2("1 2 3 // knee") == "failed: bad_number@2:7");
    CHECK(with_row_2("1 2 3 4 5x") == "failed: bad_number@2:9");
    CHECK(contains(read_limb("1 99999999999 3 4").error().message, "too large"));
    CHECK(contains(read_limb("1 −2 3 4").error().help, "word processor"));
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
    CHECK(with_last_row("1 2 3 4\n\n  5 6 px \n") == "extra_numbers@18:3|5 6 px \n");
    CHECK(with_last_row("1 2 3 4\nold:\n5 6 7 8") == "|old:\n5 6 7 8");
    CHECK(with_last_row("1 2 3 4 5") == "extra_numbers@16:9|5");
    CHECK(with_last_row("1 2 3 4-5") == "extra_numbers@16:8|-5");
    CHECK(with_last_row("1 2 3 4\n\n5 6\n") == "extra_numbers@18:1|5 6\n");
    CHECK(with_last_row("1 2 3 4x") == "failed: bad_number@16:7|was: 1 2 3 4x\r\n");
    CHECK(with_last_row("1 2 3 4.") == "failed: bad_number@16:7|was: 1 2 3 4.\r\n");
}

TEST_CASE("odd line breaks are a warning only where they can mean one table") {
    const std::string wrapped = "1 2\n\n3 4\n";
    CHECK(summary(read_limb(wrapped + wrapped + limb_rows(14))) == "odd_line_breaks@1:4");
    CHECK(summary(read_limb("1 2 3 4 1 2 3 4\n" + limb_rows(14))) == "odd_line_breaks@1:9");
    CHECK(summary(read_limb("1 2\n3 4\n" + limb_rows(15) + "1999")) == "odd_line_breaks@1:4");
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

TEST_CASE("separators are one warning, and never notes by themselves") {
    for (const std::string row :
         {"\"1\",\"2\",\"3\",\"4\"\n", ",1,2,3,4,\n", "1;2;3;4;\n", "1\xA0 2 3 4\xC2\xA0\n", "1,2,3,4\n,,,\n"}) {
        CAPTURE(row);
        const auto limb = read_limb(repeated(row, 15) + row.substr(0, row.find('\n')));
        CHECK(limb.diagnostics().size() == 1);
        CHECK(att::write(*limb, {}) == limb_rows(16));
    }
    CHECK(with_last_row("1 2 3 4,\n") == "|");
    CHECK(att::write(*read_limb(";;;\n" + limb_rows(16)), {}) == limb_rows(16) + ";;;\r\n");
    CHECK(contains(read_limb(repeated("1\xA0 2 3 4\n", 16)).diagnostics().at(0).message, "no-break spaces"));
}

TEST_CASE("a line with a word before its second number is text") {
    for (const std::string title : {"2005 edition", "12 May 2001", "2nd try", "2003-05-01 by Anna", "1.5 times"})
        CHECK(with_row_2(title + "\n1 2 3 4") == "stray_text@2:1");
    CHECK(with_row_2("1 2 3 4 2nd try") == "stray_text@2:9");
    CHECK(with_row_2("1 2 May\n1 2 3 4") == "failed: bad_number@2:5");
}

TEST_CASE("a row that was retyped as text, or emptied, is named and keeps its place") {
    const att::any_table meant = counting_table(att::c3::limb::schema());
    const std::string sound = counting_rows(16, 4);
    for (const std::string row : {"l4 16 32 2A", "NaN 16 32 2", "// 4 16 32 2", "; 4 16 32 2", "4 1OO 32 2", "", " ,,,",
                                  "x 1 3 2 // the left hip, forward"}) {
        for (const att::hint known : {att::hint{game::c3}, att::hint{}}) {
            CAPTURE(row);
            const std::string text = counting_rows(3, 4) + row + sound.substr(counting_rows(4, 4).size() - 2);
            const auto limb = att::read("Thigh\r\n" + text, known);
            CHECK(limb.error().line == 5);
            CHECK(limb.error().row == 3U);
            for (std::size_t i = 0; i < 16; ++i) CHECK(((*limb.best_effort())[i] == meant[i]) == (i != 3));
            CHECK(*att::read(att::write(*limb.best_effort())) == *limb.best_effort());
        }
    }
}

TEST_CASE("lines stand for missing rows only if there are exactly as many") {
    CHECK(with_row_2("#1 2 3 4\n1 2 3 4") == "stray_text@2:1");
    CHECK(with_row_2("l1 2 3 4\n\n") == "failed: bad_number@2:1");
    CHECK(with_row_2("knee") == "failed: stray_text@2:1 too_few_rows@17:1");
    CHECK(with_row_2("\n") == "failed: too_few_rows@18:1");
    CHECK(with_row_2("l1 2 3 4\n# 1 2 3") == "failed: stray_text@2:1 stray_text@3:1 too_few_rows@18:1");
    CHECK(summary(read_limb("\n" + limb_rows(7) + "\n" + limb_rows(7) + "\n\n")) ==
          "failed: wrong_row_length@1:1 wrong_row_length@9:1");
    CHECK(read_limb(repeated("\n", 15) + limb_rows(1)).best_effort()->at(15, 1) == point{3, 4});
    CHECK(summary(read_limb(repeated("\n", 99) + limb_rows(1))) == "failed: too_few_rows@101:1");
    CHECK(with_last_row("l2 3 4 5\n") == "failed: too_few_rows@16:1|l2 3 4 5\n");
}

TEST_CASE("of too many lines, the damaged ones go to the notes and every sound row keeps its place") {
    const std::string rest = repeated("5 6 7 8 \r\n", 6);
    const auto split = att::read(limb_rows(3) + "4 2 3 2\r\n4\r\n" + rest, {game::c2});
    CHECK(summary(split) == "failed: wrong_row_length@5:2");
    const std::string repair = att::write(*split.best_effort());
    CHECK(repair == limb_rows(3) + "4 2 3 2\r\n" + rest + "was: 4\r\n");
    CHECK(summary(att::read(repair)).empty());

    const auto shortest_goes = att::read<att::c2::limb>("9 9 9\n" + limb_rows(3) + "7\n" + rest);
    CHECK(summary(shortest_goes) == "failed: wrong_row_length@1:6 wrong_row_length@5:2");
    CHECK(att::write(*shortest_goes.best_effort()) == "9 9 9 0 \n" + limb_rows(3) + rest + "was: 7\n");

    const auto too_few_damaged = att::read<att::c2::limb>("7\n" + limb_rows(11));
    CHECK(summary(too_few_damaged) == "failed: wrong_row_length@1:2 extra_numbers@11:1");
}

TEST_CASE("a repair does not turn a later line's bytes into a byte-order mark") {
    const auto limb = att::read<att::c2::limb>("7\n\xEF\xBB\xBF"
                                               "9 9 9 9\n" +
                                               limb_rows(10));
    CHECK(*att::read<att::c2::limb>(att::write(*limb.best_effort())) == *limb.best_effort());
}

TEST_CASE("a semicolon after a complete row opens a comment, unless it separates that row's numbers") {
    for (const std::string comment : {"; 2 up", ";2", "; 5 6 7 8", "; 5; 6", "; 1.5"}) {
        CAPTURE(comment);
        CHECK(with_row_2("1 2 3 4 " + comment) == "stray_text@2:9");
        CHECK(with_last_row("1 2 3 4 " + comment) == "|" + comment);
    }
    CHECK(att::write(*att::read(repeated("1 2 3 4 ; 2 up\n", 16)), {}) ==
          limb_rows(16) + repeated("; 2 up\r\n", 15) + "; 2 up\n");
    CHECK(chosen(repeated("1 2 3 4 5 6 7 8 9 10 11 12 ; 2 3\n", 10)) == "c2 body");
    CHECK(with_row_2("1;2;3;4;2 up") == "failed: stray_text@2:2 wrong_row_length@2:9");
    CHECK(with_row_2("1 2 3 ; 4") == "stray_text@2:7");
    CHECK(summary(att::read(repeated("1 2 3 4; 1 2 3 4\n", 8))) == "stray_text@1:8 odd_line_breaks@1:10");

    const auto long_row = read_limb(repeated("1;2;3;4\n", 15) + "1;2;3;4;5");
    CHECK(summary(long_row) == "stray_text@1:2 extra_numbers@16:9");
    CHECK(summary(read_limb(att::write(*long_row, {}))) == "extra_numbers@16:9");
}

TEST_CASE("a semicolon inside a row opens a comment if the other rows have such comments") {
    const auto among = [](const std::string& others, const std::string& row) {
        const auto limb = read_limb(others + "\n" + row + "\n" + repeated(others + "\n", 14));
        return limb ? "reads" : summary({limb.error()});
    };
    CHECK(among("1 2 3 4 ; 7", "1 2 3 ; 7") == "wrong_row_length@2:7");
    CHECK(among("1 2 3 4;left", "1 2;3 4") == "wrong_row_length@2:4");
    CHECK(among("1 2 3 4 # 7", "1 2 3;4 # 7") == "reads");
    CHECK(among("1 2 3 4;", "1 2 3;4;") == "reads");
    CHECK(among("1 2; 3 4", "1; 2 3 4") == "reads");
    CHECK(among("1;2;3;4;left", "1 2 3;4 left") == "reads");

    const auto limb = read_limb("1 2 3 4 ; 0\n5 6 7 ; 1\n" + limb_rows(14));
    CHECK(contains(limb.error().help, "semicolon"));
    CHECK(att::write(*limb.best_effort()) == "1 2 3 4 ; 0\n5 6 7 0\n" + limb_rows(14) + "was: 5 6 7 ; 1\n");
}

TEST_CASE("a semicolon before one number and text opens a comment, unless it separates a point's numbers") {
    for (const std::string comment : {" ; 45 degrees", ";45 degrees", "; 45\xB0", " ; 12 May 2001", " ; 12/5/2001",
                                      " ; 4 - left", ";50%", "; 4; left", " ; 4 2nd try"}) {
        CHECK(contains(with_row_2("1 2 3" + comment), "failed: wrong_row_length@2"));
        CHECK(contains(with_last_row("1 2 3" + comment), "failed: wrong_row_length@16"));
    }
    for (const std::string row :
         {"1 2 3;4 # knee", "1 2 3;4//knee", "1 2 3;4;left", "1 2;3 4 left", "1 2;3 4//knee", "1,2,3;4,"})
        CHECK_FALSE(contains(with_row_2(row), "failed"));
    CHECK_FALSE(contains(with_last_row("1 2 3;4\x1A"), "failed"));
    CHECK(read_limb("1 2 3 4 - hip\n1 2 3;4 - knee\n" + limb_rows(14)).has_value());
    CHECK_FALSE(read_limb("1 2 3 4 # hip\n1 2 3;4 - knee\n" + limb_rows(14)).has_value());
    CHECK_FALSE(read_limb(repeated("1 2 3;4 - knee\n", 2) + limb_rows(14)).has_value());

    const auto hair_with = [](const std::string& row, std::size_t times) {
        return att::read<att::cv::hair>(repeated(row + "\n", times) + repeated("18 35\n", 16 - times));
    };
    CHECK_FALSE(hair_with("18 ; 35 degrees", 1).has_value());
    for (const std::string row : {"18;35 left", "18;35;left"})
        for (const std::size_t times : {1U, 16U}) CHECK(hair_with(row, times)->at(0, 0) == point{18, 35});
    CHECK(hair_with("18; 35 left", 16)->at(0, 0) == point{18, 35});
}

TEST_CASE("decimal commas are an error that names them") {
    for (const std::string& text :
         {repeated("76,0;22,0;92,0;110,0\n", 16), repeated("76,0;22,0\n", 16), repeated("76,5;22;92;110\n", 16),
          "76,5;22\n" + repeated("76;22\n", 15), repeated("76;22\n", 15) + "76,5;22\n"}) {
        CAPTURE(text);
        CHECK(contains(att::read<att::cv::hair>(text).error().help, "decimal commas"));
    }
    CHECK(contains(att::read(repeated("76,0;22,0;92,0;110,0\n", 16)).error().help, "decimal commas"));
    CHECK(att::read<att::cv::hair>(repeated("76,22;5\n", 16))->at(0, 0) == point{76, 22});
}

TEST_CASE("a semicolon joins rows where that mends the table, but does not push a mistyped row out") {
    const std::string joined = "1 2 3 4; 5 6 7 8\n" + limb_rows(14);
    CHECK(read_limb(joined + "1.5")->notes() == "1.5");
    for (const char* notes : {"4 - left", "12 May 2001", "v 2", "# 1 2 3", "was: 1 2 3", "old 1 2 3 4"})
        CHECK(read_limb(joined + notes)->notes() == notes);
    for (const char* row : {"1O 2 3 4", "1 O 3 4", "l 2 3 4", "NaN 2 3 4 // back", "1 ! 3 4"})
        CHECK(read_limb(joined + row).error().line == 16);
    CHECK(read_limb(repeated("# 1 2\n1 2 3 4; 5 6 7 8\n", 8)).has_value());
    CHECK(att::read<att::cv::hair>("1 2 ; 32 32\n" + repeated("1 2\n", 14) + "1O 2").error().line == 16);
    CHECK(summary(read_limb("# a\n" + limb_rows(8) + "# b\n" + limb_rows(8) + "old:\n" + joined)) ==
          "stray_text@1:1 stray_text@10:1");
}

TEST_CASE("a row that a comment cuts short is not blamed on decimal commas") {
    CHECK(contains(read_limb("1,2,3;4 left\n" + limb_rows(15)).error().help, "the semicolon seems"));
}

TEST_CASE("an empty line directly below a title stands for no row") {
    const auto limb = read_limb("Thigh\n\n" + limb_rows(15));
    CHECK(limb.error().code == att::code::too_few_rows);
    CHECK(limb.best_effort()->at(0, 0) == point{1, 2});
    CHECK(read_limb("Thigh\n\n" + limb_rows(4) + "\n" + limb_rows(11)).error().line == 7);
}

TEST_CASE("the table in row_likeness.hpp is what its functions say") {
    const att::schema limb = att::c3::limb::schema();
    std::istringstream header(bytes_of(project_path("include/att/detail/text/row_likeness.hpp")));
    int examples = 0;
    for (std::string text; std::getline(header, text);) {
        if (text.rfind("//     `", 0) != 0) continue;
        const std::size_t end = text.rfind('`');
        const std::string example = text.substr(8, end - 8);
        const att::detail::line l = att::detail::parse_line(example);
        std::string said = l.kind == att::detail::line_kind::numbers ? "numbers" : "text";
        for (const bool answer :
             {holds_numbers(l), looks_like_row(l, limb), looks_like_surplus(l), is_mostly_digits(l), is_damaged(l, 4)})
            said += answer ? "yes" : "no";
        text.erase(std::remove(text.begin() + static_cast<std::ptrdiff_t>(end), text.end(), ' '), text.end());
        CHECK_MESSAGE(text.substr(end + 1) == said, example);
        ++examples;
    }
    CHECK(examples == 9);
}

TEST_CASE("a year is the same where rows are missing as after them") {
    for (const std::string year : {"1899", "1999", "20030501"}) {
        CHECK(with_last_row("1 2 3 4\n" + year) == "|" + year);
        CHECK(read_limb(limb_rows(15) + year).error().code == att::code::too_few_rows);
    }
}

TEST_CASE("a short row takes nothing from the notes") {
    for (const std::string notes : {"\n4", "1999", "300", "4 // x", "12 May 2001"})
        CHECK(read_limb(limb_rows(15) + "1 2 3\n" + notes).error().line == 16);
    CHECK(with_last_row("1 2 3\n4") == "odd_line_breaks@16:6|");
    for (const std::string notes : {"\n4", "1999", "12 May 2001"})
        CHECK_FALSE(read_limb(repeated("7\n", 63) + notes).has_value());
    CHECK(read_limb(repeated("7\n", 64) + "1999")->notes() == "1999");
    CHECK(with_last_row("1999") == "failed: too_few_rows@16:5|1999");
}

TEST_CASE("numbers that open the notes are a doubt, also behind the rows' own comments") {
    for (const std::string notes : {"5 6 7 8\x1A", "5 6 // x", "7", "7 ?", "5 6O 7 8", ",,,\n5,6,7,8"})
        CHECK(contains(with_last_row("1 2 3 4\n" + notes), "extra_numbers"));
    for (const std::string notes : {"1999", "7 px", "12.5.2001", "old:\n5 6 7 8"})
        CHECK(with_last_row("1 2 3 4\n" + notes) == "|" + notes);
    CHECK(with_last_row("1 2 3 4 // back\n5 6 7 8") == "extra_numbers@17:1|// back\n5 6 7 8");

    const std::string commented = limb_rows(8) + "# front\n" + limb_rows(8) + "# back\n";
    CHECK(summary(read_limb(commented + limb_rows(1))) == "stray_text@9:1 extra_numbers@19:1");
    CHECK(summary(read_limb(commented + limb_rows(16))) == "stray_text@9:1");
}

TEST_CASE("swapped and numbered rows are named as the cause") {
    CHECK(summary(read_limb(counting_rows(4, 16))) == "odd_line_breaks@1:9 transposed@1:9");
    CHECK(summary(att::read(counting_rows(2, 16))) == "odd_line_breaks@1:5 transposed@1:5");
    for (const std::string& text : {counting_rows(4, 10), counting_rows(12, 10), counting_rows(10, 16)})
        CHECK(contains(att::read(text).error().help, "swapped"));
    CHECK_FALSE(contains(att::read<att::c3::head>(counting_rows(12, 10)).error().help, "swapped"));

    for (const std::string mark : {" ", ". ", ": ", ","}) {
        std::string text;
        for (int row = 0; row < 16; ++row) text += std::to_string(row) + mark + "1 2 3 4\n";
        CHECK(contains(att::read(text).error().help, "numbered"));
    }
    CHECK_FALSE(contains(read_limb(repeated("1 1 2 3 4\n", 16)).error().help, "numbered"));
}

TEST_CASE("a file with no rows quotes what stands before its numbers") {
    const att::diagnostic d = read_limb("Thigh v2\n  Row 1: 1 2 3 4\n").error();
    CHECK(summary({d}) == "no_rows@2:3");
    CHECK(d.message == "the file has no rows: \"Row 1:\" stands before the numbers");
    CHECK(summary(read_limb("only text")) == "failed: no_rows");
}

TEST_CASE("no message names a game that was only guessed") {
    for (const std::string& text : {limb_rows(9), limb_rows(11), limb_rows(17), "1 2 3\n" + limb_rows(15),
                                    counting_rows(10, 10), counting_rows(9, 2)}) {
        for (const att::hint known : {att::hint{}, att::hint{{}, part::head}}) {
            const std::vector<att::diagnostic> all = att::read(text, known).diagnostics();
            REQUIRE_FALSE(all.empty());
            for (const att::diagnostic& d : all) CHECK_MESSAGE(!contains(d.message + d.help, "C"), d.message);
        }
    }
    CHECK_FALSE(contains(to_string(att::read(counting_rows(16, 4), {{}, part::head}).error()), "C"));
    CHECK(att::read(limb_rows(9)).error().message == "the file ends after 9 rows, but a limb has 10 or 16 rows");
}

TEST_CASE("with no game, ten rows and a line of text are a whole file unless five or six more follow") {
    for (std::size_t more = 1; more <= 12; ++more) {
        const std::string text = limb_rows(10) + "old:\n" + limb_rows(more);
        CHECK(chosen(text) == (more == 5 ? "c3 limb failed" : more == 6 ? "c3 limb" : "c2 limb"));
        if (more != 5 && more != 6) CHECK(summary(att::read(text)) == "extra_numbers@12:1");
        CHECK(summary(att::read(text, {game::c2})).empty());
    }
    CHECK(chosen(limb_rows(10) + "# front\n" + limb_rows(6) + "old:\n" + limb_rows(16)) == "c3 limb");
    CHECK(chosen(limb_rows(8) + "# front\n" + limb_rows(2) + "old:\n" + limb_rows(10)) == "c2 limb");
    CHECK(chosen(limb_rows(8) + "# front\n" + limb_rows(2) + "# more\n" + limb_rows(2)) == "c3 limb failed");
    CHECK(summary(att::read(limb_rows(11), {{}, part::head})) == "extra_numbers@11:1");
}

TEST_CASE("the first tier reads the same as the second, however long the whitespace") {
    const att::any_table expected = counting_table({game::c3, layout::body});
    for (std::size_t blanks = 7300; blanks < 8300; blanks += blanks < 7400 || blanks > 7520 ? 23 : 1) {
        const auto body = att::read(repeated(" ", blanks) + counting_rows(16, 12));
        CHECK(*body == expected);
        CHECK(body.diagnostics().empty());
    }
    CHECK(*att::read(repeated(" \n", 300) + counting_rows(16, 12)) == expected);
    CHECK(att::read<att::c3::z>(repeated("1 0002\n", 16))->at(0, 0) == point{1, 2});
    CHECK(att::read<att::c3::z>(repeated("10001 2\n", 16))->at(0, 0) == point{10001, 2});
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

TEST_CASE("a mebibyte of empty lines is still only whitespace") {
    const auto limb = read_limb(limb_rows(8) + std::string(1048000, '\n') + limb_rows(7) + "1 2 3 256");
    CHECK(summary(limb) == "out_of_range@1048016:7");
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

TEST_CASE("read_as reads under a schema that is known at run time") {
    CHECK(att::read_as(limb_rows(10), {game::c1, layout::head})->schema() == att::c1::head::schema());
    CHECK(summary(att::read_as(limb_rows(10), att::c3::limb::schema())) == "failed: too_few_rows@11:1");
    CHECK(att::read_as(counting_rows(16, 10), att::c3::head::schema())->schema().game == game::c3);
}

TEST_CASE("a head whose rows fit no game is told the width that its count of lines asks for") {
    const auto first_error = [](const std::string& text) { return att::read(text, {{}, att::part::head}).error(); };
    for (std::size_t width = 6; width <= 9; ++width) {
        const std::string has = "row 1 has " + std::to_string(width) + " numbers, but a head row has ";
        CHECK(first_error(counting_rows(16, width)).message == has + "10");
        CHECK(first_error("title\n" + counting_rows(16, width) + "notes\n" + limb_rows(3)).message == has + "10");
        CHECK(first_error(counting_rows(10, width)).message == has + "4");
        CHECK(first_error(counting_rows(10, width) + "old\n" + counting_rows(9, width)).message == has + "4");
    }
    const std::string wrapped = counting_rows(16, 2) + "left\n" + counting_rows(4, 2) + "5 ; a note";
    CHECK(att::read(wrapped, {{}, att::part::head})->rows() == 10);
}
