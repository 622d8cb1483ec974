-- Throws whatever enters its trigger.
local throw = skVariable("throw", {0, 0, 9}, {unit = "m/s"})

function onEnter(other)
  local actor = skActorOf(other)
  if not actor then return end
  skSetVelocity(actor, table.unpack(throw))
  skBurst(skChild(self, "Sparks"), 40)
end
