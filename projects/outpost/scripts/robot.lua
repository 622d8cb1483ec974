-- The engine's AI notices, hunts and strikes. This takes over to side-step and shoot, once the
-- enemy is in sight and in range.
local angles = require("angles")
local effects = require("effects")
local referee = require("referee")

local bolts = skVariable("bolts", 3, {min = 0, max = 20, whole = true, help = "In a burst."})
local scatter = skVariable("scatter", 2.5, {min = 0, max = 45, unit = "°"})
local range = skVariable("range", 26, {min = 0, max = 60, unit = "m"})
local flinches = skVariable("flinches", true, {help = "A hit spoils its aim."})
local drops = skVariable("drops", "", {help = "A prefab that it leaves when it dies."})

local BOLT_INTERVAL, FIRST_WAIT, KEEPS_AWAY, LIES_FOR = 0.16, 0.6, 9, 12

local had_enemy, left_in_burst, next_bolt = false, bolts, 0
local side, next_dodge, next_flinch = 0, 0, 0

local function fire(enemy)
  local flash = skChild(self, "Flash")
  local x, y, z = skPosition(flash)
  local eye_x, eye_y, eye_z = skAim(self)
  if skRay(eye_x, eye_y, eye_z, x, y, z) then x, y, z = eye_x, eye_y, eye_z end
  local yaw, pitch = angles.between(x, y, z, effects.chest(enemy))
  skSend(skFind("Effects"), "bolt", self, x, y, z, angles.scattered(yaw, pitch, scatter))
  skBurst(flash, 3)
  skPlayClip(self, "Attack", "fade", 1.5, true)
  skPlaySoundAt("sounds/bolt.ogg", x, y, z, 0.7, 0.9 + 0.2 * math.random())
  left_in_burst = left_in_burst - 1
  next_bolt = skTime() + BOLT_INTERVAL
  if left_in_burst == 0 then
    left_in_burst, next_bolt = bolts, skTime() + 0.9 + math.random()
  end
end

local function has_ground(yaw)
  local x, y, z = skPosition(self)
  local way_x, way_y = angles.way(yaw, 0)
  return skRay(x + way_x, y + way_y, z + 0.6, x + way_x, y + way_y, z - 0.7) ~= nil
end

local function fight(enemy, distance)
  local x, y, z = effects.chest(self)
  local yaw, pitch = angles.between(x, y, z, effects.chest(enemy))
  if skTime() >= next_dodge then
    side, next_dodge = math.random(-1, 1), skTime() + 0.7 + math.random()
  end
  if side ~= 0 and not has_ground(yaw - 90 * side) then side = 0 end
  local ahead = distance > KEEPS_AWAY and has_ground(yaw) and 0.8 or 0
  skDecide(self, 0.8 * side, ahead, 0, yaw, pitch, "face")
  if skTime() >= next_bolt then fire(enemy) end
end

function onStep()
  if skIsDead(self) then return end
  local enemy = skEnemy(self)
  if enemy and not had_enemy then
    skPlaySoundOn("sounds/alert.ogg", self, 1, bolts > 0 and 1 or 1.4)
  end
  had_enemy = enemy ~= nil
  if bolts > 0 and enemy and skDistance(self, enemy) < range and skSees(self, enemy) then
    fight(enemy, skDistance(self, enemy))
  else
    next_bolt = math.max(next_bolt, skTime() + FIRST_WAIT)
  end
end

function onAttack()
  skPlaySoundOn("sounds/slash.ogg", self)
end

function onDamage()
  if not flinches or skIsDead(self) or skTime() < next_flinch then return end
  skPlayClip(self, "Flinch", "fade", 1, true)
  next_flinch, next_bolt = skTime() + 1, math.max(next_bolt, skTime() + 0.35)
end

function onDie(attacker)
  local x, y, z = skAim(self)
  effects.burst("Sparks", 30, x, y, z + 0.8)
  skPlaySoundOn("sounds/wreck.ogg", self)
  referee.report_death(self, attacker)
  if drops ~= "" then
    local floor, _, _, floor_z = skRay(x, y, z, x, y, z - 20)
    skSpawn(drops, x, y, floor and floor_z or z)
  end
  skWait(LIES_FOR)
  skDelete(self)
end
