#pragma once

// What must hold for any text at all. The property tests and the reader's fuzzer share it.

#include <att/att.hpp>

#include <algorithm>
#include <climits>
#include <sstream>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

inline bool reads_back(const att::any_table& t, const std::string& text) {
    const auto again = att::read_as(text, t.schema());
    return again && *again == t;
}

inline bool has_doubt(const std::vector<att::diagnostic>& all) {
    return std::any_of(all.begin(), all.end(), [](const att::diagnostic& d) { return att::is_doubt(d.code); });
}

/// Without their line ends, and without a byte-order mark.
inline std::vector<std::string> lines_of(std::string_view text) {
    std::vector<std::string> lines(1);
    for (std::size_t i = text.substr(0, 3) == "\xEF\xBB\xBF" ? 3 : 0; i < text.size(); ++i) {
        if (text[i] != '\r' && text[i] != '\n')
            lines.back() += text[i];
        else if (text.substr(i, 2) != "\r\n")
            lines.emplace_back();
    }
    return lines;
}

/// Whether each of `wanted` starts a line of the text, in this order.
inline bool keeps_lines(std::string_view text, const std::vector<std::string>& wanted) {
    auto next = wanted.begin();
    for (const std::string& line : lines_of(text))
        if (next != wanted.end() && line.compare(0, next->size(), *next) == 0) ++next;
    return next == wanted.end();
}

inline bool is_safe_to_print(const std::string& text) {
    return std::none_of(text.begin(), text.end(),
                        [](char c) { return c != '\n' && (static_cast<unsigned char>(c) < 0x20 || c == 0x7F); });
}

inline bool the_game_agrees(const att::any_table& t, std::string_view text) {
    std::istringstream game{std::string(text)};
    for (std::size_t n = 0; n < t.rows() * t.points(); ++n) {
        att::point p;
        if (!(game >> p.x >> p.y) || att::point{p.x & 0xFF, p.y & 0xFF} != t.at(n / t.points(), n % t.points()))
            return false;
    }
    return true;
}

inline std::string broken_by_diagnostics(const std::vector<att::diagnostic>& all) {
    const auto earlier = [](const att::diagnostic& a, const att::diagnostic& b) {
        return std::pair(a.line, a.column) < std::pair(b.line, b.column);
    };
    if (all.size() > 100 || !std::is_sorted(all.begin(), all.end(), earlier))
        return "at most 100 diagnostics, in file order";
    for (const att::diagnostic& d : all)
        if (d.help.empty() || !is_safe_to_print(to_string(d))) return "a diagnostic has help, and is safe to print";
    return {};
}

inline std::string broken_by_writing(const att::any_table& t, std::string_view text) {
    if (att::write(t) != text) return "a success writes back byte for byte";

    const std::string clean =
        att::write(t, {text.size() % 2 == 0 ? att::line_end::lf : att::line_end::crlf, text.size() % 3 == 0});
    // Notes that open with a number too many may lose the separators before it: a semicolon would make it a comment.
    const bool doubts = has_doubt(att::read_as(text, t.schema()).diagnostics());
    const std::string_view notes = doubts ? att::detail::after_gap(t.notes()) : t.notes();
    if (!reads_back(t, clean) || clean.find(notes) == std::string::npos)
        return "the clean style reads back equal, with the notes";
    if (doubts) {
        if (!has_doubt(att::read_as(clean, t.schema()).diagnostics())) return "the clean style keeps a doubt";
        const att::any_table other = *att::converted(t, static_cast<att::game>(text.size() % 4));
        if (!has_doubt(att::read_as(att::write(other), other.schema()).diagnostics()))
            return "a conversion keeps a doubt";
    }

    att::any_table edited = t;
    edited.at(text.size() % t.rows(), text.size() % t.points()) = {INT_MIN, 7};
    edited.at(t.rows() - 1, t.points() - 1).y ^= 1;
    const std::string after = att::write(edited);
    if (!reads_back(edited, after) || att::read_as(after, t.schema())->notes().find(notes) == std::string::npos)
        return "an edit reads back";

    edited.set_notes(text.substr(text.size() / 2));
    return reads_back(edited, att::write(edited)) ? "" : "a table with new notes reads back";
}

/// A line is sound if no error points at it.
inline std::string broken_by_repair(const att::result<att::any_table>& read, std::string_view text) {
    const att::any_table& t = *read.best_effort();
    const std::string written = att::write(t);
    if (!reads_back(t, written)) return "a repair reads back, each row in its place";

    // Where the repair's own text would leave wrapped or joined rows ambiguous, the writer falls back on bare rows.
    const std::string& repair = att::detail::formatting_of(t).text;
    const auto is_odd = [](const att::diagnostic& d) { return d.code == att::code::odd_line_breaks; };
    if (written == repair) {
        if (att::read_as(written, t.schema())->notes() != t.notes()) return "a repair reads back with its notes";
    } else if (std::none_of(read.diagnostics().begin(), read.diagnostics().end(), is_odd) ||
               written != att::write(t, {})) {
        return "only a repair of odd line breaks is written otherwise, and then as bare rows";
    } else if (written.find(att::detail::after_gap(t.notes())) == std::string::npos) {
        return "bare rows keep the notes";
    }

    std::vector<std::string> sound = lines_of(text);
    for (const att::diagnostic& d : read.diagnostics()) {
        if (d.code != att::code::bad_number && d.code != att::code::wrong_row_length) continue;
        std::string& damaged = sound.at(d.line - 1);
        if (d.code == att::code::bad_number && repair.find("was: " + damaged) == std::string::npos)
            return "a repair copies a line with a bad number to the notes";
        damaged.clear();
    }
    sound.erase(std::remove(sound.begin(), sound.end(), ""), sound.end());
    return keeps_lines(repair, sound) ? "" : "a repair keeps every sound line, in order";
}

/// The promise that the result of reading `text` breaks, or nothing.
inline std::string broken_promise(const att::result<att::any_table>& read, std::string_view text) {
    if (std::string broken = broken_by_diagnostics(read.diagnostics()); !broken.empty()) return broken;
    if (!read) return read.best_effort() ? broken_by_repair(read, text) : "";
    if (read.diagnostics().empty() && !the_game_agrees(*read, text)) return "a silent success is what the game reads";
    return broken_by_writing(*read, text);
}
