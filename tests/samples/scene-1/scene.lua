-- Skene scene, format 1

guard = skGen("actor")
skBind("actor", guard)
skParameter("actor", "name", "Ørn \"the\" guard")
skParameter("actor", "position", 0.1, -2, 1e-7)
skParameter("actor", "rotation", 0, 0, 370)
skParameter("actor", "is_rotation_frozen", true, true, false)

body = skGen("mesh")
skBind("mesh", body)
skParameter("mesh", "parent", guard)
skParameter("mesh", "file", "models/guard.glb")
skParameter("mesh", "clip", 2)

instance_3fa9c1d07b52 = skGen("instance")
skBind("instance", instance_3fa9c1d07b52)
skParameter("instance", "parent", guard)
skParameter("instance", "bone", "hand_r")
skParameter("instance", "prefab", "torch.lua")
skParameter("instance", "override", "flame", "color", 0, 0.5, 1)

glow = skGen("light")
skBind("light", glow)
skParameter("light", "parent", skPart(instance_3fa9c1d07b52, "flame"))
skParameter("light", "intensity", 2)

camera_1 = skGen("camera")
skBind("camera", camera_1)
skParameter("camera", "fov", 90)

import_1 = skGen("import")
skBind("import", import_1)
skParameter("import", "file", "maps/dock.bsp")

steel = skGen("material")
skBind("material", steel)
skParameter("material", "metallic", 1)

skBind("mesh", body)
skParameter("mesh", "material", steel)

skCompile()
