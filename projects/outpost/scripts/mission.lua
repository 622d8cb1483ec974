-- The mission, from the first objective to winning or losing.
local effects = require("effects")
local referee = require("referee")

local escape_time = skVariable("escape_time", 60, {min = 1, unit = "s"})

local CELLS, HOME_RADIUS = 3, 9

local player, home = skFind("Ranger"), skFind("Helicopter")
local beacon = skChild(self, "Beacon") -- The HUD's marker follows it.
local started, kills, is_over = skTime(), 0, false

local function finish(verdict, summary, sound)
  is_over = true
  referee.set("countdown", nil)
  referee.set("goal", nil)
  skPlayMusic(nil, 1)
  skPlaySoundOnce(sound, 0.7)
  skWait(1.5)
  referee.set("summary", string.format("%s\nRobots destroyed: %d", summary, kills))
  referee.set("next_scene", "scenes/mission.lua")
  referee.set("verdict", verdict)
end

local function lose(reason)
  if is_over then return end
  skSave("losses", skLoad("losses", 0) + 1)
  finish("MISSION FAILED", reason, "sounds/lost.ogg")
end

local function win()
  local seconds = skTime() - started
  skSave("best_time", math.min(seconds, skLoad("best_time", seconds)))
  skParameter(player, "team", "robots") -- They leave a winner alone.
  local summary = string.format("The station is down, in %s.", effects.clock(seconds))
  finish("MISSION COMPLETE", summary, "sounds/won.ogg")
end

-- Waits while `goal` gives a node to go to.
local function pursue(objective, goal)
  if goal() and not is_over then skPlaySoundOnce("sounds/objective.ogg", 0.4) end
  while goal() and not is_over do
    local x, y, z = effects.chest(goal())
    skMove(beacon, x, y, z + 0.6)
    referee.set("goal", beacon)
    referee.set("objective", objective)
    skWait()
  end
end

local function next_cell()
  for i = 1, CELLS do
    local cell = skChild(skFind("Cell " .. i), "Coolant cell")
    if cell then return cell end
  end
end

local function sound_alarm()
  skParameter(skFind("Lamps"), "visible", false)
  skParameter(skFind("Alarm lamps"), "visible", true)
  skParameter(skFind("Core light"), "color", 1, 0.3, 0.12)
  skParameter(skGet(skFind("Core"), "material"), "color", 1, 0.55, 0.3)
  skSendToPeer(nil, "notice", "The reactor is going critical. Run!")
  for i = 1, 6 do
    local prefab = i % 3 == 1 and "prefabs/stalker.lua" or "prefabs/trooper.lua"
    skSpawn(prefab, skPosition(skFind("Reinforcement " .. i)))
  end
  for left = escape_time, 1, -1 do
    if is_over then return end
    referee.set("countdown", left)
    if left % 2 == 0 then skPlaySoundOnce("sounds/alarm.ogg", 0.22) end
    if left % 5 == 0 then
      effects.fireball(math.random(-9, 9), math.random(50, 64), 2 + 7 * math.random())
    end
    skWait(1)
  end
  if is_over then return end
  effects.fireball(effects.chest(player))
  skDamage(player, 1000)
  lose("The reactor blew before you got away.")
end

function onStart()
  local car = skFind("Armoured car")
  skSendToPeer(nil, "notice", "Destroy the station's reactor, and get back here alive.")
  pursue("Take the armoured car from the camp", function()
    return skFind("Gate") and not skVehicle(player) and car
  end)
  pursue("Ram the station's gate at speed", function() return skFind("Gate") end)
  local warden = skChild(skFind("Warden"), "Warden")
  pursue("Find the warden in the bunker", function()
    return skExists(warden) and not skIsDead(warden) and warden
  end)
  skWait(0.1)
  pursue("Take the warden's keycard", function() return skFind("Keycard") end)
  pursue("Unlock the reactor hall", function()
    return not referee.get("is_unlocked") and skFind("Reactor door")
  end)
  pursue("Shoot the three coolant cells", next_cell)
  if is_over then return end
  skAfter(0, sound_alarm)
  pursue("Get back to the helicopter", function()
    return skDistance(player, home) > HOME_RADIUS and home
  end)
  if not is_over then win() end
end

function onMessage(_, victim)
  if victim == player then lose("You were killed.") else kills = kills + 1 end
end
