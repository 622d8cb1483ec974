-- A module that all the gates share. It times each course, and keeps the best times in the store.
local course = {}
local courses = {}

function course.add_gate(name, number, gate)
  courses[name] = courses[name] or {gates = {}, next = 1}
  courses[name].gates[number] = gate
end

local function finish(name, seconds)
  local best = math.min(seconds, skLoad("best " .. name, seconds))
  skSave("best " .. name, best)
  print(string.format("%s: %.2f s (best %.2f s)", name, seconds, best))
end

function course.pass(name, number)
  local run = courses[name]
  if number ~= run.next then return end
  if number == 1 then run.start = skTime() end
  if number == #run.gates then finish(name, skTime() - run.start) end
  run.next = number % #run.gates + 1
  skSend(run.gates[number], "passed")
  skSend(run.gates[run.next], "next")
end

return course
