-- What several scripts show and do. The emitters are under Effects, in prefabs/site.lua.
local angles = require("angles")

local effects = {}

function effects.burst(name, count, ...)
  skBurstAt(skFind(name), count, ...)
end

-- A ranger or a robot. Nothing else has a team.
function effects.is_fighter(node)
  return skActorOf(node) == node and skGet(node, "team") ~= ""
end

function effects.chest(actor)
  local x, y, z = skPosition(actor)
  return x, y, z + 1.2
end

-- Pushes it away from a point, and a little upwards.
function effects.throw(actor, speed, x, y)
  local at_x, at_y = skPosition(actor)
  local way_x, way_y = angles.way(angles.of(at_x - x, at_y - y, 0), 0)
  skPush(actor, speed * way_x, speed * way_y, speed * 0.4)
end

function effects.fireball(x, y, z)
  effects.burst("Fire", 24, x, y, z)
  effects.burst("Smoke", 5, x, y, z)
  effects.burst("Sparks", 40, x, y, z)
  skPlaySoundAt("sounds/explosion.ogg", x, y, z, 1.6, 0.85 + 0.3 * math.random())
end

function effects.clock(seconds)
  return string.format("%d:%02d", seconds // 60, math.floor(seconds % 60))
end

return effects
