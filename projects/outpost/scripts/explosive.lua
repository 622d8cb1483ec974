-- Blows up when it has taken enough damage, and hurts what is near and not behind a wall.
local effects = require("effects")

local strength = skVariable("strength", 20, {min = 1, help = "The damage that it can take."})
local radius = skVariable("radius", 5.5, {min = 0, max = 50, unit = "m"})
local damage = skVariable("damage", 150, {min = 0, help = "At its middle."})

function onDamage(amount, attacker)
  if strength <= 0 then return end
  strength = strength - amount
  if strength > 0 then return end
  skWait(0.1) -- So that a row of them goes off one by one.
  local x, y, z = effects.chest(self)
  effects.fireball(x, y, z)
  skNoise(x, y, z, 40)
  for _, other in ipairs(skNear(x, y, z, radius)) do
    local share = 1 - skDistance(self, other) / radius
    local hit = skRay(x, y, z, effects.chest(other))
    if share > 0 and (not hit or hit == other or effects.is_fighter(hit)) then
      skDamage(other, damage * share, skExists(attacker) and attacker or self)
      effects.throw(other, 10 * share, x, y)
    end
  end
  skDelete(self)
end
