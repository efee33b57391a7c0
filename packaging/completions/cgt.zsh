#compdef cgt

local color='--color[when to use colour]:when:(auto always never)'
local input='--stdin-filename[the name of standard input]:path:_files'
local load='*--load[use the definitions of a file]:file:_files'
local documents='--documents[in folders, also take documents with cgt blocks]'
local paths='*:path:_files -g "*.(cgt|md|markdown|qmd|Rmd|tex|ltx)"'
local -a settings=(
  '--timeout[time for one statement]:seconds:'
  '--memory[memory for the whole run]:megabytes:'
  '--jobs[threads]:count:'
  '--style[how values are written]:style:(ascii unicode latex)'
  '--stats[print the count of positions visited]'
  $color
)
local -a commands=(
  'check:check the claims in files'
  'grade:mark submissions against a sheet'
  'eval:print values, or start a prompt'
  'explain:write out why a value or a relation is what it is'
  'draw:draw a game as SVG'
  'fmt:tidy spacing and indentation'
  'lsp:run the language server'
)

if ((CURRENT == 2)); then
  _describe command commands
  return
fi

local -a specs=('--help[print options and examples]')
case $words[2] in
  check)
    specs+=($settings $input $documents $paths
      '--format[how findings are reported]:format:(text concise json sarif github)'
      '--strict[fail on warnings too]'
      '--complete[fail on a proof that is not complete]'
      '--no-answers[say that a step is false, but not what is true]'
      '--proofs[write the queries of each proof]:folder:_directories'
      '--fix[write the answer into each hole]'
      '--math[also check the formulas of Markdown and LaTeX files]'
      '--verbose[list what holds and what was passed over]') ;;
  grade) specs+=($settings $documents '*:path:_files' '--format[how the marks are reported]:format:(text csv json)') ;;
  eval | explain) specs+=($settings $load '*:expression:') ;;
  draw)
    specs+=($settings $load '*:expression:'
      {-o,--output}'[where to write]:file:_files'
      '--as[what to draw]:picture:(auto position tree thermograph)') ;;
  fmt) specs+=($color $input $documents $paths '--check[change nothing, and fail if a file is not tidy]') ;;
  lsp) specs+=('--stdio[accepted for the editors that pass it]' '--clientProcessId[end when this process does]:process:_pids') ;;
esac
shift words
((CURRENT--))
_arguments $specs
