// Times att beside the loops that people write instead, in one run. It reports ratios, and judges nothing.

#include "../examples/document.hpp"
#include "dice.hpp"
#include "files.hpp"

#include <att/att.hpp>

#include <algorithm>
#include <array>
#include <charconv>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <sstream>
#include <vector>

namespace {

struct sample {
    att::any_table table;
    std::string text;
    std::vector<int> numbers;
    fs::path path;
};

/// Whole creatures, A to N, in the games' style. Every coordinate is random, from 0 to 119.
std::vector<sample> generate(int creatures) {
    dice roll(1);
    std::vector<sample> all;
    for (int creature = 0; creature < creatures; ++creature) {
        for (const att::part part : att::parts_of(att::game::c2)) {
            att::any_table made(att::schema_of(att::game::c3, part));
            std::vector<int> numbers;
            for (std::size_t n = 0; n < made.rows() * made.points(); ++n) {
                att::point& p = made.at(n / made.points(), n % made.points());
                if (part != att::part::head || n % made.points() < 2) p = {roll.between(0, 119), roll.between(0, 119)};
                numbers.insert(numbers.end(), {p.x, p.y});
            }
            const std::string text = att::write(made);
            const att::file_name name{part, {}, {}, creature % 10, static_cast<char>('a' + creature / 10 % 26)};
            all.push_back({*att::read(text), text, numbers, to_string(name)});
        }
    }
    return all;
}

/// Each row's second point moved down a pixel, as by an edit of a head's mouth.
std::vector<sample> edited(std::vector<sample> all) {
    for (sample& s : all)
        for (std::size_t row = 0; row < 16; ++row) s.numbers[row * s.table.points() * 2 + 3] = ++s.table.at(row, 1).y;
    return all;
}

struct format {
    const char* name;
    const char* number; ///< for printf
    const char* gap;
    const char* line_end;
    bool ends_last_line;
};

constexpr format formats[] = {{"the games' style", "%d ", "", "\r\n", true},
                              {"LF, no trailing space or line end", "%d", " ", "\n", false},
                              {"tabs", "%d", "\t", "\r\n", true},
                              {"columns of width 4", "%4d", "", "\r\n", true}};

std::vector<sample> reformatted(std::vector<sample> all, const format& how) {
    for (sample& s : all) {
        s.text.clear();
        for (std::size_t n = 0, width = s.numbers.size() / 16; n < s.numbers.size(); ++n) {
            char number[16];
            std::snprintf(number, sizeof number, how.number, s.numbers[n]);
            s.text.append(n == 0 ? "" : n % width == 0 ? how.line_end : how.gap).append(number);
        }
        if (how.ends_last_line) s.text += how.line_end;
    }
    return all;
}

// Each job returns the same thing as its baseline, so that neither can be optimised away or be wrong.

template <class Table>
std::size_t last_number(const att::result<Table>& read) {
    return static_cast<std::size_t>(read->at(15, read->points() - 1).y);
}

std::size_t typed_read(const sample& s) {
    switch (s.table.schema().layout) {
    case att::layout::head: return last_number(att::read<att::c3::head>(s.text));
    case att::layout::body: return last_number(att::read<att::c3::body>(s.text));
    default: return last_number(att::read<att::c3::limb>(s.text));
    }
}

std::size_t detecting_read(const sample& s) { return last_number(att::read(s.text)); }
std::size_t write_back(const sample& s) { return att::write(s.table).size(); }
std::size_t write_in_style(const sample& s) { return att::write(s.table, {}).size(); }
std::size_t load_file(const sample& s) { return att::load(s.path) ? s.text.size() : 0; }

std::array<int, 192> parsed;

std::size_t stream_read(const sample& s) {
    std::istringstream in(s.text);
    for (std::size_t n = 0; n < s.numbers.size(); ++n) in >> parsed[n];
    return static_cast<std::size_t>(parsed[s.numbers.size() - 1]);
}

std::size_t from_chars_read(const sample& s) {
    const char* at = s.text.data();
    for (std::size_t n = 0; n < s.numbers.size(); ++n) {
        while (*at <= ' ') ++at;
        at = std::from_chars(at, s.text.data() + s.text.size(), parsed[n]).ptr;
    }
    return static_cast<std::size_t>(parsed[s.numbers.size() - 1]);
}

std::size_t stream_write(const sample& s) {
    const std::size_t width = s.numbers.size() / 16;
    std::ostringstream out;
    for (std::size_t row = 0; row < 16; ++row) {
        for (std::size_t n = 0; n < width; ++n) out << s.numbers[row * width + n] << ' ';
        out << "\r\n";
    }
    return out.str().size();
}

std::size_t read_bytes(const sample& s) {
    char bytes[4096];
    std::ifstream in(s.path, std::ios::binary);
    return static_cast<std::size_t>(in.read(bytes, sizeof bytes).gcount());
}

struct frame {
    const att::skeleton* creature;
    att::pose pose;
};

std::size_t assembled(const frame& f) {
    const att::result<att::figure> figure = att::assemble(*f.creature, f.pose);
    int sum = 0;
    for (const att::placed_part& placed : figure->parts()) sum += placed.origin.x + placed.origin.y;
    return static_cast<std::size_t>(sum);
}

/// What an engine would write instead. It checks nothing, sorts nothing, and keeps only the origins.
std::size_t summed_joints(const frame& f) {
    static constexpr auto parts = att::parts_of(att::game::c2);
    std::array<att::point, parts.size()> origins{};
    int sum = 0;
    for (const att::part p : parts) {
        const std::optional<att::joint> parent = att::parent_of(att::game::c3, p);
        if (!parent) continue;
        att::point& origin = origins[static_cast<std::size_t>(p)];
        origin = origins[static_cast<std::size_t>(parent->part)] +
                 f.creature->find(parent->part)->at(f.pose.row(att::game::c3, parent->part), parent->point) -
                 f.creature->find(p)->at(f.pose.row(att::game::c3, p), 0);
        sum += origin.x + origin.y;
    }
    return static_cast<std::size_t>(sum);
}

template <class Sample>
struct run {
    std::size_t (*work)(const Sample&);
    const std::vector<Sample>& samples;
    std::size_t checksum = 0;

