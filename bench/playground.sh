# shellcheck shell=bash disable=SC2154
# The playground in Chromium beside the native program on one thread, and how soon the page can be used.
need_browser
"$root/scripts/playground"
node "$root/bench/playground.mjs"
