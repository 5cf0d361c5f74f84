local resume, yield = coroutine.resume, coroutine.yield
local total, tasks = 0, {}
local function walk(x, steps)
  yield()
  for i = 1, steps do
    x = x + i
    total = total + x
    yield()
  end
  return true
end
for _ = 1, 500 do
  for i = 1, 200 do
    local task = coroutine.create(walk)
    resume(task, i, 10 + i % 40)
    tasks[#tasks + 1] = task
  end
  local count, kept = #tasks, 0
  for i = 1, count do
    local task = tasks[i]
    local _, has_ended = resume(task)
    if not has_ended then
      kept = kept + 1
      tasks[kept] = task
    end
  end
  for i = count, kept + 1, -1 do tasks[i] = nil end
end
print(total)
