-- Spares a slow renderer the sun's shadows if the title menu says so, and the sun itself while it
-- cannot be seen.
local sun, eye = skFind("Sun"), skFind("Eye")
local doorway = skChild(skFind("Front door"), "Doorway")
local rooms = {skFind("Hall"), skFind("Armoury"), skFind("Control room"), skFind("Reactor hall")}

local function is_indoors(x, y, z)
  for _, room in ipairs(rooms) do
    local middle_x, middle_y, middle_z = skPosition(room)
    local half_x, half_y, half_z = skGet(room, "scale")
    if math.abs(x - middle_x) <= half_x and math.abs(y - middle_y) <= half_y
      and math.abs(z - middle_z) <= half_z then
      return true
    end
  end
  return false
end

function onStep()
  local is_shut_out = eye and not skGet(doorway, "is_open") and is_indoors(skPosition(eye))
  skParameter(sun, "visible", not is_shut_out)
  skParameter(sun, "casts_shadow", skLoad("shadows", true))
end
