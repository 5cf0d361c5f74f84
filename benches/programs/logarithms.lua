-- Little but logarithms.
local log = math.log
local s = 0.0
for i = 1, 5000000 do
  local x = i * 0.00001
  s = s + log(x)
end
print(math.floor(s + 0.5))
