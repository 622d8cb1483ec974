-- The player's guns. Times are seconds, `scatter` and `kick` are degrees, and `damage` is a
-- pellet's.
return {
  rifle = {
    damage = 13, pellets = 1, scatter = 0.8, range = 120, interval = 0.11, kick = 0.45, push = 2.5,
    magazine = 30, reload_time = 1.4, first_spare = 180, box = 90, most_spare = 300,
    model = "models/rifle.glb", sound = "sounds/rifle.ogg",
  },
  shotgun = {
    damage = 11, pellets = 9, scatter = 4.5, range = 35, interval = 0.8, kick = 3, push = 7,
    magazine = 6, reload_time = 1.6, first_spare = 12, box = 8, most_spare = 48,
    model = "models/shotgun.glb", sound = "sounds/shotgun.ogg",
  },
}
