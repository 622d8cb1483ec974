-- Only the car breaks it, and only with a run-up. Its three panels are actors beside it.
local effects = require("effects")

local breaking_speed = skVariable("breaking_speed", 8, {min = 0, unit = "m/s"})

function onMessage(_, speed)
  if speed < breaking_speed then
    return skSendToPeer(nil, "notice", "Too slow. Back up, and take a run at it.")
  end
  for i = 1, 3 do
    local panel = skFind("Gate panel " .. i)
    skParameter(panel, "is_static", false)
    skSetVelocity(panel, 4 * (i - 2), 1.2 * speed, 3 + i)
    skSetSpin(panel, -260, 40 * i, 150 * (i - 2))
    effects.burst("Sparks", 25, skPosition(panel))
  end
  skPlaySoundOn("sounds/crash.ogg", self, 2)
  local x, y, z = skPosition(self)
  skNoise(x, y, z, 40)
  skDelete(self)
end
