-- Throws and hurts what is near, and then clears itself away.
local vectors = require("vectors")

local radius = skVariable("radius", 4, {min = 0, max = 50, unit = "m"})
local damage = skVariable("damage", 60, {min = 0})

function onStart()
  skKeepAwake(self, 4)
  skBurst(skChild(self, "Fire"), 90)
  skBurst(skChild(self, "Smoke"), 25)
  local x, y, z = skPosition(self)
  skNoise(x, y, z, 60)
  for _, other in ipairs(skNear(x, y, z, radius)) do
    local away_x, away_y = vectors.between(self, other)
    skImpulse(other, 150 * away_x, 150 * away_y, 160)
    skDamage(other, damage)
  end
  skWait(3)
  skDelete(self)
end
