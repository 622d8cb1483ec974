-- A player, on the server. Its own machine says what a shot hit, so that what a player aims at is
-- what gets hit however late the picture is; this checks the claim and does the damage.
local effects = require("effects")
local guns = require("guns")
local referee = require("referee")

local HEAD_SHOT = 2 -- Pellets that one to the head counts as.
local SLACK = 0.5 -- Seconds by which shots may bunch on their way.

local RECOVERS_AFTER, RECOVERS_TO = 3, 70 -- Seconds unhurt, and health.

local ready_at, hurt_at = 0, 0

local function strike(gun, target, pellets)
  if not skExists(target) or skDistance(self, target) > gun.range + 5 then return end
  skDamage(target, gun.damage * pellets)
  if skIsDead(target) then
    effects.throw(target, gun.push, skPosition(self))
  else
    local _, _, _, way_x, way_y = skAim(self)
    skImpulse(target, 12 * pellets * way_x, 12 * pellets * way_y, 0)
  end
end

-- The hits are pairs of an actor and its pellets.
local function shoot(name, x, y, z, ...)
  local gun = guns[name]
  if skIsDead(self) or skTime() < ready_at - SLACK or not skShared(self, name, name == "rifle") then
    return
  end
  ready_at = math.max(ready_at, skTime()) + 0.9 * gun.interval
  local hits, left = {...}, HEAD_SHOT * gun.pellets
  for i = 1, #hits, 2 do
    local pellets = math.min(math.max(hits[i + 1], 0), left)
    left = left - pellets
    strike(gun, hits[i], pellets)
  end
  local at_x, at_y, at_z = skPosition(self)
  skNoise(at_x, at_y, at_z, 30)
  skSendToPeer(nil, "shot", self, name, x + 0, y + 0, z + 0)
end

local function hold(name)
  skParameter(skChild(self, "Gun"), "file", guns[name].model)
end

local requests = {shoot = shoot, hold = hold}

function onPeerMessage(peer, message, ...)
  -- What another machine sends may be anything, and must not stop this script.
  if peer == skPeerOf(self) and requests[message] then pcall(requests[message], ...) end
end

function onStart()
  skEvery(0.1, function()
    local lacking = RECOVERS_TO - skHealth(self)
    if lacking > 0 and skTime() > hurt_at + RECOVERS_AFTER then
      skHeal(self, math.min(lacking, 1))
    end
  end)
end

function onDamage(amount, attacker)
  hurt_at = skTime()
  local peer = skPeerOf(self)
  if peer then skSendToPeer(peer, "hurt", amount, attacker) end
end

function onDie(attacker)
  referee.report_death(self, attacker)
end
