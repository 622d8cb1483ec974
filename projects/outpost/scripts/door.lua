-- Slides open for whoever comes near. Using one with the keycard unlocks all that need it.
local angles = require("angles")
local effects = require("effects")
local referee = require("referee")

local is_locked = skVariable("needs_keycard", false)

local REACH, TRAVEL, SECONDS = 3, 1.42, 0.45

local leaves = {[-1] = skChild(self, "Left leaf"), [1] = skChild(self, "Right leaf")}
local openness, is_wanted = 0, false

local function show_lock()
  local signal = skGet(skChild(self, "Signal lamp"), "material")
  skParameter(signal, "color", table.unpack(is_locked and {1, 0.2, 0.15} or {0.3, 1, 0.5}))
  skShare(self, "prompt", is_locked and "unlock" or nil)
end

local function slide()
  local x, y, z = skPosition(self)
  local right_x, right_y = angles.way(angles.of(skForward(self)) - 90, 0)
  local travel = 0.002 + TRAVEL * openness * openness * (3 - 2 * openness)
  for side = -1, 1, 2 do
    skMove(leaves[side], x + side * travel * right_x, y + side * travel * right_y, z)
  end
  skParameter(skChild(self, "Doorway"), "is_open", openness > 0)
end

local function has_caller()
  local x, y, z = skPosition(self)
  for _, other in ipairs(skNear(x, y, z + 1, REACH)) do
    if effects.is_fighter(other) and not skIsDead(other) then return true end
  end
  return false
end

function onStart()
  show_lock()
  slide() -- Leaves that have moved are no longer walls to the robots' routes.
  skEvery(0.1, function()
    if is_locked and referee.get("is_unlocked") then
      is_locked = false
      show_lock()
    end
    if is_wanted ~= (not is_locked and has_caller()) then
      is_wanted = not is_wanted
      skPlaySoundOn("sounds/door.ogg", self, 0.6, is_wanted and 1 or 0.85)
    end
  end)
end

function onStep(seconds)
  local before = openness
  openness = math.max(0, math.min(openness + (is_wanted and seconds or -seconds) / SECONDS, 1))
  if openness ~= before then slide() end
end

function onUse(user)
  if not is_locked then return end
  if skShared(user, "keycard") then
    referee.set("is_unlocked", true)
  else
    skPlaySoundOn("sounds/denied.ogg", self)
    skSendToPeer(skPeerOf(user), "notice", "Locked. The warden has the keycard.")
  end
end