    double microseconds() {
        checksum = 0;
        const auto start = std::chrono::steady_clock::now();
        for (const Sample& s : samples) checksum += work(s);
        return std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start).count();
    }
};

/// Prints how many times longer `slow` takes, in the round with the median ratio. Each round times both, so that
/// a machine whose speed drifts treats them alike.
template <class Sample = sample>
void compare(const char* title, run<Sample> slow, run<Sample> fast, std::size_t times = 101) {
    std::vector<std::array<double, 3>> rounds(times);
    for (auto& [ratio, slow_time, fast_time] : rounds) {
        slow_time = slow.microseconds();
        fast_time = fast.microseconds();
        ratio = slow_time / fast_time;
    }
    if (&slow.samples == &fast.samples && slow.checksum != fast.checksum) std::abort();
    std::sort(rounds.begin(), rounds.end());
    const auto [ratio, slow_time, fast_time] = rounds[rounds.size() / 2];
    std::printf("%-44s %5.2f   (%.0f us / %.0f us)\n", title, ratio, slow_time, fast_time);
}

/// Compares the reading of a file that has 1 MB of `filler` with one that has a tenth of that.
void compare_sizes(const char* title, const sample& model, const std::string& before, const std::string& filler,
                   const std::string& after) {
    const auto padded = [&](std::size_t bytes) {
        sample s = model;
        for (s.text = before; s.text.size() < bytes;) s.text += filler;
        s.text += after;
        return std::vector{s};
    };
    compare(title, {detecting_read, padded(1000000)}, {detecting_read, padded(100000)});
}

using batch = std::vector<std::pair<fs::path, att::any_table>>;

std::size_t save_batch(const batch& files) { return att::save_all(files) ? files.size() : 0; }

void compare_saving(const att::any_table& table) {
    const scratch folder;
    const auto batch_of = [&](std::size_t count) {
        batch files;
        for (std::size_t i = 0; i < count; ++i) files.emplace_back(folder / std::to_string(i), table);
        return std::vector<batch>{files};
    };
    compare<batch>("save_all of 30,000 files / of 3,000", {save_batch, batch_of(30000)}, {save_batch, batch_of(3000)},
                   1); // the disk makes a round take seconds
}

struct crowded_folder {
    fs::path path;
    att::appearance look;
    att::skeleton since;
    att::skeleton now;
    document* open;
};

std::size_t opened_and_loaded(const crowded_folder& job) {
    return att::load_skeleton(*att::open_folder(job.path), att::game::c3, job.look, att::fallback::c3) ? 1 : 0;
}

std::size_t saved_one_part(const crowded_folder& job) {
    const auto saved = att::save_skeleton(job.path, job.now, job.look, job.since);
    return saved.diagnostics().empty() ? saved->size() : 0;
}

