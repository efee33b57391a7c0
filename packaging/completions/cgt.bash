# shellcheck shell=bash
# Completion of cgt's commands, options and their values. Anything else is completed as a path.
_cgt() {
  local word=${COMP_WORDS[COMP_CWORD]} words=
  local settings='--timeout --memory --jobs --style --color --stats --help'
  case ${COMP_WORDS[COMP_CWORD - 1]} in
    --format) [[ ${COMP_WORDS[1]} == grade ]] && words='text csv json' || words='text concise json sarif github' ;;
    --style) words='ascii unicode latex' ;;
    --color) words='auto always never' ;;
    --as) words='auto position tree thermograph' ;;
  esac
  if ((COMP_CWORD == 1)); then
    words='check grade eval explain draw fmt lsp --help --version'
  elif [[ $word == -* ]]; then
    case ${COMP_WORDS[1]} in
      check) words="--format --strict --complete --no-answers --fix --documents --math --proofs --verbose --stdin-filename $settings" ;;
      grade) words="--format --documents $settings" ;;
      eval | explain) words="--load $settings" ;;
      draw) words="--output --as --load $settings" ;;
      fmt) words='--check --documents --stdin-filename --color --help' ;;
      lsp) words='--stdio --clientProcessId --help' ;;
    esac
  fi
  read -r -d '' -a COMPREPLY < <(compgen -W "$words" -- "$word")
  return 0
}
complete -o default -F _cgt cgt
