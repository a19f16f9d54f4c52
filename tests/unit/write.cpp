#include "checks.hpp"

#include <climits>

namespace {

att::c2::limb limb_of(const std::string& text) { return *att::read<att::c2::limb>(text); }

std::string with_notes(const std::string& text, const std::string& notes) {
    att::c2::limb limb = limb_of(text);
    limb.set_notes(notes);
    CHECK(limb.notes() == notes);
    CHECK(limb_of(att::write(limb)) == limb);
    return att::write(limb);
}

} // namespace

TEST_CASE("an edit changes only the edited number") {
    const std::string before =
        "\xEF\xBB\xBF; 9 9 9 9\n+1,  002\t3 4 // 5 6\r1 2\n3 4\n" + limb_rows(7) + "1 2 3 4//7 8";
    att::c2::limb limb = limb_of(before);
    CHECK(att::write(limb) == before);

    limb[0].end.x = -30;
    limb[1].end.y = 255;
    limb[9].end.y = 0;
    CHECK(att::write(limb) ==
          "\xEF\xBB\xBF; 9 9 9 9\n+1,  002\t-30 4 // 5 6\r1 2\n3 255\n" + limb_rows(7) + "1 2 3 0//7 8");
}

TEST_CASE("an edit of any one number of a plain file is written") {
    for (std::size_t row = 0; row < 10; ++row) {
        att::c2::limb limb = limb_of(limb_rows(10));
        limb[row].end.y = 40;
        CHECK(att::write(limb) == limb_rows(row) + "1 2 3 40 \r\n" + limb_rows(9 - row));
    }
}

TEST_CASE("an edit leaves the other half of its point as it was spelt") {
    for (const std::string last_row : {"1 2 3 4\n", "1\t2 3 4"}) {
        att::c2::limb limb = limb_of("007 200 03 004\n" + limb_rows(8) + last_row);
        limb[0].start.y = 5;
        limb[0].end.x = -1000;
        CHECK(att::write(limb) == "007 5 -1000 004\n" + limb_rows(8) + last_row);
    }
}

TEST_CASE("an edit that is undone keeps the old formatting") {
    const std::string text = "007 2 3 4\n" + limb_rows(9);
    att::c2::limb limb = limb_of(text);
    limb[0].start.x += 1;
    limb[0].start.x -= 1;
    CHECK(att::write(limb) == text);
}

TEST_CASE("new notes start on a line of their own, with the file's line end") {
    CHECK(with_notes(limb_rows(10) + "\r\nold", "new") == limb_rows(10) + "\r\nnew");
    CHECK(with_notes(limb_rows(10) + "old", "") == limb_rows(10));
    CHECK(with_notes(limb_rows(9) + "1 2 3 4 old", "5") == limb_rows(9) + "1 2 3 4 \r\n5");
    const std::string lf = repeated("1 2 3 4\n", 9) + "1 2 3 4";
    CHECK(with_notes(lf, ".5") == lf + "\n.5");
}

TEST_CASE("notes that would make wrapped rows ambiguous bring the clean style") {
    const std::string wrapped = repeated("1 2\n3 4\n", 10);
    CHECK(with_notes(wrapped, "text") == wrapped + "text");
    CHECK(with_notes(wrapped, "5 6") == limb_rows(10) + "5 6");
    const std::string joined = "1 2 3 4; 1 2 3 4\n1 2 3 4 1 2 3 4\n" + limb_rows(6);
    CHECK(with_notes(joined, "old:\n5 6 7 8") == limb_rows(10) + "old:\n5 6 7 8");
}

TEST_CASE("the clean style moves stray text below the rows") {
    const att::c2::limb limb = limb_of("\xEF\xBB\xBFtitle\n+1,2,3,4 ; first\n" + limb_rows(9) + "notes\r\n");
    CHECK(att::write(limb, {}) == limb_rows(10) + "title\r\n; first\r\nnotes\r\n");
    CHECK(att::write(limb, {att::line_end::lf, false}) == repeated("1 2 3 4\n", 10) + "title\n; first\nnotes\r\n");
    CHECK(to_string(att::line_end::lf) == "lf");
}

TEST_CASE("a table built in code is written in the default style") {
    att::c2::limb limb;
    limb[0].start = {INT_MIN, INT_MAX};
    limb.set_notes("notes");
    CHECK(att::write(limb) == "-2147483648 2147483647 0 0 \r\n" + repeated("0 0 0 0 \r\n", 9) + "notes");
    CHECK(limb_of(att::write(limb)) == limb);
}

