# Fails unless each link of the pages leads to a file, and to a heading if it names one: awk -f tests/links.awk PAGE...

/^```/ { in_code = !in_code }
in_code { next }

/^#+ / {
    anchor = tolower(substr($0, index($0, " ") + 1))
    gsub(/[^a-z0-9_ -]/, "", anchor)
    gsub(/ /, "-", anchor)
    headings[FILENAME "#" anchor] = 1
}

{
    folder = FILENAME
    sub("[^/]*$", "", folder)
    for (rest = $0; match(rest, /\]\([^)]+\)/); rest = substr(rest, RSTART + RLENGTH)) {
        target = substr(rest, RSTART + 2, RLENGTH - 3)
        for (target = (target ~ /^#/ ? FILENAME : folder) target; sub("[a-z]+/[.][.]/", "", target);) {}
        links[target] = FILENAME ":" FNR
    }
}

END {
    for (target in links) {
        ++count
        if (target ~ /#/ ? target in headings : system("test -e '" target "'") == 0) continue
        print links[target] ": the link to " target " leads nowhere"
        failed = 1
    }
    print "the pages link to " count " places"
    exit failed
}
