-- Skene scene, format 1

shell = skGen("actor")
skBind("actor", shell)
skParameter("actor", "name", "Shell")
skParameter("actor", "script", "scripts/shell.lua")
skParameter("actor", "mass", 8)

shot = skGen("shape")
skBind("shape", shot)
skParameter("shape", "name", "Shot")
skParameter("shape", "parent", shell)
skParameter("shape", "scale", 0.14, 0.14, 0.14)
skParameter("shape", "type", "sphere")
skParameter("shape", "color", 0.15, 0.15, 0.17)

trail = skGen("emitter")
skBind("emitter", trail)
skParameter("emitter", "name", "Trail")
skParameter("emitter", "parent", shell)
skParameter("emitter", "scale", 0.3, 0.3, 0.3)
skParameter("emitter", "emitting_rate", 200)
skParameter("emitter", "lifetime", 0.2)
skParameter("emitter", "emitting_velocity", 0)
skParameter("emitter", "color", 1, 0.6, 0.25)

skCompile()
