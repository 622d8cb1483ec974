-- The guns as the player sees and fires them. It runs on the player's own machine.
local angles = require("angles")
local effects = require("effects")
local guns = require("guns")
local referee = require("referee")

local MOST_MARKS, MOST_TARGETS, STRIDE = 40, 4, 2.4
local DRAW_TIME, DEATH_PITCH = 0.35, -35

local eye, display = skFind("Eye"), skFind("Display")
local models = {rifle = skChild(self, "Held rifle"), shotgun = skChild(self, "Held shotgun")}

local me, held, carried -- `carried` has the rounds, `loaded` and `spare`, of each gun by name.
local busy_until, is_reloading = 0, false
local recoil, walked = 0, 0
local marks, mark_count = {}, 0

local function draw(name)
  held, is_reloading, busy_until = name, false, skTime() + DRAW_TIME
  for other, model in pairs(models) do skParameter(model, "visible", other == name) end
  skPlayClip(models[name], "Draw")
  skSendToServer("hold", name)
end

local function take(name)
  carried[name] = {loaded = guns[name].magazine, spare = guns[name].first_spare}
  draw(name)
end

local function begin_life()
  carried = {}
  take("rifle")
  skSetLook(angles.of(skForward(me)), 0)
end

local function leave_mark(x, y, z, normal_x, normal_y, normal_z)
  local slot = mark_count % MOST_MARKS + 1
  mark_count = mark_count + 1
  marks[slot] = marks[slot] or skSpawn("prefabs/mark.lua", x, y, z)
  local yaw, pitch = angles.of(normal_x, normal_y, normal_z)
  skParameter(marks[slot], "position", x + normal_x / 100, y + normal_y / 100, z + normal_z / 100)
  skParameter(marks[slot], "rotation", pitch, 0, yaw)
end

local function show_tracer(flash, x, y, z)
  local from_x, from_y, from_z = skPosition(flash)
  effects.burst("Tracers", 1, from_x, from_y, from_z, x - from_x, y - from_y, z - from_z)
end

-- Gives the actor that it hit, if that has a script to feel it, the bone, and where it ended.
local function trace(gun, way_x, way_y, way_z)
  local x, y, z = skAim(me)
  local far_x, far_y, far_z = x + gun.range * way_x, y + gun.range * way_y, z + gun.range * way_z
  local hit, at_x, at_y, at_z, out_x, out_y, out_z, bone =
    skRayBones(x, y, z, far_x, far_y, far_z, me)
  if not hit then return nil, nil, far_x, far_y, far_z end
  local is_actor = skActorOf(hit) == hit
  local feels = is_actor and skGet(hit, "script") ~= ""
  local debris, count = feels and "Sparks" or "Dust", feels and 6 or 2
  effects.burst(debris, count, at_x, at_y, at_z, out_x, out_y, out_z)
  if not feels and (not is_actor or skGet(hit, "layer") ~= "debris") then
    leave_mark(at_x, at_y, at_z, out_x, out_y, out_z)
  end
  return feels and hit or nil, bone, at_x, at_y, at_z
end

