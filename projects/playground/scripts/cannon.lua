-- Fires from the node named Muzzle: when its driver attacks, or on the message "fire".
local vectors = require("vectors")

local shell = skVariable("shell", "prefabs/shell.lua", {help = "The prefab that it fires."})
local speed = skVariable("speed", 60, {min = 1, max = 300, unit = "m/s"})
local reload_time = skVariable("reload_time", 1.2, {min = 0, max = 10, unit = "s"})

local is_loaded = true

function onAttack()
  if not is_loaded then return end
  is_loaded = false
  local muzzle = skChild(self, "Muzzle")
  local shot = skSpawn(shell, skPosition(muzzle))
  skSetVelocity(shot, vectors.scaled(speed, skForward(muzzle)))
  skPush(self, vectors.scaled(-0.8, skForward(muzzle)))
  skBurst(skChild(self, "Flash"), 40)
  skWait(reload_time)
  is_loaded = true
end

function onMessage(message)
  if message == "fire" then onAttack() end
end
