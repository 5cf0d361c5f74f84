-- Little but exponentials.
local exp = math.exp
local s = 0.0
for i = 1, 5000000 do
  local x = i * 0.00001
  s = s + exp(-x)
end
print(math.floor(s + 0.5))
