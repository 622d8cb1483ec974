-- One gate of a course. It lights up when it is the next, and the last one stops the clock.
local course = require("course")

local name = skVariable("course", "lap", {help = "Gates with the same name make one course."})
local number = skVariable("number", 1, {min = 1, whole = true})

local function light(is_next)
  skParameter(skChild(self, "Lamps"), "visible", is_next)
end

course.add_gate(name, number, self)

function onStart()
  light(number == 1)
end

function onMessage(message)
  light(message == "next")
end

function onEnter(other)
  local player = skPlayer()
  if player and other == skVehicle(player) then course.pass(name, number) end
end
