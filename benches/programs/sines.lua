-- Little but sines and cosines.
local sin, cos = math.sin, math.cos
local s = 0.0
for i = 1, 5000000 do
  local x = i * 0.00001
  s = s + sin(x) + cos(x)
end
print(math.floor(s + 0.5))
