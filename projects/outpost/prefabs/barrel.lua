-- Skene scene, format 1

barrel = skGen("actor")
skBind("actor", barrel)
skParameter("actor", "name", "Barrel")
skParameter("actor", "script", "scripts/explosive.lua")
skParameter("actor", "mass", 70)

model = skGen("mesh")
skBind("mesh", model)
skParameter("mesh", "name", "Model")
skParameter("mesh", "parent", barrel)
skParameter("mesh", "file", "models/barrel.glb")
skParameter("mesh", "collision", "convex")

skCompile()
