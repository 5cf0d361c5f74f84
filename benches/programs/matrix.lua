-- A matrix product: sums over two-dimensional arrays of reals.
local N = 120
local a, b, c = {}, {}, {}
for y = 1, N do a[y], b[y], c[y] = {}, {}, {}
 for x = 1, N do a[y][x] = (y + x) % 7 + 0.0; b[y][x] = (y * x) % 5 + 0.0; c[y][x] = 0.0 end end
local function multiply()
  local b = b
  for i = 1, N do
    local row = a[i]
    for j = 1, N do
      local sum = 0.0
      for k = 1, N do sum = sum + row[k] * b[k][j] end
      c[i][j] = sum
    end
  end
end
for r = 1, 20 do multiply() end
print(math.floor(c[7][9]))
