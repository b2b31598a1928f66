#!/usr/bin/env bash
# docs/ready is whole, small and of this version. sim/web/test/test_smoke.ts plays its page.
set -u
. tests/support/scratch.sh
. tests/support/images.sh
ready=docs/ready
version=$(sed -n 's/^VERSION := //p' Makefile)

it_is_as_make_ready_left_it() {
    grep -F "Kazu $version" "$ready/README.md" && (cd "$ready" && sha256sum --check SHA256SUMS &&
        diff <(cut -c67- SHA256SUMS | sort) <(printf '%s\n' kazu* | sort))
}

it_has_what_the_docs_link_to() {
    grep -ohE 'ready/kazu[a-z.-]+' README*.md docs/*.md | sort -u | (cd docs && xargs ls)
}

it_is_under_3_mb() {
    (($(cat "$ready"/* | wc -c) < 3000000))
}

the_pages_image_is_of_this_version() {
    local board=$1 name
    name=$(image_of "$board").hex
    node -e 'const page = fs.readFileSync(process.argv[1], "utf8");
             const images = JSON.parse(page.match(/<script id="images"[^>]*>([^<]*)/)[1]);
             process.stdout.write(images[process.argv[2]]);' "$ready/kazu.html" "$name" >"$work/$name" &&
        "$kazu_sim" --board "$board" --firmware "$work/$name" --script - <<<"expect 1 HIt
            press 6 UP OK OK
            wait 1000
            expect \"rEL $version\""
}

check it_is_as_make_ready_left_it
check it_has_what_the_docs_link_to
check it_is_under_3_mb
for board in $(boards); do
    check the_pages_image_is_of_this_version "$board"
done
