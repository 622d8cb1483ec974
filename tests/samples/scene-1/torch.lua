-- Skene scene, format 1

handle = skGen("shape")
skBind("shape", handle)
skParameter("shape", "type", "cylinder")

flame = skGen("emitter")
skBind("emitter", flame)
skParameter("emitter", "parent", handle)

skCompile()
