-- Bursts on whatever it meets.
function onStart()
  skKeepAwake(self, 6)
  skWait(5)
  skDelete(self)
end

function onCollide()
  skSpawn("prefabs/blast.lua", skPosition(self))
  skDelete(self)
end
