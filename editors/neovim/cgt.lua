-- For Neovim 0.11 or later. Copy this file to ~/.config/nvim/plugin/cgt.lua.
vim.filetype.add({ extension = { cgt = "cgt" } })

vim.lsp.config("cgt", {
  cmd = { "cgt", "lsp" },
  filetypes = { "cgt", "markdown", "quarto", "rmd", "tex", "plaintex" },
  root_markers = { ".git" },
  settings = { cgt = { timeout = 5 } },
  on_attach = function(_, buffer)
    local options = vim.bo[buffer]
    if options.filetype == "cgt" then options.commentstring, options.shiftwidth, options.expandtab = "# %s", 2, true end
    vim.lsp.inlay_hint.enable(true, { bufnr = buffer })
  end,
})
vim.lsp.enable("cgt")
