#!/usr/bin/env bash
# Compiles the tests and the example of the released library, as they were, against today's.
# They are not run, since some of them hold messages to wording that is no promise.
set -euo pipefail
released=3b53009
root=$(cd "$(dirname "$0")/.." && pwd)
user=$root/target/ci/released

rm -rf "$user" && mkdir -p "$user" && cd "$user"
git -C "$root" archive "$released:crates/jumpmaze" tests examples | tar -xm
# The same versions and profile as the workspace, so that what it has compiled is used again.
cp "$root/Cargo.lock" .
cat > Cargo.toml << 'END'
[package]
name = "released"
edition = "2024"

[dependencies]
jumpmaze = { path = "../../../crates/jumpmaze" }
proptest = { version = "1", default-features = false, features = ["std"] }

[profile.dev]
opt-level = 1
debug = false

[workspace]
END
cargo check --quiet --target-dir "$root/target" --test library --example alice
echo "released: the tests and the example of $released compile"
