-- Skene scene, format 1

coolant_cell = skGen("actor")
skBind("actor", coolant_cell)
skParameter("actor", "name", "Coolant cell")
skParameter("actor", "script", "scripts/explosive.lua")
skParameter("actor", "variable", "strength", 130)
skParameter("actor", "variable", "radius", 3.5)
skParameter("actor", "variable", "damage", 60)
skParameter("actor", "is_static", true)

cage = skGen("mesh")
skBind("mesh", cage)
skParameter("mesh", "name", "Cage")
skParameter("mesh", "parent", coolant_cell)
skParameter("mesh", "file", "models/cell.glb")
skParameter("mesh", "collision", "convex")

coolant = skGen("shape")
skBind("shape", coolant)
skParameter("shape", "name", "Coolant")
skParameter("shape", "parent", coolant_cell)
skParameter("shape", "position", 0, 0, 1.4)
skParameter("shape", "scale", 0.36, 0.36, 0.72)
skParameter("shape", "type", "cylinder")
skParameter("shape", "is_dummy", true)

coolant_glow = skGen("material")
skBind("material", coolant_glow)
skParameter("material", "name", "Coolant glow")
skParameter("material", "color", 0.5, 1, 0.75)
skParameter("material", "is_unlit", true)

skBind("shape", coolant)
skParameter("shape", "material", coolant_glow)

skCompile()
