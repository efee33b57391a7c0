# shellcheck shell=bash
# The programs that the editors' build and tests take from conda-forge. Source it after setup.sh.

# shellcheck disable=SC2154
tools=$root/build/tools

# Gets code-server, with its Node.js, Neovim and Helix. False if that needs micromamba and there is none.
install_tools() {
  [[ -x $tools/bin/nvim && -x $tools/bin/hx && -x $tools/bin/code-server ]] && return
  command -v micromamba >/dev/null || return 1
  say "Installing in build/tools, from conda-forge: code-server nvim helix"
  micromamba create -q -y -p "$tools" --override-channels -c conda-forge code-server nvim helix </dev/null >&2 || exit 2
}

has_node() { command -v npm >/dev/null && (($(node -p 'parseInt(process.versions.node)') >= 20)); }

# prepare_node [EDITOR]: puts Node.js 20 or later on the PATH, and installs the packages of editors/vscode, or of
# editors/EDITOR. False if there is no way to.
# shellcheck disable=SC2120
prepare_node() {
  if ! has_node; then
    install_tools || return 1
    PATH=$tools/bin:$PATH
  fi
  local folder=$root/editors/${1:-vscode}
  [[ $folder/node_modules/.package-lock.json -nt $folder/package-lock.json ]] && return
  say "Installing the npm packages of $folder"
  (cd "$folder" && npm ci --ignore-scripts --loglevel=error) </dev/null >&2 || exit 2
}
