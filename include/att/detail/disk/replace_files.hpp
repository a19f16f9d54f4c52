#pragma once

// Saves tables without risking the old files: each is written to a temporary file, which a rename puts in its place.

#include "../../result.hpp"
#include "../../write.hpp"
#include "read_file.hpp"

#include <algorithm>
#include <cerrno>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>
#include <vector>

namespace att::detail {

inline diagnostic cannot_save(const fs::path& path, const std::string& why, code what = code::io) {
    return in_file(path, make_error(what, "cannot save the file: " + why, "nothing was changed"));
}

/// The file that a chain of symbolic links leads to, whether or not it exists. A loop ends on a link.
inline result<fs::path> through_links(const fs::path& path) {
    constexpr int most_links = 40;
    fs::path target = path;
    std::error_code problem;
    for (int links = 0; links < most_links && !problem && fs::is_symlink(target, problem); ++links)
        target = target.parent_path() / fs::read_symlink(target, problem);
    if (problem && !leads_nowhere(problem)) return cannot_save(path, problem.message());
    return target;
}

/// A save writes through a symbolic link, so one that leads to another ATT's name would change that breed too.
inline result<void> refuse_link_to_another_name(const fs::path& path, const file_name& name) {
    const result<fs::path> target = through_links(path);
    if (!target) return target.error();
    const result<file_name> other = parse_name(to_utf8(target->filename()));
    if (!other || *other == name) return {};
    return in_file(path, make_error(code::bad_argument, "the file is a link to " + to_string(*other),
                                    "nothing was changed; remove the link to give this breed a file of its own"));
}

inline diagnostic no_such_folder(const fs::path& path) {
    return in_file(path, make_error(code::io, "cannot save: the folder does not exist",
                                    "nothing was changed; a save makes no folder, so create it first"));
}

/// Creates a file that has the permissions of `model`, if that exists, before it has any contents. Some sound disks
/// refuse to set them, so that is a failure only if the file is left with a permission that `model` lacks.
inline std::error_code create_file(const fs::path& path, fs::file_status model, std::string_view bytes) {
    errno = 0;
    stream out(open_stream(path, "wbx"));
    if (!out) return stream_error();

    std::error_code problem;
    if (fs::exists(model)) fs::permissions(path, model.permissions(), problem);
    std::error_code unknown; // then the status has every permission
    if (problem && (fs::status(path, unknown).permissions() & ~model.permissions()) != fs::perms::none) return problem;
    const bool is_written = std::fwrite(bytes.data(), 1, bytes.size(), out.get()) == bytes.size();
    return std::fclose(out.release()) == 0 && is_written ? std::error_code() : stream_error();
}

/// A new folder inside `parent`, named from `serial` upwards. Making a folder is the one way in standard C++ to claim
/// a name exclusively on every platform: it passes over whatever is there, and follows no link.
inline fs::path claim_folder(const fs::path& parent, std::uint64_t serial, std::error_code& problem) {
    for (;; ++serial) {
        fs::path name = parent / concat(".att-", serial, ".tmp");
        if (fs::create_directory(name, problem)) return name;
        std::error_code ignored; // Microsoft's library reports a dangling link as "not found"
        const bool is_taken = problem == std::errc::file_exists || fs::exists(fs::symlink_status(name, ignored));
        if (problem && !is_taken) return {};
    }
}

inline void rename_file(const fs::path& from, const fs::path& to, std::error_code& problem) {
    fs::rename(from, to, problem);
}

/// Always `rename_file`, except in the tests of a rename that fails.
using renamer = decltype(&rename_file);

/// The new contents of one file, in a temporary folder beside it. The destructor removes the temporary files.
class staged_file {
public:
    explicit staged_file(fs::path path) : path_(std::move(path)) {}
    staged_file(const staged_file&) = delete;
    staged_file& operator=(const staged_file&) = delete;
    ~staged_file() {
        std::error_code ignored;
        if (!temporary_.empty()) fs::remove_all(temporary_, ignored);
    }

