-- Everyone against everyone, to a frag limit, round after round. Robots fight a lone player.
local angles = require("angles")
local referee = require("referee")

local frag_limit = skVariable("frag_limit", 10, {min = 1, max = 1000, whole = true})
local respawn_time = skVariable("respawn_time", 2.5, {min = 0, max = 60, unit = "s"})
local bot_count = skVariable("bots", 3, {min = 0, max = 8, whole = true})

local BOT_NAMES = {"Rivet", "Sprocket", "Gasket", "Flange", "Tappet", "Shim", "Cam", "Dowel"}
local BREAK_TIME = 8

local fighters = {} -- Each has a name, frags and an actor, and a player's has its peer.
local is_over = false

referee.set("objective", string.format("First to %d frags wins", frag_limit))

local function find(field, value)
  for index, fighter in ipairs(fighters) do
    if value and fighter[field] == value then return fighter, index end
  end
end

local function ranked(format)
  local rows = {}
  for index, fighter in ipairs(fighters) do rows[index] = format(fighter) end
  return table.concat(rows, "\n")
end

local function share_scores()
  table.sort(fighters, function(a, b)
    return a.frags > b.frags or a.frags == b.frags and a.name < b.name
  end)
  referee.set("names", ranked(function(fighter) return fighter.name end))
  referee.set("frags", ranked(function(fighter) return fighter.frags end))
end

-- The spawn point farthest from the living.
local function safest_start()
  local best, most
  for number = 1, math.huge do
    local start = skFind(string.format("Start %d", number))
    if not start then return best end
    local nearest = 1000
    for _, fighter in ipairs(fighters) do
      if skExists(fighter.actor) then
        nearest = math.min(nearest, skDistance(start, fighter.actor))
      end
    end
    if not best or nearest > most then best, most = start, nearest end
  end
end

local function remove_body(fighter)
  if skExists(fighter.actor) then skDelete(fighter.actor) end
end

local function spawn(fighter)
  local start = safest_start()
  remove_body(fighter)
  local x, y, z = skPosition(start)
  local prefab = fighter.peer and "prefabs/ranger.lua" or "prefabs/trooper.lua"
  fighter.actor = skSpawn(prefab, x, y, z, (angles.of(skForward(start))))
  skParameter(fighter.actor, "team", fighter.peer and "peer " .. fighter.peer or fighter.name)
  if fighter.peer then
    skParameter(fighter.actor, "name", fighter.name)
    skParameter(fighter.actor, "wake_range", 0)
    skSetPeerActor(fighter.peer, fighter.actor)
  else
    skSetBehaviour(fighter.actor, "patrol", skFind("Rounds " .. math.random(2)))
  end
end

local function add(name, peer)
  fighters[#fighters + 1] = {name = name, frags = 0, peer = peer}
  spawn(fighters[#fighters])
end

local function balance_bots()
  local players = 0
  for index = #fighters, 1, -1 do
    if fighters[index].peer then
      players = players + 1
    else
      remove_body(table.remove(fighters, index))
    end
  end
  for number = 1, players == 1 and bot_count or 0 do add(BOT_NAMES[number]) end
  share_scores()
end

local function end_round(winner)
  is_over = true
  print(winner.name .. " wins")
  skPlaySoundOnce("sounds/won.ogg", 0.7)
  referee.set("summary", string.format("%d frags. The next round starts soon.", winner.frags))
  referee.set("verdict", winner.name .. " WINS")
  skWait(BREAK_TIME)
  for _, fighter in ipairs(fighters) do
    fighter.frags = 0
    spawn(fighter)
  end
  is_over = false
  referee.set("verdict", nil)
  share_scores()
end

function onPeerJoin(peer)
  if find("peer", peer) then return end
  add(skPeerName(peer), peer)
  balance_bots()
  skSendToPeer(nil, "notice", skPeerName(peer) .. " has joined")
end

function onPeerLeave(peer)
  local fighter, index = find("peer", peer)
  remove_body(table.remove(fighters, index))
  balance_bots()
  skSendToPeer(nil, "notice", fighter.name .. " has left")
end

-- So that the scene plays in the editor too, where nobody joins.
function onStart()
  if skNetStatus() == "offline" then onPeerJoin(skLocalPeer()) end
end

function onMessage(_, dead, attacker)
  local victim, killer = find("actor", dead), find("actor", attacker)
  if not victim or is_over then return end
  local news = victim.name .. " died"
  if killer and killer ~= victim then
    killer.frags = killer.frags + 1
    news = killer.name .. " fragged " .. victim.name
  end
  print(news)
  skSendToPeer(nil, "notice", news)
  share_scores()
  if killer and killer.frags >= frag_limit then return end_round(killer) end
  skWait(respawn_time)
  if find("actor", dead) and not is_over then spawn(victim) end
end