std::size_t saved_by_document(const crowded_folder& job) {
    job.open->now.move({att::part::body, 0, 0}, {job.open->now == job.since ? 1 : -1, 0}).value();
    return job.open->save().diagnostics().empty() ? 1 : 0;
}

void compare_saving_a_part(const char* title, int creatures) {
    const std::vector<sample> files = generate(creatures);
    const auto parts = att::parts_of(att::game::c2);
    const scratch folder;
    for (std::size_t i = 0; i < files.size(); ++i) {
        const auto n = static_cast<int>(i / parts.size());
        const att::file_name name{parts[i % parts.size()], static_cast<att::genus>(n % 4),
                                  static_cast<att::sex>(n / 4 % 2), n / 8 % 7, static_cast<char>('a' + n / 56)};
        folder.put(to_string(name), files[i].text);
    }
    const att::appearance look(*att::parse_name("b04a"));
    const att::skeleton since =
        *att::load_skeleton(*att::open_folder(folder.root()), att::game::c3, look, att::fallback::c3);
    document open(folder.root(), att::game::c3, look, att::fallback::c3);
    std::vector<crowded_folder> job{{folder.root(), look, since, since, &open}};
    job[0].now.move({att::part::body, 0, 0}, {1, 0}).value();
    compare<crowded_folder>(title, {saved_one_part, job}, {opened_and_loaded, job}, 51);
    compare<crowded_folder>("  through the document", {saved_by_document, job}, {opened_and_loaded, job}, 51);
}

/// Each of the creatures in 14 random poses.
void compare_assembly(const std::vector<sample>& files) {
    const auto parts = att::parts_of(att::game::c2);
    std::vector<att::skeleton> creatures(files.size() / parts.size(), att::skeleton(att::game::c3));
    std::vector<frame> frames;
    dice roll(2);
    for (std::size_t i = 0; i < files.size(); ++i) {
        att::skeleton& creature = creatures[i / parts.size()];
        creature.set(parts[i % parts.size()], files[i].table).value();
        att::pose& pose = frames.emplace_back(frame{&creature, {}}).pose;
        pose.set_facing(static_cast<att::facing>(roll.below(4)));
        for (const att::part p : parts) pose.set_angle(p, roll.between(0, 3));
    }
    compare<frame>("assemble / a loop that sums the joints", {assembled, frames}, {summed_joints, frames});
}

} // namespace

int main() {
    std::vector<sample> files = generate(100);
    const scratch folder;
    for (sample& s : files) s.path = folder.put(to_utf8(s.path), s.text);

    std::printf("Ratios of times, over %zu files\n", files.size());
    for (const format& how : formats) {
        const std::vector<sample> texts = reformatted(files, how);
        std::printf("%s:\n", how.name);
        compare("  istringstream loop / typed read", {stream_read, texts}, {typed_read, texts});
        compare("  istringstream loop / read with detection", {stream_read, texts}, {detecting_read, texts});
    }
    std::vector<sample> titled = files;
    for (sample& s : titled) s.text.insert(0, "Title\r\n");
    compare("istringstream loop / typed read with a title", {stream_read, files}, {typed_read, titled});
    compare("the same, with detection", {stream_read, files}, {detecting_read, titled});
    compare("ostringstream loop / write in a style", {stream_write, files}, {write_in_style, files});
    compare("ostringstream loop / write", {stream_write, files}, {write_back, files});
    const std::vector<sample> edits = edited(files);
    compare("ostringstream loop / write after 16 edits", {stream_write, edits}, {write_back, edits});
    compare("unchecked from_chars loop / typed read", {from_chars_read, files}, {typed_read, files});
    compare("load / only reading the bytes", {load_file, files}, {read_bytes, files});
    compare_assembly(files);
    compare("read of ten times the files", {detecting_read, generate(1000)}, {detecting_read, files});

    compare_saving(files.back().table);
    compare_saving_a_part("save of one part / open and load, 1,400 files", 100);
    compare_saving_a_part("the same among 14,000 files", 1000);

    const std::string rows = files.back().text;
    compare_sizes("read of notes of 1 MB / of 100 kB", files.back(), rows, "notes\n", "");
    compare_sizes("read of 500,000 comment lines / of 50,000", files.back(), "", "#\n", rows);
    compare_sizes("read of 1,000,000 empty lines / of 100,000", files.back(), "", "\n", rows);
    compare_sizes("read of 500,000 numbers / of 50,000", files.back(), rows, "1 ", "");
}
