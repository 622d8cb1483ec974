-- Gives its item to the player who walks into it.
local item = skVariable("item", "ammo", {help = "medkit, ammo, shotgun or keycard"})
local returns_after = skVariable("returns_after", 0, {min = 0, unit = "s", help = "0 is never."})

local LABELS = {medkit = "Medkit", ammo = "Ammunition", shotgun = "Shotgun", keycard = "Keycard"}

local inside = {} -- So that one who stands on a medkit gets it on being hurt.

local function give(player)
  local peer = skPeerOf(player)
  if not peer or skIsDead(player) or item == "medkit" and skHealth(player) >= 100 then
    return false
  end
  if item == "medkit" then skHeal(player, 40) else skShare(player, item, true) end
  skSendToPeer(peer, "picked_up", item, LABELS[item])
  return true
end

function onEnter(other)
  if other and skExists(other) and skActorOf(other) == other then inside[other] = true end
end

function onLeave(other)
  if other then inside[other] = nil end
end

function onStep()
  for other in pairs(inside) do
    if not skExists(other) then
      inside[other] = nil
    elseif give(other) then
      if returns_after == 0 then return skDelete(self) end
      skParameter(self, "visible", false)
      skWait(returns_after)
      return skParameter(self, "visible", true)
    end
  end
end
