-- A module: any script gets it with require("vectors").
local vectors = {}

function vectors.scaled(length, x, y, z)
  return x * length, y * length, z * length
end

-- The unit vector from one node to another.
function vectors.between(from, to)
  local x, y, z = skPosition(from)
  local to_x, to_y, to_z = skPosition(to)
  return vectors.scaled(1 / math.max(skDistance(from, to), 0.001), to_x - x, to_y - y, to_z - z)
end

return vectors
