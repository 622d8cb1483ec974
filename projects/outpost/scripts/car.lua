-- Runs robots down, rams the gate, and shields its driver from most of what hits it.
local angles = require("angles")
local effects = require("effects")

local passed_on = skVariable("passed_on", 0.25, {min = 0, max = 1, help = "To the driver."})

local RAM_REACH, DEADLY_SPEED, RIGHTS_ITSELF_AFTER = 2.6, 3.5, 2

local engine, dust = skChild(self, "Engine"), skChild(self, "Road dust")
local overturned_for = 0

local function ram(driver, speed)
  local x, y, z = skPosition(self)
  local way_x, way_y = skForward(self)
  -- Just ahead of the ram: a robot that was touched alive would stop the car like a post.
  local reach = (speed > 0 and RAM_REACH or -RAM_REACH) + speed / 30
  for _, other in ipairs(skNear(x + reach * way_x, y + reach * way_y, z + 1, 1.4)) do
    if other == skFind("Gate") then
      skSend(other, "rammed", speed * way_y)
    elseif other ~= driver and effects.is_fighter(other) and not skIsDead(other) then
      skDamage(other, 500, driver)
      effects.throw(other, 1.2 * math.abs(speed), x, y)
      skPlaySoundOn("sounds/crash.ogg", other, 0.6, 1.5)
    end
  end
end

local function right_itself(seconds)
  local turn_x, turn_y = skGet(self, "world_rotation")
  local uprightness = 1 - 2 * (turn_x * turn_x + turn_y * turn_y)
  overturned_for = uprightness < 0.4 and overturned_for + seconds or 0
  if overturned_for > RIGHTS_ITSELF_AFTER then
    local x, y, z = skPosition(self)
    skPlace(self, x, y, z + 1, (angles.of(skForward(self))))
  end
end

function onStart()
  skShare(self, "prompt", "drive")
end

function onStep(seconds)
  right_itself(seconds)
  local x, y = skVelocity(self)
  local way_x, way_y = skForward(self)
  local speed = x * way_x + y * way_y
  skParameter(engine, "pitch", 0.8 + math.abs(speed) / 12)
  skParameter(dust, "is_emitting", math.abs(speed) > 5)
  if math.abs(speed) > DEADLY_SPEED then ram(skDriver(self), speed) end
end

function onEnterVehicle()
  skPlaySound(engine)
end

function onLeaveVehicle()
  skStopSound(engine, 0.4)
end

function onDamage(amount, attacker)
  local driver = skDriver(self)
  if driver then skDamage(driver, passed_on * amount, skExists(attacker) and attacker or self) end
end
