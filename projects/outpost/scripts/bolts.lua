-- Flies the robots' bolts. Each is a point here, and a particle of the same speed on screen.
local damage = skVariable("damage", 4, {min = 0})

local BRIGHTNESS = 3 -- Particles on top of each other.

local emitter = skChild(self, "Bolts")
local speed, lifetime = skGet(emitter, "emitting_velocity"), skGet(emitter, "lifetime")
local bolts = {}

function onMessage(_, shooter, x, y, z, way_x, way_y, way_z)
  skBurstAt(emitter, BRIGHTNESS, x, y, z, way_x, way_y, way_z)
  bolts[#bolts + 1] = {
    shooter = shooter, x = x, y = y, z = z, way = {way_x, way_y, way_z}, age = 0,
  }
end

-- False when it has ended.
local function fly(bolt, seconds)
  local shooter = skExists(bolt.shooter) and bolt.shooter or nil
  local stride = speed * seconds
  local x, y, z = bolt.x, bolt.y, bolt.z
  local way_x, way_y, way_z = table.unpack(bolt.way)
  bolt.x, bolt.y, bolt.z = x + stride * way_x, y + stride * way_y, z + stride * way_z
  bolt.age = bolt.age + seconds
  local hit = skRay(x, y, z, bolt.x, bolt.y, bolt.z, shooter)
  if hit and shooter and skActorOf(hit) == hit and skGet(hit, "team") ~= skGet(shooter, "team") then
    skDamage(hit, damage, shooter)
  end
  return not hit and bolt.age < lifetime
end

function onStep(seconds)
  for i = #bolts, 1, -1 do
    if not fly(bolts[i], seconds) then table.remove(bolts, i) end
  end
end