local function fire(gun)
  local flash = skChild(models[held], "Flash")
  local yaw, pitch = skLook()
  local hits, place_of, end_point = {}, {}, nil
  for _ = 1, gun.pellets do
    local target, bone, x, y, z = trace(gun, angles.scattered(yaw, pitch, gun.scatter))
    end_point = {x, y, z}
    show_tracer(flash, x, y, z)
    if target and not place_of[target] and #hits < 2 * MOST_TARGETS then
      table.move({target, 0}, 1, 2, #hits + 1, hits)
      place_of[target] = #hits
    end
    if place_of[target] then
      hits[place_of[target]] = hits[place_of[target]] + (bone == "head" and 2 or 1)
      if effects.is_fighter(target) and not skIsDead(target) then
        skSend(display, "hit", bone == "head")
      end
    end
  end
  local x, y, z = table.unpack(end_point)
  skSendToServer("shoot", held, x, y, z, table.unpack(hits))
  if #hits == 0 then
    skPlaySoundAt("sounds/ricochet.ogg", x, y, z, 0.5, 0.8 + 0.4 * math.random())
  end
  skPlaySoundOnce(gun.sound, 0.6, 0.95 + 0.1 * math.random())
  skPlayClip(models[held], "Fire")
  skBurst(flash, 3)
  skSetLook(yaw, pitch + gun.kick)
  recoil, busy_until = recoil + gun.kick, skTime() + gun.interval
end

local function use_gun()
  local gun, rounds = guns[held], carried[held]
  if is_reloading then
    local count = math.min(gun.magazine - rounds.loaded, rounds.spare)
    rounds.loaded, rounds.spare, is_reloading = rounds.loaded + count, rounds.spare - count, false
  end
  local wants_reload = rounds.loaded == 0 or skInputDown("reload") and rounds.loaded < gun.magazine
  if wants_reload and rounds.spare > 0 then
    is_reloading, busy_until = true, skTime() + gun.reload_time
    skPlayClip(models[held], "Reload")
    skPlaySoundOnce("sounds/reload.ogg", 0.5)
  elseif rounds.loaded > 0 and skInputDown("attack") then
    rounds.loaded = rounds.loaded - 1
    fire(gun)
  elseif skInputPressed("attack") then
    skPlaySoundOnce("sounds/click.ogg", 0.5)
  end
end

local function choose_gun()
  for name in pairs(carried) do
    if name ~= held and (skInputPressed(name) or skInputPressed("next_gun")) then
      return draw(name)
    end
  end
end

-- The view sinks back after a kick, and the gun swings with the feet.
local function sway(seconds)
  local yaw, pitch = skLook()
  skSetLook(yaw, pitch - 0.1 * recoil)
  recoil = 0.9 * recoil
  local x, y, z = skVelocity(me)
  local pace = math.abs(z) < 1.5 and math.sqrt(x * x + y * y) or 0
  local before = walked
  walked = walked + pace * seconds / STRIDE
  if walked // 1 > before // 1 then
    skPlaySoundOnce("sounds/step.ogg", 0.3, 0.85 + 0.3 * math.random())
  end
  local swing = 0.0007 * pace * math.sin(math.pi * walked)
  skParameter(self, "position", swing, 0, -math.abs(swing))
end

function onStep(seconds)
  local player = skPlayer()
  if player ~= me then
    me = player
    if me then begin_life() end
  end
  local is_armed = me ~= nil and not skIsDead(me) and not skVehicle(me)
    and not referee.get("verdict")
  skParameter(self, "visible", is_armed)
  skParameter(eye, "mode", me and skVehicle(me) and "third_person" or "first_person")
  if is_armed then
    choose_gun()
    if skTime() >= busy_until then use_gun() end
    sway(seconds)
  elseif me and skIsDead(me) then
    local yaw, pitch = skLook()
    skSetLook(yaw, pitch + 0.05 * (DEATH_PITCH - pitch))
  end
  skSend(display, "gun", is_armed and held, is_armed and carried[held])
end

local news = {}

function news.shot(shooter, name, x, y, z)
  if shooter == me or not skExists(shooter) then return end
  local flash = skChild(shooter, "Flash")
  skBurst(flash, 3)
  show_tracer(flash, x, y, z)
  effects.burst("Dust", 2, x, y, z)
  skPlaySoundOn(guns[name].sound, shooter)
end

function news.picked_up(item)
  if guns[item] and not carried[item] then
    take(item)
  elseif guns[item] or item == "ammo" then
    for name, rounds in pairs(carried) do
      rounds.spare = math.min(rounds.spare + guns[name].box, guns[name].most_spare)
    end
  end
end

function onServerMessage(message, ...)
  if news[message] and me then news[message](...) end
end
