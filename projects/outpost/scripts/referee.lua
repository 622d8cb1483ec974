-- The state of the game, which the server shares with every machine. It belongs to the actor named
-- Referee, whose script runs the mission or the match, and so it ends with the scene.
local referee = {}

function referee.set(name, value)
  skShare(skFind("Referee"), name, value)
end

function referee.get(name, default)
  return skShared(skFind("Referee"), name, default)
end

function referee.report_death(victim, attacker)
  skSend(skFind("Referee"), "killed", victim, attacker)
end

return referee
