local seed, total = 1, 0
for _ = 1, 10 do
  local numbers, names, items = {}, {}, {}
  for i = 1, 20000 do
    seed = seed * 75 % 65537
    numbers[i], names[i], items[i] = seed, "n" .. seed, {weight = seed, id = i}
  end
  table.sort(numbers)
  table.sort(names)
  table.sort(items, function(a, b) return a.weight < b.weight end)
  total = total + numbers[5001] + #names[5001] + items[5001].id
end
print(total)