    result<void> write(std::string_view bytes) {
        if (bytes.size() > largest_file)
            return cannot_save(path_, "it would be larger than 1 MiB, and not load again", code::too_large);
        const result<fs::path> target = through_links(path_);
        if (!target) return target.error();
        target_ = *target;

        std::error_code problem;
        old_ = fs::status(target_, problem);
        if (!fs::status_known(old_)) return failure(problem.message());
        if (fs::exists(old_) && !fs::is_regular_file(old_)) return failure(not_a_file(old_));
        if (result<void> allowed = fs::exists(old_) ? ask_permission() : result<void>(); !allowed) return allowed;

        const auto now = static_cast<std::uint64_t>(fs::file_time_type::clock::now().time_since_epoch().count());
        temporary_ = claim_folder(target_.parent_path(), now, problem);
        if (problem == std::errc::no_such_file_or_directory) return no_such_folder(path_);
        if (problem) return failure(problem.message());
        fs::permissions(temporary_, fs::perms::owner_all, fs::perm_options::add, problem); // whatever the umask
        problem = create_file(temporary_ / "new", old_, bytes);
        return problem ? failure(problem.message()) : result<void>();
    }

    /// After `write`: keeps the old file at hand for `undo`. A link keeps the very file, but not every disk has links,
    /// and Windows cannot delete one while another program has the file open. `copy_file` comes last, for what
    /// `read_file` does not give whole, because it fails on a disk that has no permissions.
    result<void> back_up() const {
        if (!fs::exists(old_)) return {};
        std::error_code problem;
        if (!on_windows) fs::create_hard_link(target_, temporary_ / "old", problem);
        if (!on_windows && !problem) return {};
        const result<std::string> bytes = read_file(target_);
        if (bytes && bytes->size() <= largest_file) return outcome(create_file(temporary_ / "old", old_, *bytes));
        fs::copy_file(target_, temporary_ / "old", problem);
        return outcome(problem);
    }

    result<void> commit(renamer rename = rename_file) {
        std::error_code problem;
        rename(temporary_ / "new", target_, problem);
        return outcome(problem);
    }

    /// After `back_up` and `commit`. If even this fails, the old file stays where the error says.
    result<void> undo(renamer rename) {
        std::error_code problem;
        if (fs::exists(old_)) rename(temporary_ / "old", target_, problem);
        if (!fs::exists(old_)) fs::remove(target_, problem);
        if (!problem) return {};
        const std::string help =
            fs::exists(old_) ? "the old file is " + to_utf8(std::exchange(temporary_, {}) / "old") : "remove it";
        return in_file(path_, make_error(code::io, "cannot take back the save: " + problem.message(), help));
    }

    /// After `write`: equal for any two names of one file. The disk shows whether it tells letter cases apart. Where
    /// the folder has no canonical path, as on some RAM disks, the path as it was given has to do.
    result<std::string> identity() const {
        std::error_code problem;
        const fs::path canonical = fs::canonical(temporary_, problem);
        if (is_disk_fault(problem)) return failure(problem.message());
        const std::string name = to_utf8(problem ? target_ : canonical.parent_path() / target_.filename());
        const bool ignores_case = fs::exists(temporary_ / "NEW", problem);
        if (problem) return failure(problem.message());
        return ignores_case ? lowered(name) : name;
    }

private:
    diagnostic failure(const std::string& why) const { return cannot_save(path_, why); }

    /// A rename asks the folder's permission and not the file's, so the file's is asked here. The permission bits
    /// count even for a user who may open anything.
    result<void> ask_permission() const {
        constexpr fs::perms write_bits = fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
        if ((old_.permissions() & write_bits) == fs::perms::none) return failure("it is read-only");
        errno = 0;
        if (stream(open_stream(target_, "ab"))) return {};
        return on_windows ? outcome(stream_error()) : failure(stream_error().message());
    }

