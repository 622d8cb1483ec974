-- Shows what the server shares, on the player's own machine, and the page that ends a game.
local angles = require("angles")
local effects = require("effects")
local referee = require("referee")

local NOTICE_TIME, THREAT_RADIUS, SCORE_ROW = 3, 130, 22.5
local GREEN, RED = {0.35, 0.88, 0.5}, {1, 0.3, 0.2}

local widgets = setmetatable({}, {
  __index = function(found, name)
    found[name] = skChild(self, name)
    return found[name]
  end,
})
local fading = {} -- By a widget's name: the time at which it has gone, and how long that takes.
local threat, has_ended

local function show(name, is_shown)
  is_shown = not not is_shown
  skParameter(widgets[name], "visible", is_shown)
  return is_shown
end

local function write(name, text)
  skParameter(widgets[name], "text", text)
end

local function flash(name, seconds, fade_time)
  fading[name] = {skTime() + seconds, fade_time or seconds}
end

local function fade()
  for name, times in pairs(fading) do
    local opacity = math.min((times[1] - skTime()) / times[2], 1)
    if show(name, opacity > 0) then
      skParameter(widgets[name], "opacity", opacity)
    else
      fading[name] = nil
    end
  end
end

local function show_player(me)
  local health = math.ceil(skHealth(me))
  write("Health", tostring(health))
  skParameter(widgets["Health bar"], "value", health)
  skParameter(widgets["Health bar"], "bar_color", table.unpack(health > 30 and GREEN or RED))
  show("Keycard held", skShared(me, "keycard"))

  local usable = skUsable(me)
  local speed_x, speed_y = skVelocity(me)
  local is_parked = skVehicle(me) and speed_x * speed_x + speed_y * speed_y < 4
  local prompt = is_parked and "get out" or usable and skShared(usable, "prompt")
  write("Prompt", prompt and string.format("Press %s to %s", skInputName("use"), prompt) or "")

  if fading.Threat and skExists(threat) then
    local x, y, z = skPosition(me)
    local turn = skLook() - angles.between(x, y, z, skPosition(threat))
    local across, up = angles.way(-turn, 0)
    skParameter(widgets.Threat, "angle", turn % 360)
    skParameter(widgets.Threat, "offset", THREAT_RADIUS * across, -THREAT_RADIUS * up)
  end
end

local function show_game(me)
  write("Objective", referee.get("objective", ""))
  local countdown = referee.get("countdown")
  write("Countdown", countdown and effects.clock(countdown) or "")
  local goal = referee.get("goal")
  if show("Goal", me and goal and skExists(goal)) then
    skParameter(widgets.Goal, "follow", goal)
    write("Goal distance", string.format("%.0f m", skDistance(me, goal)))
  end
  local names = referee.get("names")
  if show("Scoreboard", names) then
    local _, rows = names:gsub("\n", "")
    write("Names", names)
    write("Frags", referee.get("frags", ""))
    skParameter(widgets.Scoreboard, "size", 250, 18 + SCORE_ROW * (rows + 1))
  end
end

-- Between the rounds of a match it is no menu, so that a jump does not press a button.
local function show_ending(verdict, summary, can_restart)
  skParameter(widgets.Ending, "is_menu", show("Main menu", can_restart or has_ended))
  write("Verdict", verdict)
  write("Summary", summary)
  show("Play again", can_restart)
  show("Ending", true)
  show("HUD", false)
end

local function go_to_title()
  skLeave()
  skChangeScene("scenes/title.lua")
end

function onStep()
  if skInputPressed("title_menu") then return go_to_title() end
  if has_ended then return end
  local me = skPlayer()
  if me then show_player(me) end
  show_game(me)
  fade()
  local verdict = referee.get("verdict")
  if verdict then
    show_ending(verdict, referee.get("summary", ""), referee.get("next_scene"))
  else
    show("Ending", false)
    show("HUD", true)
  end
end

local news = {}

function news.notice(text)
  write("Notice", text)
  flash("Notice", NOTICE_TIME, 0.5)
end

function news.picked_up(_, label)
  news.notice(label)
  skPlaySoundOnce("sounds/pickup.ogg", 0.5)
end

function news.hurt(amount, attacker)
  flash("Hurt", math.min(0.25 + amount / 40, 0.8), 0.8)
  skPlaySoundOnce("sounds/hurt.ogg", 0.7)
  threat = attacker
  if attacker and attacker ~= skPlayer() then flash("Threat", 1.2, 0.6) end
end

function news.hit(is_head_shot)
  if not fading["Hit mark"] or fading["Hit mark"][1] < skTime() + 0.2 then
    skPlaySoundOnce("sounds/hit.ogg", 0.35, is_head_shot and 1.5 or 1)
  end
  skParameter(widgets["Hit mark"], "color", 1, is_head_shot and 0.3 or 1, is_head_shot and 0.2 or 1)
  flash("Hit mark", 0.25)
end

function news.gun(name, rounds)
  show("Crosshair", name)
  if show("Gun panel", name) then
    write("Gun name", name:upper())
    write("Loaded", tostring(rounds.loaded))
    write("Spare", "/ " .. rounds.spare)
  end
end

function onMessage(message, ...)
  if news[message] then news[message](...) end
end

onServerMessage = onMessage

function onStart()
  skPlayMusic("music/fight.ogg", 1.5, 0.35)
end

function onDisconnect(reason)
  has_ended = true
  show_ending("DISCONNECTED", reason, false)
end

function onPress(button)
  if button == widgets["Play again"] then
    skChangeScene(referee.get("next_scene"))
  else
    go_to_title()
  end
end
