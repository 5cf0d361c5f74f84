-- Little but fractional powers.
local s = 0.0
for i = 1, 5000000 do
  local x = i * 0.00001
  s = s + x ^ 1.7
end
print(math.floor(s / 1000 + 0.5))
