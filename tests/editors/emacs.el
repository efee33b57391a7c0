;;; Drives Emacs, set up by editors/emacs/cgt-mode.el, to a diagnostic and two completions.  -*- lexical-binding: t -*-

(require 'cgt-mode)

(defun wait-for (what condition)
  "Takes the server's messages until CONDITION gives something, and returns that."
  (let ((deadline (time-add nil 60)))
    (while (not (funcall condition))
      (when (time-less-p deadline nil) (error "No %s came" what))
      (accept-process-output nil 0.05))
    (funcall condition)))

(defun expect-completion (typed expected)
  "Completes TYPED on a line of its own, and requires the line to become EXPECTED."
  (goto-char (point-max))
  (insert "\n" typed)
  ;; No idle timer runs in batch mode to do this.
  (eglot--signal-textDocument/didChange)
  (completion-at-point)
  (let ((line (buffer-substring-no-properties (line-beginning-position) (line-end-position))))
    (unless (equal line expected) (error "%s became %s, not %s" typed line expected))))

(write-region "let moiety = {0 | 1}\nmoiety = 1" nil "a.cgt")
(find-file "a.cgt")
;; Eglot connects after the command that opens the file.
(run-hooks 'post-command-hook)
(wait-for "server" #'eglot-current-server)
(flymake-start)
(let ((text (flymake-diagnostic-text (car (wait-for "diagnostic" #'flymake-diagnostics)))))
  (unless (string-match-p "is 1/2, not 1" text) (error "The diagnostic says: %s" text)))

(expect-completion "1 + \\dow" "1 + ↓")
(expect-completion "1+moiet" "1+moiety")
(eglot-shutdown (eglot-current-server))
(message "Emacs showed a diagnostic, and completed a symbol and a name.")
