-- Skene scene, format 1

ball = skGen("actor")
skBind("actor", ball)
skParameter("actor", "name", "Ball")
skParameter("actor", "angular_drag", 1)

skin = skGen("shape")
skBind("shape", skin)
skParameter("shape", "name", "Skin")
skParameter("shape", "parent", ball)
skParameter("shape", "scale", 0.22, 0.22, 0.22)
skParameter("shape", "type", "sphere")
skParameter("shape", "color", 0.2, 0.6, 1)
skParameter("shape", "density", 60)
skParameter("shape", "bounce", 0.6)

skCompile()
