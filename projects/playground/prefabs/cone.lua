-- Skene scene, format 1

cone = skGen("actor")
skBind("actor", cone)
skParameter("actor", "name", "Cone")
skParameter("actor", "mass", 4)
skParameter("actor", "mass_offset", 0, 0, -0.15)

marker = skGen("mesh")
skBind("mesh", marker)
skParameter("mesh", "name", "Marker")
skParameter("mesh", "parent", cone)
skParameter("mesh", "file", "models/cone.glb")

hull = skGen("shape")
skBind("shape", hull)
skParameter("shape", "name", "Hull")
skParameter("shape", "parent", cone)
skParameter("shape", "position", 0, 0, 0.33)
skParameter("shape", "scale", 0.18, 0.18, 0.33)
skParameter("shape", "visible", false)

skCompile()
