-- Skene scene, format 1

actor_1 = skGen("actor")
skBind("actor", actor_1)

shape_1 = skGen("shape")
skBind("shape", shape_1)

mesh_1 = skGen("mesh")
skBind("mesh", mesh_1)

emitter_1 = skGen("emitter")
skBind("emitter", emitter_1)

light_1 = skGen("light")
skBind("light", light_1)

camera_1 = skGen("camera")
skBind("camera", camera_1)

spawn_1 = skGen("spawn")
skBind("spawn", spawn_1)

terrain_1 = skGen("terrain")
skBind("terrain", terrain_1)

scatter_1 = skGen("scatter")
skBind("scatter", scatter_1)

brush_1 = skGen("brush")
skBind("brush", brush_1)

reference_figure_1 = skGen("reference_figure")
skBind("reference_figure", reference_figure_1)

room_1 = skGen("room")
skBind("room", room_1)

portal_1 = skGen("portal")
skBind("portal", portal_1)

joint_1 = skGen("joint")
skBind("joint", joint_1)

cloth_1 = skGen("cloth")
skBind("cloth", cloth_1)

rope_1 = skGen("rope")
skBind("rope", rope_1)

wire_1 = skGen("wire")
skBind("wire", wire_1)

vehicle_1 = skGen("vehicle")
skBind("vehicle", vehicle_1)

wheel_1 = skGen("wheel")
skBind("wheel", wheel_1)

track_1 = skGen("track")
skBind("track", track_1)

turret_1 = skGen("turret")
skBind("turret", turret_1)

rotor_1 = skGen("rotor")
skBind("rotor", rotor_1)

instance_1 = skGen("instance")
skBind("instance", instance_1)

route_1 = skGen("route")
skBind("route", route_1)

waypoint_1 = skGen("waypoint")
skBind("waypoint", waypoint_1)

clip_1 = skGen("clip")
skBind("clip", clip_1)

curve_1 = skGen("curve")
skBind("curve", curve_1)

environment_1 = skGen("environment")
skBind("environment", environment_1)

import_1 = skGen("import")
skBind("import", import_1)

material_1 = skGen("material")
skBind("material", material_1)

post_1 = skGen("post")
skBind("post", post_1)

skCompile()
