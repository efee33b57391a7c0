;;; cgt-mode.el --- Check combinatorial games as you type  -*- lexical-binding: t -*-

;; For Emacs 29 or later, or 28 with Eglot.
;; Put this file on `load-path', and (require 'cgt-mode).

(require 'eglot)

(define-derived-mode cgt-mode prog-mode "cgt"
  "Major mode for .cgt files."
  (modify-syntax-entry ?# "<")
  (modify-syntax-entry ?\n ">")
  ;; Completion works on the word at point, and \up and G' are words.
  (modify-syntax-entry ?\\ "w")
  (modify-syntax-entry ?' "_")
  ;; By default 1+cu would be one name.
  (dolist (sign (string-to-list "+-*/<>=|&"))
    (modify-syntax-entry sign "."))
  (setq-local comment-start "# "
              tab-width 2
              indent-tabs-mode nil)
  (setq-local font-lock-defaults
              `((,(regexp-opt '("let" "import" "for" "in" "where" "if" "then" "else" "and" "or" "not" "by"
                                "theorem" "lemma" "proof" "qed" "play")
                              'symbols)))))

(add-to-list 'auto-mode-alist '("\\.cgt\\'" . cgt-mode))
(add-to-list 'eglot-server-programs '(cgt-mode "cgt" "lsp"))
(add-hook 'cgt-mode-hook #'eglot-ensure)

(provide 'cgt-mode)
