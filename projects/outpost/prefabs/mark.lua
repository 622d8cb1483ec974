-- Skene scene, format 1

mark = skGen("mesh")
skBind("mesh", mark)
skParameter("mesh", "name", "Mark")
skParameter("mesh", "scale", 0.14, 0.14, 0.14)
skParameter("mesh", "file", "models/mark.glb")
skParameter("mesh", "casts_shadow", false)

skCompile()
