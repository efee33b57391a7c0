-- For Neovim 0.11 or later. Copy this file to ~/.config/nvim/plugin/cgt.lua.
vim.filetype.add({ extension = { cgt = "cgt" } })

vim.lsp.config("cgt", {
  cmd = { "cgt", "lsp" },
  filetypes = { "cgt", "markdown", "tex" },
  settings = { cgt = { timeout = 5 } },
  on_attach = function(_, buffer)
    if vim.bo[buffer].filetype == "cgt" then vim.bo[buffer].commentstring = "# %s" end
    vim.lsp.inlay_hint.enable(true, { bufnr = buffer })
  end,
})
vim.lsp.enable("cgt")
