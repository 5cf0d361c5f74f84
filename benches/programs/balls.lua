-- Bouncing balls: an array of records.
local balls, hits, abs = {}, 0, math.abs
for k = 0, 499 do balls[k + 1] = { x = k % 300 + 0.0, y = k % 150 + 0.0, dx = k % 7 - 3.0, dy = 0.0 } end
local function advance()
  for i = 1, 500 do
    local b = balls[i]
    b.dy = b.dy + 0.125; b.x = b.x + b.dx; b.y = b.y + b.dy
    if b.x < 0 or b.x > 320 then b.dx = -b.dx; hits = hits + 1 end
    if b.y > 200 then b.dy = -abs(b.dy); hits = hits + 1 end
  end
end
for k = 1, 12000 do advance() end
print(hits)
