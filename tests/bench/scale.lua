-- The scenes of scale.c, which calls one of these functions with a number of nodes.

local function add(target, parent, values)
  local object = skGen(target)
  skBind(target, object)
  if parent then skParameter(target, "parent", parent) end
  for name, value in pairs(values or {}) do
    skParameter(target, name, table.unpack(type(value) == "table" and value or {value}))
  end
  return object
end

local function on_grid(index, height)
  return {index % 100 * 4, index // 100 * 4, height or 1}
end

local function chains(count, depth, name)
  local parent
  for index = 0, count - 1 do
    if index % depth == 0 then parent = nil end
    parent = add("actor", parent, {position = {1, 0, 0}, name = name})
  end
end

local scenes = {}

function scenes.flat(count)
  for index = 1, count do add("shape", nil, {position = on_grid(index), is_dummy = true}) end
end

function scenes.wide(count)
  local parent = add("actor")
  for index = 2, count do add("actor", parent, {position = on_grid(index)}) end
end

-- A hundred chains, which at 99,000 nodes are nearly as deep as a scene may be.
function scenes.deep(count)
  chains(count, count // 100)
end

function scenes.namesakes(count)
  chains(count, 3, "Crate")
end

-- One actor with a solid part for each node, and a crate that lands on it.
function scenes.compound(count)
  local parent = add("actor", nil, {is_static = true})
  for index = 4, count do add("shape", parent, {position = on_grid(index)}) end
  add("shape", add("actor", nil, {position = {4, 4, 3}}))
end

function scenes.materials(count)
  local shared = add("material")
  for index = 1, count // 3 do
    add("shape", nil, {position = on_grid(index), material = shared})
    add("shape", nil, {position = on_grid(index, 4), material = add("material")})
  end
end

function scenes.curves(count)
  for index = 1, count // 2 do
    local turned = add("actor", nil, {position = on_grid(index)})
    add("curve", nil, {drives = {turned, "rotation", 3}, key = {0, 0, "linear"}})
    skParameter("curve", "key", 10, 360, "linear")
  end
end

function scenes.effects(count)
  for index = 1, count // 2 do
    local light = add("light", nil, {position = on_grid(index), type = "point"})
    add("emitter", light, {max_particles = 8})
  end
end

function scenes.prefabs(count)
  for index = 1, count // 4 do
    add("instance", nil, {position = on_grid(index), prefab = "prefab.lua"})
  end
end

-- What `prefabs` places.
function scenes.prefab()
  local parent = add("actor", nil, {is_static = true})
  add("shape", parent)
  add("shape", parent, {position = {0, 0, 2}})
end

function scenes.missing(count)
  for index = 1, count // 2 do
    local mesh = add("mesh", nil, {position = on_grid(index), file = index % 100 .. ".glb"})
    add("actor", mesh, {bone = "hand"})
  end
end

function scenes.scripts(count)
  for index = 1, count // 3 do
    local actor = add("actor", nil, {position = on_grid(index), script = "script.lua"})
    add("wire", actor, {event = "start", action = "hide", target = add("light", actor)})
  end
end

function scenes.bodies(count)
  for index = 1, count // 2 do
    add("shape", add("actor", nil, {position = on_grid(index), is_static = index % 10 ~= 0}))
  end
end
