#!/usr/bin/env bash
# Reads a sheet from the jumpmaze on the PATH with Poppler, which shares no code with it.
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

name="Zoë’s Ω"
printf 'version = 1\nname = "%s"\n' "$name" > rules.toml
jumpmaze generate --rules rules.toml --size 4x4 --count 7 --moves 5 -o sheet.pdf
pdftotext -enc UTF-8 -f 1 -l 1 sheet.pdf first.txt
pdftotext -enc UTF-8 -f 3 -l 3 sheet.pdf last.txt
grep -qF "$name" first.txt
[[ $(grep -o ': 5 moves' last.txt | wc -l) == 7 ]]

# Poppler complains of a broken font or page, but goes on and succeeds.
pdftoppm -r 20 sheet.pdf page 2> complaints
if grep . complaints; then exit 1; fi
echo "pdf: its letters and solutions can be read"
