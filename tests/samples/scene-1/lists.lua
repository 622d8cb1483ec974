-- Skene scene, format 1

guard = skGen("actor")
skBind("actor", guard)
skParameter("actor", "variable", "throw", 0, 4.5, 10.5)

body = skGen("mesh")
skBind("mesh", body)
skParameter("mesh", "bone_capsule", "hand", 0, 0, 0, 0, 0.2, 0, 0.05, 40, 20)

sparks = skGen("emitter")
skBind("emitter", sparks)
skParameter("emitter", "burst", 0.5, 14)
skParameter("emitter", "size_over_life", 0.5, 2)
skParameter("emitter", "color_over_life", 1, 1, 0.5, 0)
skParameter("emitter", "opacity_over_life", 1, 0)

eye = skGen("camera")
skBind("camera", eye)

wedge = skGen("brush")
skBind("brush", wedge)

gate = skGen("instance")
skBind("instance", gate)
skParameter("instance", "variable", "gate.number", 2)

wave = skGen("clip")
skBind("clip", wave)
skParameter("clip", "take", 0, body, "Walk", 0, 3.2, 0, 0.5)
skParameter("clip", "burst", 0.5, sparks, 14)
skParameter("clip", "call", 1, "onStomp", guard)
skParameter("clip", "cut", 0, eye)

swing = skGen("curve")
skBind("curve", swing)
skParameter("curve", "drives", guard, "rotation", 3)
skParameter("curve", "key", 0, 0, "step")
skParameter("curve", "key", 1, 2, "tcb", 0.5, 0, 0)
skParameter("curve", "key", 2, 5, "bezier")

stone = skGen("material")
skBind("material", stone)

skBind("brush", wedge)
skParameter("brush", "face", 0, 0, -1, 0)
skParameter("brush", "face", -1, 0, 0, 0)
skParameter("brush", "face", 0, -1, 0, 0)
skParameter("brush", "face", 1, 1, 1, 2, stone)

skCompile()
