-- Removal closes up the table in the same pass, which is Lua's quickest way to keep the order.
local sparks, stack, total = {}, {}, 0
for tick = 1, 10000 do
  for i = 1, 40 do
    sparks[#sparks + 1] = {x = i, speed = tick % 7, life = 5 + (tick * i) % 30}
  end
  local count, kept = #sparks, 0
  for i = 1, count do
    local spark = sparks[i]
    spark.x = spark.x + spark.speed
    spark.life = spark.life - 1
    if spark.life == 0 then
      total = total + spark.x
    else
      kept = kept + 1
      sparks[kept] = spark
    end
  end
  for i = count, kept + 1, -1 do sparks[i] = nil end
end
for _ = 1, 20 do
  for i = 1, 100000 do stack[#stack + 1] = i end
  for i = 1, #stack do total = total + stack[i] end
  for i = 100000, 1, -1 do
    total = total + stack[i]
    stack[i] = nil
  end
end
print(string.format("%.0f %d", total, #sparks))
