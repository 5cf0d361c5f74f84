local words, tally, cells, seed = {}, {}, {}, 1
for i = 0, 1999 do words[i + 1] = "word" .. i * 7919 % 10007 end
for _ = 1, 3000000 do
  seed = seed * 75 % 65537
  local word = words[seed % 2000 + 1]
  tally[word] = (tally[word] or 0) + 1
end
for i = 1, 2000000 do
  seed = seed * 75 % 65537
  local key = seed % 30011 * 1009
  if cells[key] and i % 3 == 0 then cells[key] = nil else cells[key] = (cells[key] or 0) + 1 end
end
local most, total = 0, 0
for _, count in pairs(tally) do most = math.max(most, count) end
for _, count in pairs(cells) do total = total + count end
print(most, total)
