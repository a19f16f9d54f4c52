# Holds the headers to their floors and the reference: awk -f tests/layout.awk tests/README.md include/att/README.md HEADER...

function complain(text) { print FILENAME ": " text; failed = 1 }

# The floor of a header, by its path under include/att. Higher floors have lower numbers.
function floor_of(path) { sub("[^/]*$", path ~ "/" ? "" : "&", path); return floors[path] }

FILENAME ~ /README.md$/ {
    if (/^\| (all|disk|creature|text|data) \|/) {
        ++floor_count
        for (rest = $0; match(rest, /`[a-z_.\/]+`/); rest = substr(rest, RSTART + RLENGTH))
            floors[substr(rest, RSTART + 1, RLENGTH - 2)] = floor_count
    }
    if (/^#+ /) section = $2
    if (/^```/) in_code = !in_code
    else if (in_code) signatures[section] = signatures[section] " " $0
    next
}

FNR == 1 {
    header = folder = substr(FILENAME, length("include/att/") + 1)
    sub("[^/]*$", "", folder)
    seen[folder == "" ? header : folder] = 1
    if (!floor_of(header)) complain("tests/README.md gives it no floor")
}

/^#include "/ {
    split($0, quoted, "\"")
    for (path = folder quoted[2]; sub("[a-z]+/[.][.]/", "", path);) {}
    if (floor_of(path) < floor_of(header)) complain("includes " path ", from a higher floor")
}

/^#include <filesystem>/ && floor_of(header) > floors["file.hpp"] { complain("includes <filesystem>") }

folder == "" {
    ++public_lines
    if (/^namespace detail/) is_private = 1
    if (is_private) ++private_lines
    else if (match($0, /^(inline|constexpr|std::|result<)[^(=]* [a-z_]+\(|^(class|struct|enum class) [a-z_]+ /)) {
        name = words[split(substr($0, RSTART, RLENGTH - 1), words, " ")]
        if (signatures[header] !~ " " name "[ (<]") complain("the reference lacks " name)
    }
    # The compiler checks the rest of each signature.
    if (!is_private && /^ *[a-z][^=]*\(/ && match($0, /[a-z_]+ = [^,)]+\) [{c]/) && !/^ *(for|if|while) /)
        if (!index(signatures[header], substr($0, RSTART, RLENGTH - 2))) complain("the reference lacks a default in: " $0)
    if (/^} \/\/ namespace detail/) is_private = 0
}

END {
    for (listed in floors)
        if (!(listed in seen)) complain("tests/README.md lists " listed ", which is not there")
    print private_lines " of the " public_lines " lines of the public headers are in namespace detail; the limit is a fifth"
    exit failed || 5 * private_lines > public_lines
}
