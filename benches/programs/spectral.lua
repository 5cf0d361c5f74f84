-- A spectral norm: a small function, called from the innermost loop.
local N = 450
local u, v, t = {}, {}, {}
local function entry(i, j) return 1 / ((i + j) * (i + j + 1) / 2 + i + 1) end
local function twice(x, y)
  for i = 0, N - 1 do local s = 0.0; for j = 0, N - 1 do s = s + entry(i, j) * x[j + 1] end; t[i + 1] = s end
  for i = 0, N - 1 do local s = 0.0; for j = 0, N - 1 do s = s + entry(j, i) * t[j + 1] end; y[i + 1] = s end
end
for k = 1, N do u[k] = 1.0 end
for k = 1, 10 do twice(u, v); twice(v, u) end
print(math.floor(u[1] / v[1] * 1000000 + 0.5))
