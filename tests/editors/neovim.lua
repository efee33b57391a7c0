-- Drives Neovim, set up by editors/neovim/cgt.lua, to a diagnostic and a hover.
vim.fn.writefile({ "let half = {0 | 1}", "↑ > 0; half = 1" }, "a.cgt")
vim.cmd.edit("a.cgt")
assert(vim.bo.filetype == "cgt", "the file type is " .. vim.bo.filetype)

assert(vim.wait(60000, function() return #vim.diagnostic.get(0) > 0 end), "no diagnostic came")
local found = vim.diagnostic.get(0)[1]
assert(found.code == "false-claim" and found.lnum == 1 and found.col == #"↑ > 0; ", vim.inspect(found))

vim.api.nvim_win_set_cursor(0, { 1, 5 })
vim.lsp.buf.hover()
local function hover_text()
  local window = vim.b.lsp_floating_preview
  return window and table.concat(vim.api.nvim_buf_get_lines(vim.api.nvim_win_get_buf(window), 0, -1, false), "\n")
end
assert(vim.wait(60000, function() return hover_text() ~= nil end), "no hover came")
assert(hover_text():find("1/2", 1, true), hover_text())
print("Neovim showed a diagnostic and a hover.\n")
