#!/usr/bin/env bash
# helix.sh LANGUAGES.TOML: drives Helix, in tmux, to a diagnostic, a fix and an explanation.
set -euo pipefail

mkdir -p .config/helix
cp "$1" .config/helix/languages.toml
printf '%s\n' '{1/4 | 1} = 5/8' >a.cgt

terminal() { tmux -S "$PWD/tmux.socket" "$@"; }
terminal new-session -d -x 120 -y 40 hx a.cgt
trap 'terminal kill-server' EXIT

# expect TEXT: waits until the screen shows it.
expect() {
  local deadline=$((SECONDS + 60))
  until [[ $(terminal capture-pane -p) == *"$1"* ]]; do
    if ((SECONDS > deadline)); then
      terminal capture-pane -p
      echo "Helix did not show: $1"
      exit 1
    fi
    sleep 0.1
  done
}

expect 'is 1/2, not 5/8'
terminal send-keys Space a
expect 'Write 1/2'
terminal send-keys Enter
expect '{1/4 | 1} = 1/2'

# Helix's cursor is a selection of one character: here the brace, and so the whole claim is meant.
terminal send-keys g g Space a
expect 'Explain this'
terminal send-keys Enter
expect 'play {1/4 | 1} = 1/2'
echo "Helix showed a diagnostic, a fix and an explanation."
