-- Rises and sinks for ever, and carries what stands on it.
local rise = skVariable("rise", 3, {min = 0, max = 50, unit = "m"})
local period = skVariable("period", 8, {min = 1, max = 60, unit = "s"})

function onStart()
  home = {skPosition(self)} -- A global, so it outlasts a reload.
end

function onStep()
  local share = (1 - math.cos(2 * math.pi * skTime() / period)) / 2
  skMove(self, home[1], home[2], home[3] + rise * share)
end
