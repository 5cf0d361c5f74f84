-- Pancake flips over every permutation: short loops over small arrays.
local N = 9
local p, q, total, most = {}, {}, 0, 0
local function flips()
  local p, q, count = p, q, 0
  for i = 1, N do q[i] = p[i] end
  while q[1] ~= 1 do
    local i, j = 1, q[1]
    while i < j do q[i], q[j] = q[j], q[i]; i = i + 1; j = j - 1 end
    count = count + 1
  end
  return count
end
local function permute(k)
  if k == 1 then
    local f = flips()
    total = total + f
    if f > most then most = f end
    return
  end
  local p = p
  for i = 1, k do
    p[i], p[k] = p[k], p[i]
    permute(k - 1)
    p[i], p[k] = p[k], p[i]
  end
end
for m = 1, N do p[m] = m end
for m = 1, 2 do permute(N) end
print(total, most)