    /// Of a step on the old file, which a virus scanner or a reader can block for a moment.
    result<void> outcome(std::error_code problem) const {
        if (!problem) return {};
        diagnostic d = failure(problem.message());
        if (may_be_in_use(problem)) append_all(d.help, "; ", in_use_help);
        return d;
    }

    fs::path path_;   ///< as the caller named it
    fs::path target_; ///< where its links lead
    fs::path temporary_;
    fs::file_status old_; ///< of the target, before the save
};

/// What a load of the file would say. `text` is what it holds: `numbers` with their `source`, written.
inline std::vector<diagnostic> warnings_of_saved(const fs::path& path, const grid& numbers, const formatting& source,
                                                 std::string_view text) {
    const hint named = with_name({}, path);
    const choice chosen{numbers.schema, source.game_is_guess && !named.game};
    const auto judged = [&](std::string_view bytes) {
        return read_with_choice<any_table>(bytes, &chosen, named).diagnostics();
    };
    std::vector<diagnostic> warnings = judged(text);
    if (warnings.empty()) return warnings;

    const std::vector<diagnostic> even_when_clean = judged(write_clean(numbers, source));
    for (diagnostic& d : warnings) {
        d.file = to_utf8(path);
        const auto is_alike = [&](const diagnostic& other) { return other.code == d.code; };
        if (std::none_of(even_when_clean.begin(), even_when_clean.end(), is_alike))
            d.help += "; rewriting the table in the games' style mends this";
    }
    return warnings;
}

/// `text` is `numbers` with their `source`, written.
inline result<void> replace_file(const fs::path& path, const grid& numbers, const formatting& source,
                                 std::string_view text) {
    staged_file file(path);
    result<void> step = file.write(text);
    if (step) step = file.commit();
    return step ? warnings_of_saved(path, numbers, source, text) : step;
}

inline void append_diagnostics(std::vector<diagnostic>& all, const result<void>& step) {
    all.insert(all.end(), step.diagnostics().begin(), step.diagnostics().end());
}

/// If a rename fails, gives its error, and then one for each earlier file that cannot be put back.
inline std::vector<diagnostic> commit_all(const std::vector<std::unique_ptr<staged_file>>& files, renamer rename) {
    std::vector<diagnostic> errors;
    for (std::size_t done = 0; errors.empty() && done < files.size(); ++done) {
        append_diagnostics(errors, files[done]->commit(rename));
        for (std::size_t i = 0; !errors.empty() && i < done; ++i) append_diagnostics(errors, files[i]->undo(rename));
    }
    if (errors.size() > 1) errors[0].help = "only the files that the next errors name were changed";
    return errors;
}

/// Writes every temporary file, and reports each that cannot be written, before it renames any.
inline result<void> replace_all(const std::vector<std::pair<fs::path, any_table>>& tables,
                                renamer rename = rename_file) {
    std::vector<std::unique_ptr<staged_file>> files;
    std::vector<std::pair<std::string, const fs::path*>> identities;
    std::vector<diagnostic> errors;
    std::vector<diagnostic> warnings;
    for (const auto& [path, table] : tables) {
        staged_file& file = *files.emplace_back(std::make_unique<staged_file>(path));
        const std::string text = att::write(table);
        const result<void> written = file.write(text);
        append_diagnostics(errors, written ? file.back_up() : written);
        if (!written) continue;
        append_diagnostics(warnings, warnings_of_saved(path, grid_of(table), formatting_of(table), text));
        const result<std::string> identity = file.identity();
        append_diagnostics(errors, identity);
        if (identity) identities.emplace_back(*identity, &path);
    }

    std::sort(identities.begin(), identities.end());
    for (std::size_t i = 1; i < identities.size(); ++i)
        if (identities[i].first == identities[i - 1].first)
            errors.push_back(in_file(*identities[i].second, bad_argument("the file is named twice")));

    if (errors.empty()) errors = commit_all(files, rename);
    return errors.empty() ? warnings : errors;
}

} // namespace att::detail
