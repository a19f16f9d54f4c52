#include "shell.hpp"

TEST_CASE("fix moves text below the rows and says what it changed") {
    const scratch folder;
    const fs::path messy =
        folder.put("messy.att", "\xEF\xBB\xBFThigh\n1,2,3,4 // first\n1 2\n3 4\n" + limb_rows(14) + "notes");
    const fs::path tabs = folder.put("tabs.att", repeated("1\t2\t3\t+4\n", 10));
    expect(att_tool({"fix", messy, tabs}), 0,
           {"byte-order mark", "text is now below", "line of its own", "tabs.att: set the spacing"});
    CHECK(bytes_of(messy) == limb_rows(16) + "Thigh\r\n// first\r\nnotes");
    CHECK(bytes_of(tabs) == limb_rows(10));
    expect(att_tool({"fix", messy}), 0, {"already"});
}

TEST_CASE("fix never guesses a number, and goes on to the next file") {
    const scratch folder;
    const std::string number_too_many = limb_rows(15) + "1 2 9 3 4\n";
    for (const std::string& text :
         {"title\n1 2 3\n" + limb_rows(15), number_too_many, repeated("# comment\n", 120) + number_too_many}) {
        const fs::path next = folder.put("next.att", "1 2 3 300\n" + limb_rows(9));
        expect(att_tool({"fix", folder.put("bad.att", text), next}), 1, {"bad.att: left as it is", "[out_of_range]"});
        CHECK(bytes_of(folder / "bad.att") == text);
        CHECK(bytes_of(next) == "1 2 3 300 \r\n" + limb_rows(9));
    }
}

TEST_CASE("fix does not bury a row too many under a title") {
    const scratch folder;
    const fs::path titled = folder.put("titled.att", "title\n" + limb_rows(17));
    expect(att_tool({"fix", titled}), 0, {"[extra_numbers]"});
    CHECK(bytes_of(titled) == limb_rows(17) + "title\r\n");

    const fs::path bare = folder.put("bare.att", repeated("1,2,3,4\n", 16) + "5 6 7 8\n");
    expect(att_tool({"fix", bare}), 0, {"[extra_numbers]"});
    CHECK(bytes_of(bare) == limb_rows(16) + "5 6 7 8\n");
}

TEST_CASE("fix reports a failed write") {
    const scratch folder;
    const fs::path file = folder.put("c04a.att", "title\n" + limb_rows(16));
    fs::permissions(file, fs::perms::owner_read);
    expect(att_tool({"fix", file}), 1, {"read-only"});
    fs::permissions(file, fs::perms::owner_all);
}

TEST_CASE("fix takes a folder, and a spreadsheet's file comes out as a clean one") {
    const scratch folder;
    folder.put("c04a.att", "\xEF\xBB\xBF" + repeated("\"1\",\"2\",\"3\",\"4\",\"\"\r\n", 16));
    folder.put("D04A.ATT", ";;;;\n" + repeated("1;2;3;4;\n", 16) + ";;;;\n;;;;\n");
    folder.put("draft.att", repeated(",1,2,3,4\n,,,,\n", 16));
    folder.put("e04a.att", "1 2 3");
    folder.put("readme.txt", "1,2");
    expect(att_tool({"fix", folder.root()}), 1, {"e04a.att: left as it is"});
    for (const char* file : {"c04a.att", "D04A.ATT", "draft.att"}) CHECK(bytes_of(folder / file) == limb_rows(16));
    CHECK(bytes_of(folder / "readme.txt") == "1,2");

    fs::create_directory(folder / "empty");
    expect(att_tool({"fix", folder / "empty"}), 1, {"no .att files"});
}

TEST_CASE("fix rewrites a file that is not named as an ATT only if it is one table with no doubt") {
    const scratch folder;
    const std::string header = "x1,y1,x2,y2\n";
    const std::string rows = repeated("1,2,3,4\n", 16);
    const std::string too_many_rows = header + repeated("1,2,3,4\n", 30);
    const std::string two_tables = repeated(header + rows, 2);
    const std::string one_row_more = header + rows + header + "5,6,7,8\n";
    for (const std::string& text : {too_many_rows, two_tables, one_row_more, header}) {
        expect(att_tool({"fix", folder.put("joints.csv", text)}), 1, {"joints.csv: left as it is"});
        CHECK(bytes_of(folder / "joints.csv") == text);
    }
    expect(att_tool({"fix", folder.put("joints.csv", rows)}), 0);
    CHECK(bytes_of(folder / "joints.csv") == limb_rows(16));
}

#ifndef _WIN32
TEST_CASE("a path is taken as typed") {
    for (const std::string typed : {"[Norns]", "[Norns,Ettins]", "++"}) {
        const scratch folder;
        const std::string text = repeated("1,2,3,4\n", 16);
        folder.put("Norns/c04a.att", text);
        folder.put(typed + "/c04a.att", text);
        const std::string in_folder = "cd '" + to_utf8(folder.root()) + "' && ";
        expect(att_tool({"check", typed}, in_folder), 0, {typed + "/c04a.att:1:2"});
        expect(att_tool({"fix", typed}, in_folder), 0);
        CHECK(bytes_of(folder / (typed + "/c04a.att")) == limb_rows(16));
        CHECK(bytes_of(folder / "Norns/c04a.att") == text);
    }
}
#endif

TEST_CASE("fix writes only what reads back as the same table") {
    const scratch folder;
    const std::string text = limb_rows(1) + "1 2\n3 4\n# knee\n" + limb_rows(8) + "old:\n" + limb_rows(1);
    const fs::path file = folder.put("c04a.att", text);
    expect(att_tool({"show", file}), 0, {"c2 left_thigh"});
    expect(att_tool({"fix", file}), 1, {"--game", "left as it is"});
    CHECK(bytes_of(file) == text);
    expect(att_tool({"fix", file, "--game", "c2"}), 0);
    CHECK(bytes_of(file) != text);
    CHECK(*att::load<att::c2::limb>(file) == *att::read<att::c2::limb>(text));
}
