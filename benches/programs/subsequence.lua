-- The longest common subsequence: a table filled in by comparing its cells.
local N = 1000
local a, b, best = {}, {}, {}
for i = 1, N + 1 do best[i] = {}; for j = 1, N + 1 do best[i][j] = 0 end end
local function common()
  local a, b = a, b
  for i = 2, N + 1 do
    local row, up, x = best[i], best[i - 1], a[i - 1]
    for j = 2, N + 1 do
      if x == b[j - 1] then row[j] = up[j - 1] + 1
      elseif up[j] >= row[j - 1] then row[j] = up[j] else row[j] = row[j - 1] end
    end
  end
  return best[N + 1][N + 1]
end
local s, total = 1, 0
for r = 1, 12 do
  for k = 1, N do s = (s * 1366 + 150889) % 714025; a[k] = s % 4; s = (s * 1366 + 150889) % 714025; b[k] = s % 4 end
  total = total + common()
end
print(total)
