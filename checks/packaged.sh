#!/usr/bin/env bash
# Installs from the crates that `cargo package` builds and from git, and builds a new crate on the
# solver alone and then on the kit. Nothing is optimised, to be quick.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
export CARGO_TARGET_DIR=$root/target/ci/packaged CARGO_PROFILE_DEV_OPT_LEVEL=0
# A package lacks the workspace's profile. With the same one, other crates are built once for every install.
export CARGO_PROFILE_DEV_{DEBUG,DEBUG_ASSERTIONS,INCREMENTAL}=false CARGO_PROFILE_DEV_OVERFLOW_CHECKS=true
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Cargo would take a crate that it built from git before for the same one at this commit.
rm -rf "$CARGO_TARGET_DIR/package" "$CARGO_TARGET_DIR"/debug/.fingerprint/jumpmaze-*
(cd "$root" && cargo package --quiet --no-verify --allow-dirty --package=jumpmaze{,-kit,-contest,-grader,-cli})
cd "$scratch"
for crate in "$CARGO_TARGET_DIR"/package/*.crate; do tar -xzf "$crate"; done
library=$(echo "$scratch"/jumpmaze-[0-9]*)
kit=$(echo "$scratch"/jumpmaze-kit-*)
# The packages ask the registry for one another.
patch_library=(--config "patch.crates-io.jumpmaze.path='$library'")
patches=("${patch_library[@]}")
for name in jumpmaze-{kit,contest,grader}; do
  patches+=(--config "patch.crates-io.$name.path='$(echo "$scratch/$name"-*)'")
done

# This puts the patches into the package's lock file, and leaves its other versions.
(cd jumpmaze-cli-* && cargo update --quiet --workspace "${patches[@]}")
cargo install --quiet --debug --root packaged --locked --path jumpmaze-cli-* "${patches[@]}"
cargo install --quiet --debug --root from-git --locked --git "file://$root" jumpmaze-cli
printf '6 1\n3 3 1 2 1 1\n' > pils.in
for installed in packaged from-git; do
  $installed/bin/pils
  [ "$($installed/bin/jumpmaze solve pils.in) $(cat pils.out)" = "5 5" ]
  rm pils.out
done

# Prints a block of Rust from the library's docs, counted from 1.
block_of_docs() {
  awk -v wanted="$1" '/^```/ { inside = /rust/ && ++block == wanted; next } inside' "$root/docs/library.md"
}

cargo new --quiet --vcs none user && cd user
cargo add --quiet --path "$library"
block_of_docs 1 > src/main.rs
[ "$(wc -l < src/main.rs)" -le 10 ]
[ "$(cargo run --quiet)" = "Some(5)" ]
dependencies=$(cargo tree --edges normal --prefix none)
drawing='jumpmaze-kit|tiny-skia|png|pdf-writer|subsetter|ttf-parser|dejavu|colorous'
if grep -E "^($drawing|clap|anyhow|indicatif|rayon|zip) " <<< "$dependencies"; then
  echo "the solver depends on crates that only the kit or the command should" >&2
  exit 1
fi

cargo add --quiet --path "$kit" "${patch_library[@]}"
block_of_docs 2 > src/main.rs
cargo run --quiet "${patch_library[@]}"
grep -q '</svg>' level.svg
echo "packaged: both binaries and both libraries work outside the checkout"
