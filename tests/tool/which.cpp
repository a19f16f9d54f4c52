#include "shell.hpp"

TEST_CASE("which names each part's table and sprite, and marks those of another breed") {
    const game_folder game;
    game.put("Body Data/c12s.att", limb_rows(16));
    game.put("Images/C54S.C16", "");
    expect(att_tool({"which", game.data(), "54s"}), 0,
           {"female grendel, stage 4, slot s: c3, search order c3\n",
            "head             a04s.att (another breed)          none\n",
            "left_thigh       c12s.att                          C54S.C16\n"});
    expect(att_tool({"which", game.root(), "54s"}), 0, {"c12s.att"});
}

TEST_CASE("which follows --order and --base") {
    const game_folder game;
    expect(att_tool({"which", game.data(), "04a"}), 0, {"head             none"});
    expect(att_tool({"which", game.data(), "04a", "--order", "higher_slots"}), 0, {"a04s.att (another breed)"});

    const fs::path breed = game.put("new/c04s.att", limb_rows(16)).parent_path();
    expect(att_tool({"which", breed, "04s", "--base", game.root()}), 0, {"a04s.att in base ", "c04s.att  "});
}

TEST_CASE("--game ds searches as Docking Station does, through the bases in their order") {
    const game_folder c3;
    expect(att_tool({"which", c3.data(), "00s", "--game", "c3"}), 0, {"head             none"});
    expect(att_tool({"which", c3.data(), "00s", "--game", "DS"}), 0,
           {"search order nearest", "head             a04s.att"});
    expect(att_tool({"which", c3.data(), "00s", "--game", "ds", "--order", "c3"}), 0, {"head             none"});

    const scratch ds;
    ds.put("Body Data/A04S.ATT", bytes_of(c3.data("a04s.att")));
    const scratch breed;
    expect(att_tool({"which", breed.root(), "04s", "--base", ds.root(), "--base", c3.root()}), 0,
           {"A04S.ATT in base", "b04s.att in base"});
    expect(att_tool({"which", "--base", c3.root(), "--base", ds.root(), breed.root(), "04s"}), 0, {"a04s.att in base"});
}
