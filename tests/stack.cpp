// An editor's round must fit a small stack. On Linux this measures it; on the web the linker's checks watch it.

#include "../examples/document.hpp"
#include "files.hpp"

#include <att/att.hpp>

#include <cstdio>
#include <cstdlib>
#include <string>

namespace {

/// Loads a damaged creature, assembles it, moves and edits it, lints it, and saves it under a new name.
bool editors_round(const fs::path& folder) {
    const att::appearance look(*att::parse_name("b04u"));
    const auto loaded = att::load_skeleton(*att::open_folder(folder), att::game::c3, look, att::fallback::ds);
    att::skeleton creature = loaded.best_effort().value();
    const att::figure figure = *att::assemble(creature, {});
    creature.move(figure.spot_at(figure.hand(), 3).value(), {300, 0}, att::sides::both).value();

    const auto pane = att::read("1 2 3 4; 5 6 7 8\n1 2\n3 4\n" + att::write(*creature.find(att::part::left_shin)), {});
    creature.edit(att::part::left_shin, [&](att::any_table& t) { t = pane.best_effort().value(); }).value();
    creature.edit(att::part::left_thigh, [](att::any_table& t) { t.at(0, 0).x = 300; }).value();
    const bool has_advice = !att::lint(creature).empty();

    const auto saved =
        att::save_skeleton(folder, creature, att::appearance(*att::parse_name("b00u")), *loaded.best_effort());
    return !loaded && has_advice && saved->size() == 14 && !saved.diagnostics().empty();
}

/// Through the example's document: a save that is refused, one that makes a file, one that removes it, a reload, and a
/// "save as".
bool documents_round(const fs::path& folder) {
    document open(folder, att::game::c3, att::appearance(*att::parse_name("b04t")), att::fallback::c3);
    const att::skeleton first = open.now;
    open.now.move({att::part::body, 0, 0}, {1, 0}).value();
    const bool refuses = !open.save();
    open.now = first;
    open.now.move({att::part::head, 0, 0}, {300, 0}).value();
    open.save().value();
    open.now = first;
    for (const att::part part : {att::part::body, att::part::left_thigh})
        open.apply_text(part, att::write(*open.now.find(part))).value();
    open.save().value();
    return refuses && !fs::exists(folder / "a04t.att") && open.reload(att::part::head).empty() &&
           open.save_as(folder, att::appearance(*att::parse_name("b00v")));
}

bool both_rounds(const fs::path& folder) { return editors_round(folder) && documents_round(folder); }

void put_damaged_creature(const scratch& disk) {
    for (const char letter : std::string("abcdefghijklmn")) {
        const std::string file = letter + std::string("04s.att");
        const std::string text = bytes_of(project_path("examples/data/" + file));
        disk.put(file, letter == 'c' || letter == 'b' ? "title\n1 2 3\n" + text : text);
    }
}

} // namespace

#if defined(__linux__) && !defined(__SANITIZE_ADDRESS__)

#include <algorithm>
#include <pthread.h>
#include <vector>

namespace {

/// Runs the job on a stack that is filled with a pattern, and returns how many of its bytes have changed.
std::size_t stack_used_by(void* (*job)(void*), void* argument) {
    constexpr char pattern = 0x5A;
    std::vector<char> stack(std::size_t{1024} * 1024, pattern);
    pthread_attr_t attributes;
    pthread_t thread{};
    if (pthread_attr_init(&attributes) != 0 || pthread_attr_setstack(&attributes, stack.data(), stack.size()) != 0 ||
        pthread_create(&thread, &attributes, job, argument) != 0 || pthread_join(thread, nullptr) != 0)
        std::abort();
    return static_cast<std::size_t>(stack.end() -
                                    std::find_if(stack.begin(), stack.end(), [](char c) { return c != pattern; }));
}

void* do_nothing(void* /*unused*/) { return nullptr; }

void* do_round(void* folder) {
    if (!both_rounds(static_cast<const scratch*>(folder)->root())) std::abort();
    return nullptr;
}

} // namespace

int main() {
    constexpr std::size_t limit = 56000;
    scratch disk;
    put_damaged_creature(disk);
    const std::size_t used = stack_used_by(do_round, &disk) - stack_used_by(do_nothing, nullptr);
    std::printf("an editor's round took %zu bytes of stack; the limit is %zu\n", used, limit);
    return used <= limit ? 0 : 1;
}

#else

int main() {
    const scratch disk;
    put_damaged_creature(disk);
    return both_rounds(disk.root()) ? 0 : 1;
}

#endif
