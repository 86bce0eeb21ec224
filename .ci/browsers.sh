# shellcheck shell=bash
# The steps of .ci/run that need a browser.
# shellcheck disable=SC2154 # .ci/run sets $cache and $scratch.

other_steps+=(browser app)

describe_browser_steps() {
  cat << 'END'
  browser     the pages work in Chromium and Firefox
  app         the app builds, works in both, and gives the command's answers
END
}

need_browsers() {
  need_debian chromium:chromium firefox-esr:firefox-esr
  need_node_modules
  need_release
}

# Leaves it at $cache/app.html.
build_app() {
  once install_oldest_rust
  WASM_RUSTC=$cache/oldest/bin/rustc CARGO_TERM_QUIET=true web/build "$cache/app.html"
}

# in_both_browsers COMMAND...   Side by side, since each spends much of its time waiting.
in_both_browsers() {
  local code=0
  BROWSERS=firefox "$@" &
  local firefox=$!
  BROWSERS=chromium "$@" || code=$?
  wait "$firefox"
  return "$code"
}

step_browser() {
  need_browsers
  in_both_browsers node checks/browser/pages.mjs
}

step_app() {
  need_debian g++:g++ pdfinfo:poppler-utils
  need_browsers
  once build_app
  g++ -o "$scratch/one-mark-per-cell" checks/programs/city/wrong/one-mark-per-cell.cpp
  g++ -o "$scratch/springs-do-not-chain" checks/programs/gourd/wrong/springs-do-not-chain.cpp
  in_both_browsers node checks/browser/app.mjs "$cache/app.html"
  PROGRAMS=$scratch in_both_browsers node checks/browser/quiz.mjs "$cache/app.html"
}