TEST_CASE("a repair rewrites only the damaged lines, and copies those that held more") {
    const auto failed =
        att::read<att::c2::limb>("title\n+1\t2\t3\t4\n1 2 3\n1 2 3 4 5 long\n1 2O 3 4\n1 2 // to do\nnotes");
    CHECK(summary(failed) == "failed: stray_text@1:1 wrong_row_length@3:6 wrong_row_length@4:9 bad_number@5:3 "
                             "bad_number@6:5 too_few_rows@7:6");
    const std::string notes = "notes\nwas: 1 2 3 4 5 long\nwas: 1 2O 3 4\nwas: 1 2 // to do\n";
    att::c2::limb limb = *failed.best_effort();
    CHECK(limb.notes() == notes);
    limb[1].end.y = 9;
    CHECK(att::write(limb) ==
          "title\n+1\t2\t3\t4\n1\t2\t3\t9\n1\t2\t3\t4\n1\t0\t3\t4\n1\t2\t0\t0\n" + repeated("0\t0\t0\t0\n", 5) + notes);
}

TEST_CASE("a repair adds the missing rows after the last one") {
    const auto repair = [](const std::string& text) {
        return att::write(*att::read<att::c2::limb>(text).best_effort());
    };
    CHECK(repair(limb_rows(9) + "2003-05-01 by Anna") == limb_rows(9) + "0 0 0 0 \r\n2003-05-01 by Anna");
    CHECK(repair(limb_rows(8) + "1 2") == limb_rows(8) + "1 2 0 0 \r\n0 0 0 0 \r\n");
    CHECK(repair(limb_rows(9) + "1999\nl2 3 4 5") == limb_rows(9) + "0 0 0 0 \r\n1999\nl2 3 4 5");
    CHECK(repair("only text") == repeated("0 0 0 0 \r\n", 10) + "only text\r\n");
    CHECK(repair("1 2\n3 4\n1 2 3\n" + limb_rows(8)) == "1 2\n3 4\n1 2 3 0\n" + limb_rows(8));
}

TEST_CASE("surplus numbers stay directly after the rows, through the clean style and every transform") {
    const att::c2::limb beside = limb_of("title\n" + limb_rows(9) + "1 2 3 4 5\n");
    CHECK(att::write(beside, {}) == limb_rows(9) + "1 2 3 4 5\ntitle\r\n");
    CHECK(att::write(*att::converted(beside, att::game::c3)) == limb_rows(15) + "1 2 3 4 5\ntitle\r\n");
    CHECK(att::write(*att::scaled(beside, 1), {}) == att::write(beside, {}));
    CHECK(att::write(limb_of("title\n" + limb_rows(10) + "5 6"), {}) == limb_rows(10) + "5 6\r\ntitle\r\n");
}

TEST_CASE("a transposed table keeps its shape, or else its old lines") {
    const att::any_table limb = *att::read<att::c3::limb>("title\n" + counting_rows(4, 16));
    CHECK(att::write(limb, {}) == counting_rows(4, 16) + "title\r\n");
    CHECK(att::write(*att::converted(limb, att::game::cv)) == counting_rows(4, 16) + "title\r\n");
    CHECK(att::converted(limb, att::game::c2)->notes() == counting_rows(4, 16) + "title\r\n");
}

TEST_CASE("an edit that would make a wrapped row ambiguous brings the clean style") {
    att::c2::limb limb = limb_of("1 2 3\n4\n" + limb_rows(9));
    limb[0].end.y = 300;
    CHECK(att::write(limb) == "1 2 3 300 \r\n" + limb_rows(9));
}

TEST_CASE("an edit that unsettles a wrapped row does not let a comment take its place") {
    att::c2::limb limb = *att::read<att::c2::limb>("1 2 3 4 ; 5 6 7 8\n" + limb_rows(8) + "9\n10 11 12");
    limb[9].end.y = 300;
    CHECK(*att::read<att::c2::limb>(att::write(limb)) == limb);
}

TEST_CASE("a title that the clean style moves below doubtful rows does not complete them to an older copy") {
    for (const std::string title : {"2005 edition", "12 May 2001", "2003-05-01 by Anna"}) {
        const std::string text = title + "\n" + repeated("1 2 3 4 // hip\n", 10) + "old:\n" + limb_rows(9) + "1 23 4\n";
        const auto read = att::read<att::c2::limb>(text);
        REQUIRE(read.diagnostics().back().code == att::code::extra_numbers);
        CHECK(summary(att::read<att::c2::limb>(att::write(*read, {}))) == "extra_numbers@12:1");
    }
}

TEST_CASE("new notes after an indent lend no numbers to rows that a semicolon joins") {
    const std::string rows = repeated("1 2 3 4\n", 6) + "5 6; 7 8\n9 10 11 12\n";
    for (const std::string notes : {"0", "13 14", "0\n1 2 3"}) {
        att::c3::z z = *att::read<att::c3::z>(rows + "\told notes");
        z.set_notes(notes);
        const auto again = att::read<att::c3::z>(att::write(z));
        REQUIRE(again.has_value());
        CHECK(*again == z);
        CHECK(again->notes() == notes);
    }
}
