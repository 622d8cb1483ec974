-- The title menu. Each button has the action of its name.
local effects = require("effects")

local SAVED_FIELDS = {"Your name", "Port", "Address"}

local HINTS = {
  {"run", "runs"}, {"jump", "jumps"}, {"use", "uses"}, {"reload", "reloads"},
  {"next_gun", "changes gun"}, {"title_menu", "leaves"},
}

local function widget(name)
  return skChild(self, name)
end

local function typed(name)
  return skGet(widget(name), "text")
end

local function turn_to(page)
  skParameter(widget("Main page"), "visible", page == "Main page")
  skParameter(widget("Deathmatch page"), "visible", page == "Deathmatch page")
end

local function tell(status)
  skParameter(widget("Status"), "text", status)
end

local function prepare_match()
  for _, name in ipairs(SAVED_FIELDS) do skSave(name, typed(name)) end
  skSetPeerName(typed("Your name"))
end

local actions = {
  ["New game"] = function() skChangeScene("scenes/mission.lua") end,
  Deathmatch = function() turn_to("Deathmatch page") end,
  Options = function() skOpenMenu("options") end,
  Quit = function() skQuit() end,
}

function actions.Back()
  skLeave()
  tell("")
  turn_to("Main page")
end

function actions.Host()
  local port = tonumber(typed("Port"):match("^%d+$") or "")
  if not port or port < 1 or port > 65535 then
    return tell("The port is a number from 1 to 65535.")
  end
  prepare_match()
  skLeave()
  local address = skGet(widget("Open to others"), "is_checked") and "0.0.0.0" or "127.0.0.1"
  local is_hosting, reason = skHost(port, nil, 8, address)
  if is_hosting then skChangeScene("scenes/deathmatch.lua") else tell(reason) end
end

function actions.Join()
  prepare_match()
  skLeave()
  local is_joining, reason = skJoin(typed("Address"))
  tell(is_joining and "Connecting…" or reason)
end

local function show_controls()
  local hints = {}
  for i, hint in ipairs(HINTS) do hints[i] = skInputName(hint[1]) .. " " .. hint[2] end
  skParameter(widget("Controls"), "text", table.concat(hints, "  ·  "))
end

function onStart()
  show_controls()
  skEvery(0.5, show_controls) -- The keys can be changed under Options.
  skPlayMusic("music/title.ogg", 1, 0.6)
  for _, name in ipairs(SAVED_FIELDS) do
    skParameter(widget(name), "text", skLoad(name, typed(name)))
  end
  skParameter(widget("Shadows"), "is_checked", skLoad("shadows", true))
  local best = skLoad("best_time")
  skParameter(widget("Best time"), "text", best and "Best time " .. effects.clock(best) or "")
end

function onPress(button)
  local action = actions[skGet(button, "name")]
  skPlaySoundOnce("sounds/click.ogg", 0.4, 1, "interface")
  if action then action() end
end

function onChange(changed, value)
  if changed == widget("Shadows") then skSave("shadows", value) end
end

function onSubmit(field)
  if field == widget("Address") then actions.Join() end
end

onClose = actions.Back
onDisconnect = tell
