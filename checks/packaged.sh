#!/usr/bin/env bash
# Installs from the crates that `cargo package` builds and from git, and builds a new crate on the
# library alone. Nothing is optimised, to be quick.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
export CARGO_TARGET_DIR=$root/target/packaged CARGO_PROFILE_DEV_OPT_LEVEL=0 CARGO_PROFILE_DEV_DEBUG=false
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

(cd "$root" && cargo package --quiet --no-verify --allow-dirty -p jumpmaze -p jumpmaze-kit -p jumpmaze-cli)
cd "$scratch"
for crate in "$CARGO_TARGET_DIR"/package/*.crate; do tar -xzf "$crate"; done
library=$(echo "$scratch"/jumpmaze-[0-9]*)
cargo install --quiet --debug --root packaged --path jumpmaze-cli-* --config "patch.crates-io.jumpmaze.path='$library'"
cargo install --quiet --debug --root from-git --locked --git "file://$root" jumpmaze-cli
printf '6 1\n3 3 1 2 1 1\n' > pils.in
for installed in packaged from-git; do
  $installed/bin/pils
  [ "$($installed/bin/jumpmaze solve pils.in) $(cat pils.out)" = "5 5" ]
  rm pils.out
done

cargo new --quiet --vcs none user && cd user
cargo add --quiet --path "$library"
# shellcheck disable=SC2016 # The backticks are Markdown's.
sed -n '/^```rust/,/^```$/p' "$root/docs/library.md" | sed '1d;/^```$/,$d' > src/main.rs
[ "$(wc -l < src/main.rs)" -le 10 ]
[ "$(cargo run --quiet)" = "Some(5)" ]
dependencies=$(cargo tree --edges normal --prefix none)
if grep -E '^(clap|anyhow|indicatif|rayon|tiny-skia|png|pdf-writer|zip) ' <<< "$dependencies"; then
  echo "the library depends on the command's crates" >&2
  exit 1
fi
echo "packaged: both binaries and the library work outside the checkout"
