#!/usr/bin/env bash
# docs/ready is whole, small and of this version. sim/web/test/test_smoke.ts plays its page.
set -u
. tests/support/scratch.sh
. tests/support/images.sh
ready=docs/ready
version=$(sed -n 's/^VERSION := //p' Makefile)

it_is_as_make_ready_left_it() {
    grep -F "Kazu $version" "$ready/README.md" && (cd "$ready" && sha256sum --check SHA256SUMS &&
        diff <(cut -c67- SHA256SUMS | sort) <(printf '%s\n' * | grep -vxE 'README.md|SHA256SUMS' | sort))
}

it_has_what_the_docs_link_to() {
    grep -ohE 'ready/kazu[a-z0-9.-]+' README*.md docs/*.md | sort -u | (cd docs && xargs ls)
}

it_is_under_3_mb() {
    (($(cat "$ready"/* | wc -c) < 3000000))
}

its_page_is_under_1100_kb() {
    (($(wc -c <"$ready/kazu.html") < 1100000))
}

the_image_is_of_this_version() {
    local board=$1 name
    name=$(image_of "$board").hex
    grep -F "| \`$name\` |" "$ready/README.md" &&
        "$kazu_sim" --board "$board" --firmware "$ready/$name" --script - <<<"expect 1 HIt
            press 6 UP OK OK
            wait 1000
            expect \"rEL $version\""
}

the_page_carries_the_same_image() {
    local name
    name=$(image_of "$1").hex
    objcopy -I ihex -O binary "$ready/$name" "$work/$name.bin" &&
        node -e 'const page = fs.readFileSync(process.argv[1], "utf8");
                 const images = JSON.parse(page.match(/<script id="images"[^>]*>([^<]*)/)[1]);
                 const { base64 } = images.find(({ files }) => files.includes(process.argv[2]));
                 process.stdout.write(Buffer.from(base64, "base64"));' "$ready/kazu.html" "$name" |
        cmp - "$work/$name.bin"
}

check it_is_as_make_ready_left_it
check it_has_what_the_docs_link_to
check it_is_under_3_mb
check its_page_is_under_1100_kb
for board in $(boards); do
    check the_image_is_of_this_version "$board"
    check the_page_carries_the_same_image "$board"
done
