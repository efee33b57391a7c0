- id: cgt-check
  name: cgt check
  description: Checks the claims in .cgt files, and in the cgt blocks of Markdown and LaTeX files.
  entry: cgt check
  language: system
  files: '(?i)\.(cgt|md|markdown|qmd|rmd|tex|ltx)$'
  require_serial: true
- id: cgt-fmt
  name: cgt fmt
  description: Tidies the spacing and indentation of .cgt files.
  entry: cgt fmt
  language: system
  files: '(?i)\.cgt$'
  require_serial: true
