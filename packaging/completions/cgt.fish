set -l first __fish_use_subcommand
set -l after __fish_seen_subcommand_from
set -l computing "$after check grade eval explain draw"

complete -c cgt -n $first -f -a check -d 'Check the claims in files'
complete -c cgt -n $first -f -a grade -d 'Mark submissions against a sheet'
complete -c cgt -n $first -f -a eval -d 'Print values, or start a prompt'
complete -c cgt -n $first -f -a explain -d 'Write out why a value or a relation is what it is'
complete -c cgt -n $first -f -a draw -d 'Draw a game as SVG'
complete -c cgt -n $first -f -a fmt -d 'Tidy spacing and indentation'
complete -c cgt -n $first -f -a lsp -d 'Run the language server'
complete -c cgt -n $first -l version -d 'Print the version'
complete -c cgt -l help -d 'Print options and examples'

complete -c cgt -n $computing -l timeout -x -d 'Seconds for one statement'
complete -c cgt -n $computing -l memory -x -d 'Megabytes for the whole run'
complete -c cgt -n $computing -l jobs -x -d Threads
complete -c cgt -n $computing -l style -x -a 'ascii unicode latex' -d 'How values are written'
complete -c cgt -n $computing -l stats -d 'Print the count of positions visited'
complete -c cgt -n "$computing fmt" -l color -x -a 'auto always never' -d 'When to use colour'

complete -c cgt -n "$after check" -l format -x -a 'text concise json sarif github' -d 'How findings are reported'
complete -c cgt -n "$after check" -l strict -d 'Fail on warnings too'
complete -c cgt -n "$after check" -l complete -d 'Fail on a proof that is not complete'
complete -c cgt -n "$after check" -l no-answers -d 'Say that a step is false, but not what is true'
complete -c cgt -n "$after check" -l fix -d 'Write the answer into each hole'
complete -c cgt -n "$after check" -l math -d 'Also check the formulas of Markdown and LaTeX files'
complete -c cgt -n "$after check" -l verbose -d 'List what holds and what was passed over'
complete -c cgt -n "$after check" -l proofs -x -a '(__fish_complete_directories)' -d 'Write the queries of each proof'
complete -c cgt -n "$after check grade fmt" -l documents -d 'In folders, also take documents with cgt blocks'
complete -c cgt -n "$after check fmt" -l stdin-filename -r -d 'The name of standard input'
complete -c cgt -n "$after grade" -l format -x -a 'text csv json' -d 'How the marks are reported'
complete -c cgt -n "$after eval explain draw" -l load -r -d 'Use the definitions of a file'
complete -c cgt -n "$after draw" -s o -l output -r -d 'Where to write'
complete -c cgt -n "$after draw" -l as -x -a 'auto position tree thermograph' -d 'What to draw'
complete -c cgt -n "$after fmt" -l check -d 'Change nothing, and fail if a file is not tidy'
complete -c cgt -n "$after lsp" -l stdio -d 'Accepted for the editors that pass it'
complete -c cgt -n "$after lsp" -l clientProcessId -x -d 'End when this process does'
