-- Tosses up balls, each of which lasts a while. Using it turns it off and on.
local interval = skVariable("interval", 0.5, {min = 0.1, max = 5, unit = "s"})
local lifetime = skVariable("lifetime", 6, {min = 1, max = 30, unit = "s"})
local color = skVariable("color", {0.2, 0.6, 1}, {color = true})

local is_on = true

skEvery(interval, function()
  if not is_on then return end
  local x, y, z = skPosition(self)
  local ball = skSpawn("prefabs/ball.lua", x, y, z + 1.6)
  skParameter(skChild(ball, "Skin"), "color", color[1], color[2] * math.random(), color[3])
  skSetVelocity(ball, 2 * math.random() - 1, 2 * math.random() - 1, 6)
  skWait(lifetime)
  if skExists(ball) then skDelete(ball) end
end)

function onUse()
  is_on = not is_on
end
