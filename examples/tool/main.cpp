// The command line. This is the only file that includes CLI11, which is slow to compile.

#include "commands.hpp"
#include "console.hpp"
#include "install.hpp"
#include "messages.hpp"
#include "names.hpp"

#include <CLI/CLI.hpp>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <string>
#include <vector>

namespace tool {
namespace {

constexpr int wrong_usage = 2;

/// The arguments as they were typed.
struct arguments {
    std::string game, images, order, path, out, to, slot, from, parts;
    std::vector<std::string> bases, paths, poses, breeds;
    std::vector<int> widths, shift{0, 0};
    double factor = 1;
    int scale = drawing().scale;
    bool strict = false;
    bool all = false;
    bool force = false;
};

/// CLI11 would read 010 as octal.
std::string as_decimal(const std::string& text) {
    char* end = nullptr;
    const long long value = std::strtoll(text.c_str(), &end, 10);
    if (text.empty() || *end != '\0') throw CLI::ValidationError(text + " is not a whole number");
    return std::to_string(value);
}

/// What is wrong, or nothing. CLI11's own message would spell out the largest double.
std::string unless_a_factor(const std::string& text) {
    char* end = nullptr;
    const double value = std::strtod(text.c_str(), &end);
    return *end == '\0' && std::isfinite(value) && value > 0
               ? ""
               : "give a number above zero, with a dot: 0.5 is half the size";
}

/// What is wrong, or nothing. Where a path was forgotten, CLI11 would take the next option for it.
std::string unless_a_path(const std::string& text) {
    const bool is_option = text.rfind("--", 0) == 0 || text == "-o" || text == "-h";
    return is_option ? "give a path before " + text + "; for one of that name, write ./" + text : "";
}

/// CLI11 would split `[Norns]` as a list, and drop `++`. Only a path can look so, and "./" leaves a path the same.
std::string as_typed(const std::string& argument) {
    return argument == "++" || (!argument.empty() && argument[0] == '[') ? "./" + argument : argument;
}

void describe(CLI::App& app, arguments& typed) {
    app.allow_windows_style_options(false)->fallthrough()->require_subcommand(1);
    app.add_option("--game", typed.game,
                   "The game that the files are for, instead of detecting it: c1, c2, c3, ds or cv");
    app.add_option("--images", typed.images, "The sprite folder, instead of the Images folder beside the files' own")
        ->check(unless_a_path);
    app.add_option("--base", typed.bases,
                   "A game's folder to fall back on; may be repeated, and the earlier comes first")
        ->allow_extra_args(false)
        ->check(unless_a_path);
    app.add_option("--order", typed.order, "The search order, instead of the game's: c1, c3, higher_slots or nearest");
    app.set_version_flag("--version", "att-tool " + std::to_string(ATT_VERSION_MAJOR) + "." +
                                          std::to_string(ATT_VERSION_MINOR) + "." + std::to_string(ATT_VERSION_PATCH));

    std::string examples = "Examples:";
    const auto command = [&](const std::string& name, const char* description, const char* example) {
        const std::string line = "\n  att-tool " + name + " " + example;
        examples += line;
        return app.add_subcommand(name, description)
            ->footer("Example:" + line + "\n\nEvery command also takes --game, --images, --base and --order.");
    };

    command("show", "Print a table with its facings, joint names and notes", "a04d.att")
        ->add_option("FILE", typed.path)
        ->required();

    CLI::App* sub = command("check", "Read files or folders, and lint each creature in them", "--strict \"Body Data\"");
    sub->add_option("PATH", typed.paths)->required();
    sub->add_flag("--strict", typed.strict, "Exit 1 on a warning too");
    sub->add_flag("--all", typed.all, "Print every finding, not only the first of each kind");

    sub = command("which", "Name the files that the game would load for a creature", "\"Body Data\" 44d");
    sub->add_option("DIR", typed.path)->required();
    sub->add_option("CREATURE", typed.from, "Its genus and sex, stage and slot")->required();

    command("fix", "Rewrite readable files, or folders of them, in the style that the game needs", "c04d.att f04d.att")
        ->add_option("PATH", typed.paths)
        ->required();

    sub = command("copy", "Copy one creature's files under another's name", "\"Body Data\" 04a 40d --scale 0.5");
    sub->add_option("DIR", typed.path)->required();
    sub->add_option("FROM", typed.from, "The genus and sex, stage and slot to copy")->required();
    sub->add_option("TO", typed.to, "Those of the copy")->required();
    sub->add_option("--scale", typed.factor, "Multiply every point")->check(unless_a_factor);
    sub->add_option("--shift", typed.shift, "Then move every point by X,Y")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->transform(as_decimal);
    sub->add_option("--parts", typed.parts, "Copy only the parts with these letters, such as cf")
        ->check([](const std::string& letters) { return letters.empty() ? "give at least one letter" : ""; });
    sub->add_option("-o,--output", typed.out, "The folder to write to, instead of DIR")->check(unless_a_path);
    sub->add_flag("--force", typed.force, "Replace files that exist");

    sub = command("convert", "Convert a breed for another game", "\"Body Data\" --to c3 --slot z -o converted");
    sub->add_option("DIR", typed.path)->required();
    sub->add_option("--to", typed.to, "The game to convert for: c1, c2, c3, ds or cv")->required();
    sub->add_option("--slot", typed.slot, "The new breed slot: 0-9 for c1, a-z otherwise")->required();
    sub->add_option("--from", typed.from, "The slot to convert, if DIR holds several breeds");
    sub->add_option("-o,--output", typed.out, "The folder to write to")->required()->check(unless_a_path);
    sub->add_flag("--force", typed.force, "Replace files that exist");

    sub = command("mirror", "Write the opposite limb's file beside this one", "c04d.att --width 32");
    sub->add_option("FILE", typed.path)->required();
    sub->add_option("--width", typed.widths,
                    "The images' width, or one for each row with commas between; else from the sprite")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->transform(as_decimal)
        ->check(CLI::Range(1, 65535));
    sub->add_flag("--force", typed.force, "Replace the file if it exists");

    sub = command("draw", "Draw the creature that a file belongs to", "b04d.att --pose 212212212011200 -o norn.png");
    sub->add_option("FILE", typed.path, "An ATT or a sprite, which need not exist")->required();
    sub->add_option("--with", typed.breeds, "A region from another genus and slot, such as legs=1p; may be repeated")
        ->allow_extra_args(false);
    sub->add_option("-o,--output", typed.out, "The picture to write: .png or .svg")->required()->check(unless_a_path);
    sub->add_option(
           "--pose", typed.poses,
           "A pose of 15 or 16 characters; each starts from the one before. Default: standing, in four facings")
        ->allow_extra_args(false);
    sub->add_option("--scale", typed.scale, "Picture pixels for each sprite pixel")
        ->transform(as_decimal)
        ->check(CLI::Range(1, 16))
        ->capture_default_str();

    app.footer(examples);
}

att::game game_named(const char* option, const std::string& text) {
    const auto game = lowered(text) == "ds" ? att::game::c3 : att::from_string<att::game>(lowered(text));
    if (!game) throw CLI::ValidationError(option, "give c1, c2, c3, ds or cv");
    return *game;
}

/// Docking Station has the files of C3, but a search of its own.
std::optional<att::fallback> order_of(const arguments& typed, const std::string& game) {
    if (lowered(typed.order.empty() ? game : typed.order) == "ds") return att::fallback::ds;
    const auto order = att::from_string<att::fallback>(lowered(typed.order));
    if (!order && !typed.order.empty()) throw CLI::ValidationError("--order", "give c1, c3, higher_slots or nearest");
    return order;
}

att::file_name name_in_slot(const char* option, const std::string& slot) {
    const auto name = att::parse_name("a00" + slot + ".att");
    if (!name) throw CLI::ValidationError(option, "a slot is one digit or letter");
    return *name;
}

conversion conversion_of(const arguments& typed) {
    const att::file_name renamed = name_in_slot("--slot", typed.slot);
    conversion job{source_folder(fs::u8path(typed.path)), {},         game_named("--to", typed.to), renamed.slot,
                   att_folder(fs::u8path(typed.out)),     typed.force};
    if ((att::hint_of(renamed).game == att::game::c1) != (job.game == att::game::c1))
        throw CLI::ValidationError("--slot", "c1 takes a digit, and the later games a letter");
    job.order = order_of(typed, typed.to);
    if (!typed.from.empty()) job.source_slot = name_in_slot("--from", typed.from).slot;
    return job;
}

att::file_name creature_named(const char* argument, const std::string& text) {
    const auto name = att::parse_name("b" + text + ".att");
    if (!name)
        throw CLI::ValidationError(argument, "a creature is its genus and sex, its stage and its slot, such as 44d");
    return *name;
}

copying copying_of(const arguments& typed) {
    if (typed.shift.size() != 2) throw CLI::ValidationError("--shift", "give two numbers, such as 4,-2");
    const fs::path folder = fs::u8path(typed.path);
    copying job{source_folder(folder),
                creature_named("FROM", typed.from),
                creature_named("TO", typed.to),
                typed.factor,
                {typed.shift[0], typed.shift[1]},
                att_folder(typed.out.empty() ? folder : fs::u8path(typed.out)),
                typed.force};
    for (const char letter : typed.parts) {
        if (!att::part_of(letter)) throw CLI::ValidationError("--parts", "give letters of a-q and z, such as cf");
        job.parts.insert(*att::part_of(letter));
    }
    if (att::hint_of(job.from).game != att::hint_of(job.to).game)
        throw CLI::ValidationError("TO",
                                   "c1's slots are digits and the later games' letters; convert goes between them");
    return job;
}

std::pair<att::region, att::breed> region_and_breed(const std::string& text) {
    const std::size_t equals = std::min(text.find('='), text.size());
    const auto region = att::from_string<att::region>(text.substr(0, equals));
    const auto name =
        att::parse_name(text.size() == equals + 3 ? std::string{'b', text[equals + 1], '0', text.back()} : "");
    if (!region || !name)
        throw CLI::ValidationError(
            "--with", "give head, body, legs, arms, tail or hair, then a genus and a slot, such as legs=1p");
    return {*region, breed_of(*name)};
}

drawing drawing_of(const arguments& typed) {
    drawing job{{}, {}, typed.scale, fs::u8path(typed.out)};
    if (!is_picture(job.target)) throw CLI::ValidationError("--output", "the name must end in .png or .svg");
    for (const std::string& text : typed.poses) {
        const auto pose = att::parse_pose(text, job.poses.empty() ? att::pose() : job.poses.back());
        if (!pose) throw CLI::ValidationError("--pose", pose.error().message);
        job.poses.push_back(*pose);
    }
    for (const std::string& text : typed.breeds) {
        const auto [region, breed] = region_and_breed(text);
        job.breeds[region] = breed;
    }
    return job;
}

int dispatch(const std::string& command, const arguments& typed) {
    settings given;
    if (!typed.game.empty()) given.game = game_named("--game", typed.game);
    if (!typed.images.empty()) given.images = fs::u8path(typed.images);
    for (const std::string& base : typed.bases)
        if (!base.empty()) given.bases.push_back(fs::u8path(base));
    given.order = order_of(typed, typed.game);
    const fs::path path = fs::u8path(typed.path);
    std::vector<fs::path> paths;
    for (const std::string& text : typed.paths) paths.push_back(fs::u8path(text));

    if (command == "show") return show(given, path);
    if (command == "check") return check(given, paths, typed.strict, typed.all);
    if (command == "which") return which(given, path, creature_named("CREATURE", typed.from));
    if (command == "copy") return copy(given, copying_of(typed));
    if (command == "fix") return fix(given, paths);
    if (command == "convert") return convert(given, conversion_of(typed));
    if (command == "mirror") return mirror(given, path, typed.widths, typed.force);
    return draw(given, path, drawing_of(typed));
}

/// Takes the program's arguments in the system's own encoding, which a path knows how to convert.
int run(int argc, fs::path::value_type** argv) {
    CLI::App app("Checks, mends, converts and draws the ATT files of the Creatures games.", "att-tool");
    arguments typed;
    describe(app, typed);
    try {
        std::vector<std::string> last_first;
        for (int i = argc - 1; i > 0; --i) last_first.push_back(as_typed(fs::path(argv[i]).u8string()));
        app.parse(last_first);
        const int status = dispatch(app.get_subcommands().at(0)->get_name(), typed);
        if (std::cout.flush()) return status;
        std::cerr << "att-tool: cannot write to the standard output\n";
    } catch (const CLI::Success& help) {
        return app.exit(help);
    } catch (const CLI::ParseError& mistake) {
        std::cerr << "att-tool: " << att::printable(mistake.what()) << "\nRun att-tool --help for examples.\n";
        return wrong_usage;
    } catch (const att::error& failure) {
        std::cerr << failure.what();
    } catch (const std::exception& failure) {
        std::cerr << "att-tool: " << att::printable(failure.what()) << '\n';
    }
    return 1;
}

} // namespace
} // namespace tool

#ifdef _WIN32
int wmain(int argc, wchar_t** argv) {
    tool::console_writer output(std::cout, STD_OUTPUT_HANDLE);
    tool::console_writer errors(std::cerr, STD_ERROR_HANDLE);
    return tool::run(argc, argv);
}
#else
int main(int argc, char** argv) { return tool::run(argc, argv); }
#endif
