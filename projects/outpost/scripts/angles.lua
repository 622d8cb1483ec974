-- Between directions and angles. A yaw is in degrees to the left of +Y, and a pitch above level.
local angles = {}

function angles.of(x, y, z)
  return math.deg(math.atan(-x, y)), math.deg(math.atan(z, math.sqrt(x * x + y * y)))
end

function angles.between(x, y, z, to_x, to_y, to_z)
  return angles.of(to_x - x, to_y - y, to_z - z)
end

-- The direction, of unit length.
function angles.way(yaw, pitch)
  yaw, pitch = math.rad(yaw), math.rad(pitch)
  return -math.sin(yaw) * math.cos(pitch), math.cos(yaw) * math.cos(pitch), math.sin(pitch)
end

-- A random direction within so many degrees of that one.
function angles.scattered(yaw, pitch, degrees)
  local around, out = 2 * math.pi * math.random(), degrees * math.sqrt(math.random())
  return angles.way(yaw + out * math.cos(around), pitch + out * math.sin(around))
end

return angles
