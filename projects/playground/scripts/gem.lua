-- Spins until the player takes it. The count is kept from one game to the next.
local turn_rate = skVariable("turn_rate", 120, {unit = "°/s"})

local is_taken = false

function onStep()
  skParameter(skChild(self, "Stone"), "rotation", 45, 35, skTime() * turn_rate % 360)
end

function onEnter(other)
  if is_taken or other ~= skPlayer() then return end
  is_taken = true
  skSave("gems", skLoad("gems", 0) + 1)
  print("Gems so far: " .. skLoad("gems"))
  skParameter(skChild(self, "Stone"), "visible", false)
  skBurst(skChild(self, "Sparks"), 50)
  skWait(1)
  skDelete(self)
end
