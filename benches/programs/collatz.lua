-- The longest Collatz chain: division and a branch that is hard to predict.
local function steps(n)
  local count = 0
  while n ~= 1 do
    if n % 2 == 0 then n = n // 2 else n = 3 * n + 1 end
    count = count + 1
  end
  return count
end
local best = 0
for i = 1, 150000 do local s = steps(i); if s > best then best = s end end
print(best)
