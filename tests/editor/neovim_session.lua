-- Waits for a finding, applies its fix, completes an attribute and saves, with the keys that the docs give.

local function await(what, holds)
  coroutine.yield(what, holds)
end

local session = coroutine.wrap(function()
  await("a finding", function() return #vim.diagnostic.get(0) == 1 end)
  local found = vim.diagnostic.get(0)[1]
  assert(vim.fn.getline(found.lnum + 1):sub(found.col + 1, found.end_col) == "traget")
  vim.ui.select = function(items, _, choose) choose(items[1]) end
  vim.api.nvim_input("Ggra")
  await("the fix", function() return #vim.diagnostic.get(0) == 0 end)
  vim.api.nvim_input("kA<CR><C-u>          target.g<C-x><C-o>")
  await("the attribute", function() return vim.fn.getline("."):find("target.gold") end)
  vim.api.nvim_input(" -= 1<Esc>:wq<CR>")
  await("the end", function() return false end)
end)

local what, holds, tries = "the start", function() return true end, 0
vim.fn.timer_start(20, function()
  local ok, failure = pcall(function()
    tries = tries + 1
    assert(tries < 1500, "waited in vain for " .. what .. ", on " .. vim.fn.getline("."))
    if holds() then what, holds = session() end
  end)
  if not ok then
    io.stderr:write(failure)
    vim.cmd("cquit")
  end
end, { ["repeat"] = -1 })
