---@meta
-- Skene's calls, for the Lua language server. `skene definitions` prints this file.

---@class handle
---@alias node handle

---@class SkVariableOptions
---@field label? string
---@field help? string
---@field unit? string
---@field min? number
---@field max? number
---@field whole? boolean The number has no fraction.
---@field color? boolean The three numbers are a colour.

---The actor that the script belongs to.
---@type actor
self = nil

---The game has started, or the actor has been spawned.
function onStart() end

---Called 60 times a second while it is awake.
---@param seconds number
function onStep(seconds) end

---Its file or its variables changed while playing.
function onReload() end

---From skSend or a wire.
---@param message string
---@param ... any
function onMessage(message, ...) end

---It has begun to touch something.
---@param other? node
---@param impulse number
---@param x number
---@param y number
---@param z number
function onCollide(other, impulse, x, y, z) end

---Something has entered its trigger.
---@param other? node
function onEnter(other) end

---Something has left its trigger.
---@param other? node
function onLeave(other) end

---It was used. Having this makes it usable.
---@param user? actor
function onUse(user) end

---It was hurt.
---@param amount number
---@param attacker? actor
function onDamage(amount, attacker) end

---Its health has run out.
---@param attacker? actor
function onDie(attacker) end

---It is alive again.
function onRevive() end

---It began an attack, or its driver pressed attack.
function onAttack() end

---It jumped.
function onJump() end

---It landed.
---@param speed number
---@param ground? actor
function onLand(speed, ground) end

---Called for the driver and for the vehicle, with the other.
---@param other? actor
function onEnterVehicle(other) end

---Called for the driver and for the vehicle, with the other.
---@param other? actor
function onLeaveVehicle(other) end

---The player now controls it.
function onTakeOver() end

---The player no longer controls it.
function onLetGo() end

---It has got where it was sent.
function onArrive() end

---A clip from skPlayClip has ended.
function onClipEnd() end

---It was clicked under the overhead camera.
---@param x number
---@param y number
---@param z number
function onClick(x, y, z) end

---A button of a GUI was pressed.
---@param button gui_button
function onPress(button) end

---The user changed a slider, a check box or a text field.
---@param widget node
---@param value any
function onChange(widget, value) end

---Enter was pressed in a text field.
---@param field gui_field
---@param text string
function onSubmit(field, text) end

---The user closed a menu that is closable.
---@param menu gui
function onClose(menu) end

---A player has joined, or was there when the script started.
---@param peer integer
function onPeerJoin(peer) end

---A player has left.
---@param peer integer
function onPeerLeave(peer) end

---From skSendToServer, in a server script.
---@param peer integer
---@param message string
---@param ... any
function onPeerMessage(peer, message, ...) end

---From skSendToPeer, in a client script.
---@param message string
---@param ... any
function onServerMessage(message, ...) end

---Someone has said a line.
---@param peer integer
---@param text string
function onChat(peer, text) end

---Joining has failed, or the server is gone.
---@param reason string
function onDisconnect(reason) end

---Makes an object.
---@param target SkTarget
---@return handle object
function skGen(target) end

---Makes it the current one of its target.
---@param target SkTarget
---@param object handle
function skBind(target, object) end

---Sets a parameter of an object, or of a target's current one.
---@param object SkTarget|handle
---@param parameter SkParameter
---@param ... any
function skParameter(object, parameter, ...) end

---A parameter's values.
---@param object SkTarget|handle
---@param parameter SkParameter
---@return any ...
function skGet(object, parameter) end

---The first node of that name.
---@param name string
---@return node? node
function skFind(name) end

---Deletes an object, with all under it.
---@param object SkTarget|handle
function skDelete(object) end

---Moves a node under another, keeping its world pose.
---@param node SkTarget|handle
---@param parent? node
---@param bone? string
function skReparent(node, parent, bone) end

---Puts an object after a sibling, or first.
---@param object SkTarget|handle
---@param previous? handle
function skOrder(object, previous) end

---A part of a placed prefab.
---@param instance instance
---@param key string
---@return handle part
function skPart(instance, key) end

---Adds a level.
---@param kind string
---@param path string
---@return import level
function skImport(kind, path) end

---Ends a scene's description.
function skCompile() end

---Puts the current shape under the current actor.
function skActorShape() end

---Puts the current emitter under the current actor.
function skActorEmitter() end

---Puts the current mesh under the current actor.
function skActorMesh() end

---Puts the current light under the current actor.
function skActorLight() end

---Puts the current camera under the current actor.
function skActorCamera() end

---Puts the current sound under the current actor.
function skActorSound() end

---Declares a variable for the property panel, and gives this actor's value.
---@param name string
---@param default? any
---@param options? SkVariableOptions
---@return any value
function skVariable(name, default, options) end

---Pauses this handler or timer, for one step at least.
---@param seconds? number
function skWait(seconds) end

---Runs a function once, after a time.
---@param seconds number
---@param run function
---@return integer timer
function skAfter(seconds, run) end

---Runs a function again and again.
---@param seconds number
---@param run function
---@return integer timer
function skEvery(seconds, run) end

---Ends one of this script's timers, even as it waits.
---@param timer? integer
function skCancel(timer) end

---Calls onMessage in an actor's script, in the next step.
---@param actor actor
---@param message string
---@param ... any
function skSend(actor, message, ...) end

---Whether a handle names something that has not been deleted.
---@param object? handle
---@return boolean exists
function skExists(object) end

---The first node of that name under a node, at any depth.
---@param node node
---@param name string
---@return node? child
function skChild(node, name) end

---The time since the game started.
---@return number seconds
function skTime() end

---Makes a copy of a prefab's file, or of a node, at a point.
---@param what string|node
---@param x number
---@param y number
---@param z number
---@param yaw? number
---@return node copy
function skSpawn(what, x, y, z, yaw) end

---Goes on to another scene, once this step's scripts have run.
---@param path string
function skChangeScene(path) end

---Where it is in the world.
---@param node node
---@return number x
---@return number y
---@return number z
function skPosition(node) end

---Its local +Y in the world, of unit length.
---@param node node
---@return number x
---@return number y
---@return number z
function skForward(node) end

---Between two nodes.
---@param from node
---@param to node
---@return number metres
function skDistance(from, to) end

---Takes it to a pose in the world during this step, pushing and carrying as a lift does.
---@param node node
---@param x number
---@param y number
---@param z number
---@param turn_x? number
---@param turn_y? number
---@param turn_z? number
function skMove(node, x, y, z, turn_x, turn_y, turn_z) end

---The nearest actor at or above a node.
---@param node node
---@return actor? actor
function skActorOf(node) end

---The first solid thing between two points. It passes through `self`, or else `ignored`.
---@param x number
---@param y number
---@param z number
---@param to_x number
---@param to_y number
---@param to_z number
---@param ignored? actor
---@return node? hit
---@return number x
---@return number y
---@return number z
---@return number normal_x
---@return number normal_y
---@return number normal_z
function skRay(x, y, z, to_x, to_y, to_z, ignored) end

---The other actors within reach of a point, nearest first.
---@param x number
---@param y number
---@param z number
---@param radius number
---@return actor[] actors
function skNear(x, y, z, radius) end

---In metres a second.
---@param actor actor
---@return number x
---@return number y
---@return number z
function skVelocity(actor) end

---For a body or a walker.
---@param actor actor
---@param x number
---@param y number
---@param z number
function skSetVelocity(actor, x, y, z) end

---Adds to its velocity, whatever its mass.
---@param actor actor
---@param x number
---@param y number
---@param z number
function skPush(actor, x, y, z) end

---Degrees a second about the world's axes.
---@param actor actor
---@return number x
---@return number y
---@return number z
function skSpin(actor) end

---For a body.
---@param actor actor
---@param x number
---@param y number
---@param z number
function skSetSpin(actor, x, y, z) end

---Strikes a body, in N s, at a point or at its centre.
---@param actor actor
---@param x number
---@param y number
---@param z number
---@param at_x? number
---@param at_y? number
---@param at_z? number
function skImpulse(actor, x, y, z, at_x, at_y, at_z) end

---Presses on a body during this step, in N.
---@param actor actor
---@param x number
---@param y number
---@param z number
---@param at_x? number
---@param at_y? number
---@param at_z? number
function skForce(actor, x, y, z, at_x, at_y, at_z) end

---Emits that many more particles in this step.
---@param emitter emitter
---@param count number
function skBurst(emitter, count) end

---An input action's value, mostly from 0 to 1.
---@param action string
---@return number value
function skInput(action) end

---Whether the action is held.
---@param action string
---@return boolean is_down
function skInputDown(action) end

---Whether it began in this step.
---@param action string
---@return boolean was_pressed
function skInputPressed(action) end

---Whether it ended in this step.
---@param action string
---@return boolean was_released
function skInputReleased(action) end

---Keeps a number, text or boolean in the user's store. Nil forgets it.
---@param name string
---@param value? any
function skSave(name, value) end

---A value from the store, or the default.
---@param name string
---@param default? any
---@return any value
function skLoad(name, default) end

---The actor that the player controls.
---@return actor? player
function skPlayer() end

---Gives the player that actor, or none.
---@param actor? actor
---@return boolean is_done
function skTakeOver(actor) end

---Puts it somewhere else at once, at rest.
---@param actor actor
---@param x number
---@param y number
---@param z number
---@param yaw? number
function skPlace(actor, x, y, z, yaw) end

---Plays an actor's clip, or with nil the scene's. The ending is "fade", "hold" or "loop".
---@param actor? actor
---@param clip string
---@param ending? string
---@param speed? number
---@param is_upper_body? boolean
function skPlayClip(actor, clip, ending, speed, is_upper_body) end

---Stops an actor's clips, or the scene's clip of that name.
---@param actor? actor
---@param clip? string
function skStopClip(actor, clip) end

---What it has left.
---@param actor actor
---@return number health
function skHealth(actor) end

---Takes health away. The attacker is `self` unless it is given.
---@param actor actor
---@param amount number
---@param attacker? actor
function skDamage(actor, amount, attacker) end

---Gives health back, up to what it started with.
---@param actor actor
---@param amount number
function skHeal(actor, amount) end

---Back to full health, and on its feet.
---@param actor actor
function skRevive(actor) end

---Whether its health has run out.
---@param actor actor
---@return boolean is_dead
function skIsDead(actor) end

---Whether they are on different teams.
---@param actor actor
---@param other actor
---@return boolean are_enemies
function skAreEnemies(actor, other) end

---What its AI is doing.
---@param actor actor
---@return string behaviour
function skBehaviour(actor) end

---The subject is the route to patrol, or the actor to follow, flee or attack.
---@param actor actor
---@param behaviour string
---@param subject? node
function skSetBehaviour(actor, behaviour, subject) end

---The enemy that its AI has noticed.
---@param actor actor
---@return actor? enemy
function skEnemy(actor) end

---Whether the other is in its sight.
---@param actor actor
---@param other actor
---@return boolean sees
function skSees(actor, other) end

---Sends it to a point by the navigation mesh. onArrive follows.
---@param actor actor
---@param x number
---@param y number
---@param z number
function skGoTo(actor, x, y, z) end

---Ends skGoTo.
---@param actor actor
function skHalt(actor) end

---Decides in its controller's place. The rest are buttons: run, jump, attack, use, face.
---@param actor actor
---@param right number
---@param ahead number
---@param up? number
---@param yaw? number
---@param pitch? number
---@param ... string
function skDecide(actor, right, ahead, up, yaw, pitch, ...) end

---Makes a noise that AI can hear.
---@param x number
---@param y number
---@param z number
---@param range number
function skNoise(x, y, z, range) end

---However far away the player is.
---@param actor actor
---@param seconds number
function skKeepAwake(actor, seconds) end

---As the use button does; it enters a vehicle.
---@param user actor
---@param used actor
function skUse(user, used) end

---It steps out, if there is room.
---@param driver actor
---@return boolean is_done
function skLeaveVehicle(driver) end

---What it drives.
---@param driver actor
---@return actor? vehicle
function skVehicle(driver) end

---Who drives it.
---@param vehicle actor
---@return actor? driver
function skDriver(vehicle) end

---Starts a sound afresh, or from so many seconds in.
---@param sound sound
---@param from? number
function skPlaySound(sound, from) end

---At once, or over so many seconds.
---@param sound sound
---@param fade? number
function skStopSound(sound, fade) end

---Whether it is playing, heard or not.
---@param sound sound
---@return boolean is_playing
function skIsSoundPlaying(sound) end

---How far it is into its file, and how long that is.
---@param sound sound
---@return number seconds
---@return number length
function skSoundTime(sound) end

---A one-shot of a file, flat and in that group; or of a sound, where that is.
---@param what string|node
---@param volume? number
---@param pitch? number
---@param group? string
function skPlaySoundOnce(what, volume, pitch, group) end

---A one-shot of a file or a sound, at a point.
---@param what string|node
---@param x number
---@param y number
---@param z number
---@param volume? number
---@param pitch? number
function skPlaySoundAt(what, x, y, z, volume, pitch) end

---A one-shot of a file or a sound, which goes along with a node.
---@param what string|node
---@param node node
---@param volume? number
---@param pitch? number
function skPlaySoundOn(what, node, volume, pitch) end

---Fades to a looping file, or with nil to silence. It outlasts a change of scene.
---@param path? string
---@param fade? number
---@param volume? number
function skPlayMusic(path, fade, volume) end

---Of a group of sounds, or of "master".
---@param group string
---@return number volume
function skVolume(group) end

---From 0 to 1. It outlasts a change of scene.
---@param group string
---@param volume number
function skSetVolume(group, volume) end

---Its eye, and the way that it aims, of unit length.
---@param actor actor
---@return number x
---@return number y
---@return number z
---@return number way_x
---@return number way_y
---@return number way_z
function skAim(actor) end

---Where the player's camera looks: degrees to the left of +Y, and above level.
---@return number yaw
---@return number pitch
function skLook() end

---Turns the player's camera, unless it is fixed: for recoil, or after skPlace.
---@param yaw number
---@param pitch number
function skSetLook(yaw, pitch) end

---As skRay, but a character that collides by its bones is hit on one of those, or missed.
---@param x number
---@param y number
---@param z number
---@param to_x number
---@param to_y number
---@param to_z number
---@param ignored? actor
---@return node? hit
---@return number x
---@return number y
---@return number z
---@return number normal_x
---@return number normal_y
---@return number normal_z
---@return string? bone
function skRayBones(x, y, z, to_x, to_y, to_z, ignored) end

---Emits that many particles from a point, along a way or else the emitter's own.
---@param emitter emitter
---@param count number
---@param x number
---@param y number
---@param z number
---@param way_x? number
---@param way_y? number
---@param way_z? number
function skBurstAt(emitter, count, x, y, z, way_x, way_y, way_z) end

---What its use button would use now.
---@param user actor
---@return actor? usable
function skUsable(user) end

---Gives the keys to a widget of the top menu, or to any text field. Nil takes them back.
---@param widget? node
function skFocus(widget) end

---The widget that has the keys.
---@return node? widget
function skFocused() end

---Opens the player's own menu at "pause", "options" or "controls".
---@param page? string
function skOpenMenu(page) end

---Ends the game, or play mode.
function skQuit() end

---The action's first key or button as the user has bound it, such as "E".
---@param action string
---@return string name
function skInputName(action) end

---Lets others join this game. The address "0.0.0.0" opens it to other machines.
---@param port? number
---@param password? string
---@param max_players? number
---@param address? string
---@return boolean is_done
---@return string? reason
function skHost(port, password, max_players, address) end

---Starts to join a server, whose scene will replace this one. Failing that, onDisconnect.
---@param address string
---@param password? string
---@return boolean is_done
---@return string? reason
function skJoin(address, password) end

---Stops hosting, or leaves the server.
function skLeave() end

---"offline", "hosting", "connecting" or "joined", and why the last game ended.
---@return string status
---@return string? reason
function skNetStatus() end

---False only on a machine that has joined another.
---@return boolean is_server
function skIsServer() end

---Names the local player, before it hosts or joins.
---@param name string
function skSetPeerName(name) end

---Who plays on this machine.
---@return integer? peer
function skLocalPeer() end

---The players, in the order of joining.
---@return integer[] peers
function skPeers() end

---No two players have the same.
---@param peer number
---@return string? name
function skPeerName(peer) end

---To the server and back.
---@param peer number
---@return integer milliseconds
function skPeerPing(peer) end

---What that player controls.
---@param peer number
---@return actor? actor
function skPeerActor(peer) end

---Who controls the actor.
---@param actor? actor
---@return integer? peer
function skPeerOf(actor) end

---On the server: gives a player that actor, or none.
---@param peer number
---@param actor? actor
---@return boolean is_done
function skSetPeerActor(peer, actor) end

---On the server: puts a player out of the game.
---@param peer number
---@param reason? string
---@return boolean is_done
function skKick(peer, reason) end

---Calls onPeerMessage in the server scripts.
---@param message string
---@param ... any
---@return boolean is_sent
function skSendToServer(message, ...) end

---On the server: calls onServerMessage in the client scripts of one player, or of all.
---@param peer? number
---@param message string
---@param ... any
function skSendToPeer(peer, message, ...) end

---On the server: sets a value that every machine can read. The owner is a peer or a handle.
---@param owner? any
---@param name string
---@param value? any
function skShare(owner, name, value) end

---A value from skShare, or the default.
---@param owner? any
---@param name string
---@param default? any
---@return any value
function skShared(owner, name, default) end

---Says a line to every player.
---@param text string
function skChat(text) end

---Keeps the microphone on, as holding voice_chat does.
---@param is_on boolean
function skTalk(is_on) end

---@alias SkTarget
---| "actor" # One thing in the game, made of the nodes under it. Its forward is local +Y.
---| "shape" # A box, sphere, capsule or cylinder.
---| "mesh" # A model from a file, with its bones and clips.
---| "emitter" # A source of particles.
---| "light" # A sun, a lamp or a spot light.
---| "camera" # A point of view. It looks along local +Y.
---| "sound" # Plays a sound file, which the active camera hears.
---| "spawn" # Where the player's feet begin, and come back after a death, facing local +Y.
---| "terrain" # Ground from a heightmap, with four painted layers. It is drawn and it collides.
---| "scatter" # Copies of a model over the terrain that is its parent. They follow the ground, and do not collide.
---| "brush" # A convex solid for building maps, with a material on each face.
---| "reference_figure" # A person 1.8 m tall, to judge sizes by. It is drawn only while editing.
---| "room" # A box that can be seen into and out of only through portals. The game skips what is in a room that it cannot see.
---| "portal" # A doorway or a window of a room: a rectangle that faces along local Y.
---| "joint" # Ties an actor to another, or to the world, at the place and along the axes of this node.
---| "cloth" # A soft sheet, such as a flag, a curtain or a cape.
---| "rope" # A soft line that hangs from this node.
---| "wire" # Does something when its actor or trigger is entered, used or hit, or its button is pressed, with no script.
---| "vehicle" # Makes the actor above it drive or fly, and says how it handles.
---| "wheel" # A vehicle's sprung wheel, placed where its centre rests. What is under it rolls about X, and should not collide.
---| "track" # Spaces its children evenly around a loop, and runs them at the speed of the ground under it.
---| "turret" # Turns its +Y to where its vehicle's driver looks.
---| "rotor" # Spins about its Z while its vehicle's engine runs.
---| "gui" # A menu or a HUD: it covers the picture, and holds widgets.
---| "gui_panel" # A rectangle of a GUI that holds other widgets.
---| "gui_image" # A picture in a GUI.
---| "gui_text" # Lines of text in a GUI.
---| "gui_button" # A button of a GUI. A press calls `onPress`, and sets off the wires under it.
---| "gui_check" # A choice of on or off in a GUI.
---| "gui_slider" # A number in a GUI, which the user drags.
---| "gui_bar" # Shows a number in a GUI, such as health.
---| "gui_field" # One line of a GUI, in which the user types.
---| "instance" # A placed copy of another scene, which follows changes to that scene's file.
---| "material" # A surface that shapes and meshes share.
---| "import" # A level that another tool made, as `skImport` adds it.
---| "environment" # The scene's sky, the light that it sheds, the exposure and the fog.
---| "post" # One effect in the stack that is applied, in order, to the finished picture.
---| "clip" # A named animation: the curves that name it, takes of models' own clips, and events.
---| "curve" # Keys that drive a number of another object, over time or from another number.
---| "route" # A patrol route: the waypoints under it, in their order.
---| "waypoint" # A stop on the route that is its parent.

---@alias actor handle
---@alias shape handle
---@alias mesh handle
---@alias emitter handle
---@alias light handle
---@alias camera handle
---@alias sound handle
---@alias spawn handle
---@alias terrain handle
---@alias scatter handle
---@alias brush handle
---@alias reference_figure handle
---@alias room handle
---@alias portal handle
---@alias joint handle
---@alias cloth handle
---@alias rope handle
---@alias wire handle
---@alias vehicle handle
---@alias wheel handle
---@alias track handle
---@alias turret handle
---@alias rotor handle
---@alias gui handle
---@alias gui_panel handle
---@alias gui_image handle
---@alias gui_text handle
---@alias gui_button handle
---@alias gui_check handle
---@alias gui_slider handle
---@alias gui_bar handle
---@alias gui_field handle
---@alias instance handle
---@alias material handle
---@alias import handle
---@alias environment handle
---@alias post handle
---@alias clip handle
---@alias curve handle
---@alias route handle
---@alias waypoint handle

---@alias SkParameter
---| "world_position" # Only for skGet.
---| "world_rotation" # Only for skGet: x, y, z, w.
---| "name" # actor: What the hierarchy shows and `skFind` looks for. It defaults to the key.
---| "parent" # actor: The node that carries this one.
---| "bone" # actor: The bone that it rides. The parent is then the mesh, or an actor that has it.
---| "position" # actor: Its offset from its parent or bone.
---| "rotation" # actor: Turns about X, then Y, then Z.
---| "scale" # actor: Stretches it, and the nodes under it.
---| "inherit_scale" # actor: Takes the bone's scale too. Otherwise its offset is in metres on any model.
---| "visible" # actor: Whether the game draws it and the nodes under it.
---| "AI_index" # actor: Shorthand for a kind and a controller. A player is a humanoid that the player controls; a humanoid or an animal has AI; an object or a vehicle has no controller.
---| "kind" # actor: How it moves. Auto follows its role.
---| "controller" # actor: Who decides what it does. Auto follows its role.
---| "is_usable" # actor: A character who stands by it can use it.
---| "team" # actor: Actors of different teams are enemies, and those of one team do not hurt each other.
---| "health" # actor: It dies at 0.
---| "script" # actor: The actor's behaviour script.
---| "variable" # actor: The name of a variable that its script declares, and its value for this actor.
---| "half_extent" # actor: Its box for activation and nearby queries. Zero takes the box from its parts.
---| "behaviour" # actor: What its AI does.
---| "target" # actor: Whom it follows, flees or attacks, wherever that actor is. With none, it follows the player, and flees or attacks the enemies that it notices.
---| "route" # actor: The route that it patrols. Draw Route makes one.
---| "wander_radius" # actor: How far it strays from where it started.
---| "follow_distance" # actor: How near it comes to the one that it follows.
---| "on_enemy" # actor: What it does on noticing an enemy, until it has forgotten it.
---| "flee_distance" # actor: How far from an enemy it stops running.
---| "sight_range" # actor: How far it sees. 0 is blind.
---| "sight_angle" # actor: The whole width of its cone of sight.
---| "hearing_range" # actor: It hears no noise from further away, however loud. 0 is deaf.
---| "memory" # actor: How long it keeps in mind an enemy that it no longer sees or hears.
---| "leaps" # actor: Whether its routes may drop off ledges, or also jump. Auto jumps in a scene with a Quake level, and otherwise drops.
---| "height" # actor: Of its capsule. Zero is 1.8 m for a humanoid, and the height of its parts for an animal.
---| "radius" # actor: Of its capsule. Zero is 0.4 m for a humanoid, and fits an animal's parts.
---| "walk_speed" # actor: Its usual pace.
---| "run_speed" # actor: Its pace when it runs.
---| "acceleration" # actor: How quickly it starts and stops on the ground.
---| "air_control" # actor: The share of its acceleration that it has in the air.
---| "turn_speed" # actor: How quickly it turns to face its way.
---| "jump_height" # actor: Zero cannot jump.
---| "step_height" # actor: The highest step that it walks up, but never above half its height.
---| "max_slope" # actor: It slides down anything steeper.
---| "push_force" # actor: It pushes the bodies that this can shift, and climbs on heavier ones.
---| "attack" # actor: A blow hits all that are close ahead of it, and a shot the first thing that it aims at.
---| "attack_damage" # actor: The health that a hit takes.
---| "attack_range" # actor: Beyond its own capsule. Zero is 1.2 m for a blow, and 50 m for a shot.
---| "attack_time" # actor: From one attack to the next. The attack's clip is fitted to it.
---| "death" # actor: A ragdoll needs a mesh that collides by its bones. Without one it plays its clip, or else falls over.
---| "respawn_time" # actor: How long it lies dead before it comes back, if the player controls it. Zero is for ever.
---| "idle_clip" # actor: The clip while it stands. If empty, one is guessed by its name.
---| "walk_clip" # actor: The clip while it walks. If empty, one is guessed by its name.
---| "run_clip" # actor: The clip while it runs. If empty, one is guessed by its name.
---| "jump_clip" # actor: The clip while it is in the air. If empty, one is guessed by its name.
---| "attack_clip" # actor: The clip as it attacks. If empty, one is guessed by its name.
---| "die_clip" # actor: The clip as it dies. If empty, one is guessed by its name.
---| "blend_time" # actor: From one of idle, walk, run and jump to another.
---| "action_blend_time" # actor: Into and out of an attack, a death or a clip that a script plays.
---| "matches_speed" # actor: Plays the walk and the run as fast as it goes, so that its feet do not slide.
---| "walk_clip_speed" # actor: The pace that the walk clip shows. Zero measures it.
---| "run_clip_speed" # actor: The pace that the run clip shows. Zero measures it.
---| "upper_body_bone" # actor: While it moves, an attack plays on this bone and those under it. If empty, the spine or the neck is guessed.
---| "root_motion" # actor: What becomes of a clip's own travel: it is taken out, it moves the actor, or it is left in the clip.
---| "is_static" # actor: Nothing pushes it, and it does not fall.
---| "velocity" # actor: Its velocity when the game starts.
---| "angular_velocity" # actor: How fast it turns about each of the world's axes when the game starts.
---| "is_rotation_frozen" # actor: The axes about which physics does not turn it.
---| "is_position_frozen" # actor: The axes along which physics does not move it.
---| "mass" # actor: Zero takes it from its parts' densities.
---| "mass_offset" # actor: Moves its centre of mass along its own axes. Lowering it steadies a vehicle.
---| "gravity_scale" # actor: How strongly it falls.
---| "drag" # actor: How fast it loses speed. At 1, a second leaves 37%.
---| "angular_drag" # actor: How fast it loses spin.
---| "layer" # actor: A name of your own for its kind of body, such as `debris`. None is `default`.
---| "ignored_layers" # actor: The layers with which it does not collide, with commas between them.
---| "is_always_awake" # actor: It does not sleep when it is far from every player.
---| "wake_range" # actor: While a player controls this actor, others sleep beyond this distance. 0 keeps all awake.
---| "script_side" # actor: In a network game a server script decides for everybody. A client script runs for each player, and what it does stays on that machine.
---| "network_range" # actor: A client that controls this actor is not told of what moves beyond this distance. 0 tells it of everything.
---| "type" # shape: Capsules and cylinders stand along local Z.
---| "color" # shape: Its colour, when it has no material.
---| "material" # shape: Its surface.
---| "casts_shadow" # shape: Whether it blocks the lights that cast shadows.
---| "density" # shape: With its volume, this gives its mass.
---| "friction" # shape: Its coefficient of friction. A contact takes the geometric mean of its two.
---| "bounce" # shape: The share of its speed that an impact gives back. A contact takes the greater of its two.
---| "is_dummy" # shape: It never collides.
---| "is_trigger" # shape: It stops nothing, tells what enters and leaves it, and is drawn only while editing.
---| "file" # mesh: The model to show.
---| "clip" # mesh: The clip to play, by name or by number from 1. None is the rest pose.
---| "clip_loop" # mesh: When off, the clip holds its last pose.
---| "clip_speed" # mesh: How fast the clip plays. Below zero it runs backwards.
---| "collision" # mesh: It collides by its convex hull, by its very triangles, or by a capsule on each bone.
---| "bone_capsule" # mesh: Replaces a bone's fitted capsule: the bone, two ends (x, y, z in metres along the bone's axes), a radius, and the swing and twist that a ragdoll allows it. A radius of 0 removes it.
---| "is_emitting" # emitter: Off, no more are born and the rest live on. Turning it on starts the bursts again.
---| "emitting_rate" # emitter: Particles born each second.
---| "lifetime" # emitter: How long a particle lives.
---| "max_particles" # emitter: None is born while this many are alive.
---| "burst" # emitter: A time since the emitter started, and how many are born at once then.
---| "burst_period" # emitter: Each burst comes again after this long. At 0 it comes once.
---| "born_in" # emitter: Where particles start: in a ball, in a box, at the emitter, or on the surface of `source`.
---| "box_size" # emitter: The box's whole length along each of the emitter's axes.
---| "source" # emitter: A mesh or a shape. Particles leave its surface, as it is posed, along the normal.
---| "emitting_velocity" # emitter: A particle's speed at birth, along local +Z.
---| "random_speed" # emitter: At 0.25, speeds run from 75% to 125%.
---| "random_angle" # emitter: The half angle of the cone in which particles leave.
---| "gravity" # emitter: The particles' acceleration, along the world's axes.
---| "turbulence" # emitter: The greatest push, along each axis, of eddies that drift through the particles.
---| "turbulence_size" # emitter: The distance from one eddy to the next.
---| "inherit_velocity" # emitter: The share that a newborn gets of the emitter's velocity, or of the particle's that set it off.
---| "is_local" # emitter: Particles follow the emitter instead of staying in world space.
---| "death_emitter" # emitter: An emitter whose particles burst out where each of these dies of age.
---| "hit_emitter" # emitter: An emitter whose particles burst out of a surface where each of these hits it.
---| "sub_particles" # emitter: How many particles each such burst has.
---| "is_blade" # emitter: The ribbon's width lies along the emitter's Z, as for a sword, and not across the view.
---| "blend" # emitter: Additive particles glow; alpha ones cover what is behind them.
---| "opacity" # emitter: How strongly a young particle shows. With no `opacity_over_life`, it fades away over the second half of its life.
---| "growth" # emitter: A particle's size when it dies, against its size at birth.
---| "random_size" # emitter: At 0.25, sizes run from 75% to 125%.
---| "random_rotation" # emitter: A particle starts turned by up to this much, either way.
---| "spin" # emitter: How fast particles turn, anticlockwise.
---| "random_spin" # emitter: Each spins by up to this much more or less.
---| "texture" # emitter: An image in place of the soft disc.
---| "frame_columns" # emitter: The texture is a flip-book with this many frames in a row.
---| "frame_rows" # emitter: The flip-book's rows, which play from the top.
---| "frame_rate" # emitter: The flip-book loops at this rate. At 0 it plays once in a life.
---| "random_frame" # emitter: Each particle starts at a frame of its own.
---| "softness" # emitter: A particle fades over this distance as it nears a surface.
---| "size_over_life" # emitter: A part of the life, from 0 to 1, and a factor on the size then.
---| "color_over_life" # emitter: A part of the life, from 0 to 1, and a colour that multiplies `color` then.
---| "opacity_over_life" # emitter: A part of the life, from 0 to 1, and a factor on `opacity` then.
---| "light_intensity" # emitter: Above zero, the particles light their surroundings in their own colour.
---| "light_range" # emitter: How far the light of a particle reaches.
---| "intensity" # light: At 1, a directional light shows a facing surface in its own colour.
---| "range" # light: The distance at which it has faded to nothing.
---| "spot_angle" # light: The half angle of a spot light's cone.
---| "spot_softness" # light: The outer part of the cone over which a spot light fades.
---| "specular" # light: Scales the highlights that it makes.
---| "fade_distance" # light: How far the eye is outside its range when it has faded away. Its shadow goes at a quarter of that, and its highlights at half. 0 keeps everything.
---| "shadow_distance" # light: How far from the eye a directional light's shadows reach. Less is sharper.
---| "fov" # camera: The vertical angle that it sees.
---| "is_active" # camera: The game looks through this camera rather than the first.
---| "mode" # camera: How it moves while it is the active camera. A fixed one stays where it is put.
---| "follows" # camera: The actor that it follows. If none, the one that the player controls.
---| "distance" # camera: From what it looks at. Zero suits the actor's size, or keeps an overhead camera's height.
---| "offset" # camera: Right, ahead and up from the actor's eye, as for a view over the shoulder.
---| "selects_team" # camera: The team whose units the cursor selects. If empty, the player's, or else any.
---| "volume" # sound: At 1 it is as loud as its file.
---| "pitch" # sound: How fast it plays. 2 is an octave higher.
---| "group" # sound: The volume that it shares with others. Interface sounds play on while the game is paused.
---| "plays_at_start" # sound: Otherwise it waits for a script, a wire or a clip to play it.
---| "is_looping" # sound: Repeats it, with no gap.
---| "is_streamed" # sound: Decodes it as it plays, which saves memory and loading time on a long Ogg file.
---| "is_flat" # sound: It is heard the same everywhere, and in stereo: for music and menus.
---| "inner_range" # sound: It is at full volume this near. Each doubling of the distance then halves it.
---| "cone_angle" # sound: The half angle of the cone, about local +Y, in which it is heard. 180 is all round.
---| "cone_softness" # sound: The outer part of the cone over which it fades.
---| "outside_volume" # sound: The part of its volume that is left outside the cone.
---| "doppler" # sound: How much its speed and the listener's shift its pitch. 1 is as in air.
---| "is_start" # spawn: The player begins at the first of these. A scene with no player gets a default character there.
---| "checkpoint_radius" # spawn: A player who has come this near comes back here after dying.
---| "heightmap" # terrain: A grey image of 8 or 16 bits, up to 4,097 a side. Its top row is +Y. Sculpting makes one if there is none.
---| "size" # terrain: Its extent in x and y, about its position, and the height of white.
---| "resolution" # terrain: The samples along each side, while it has no heightmap.
---| "blank_height" # terrain: Its level while it has no heightmap, as a share of white. Above 0, there is room to dig.
---| "layer_map" # terrain: Its red, green and blue say how much of layers 2, 3 and 4 shows; layer 1 has the rest. Painting makes one if there is none.
---| "layer1_color" # terrain: Multiplies the layer's texture.
---| "layer1_texture" # terrain: An image that tiles.
---| "layer1_tile" # terrain: How far the texture goes before it repeats.
---| "layer2_color" # terrain: Multiplies the layer's texture.
---| "layer2_texture" # terrain: An image that tiles.
---| "layer2_tile" # terrain: How far the texture goes before it repeats.
---| "layer3_color" # terrain: Multiplies the layer's texture.
---| "layer3_texture" # terrain: An image that tiles.
---| "layer3_tile" # terrain: How far the texture goes before it repeats.
---| "layer4_color" # terrain: Multiplies the layer's texture.
---| "layer4_texture" # terrain: An image that tiles.
---| "layer4_tile" # terrain: How far the texture goes before it repeats.
---| "density_map" # scatter: A grey image over the terrain: white is full, and black is bare. The scatter brush makes one if there is none.
---| "spacing" # scatter: The mean distance between props, where the map is white.
---| "scale_range" # scatter: Each prop's scale lies between these two.
---| "lean" # scatter: At 0 props stand upright, and at 1 square to the ground.
---| "seed" # scatter: Another number gives another arrangement.
---| "face" # brush: A plane, and the material on it. The brush is what lies behind them all; with none it is a metre cube that stands on its origin.
---| "is_open" # portal: Turn it off while a door fills the opening.
---| "actor" # joint: The actor that it holds. None is the nearest actor above the joint.
---| "other_actor" # joint: The actor to which that one is tied. None is the world.
---| "lets_collide" # joint: Whether the two actors still collide with each other.
---| "break_force" # joint: A greater force breaks it. Zero never does.
---| "has_limits" # joint: Whether it stops at its limits, which count from the pose in which it starts.
---| "angle_limits" # joint: The least and the most that a hinge turns its actor, anticlockwise about Z.
---| "travel_limits" # joint: The least and the most that a slider moves its actor along Z.
---| "swing_limit" # joint: The half angle of the cone in which a ball keeps Z.
---| "twist_limit" # joint: How far a ball turns each way about Z.
---| "motor_speed" # joint: What the motor tries for: degrees a second in a hinge, metres a second in a slider.
---| "motor_strength" # joint: The motor's greatest torque in N m, or force in N. Zero is no motor. With no speed it is a brake.
---| "segments" # cloth: How many cells it has along its longer side.
---| "pins" # cloth: The points that follow the node, and so the shape or bone that carries it.
---| "stiffness" # cloth: How much it resists folding.
---| "wind" # cloth: The mean velocity of the gusty air around it.
---| "end" # rope: The node that holds its far end; the rope bears the weight of that node's actor. With none it lies along local -Z, loose.
---| "length" # rope: If its ends start further apart than this, that is its length.
---| "event" # wire: What sets it off: something enters or leaves its actor's trigger, uses its actor or collides with it; its actor dies; the game starts; or the widget or menu that it is under is pressed or closed.
---| "by" # wire: Who counts. The player's vehicle counts as the player.
---| "action" # wire: Toggle, show and hide switch a light or any other node. Send calls onMessage in the target's script. Open options shows the player's own menu. Play and stop act on every sound at or under the target.
---| "scene" # wire: The scene to go on to.
---| "message" # wire: The message's name. Whoever set the wire off is its one argument.
---| "delay" # wire: The time from the event to the action.
---| "is_once" # wire: It acts for the first event alone.
---| "towed_by" # vehicle: The actor that it is hitched to, by a ball joint at this node. None lets go.
---| "top_speed" # vehicle: Forwards, on the level.
---| "reverse_speed" # vehicle: Its top speed backwards.
---| "braking" # vehicle: The most that its brakes can do, if the tyres grip.
---| "steering_time" # vehicle: From straight ahead to full lock.
---| "turn_rate" # vehicle: How fast it turns about its own axis.
---| "climb_speed" # vehicle: Upwards and downwards. It slows as it nears the ground.
---| "tilt" # vehicle: How far it leans to gather speed. More is quicker.
---| "spin_up_time" # vehicle: From a pilot getting in to the rotor's full speed.
---| "sag" # vehicle: How far the springs give under its own weight. More is softer.
---| "travel" # vehicle: How far a wheel can rise from where it rests.
---| "damping" # vehicle: At 0 it bounces for ever; at 1 it settles with no bounce.
---| "grip" # vehicle: The tyres' coefficient of friction.
---| "steering" # wheel: Its angle at full lock, on a car. Below zero it steers the other way, as a rear wheel would.
---| "is_driven" # wheel: The engine turns it.
---| "has_handbrake" # wheel: The handbrake locks it.
---| "axis" # turret: Yaw turns about its Z. Pitch, for a gun under a turret, turns about its X.
---| "min_angle" # turret: To the right, or down. From -180 to 180 it turns freely.
---| "max_angle" # turret: To the left, or up.
---| "is_menu" # gui: While it is visible the cursor is free, keys and the gamepad move among its widgets, and the player's character stands still.
---| "is_closable" # gui: Esc and the gamepad's B hide it.
---| "scaling" # gui: Fit keeps all of the design size in the picture, and height its height. With none, a unit is a pixel.
---| "design_size" # gui: The picture in which a unit of its widgets is one pixel.
---| "font" # gui: A TrueType file for all its widgets. None is the built-in font.
---| "accent_color" # gui: Marks the focus, and fills sliders and check boxes.
---| "anchor" # gui_panel: This point of it sits on the same point of its parent.
---| "stretch" # gui_panel: Where it fills its parent, whatever its offset and size.
---| "margin" # gui_panel: Left, top, right and bottom: the room beside each stretched side.
---| "follow" # gui_panel: A node of the world, on which its anchor sits. It is hidden while that is behind the camera, and takes no input.
---| "fill_opacity" # gui_panel: Of its background alone.
---| "corner_radius" # gui_panel: Rounds its corners.
---| "border_width" # gui_panel: Of a line just inside its edge.
---| "border_color" # gui_panel: Of that line.
---| "layout" # gui_panel: A column or a row puts its visible widgets one after another.
---| "justify" # gui_panel: Where they lie along the column or row, if they do not fill it.
---| "gap" # gui_panel: The room between them.
---| "padding" # gui_panel: The room between its edge and its widgets.
---| "clips" # gui_panel: Hides what sticks out of it.
---| "blocks_clicks" # gui_panel: Clicks on its fill reach neither the game nor the widgets behind it.
---| "fit" # gui_image: Contain shows all of the picture, and cover crops it. Slice stretches all but its border.
---| "slice" # gui_image: The picture's border. Each pixel of it is drawn one unit wide.
---| "angle" # gui_image: Turns the picture clockwise about its middle.
---| "text" # gui_text: What it shows.
---| "font_size" # gui_text: The height of an em.
---| "is_bold" # gui_text: For the built-in font. Another font's bold is a file of its own.
---| "align" # gui_text: Where each line lies in its width.
---| "vertical_align" # gui_text: Where the lines lie in its height.
---| "wraps" # gui_text: Breaks a line that is wider than it is.
---| "shadow" # gui_text: The opacity of a shadow, which keeps it readable on any background.
---| "text_color" # gui_button: Of its letters.
---| "is_enabled" # gui_button: Otherwise it is dim, and takes no input.
---| "is_checked" # gui_check: A press turns it on and off.
---| "value" # gui_slider: From its minimum to its maximum.
---| "min" # gui_slider: The value at which it is empty.
---| "max" # gui_slider: The value at which it is full.
---| "step" # gui_slider: The user can choose only multiples of this, from the minimum. With 0 a key moves it by a twentieth.
---| "bar_color" # gui_bar: Of the part that is full.
---| "direction" # gui_bar: In which it fills.
---| "placeholder" # gui_field: Shown dimly while it is empty.
---| "max_length" # gui_field: The user can type no more.
---| "prefab" # instance: The scene whose objects appear under this node.
---| "override" # instance: A part's key in the prefab, a parameter, and the values that it has in this copy.
---| "roughness" # material: From a mirror at 0 to chalk at 1.
---| "metallic" # material: At 1 it only reflects, and in its own colour.
---| "emissive" # material: The light that it gives off. Black leaves an `emissive_map` its own colours.
---| "emissive_intensity" # material: Scales the glow. Above 1 it feeds bloom.
---| "is_unlit" # material: Shows its colour whatever the light.
---| "is_double_sided" # material: Draws the backs of faces too.
---| "diffuse_map" # material: An image that multiplies the colour and the opacity.
---| "normal_map" # material: Bumps in tangent space, with green pointing up the image.
---| "normal_strength" # material: Scales the normal map's slopes.
---| "specular_map" # material: An image that multiplies `specular`, in colour.
---| "metal_rough_map" # material: As in glTF: green multiplies `roughness`, and blue `metallic`.
---| "emissive_map" # material: An image that multiplies the glow.
---| "occlusion_map" # material: Its red multiplies the light from the sky.
---| "tiling" # material: How many times the maps repeat, across and down.
---| "is_pixelated" # material: Magnifies the maps as square pixels.
---| "alpha" # material: What the diffuse map's alpha does: nothing, cut holes, or blend.
---| "alpha_cutoff" # material: The alpha below which the test leaves a hole.
---| "sky" # environment: A dome of three colours, one colour, a dome of one image, or a box of six.
---| "zenith_color" # environment: The sky straight up.
---| "horizon_color" # environment: The sky at the horizon, or all of a sky of one colour.
---| "ground_color" # environment: The dome below the horizon.
---| "shows_sun" # environment: Draws a disc and a halo for each directional light.
---| "panorama" # environment: An image in latitude and longitude, with +Y in its middle.
---| "box_right" # environment: The box's face towards +X.
---| "box_left" # environment: The box's face towards -X.
---| "box_front" # environment: The box's face towards +Y.
---| "box_back" # environment: The box's face towards -Y.
---| "box_top" # environment: The box's face towards +Z, with the front face along its lower edge.
---| "box_bottom" # environment: The box's face towards -Z, with the front face along its upper edge.
---| "sky_rotation" # environment: Turns the sky about Z.
---| "ambient" # environment: How much of the sky's light falls on things.
---| "ambient_color" # environment: Multiplies the sky's light.
---| "reflections" # environment: How brightly smooth and metal surfaces mirror the sky.
---| "exposure" # environment: Each stop doubles all light.
---| "fog_density" # environment: At 0.01, a thing 100 m into the fog keeps 37% of its colour. 0 is no fog.
---| "fog_color" # environment: What distant things fade to.
---| "fog_start" # environment: The distance up to which the air is clear.
---| "strength" # post: How dark ssao's creases are, or how bright bloom's glow is.
---| "threshold" # post: Bloom spreads the light above this brightness; white is 1.
---| "spread" # post: From a tight glow at 0 to a wide haze at 1.
---| "curve" # post: Filmic has deep shadows and soft highlights; Reinhard is flatter.
---| "centre" # post: Where a radial blur's lines meet: 0, 0 is bottom left and 1, 1 top right.
---| "reach" # post: The part of the way to the centre over which each point is smeared.
---| "tint" # post: The colour that grading turns white into.
---| "contrast" # post: Above 1 it moves brightness away from middle grey.
---| "saturation" # post: 0 is grey, and above 1 is more vivid.
---| "lift" # post: The colour that grading turns black into.
---| "vignette" # post: The part of their light that the corners lose.
---| "values" # post: Three numbers that a custom layer reads as `layer_values`.
---| "speed" # clip: How fast it plays.
---| "fade" # clip: How long it takes to blend in when it is played, and out when it stops.
---| "take" # clip: A stretch of a model's own clip: time, mesh, the clip's name, and maybe from, to, fade in, fade out, weight and speed.
---| "call" # clip: A time, a script's function to call then, and maybe another actor than the clip's.
---| "cut" # clip: A time, and the camera that the game looks through from then while the clip plays.
---| "sound" # clip: A time, and a sound that starts afresh then.
---| "drives" # curve: A handle, a numeric parameter, its component from 1, and for a mesh maybe a bone. Further channels drive the components after that one.
---| "input" # curve: The handle, parameter and component that it reads, in place of the time.
---| "pre" # curve: What it does before its first key.
---| "post" # curve: What it does after its last key.
---| "key" # curve: An input, a value for each channel, the segment after it (`step`, `linear`, `bezier` or `tcb`) and its tangents.
---| "wait" # waypoint: How long a patrol stands here.
---| "runs" # waypoint: A patrol runs to this waypoint instead of walking.

SK_WORLD_POSITION = "world_position"
SK_WORLD_ROTATION = "world_rotation"
SK_ACTOR = "actor"
SK_NAME = "name"
SK_PARENT = "parent"
SK_BONE = "bone"
SK_POSITION = "position"
SK_ROTATION = "rotation"
SK_SCALE = "scale"
SK_INHERIT_SCALE = "inherit_scale"
SK_VISIBLE = "visible"
SK_AI_INDEX = "AI_index"
SK_OBJECT = "object"
SK_PLAYER = "player"
SK_HUMANOID = "humanoid"
SK_ANIMAL = "animal"
SK_VEHICLE = "vehicle"
SK_KIND = "kind"
SK_AUTO = "auto"
SK_CONTROLLER = "controller"
SK_NONE = "none"
SK_AI = "ai"
SK_REMOTE = "remote"
SK_IS_USABLE = "is_usable"
SK_TEAM = "team"
SK_HEALTH = "health"
SK_SCRIPT = "script"
SK_VARIABLE = "variable"
SK_HALF_EXTENT = "half_extent"
SK_BEHAVIOUR = "behaviour"
SK_IDLE = "idle"
SK_WANDER = "wander"
SK_PATROL = "patrol"
SK_FOLLOW = "follow"
SK_FLEE = "flee"
SK_ATTACK = "attack"
SK_TARGET = "target"
SK_ROUTE = "route"
SK_WANDER_RADIUS = "wander_radius"
SK_FOLLOW_DISTANCE = "follow_distance"
SK_ON_ENEMY = "on_enemy"
SK_IGNORE = "ignore"
SK_FLEE_DISTANCE = "flee_distance"
SK_SIGHT_RANGE = "sight_range"
SK_SIGHT_ANGLE = "sight_angle"
SK_HEARING_RANGE = "hearing_range"
SK_MEMORY = "memory"
SK_LEAPS = "leaps"
SK_DROPS = "drops"
SK_JUMPS = "jumps"
SK_HEIGHT = "height"
SK_RADIUS = "radius"
SK_WALK_SPEED = "walk_speed"
SK_RUN_SPEED = "run_speed"
SK_ACCELERATION = "acceleration"
SK_AIR_CONTROL = "air_control"
SK_TURN_SPEED = "turn_speed"
SK_JUMP_HEIGHT = "jump_height"
SK_STEP_HEIGHT = "step_height"
SK_MAX_SLOPE = "max_slope"
SK_PUSH_FORCE = "push_force"
SK_BLOW = "blow"
SK_SHOT = "shot"
SK_ATTACK_DAMAGE = "attack_damage"
SK_ATTACK_RANGE = "attack_range"
SK_ATTACK_TIME = "attack_time"
SK_DEATH = "death"
SK_RAGDOLL = "ragdoll"
SK_CLIP = "clip"
SK_RESPAWN_TIME = "respawn_time"
SK_IDLE_CLIP = "idle_clip"
SK_WALK_CLIP = "walk_clip"
SK_RUN_CLIP = "run_clip"
SK_JUMP_CLIP = "jump_clip"
SK_ATTACK_CLIP = "attack_clip"
SK_DIE_CLIP = "die_clip"
SK_BLEND_TIME = "blend_time"
SK_ACTION_BLEND_TIME = "action_blend_time"
SK_MATCHES_SPEED = "matches_speed"
SK_WALK_CLIP_SPEED = "walk_clip_speed"
SK_RUN_CLIP_SPEED = "run_clip_speed"
SK_UPPER_BODY_BONE = "upper_body_bone"
SK_ROOT_MOTION = "root_motion"
SK_REMOVE = "remove"
SK_MOVE = "move"
SK_KEEP = "keep"
SK_IS_STATIC = "is_static"
SK_VELOCITY = "velocity"
SK_ANGULAR_VELOCITY = "angular_velocity"
SK_IS_ROTATION_FROZEN = "is_rotation_frozen"
SK_IS_POSITION_FROZEN = "is_position_frozen"
SK_MASS = "mass"
SK_MASS_OFFSET = "mass_offset"
SK_GRAVITY_SCALE = "gravity_scale"
SK_DRAG = "drag"
SK_ANGULAR_DRAG = "angular_drag"
SK_LAYER = "layer"
SK_IGNORED_LAYERS = "ignored_layers"
SK_IS_ALWAYS_AWAKE = "is_always_awake"
SK_WAKE_RANGE = "wake_range"
SK_SCRIPT_SIDE = "script_side"
SK_SERVER = "server"
SK_CLIENT = "client"
SK_NETWORK_RANGE = "network_range"
SK_SHAPE = "shape"
SK_TYPE = "type"
SK_BOX = "box"
SK_SPHERE = "sphere"
SK_CAPSULE = "capsule"
SK_CYLINDER = "cylinder"
SK_COLOR = "color"
SK_MATERIAL = "material"
SK_CASTS_SHADOW = "casts_shadow"
SK_DENSITY = "density"
SK_FRICTION = "friction"
SK_BOUNCE = "bounce"
SK_IS_DUMMY = "is_dummy"
SK_IS_TRIGGER = "is_trigger"
SK_MESH = "mesh"
SK_FILE = "file"
SK_CLIP_LOOP = "clip_loop"
SK_CLIP_SPEED = "clip_speed"
SK_COLLISION = "collision"
SK_CONVEX = "convex"
SK_EXACT = "exact"
SK_BONES = "bones"
SK_BONE_CAPSULE = "bone_capsule"
SK_EMITTER = "emitter"
SK_IS_EMITTING = "is_emitting"
SK_EMITTING_RATE = "emitting_rate"
SK_LIFETIME = "lifetime"
SK_MAX_PARTICLES = "max_particles"
SK_BURST = "burst"
SK_BURST_PERIOD = "burst_period"
SK_BORN_IN = "born_in"
SK_POINT = "point"
SK_BOX_SIZE = "box_size"
SK_SOURCE = "source"
SK_EMITTING_VELOCITY = "emitting_velocity"
SK_RANDOM_SPEED = "random_speed"
SK_RANDOM_ANGLE = "random_angle"
SK_GRAVITY = "gravity"
SK_TURBULENCE = "turbulence"
SK_TURBULENCE_SIZE = "turbulence_size"
SK_INHERIT_VELOCITY = "inherit_velocity"
SK_IS_LOCAL = "is_local"
SK_DIE = "die"
SK_DEATH_EMITTER = "death_emitter"
SK_HIT_EMITTER = "hit_emitter"
SK_SUB_PARTICLES = "sub_particles"
SK_BILLBOARD = "billboard"
SK_LINE = "line"
SK_RIBBON = "ribbon"
SK_IS_BLADE = "is_blade"
SK_BLEND = "blend"
SK_ADDITIVE = "additive"
SK_ALPHA = "alpha"
SK_OPACITY = "opacity"
SK_GROWTH = "growth"
SK_RANDOM_SIZE = "random_size"
SK_RANDOM_ROTATION = "random_rotation"
SK_SPIN = "spin"
SK_RANDOM_SPIN = "random_spin"
SK_TEXTURE = "texture"
SK_FRAME_COLUMNS = "frame_columns"
SK_FRAME_ROWS = "frame_rows"
SK_FRAME_RATE = "frame_rate"
SK_RANDOM_FRAME = "random_frame"
SK_SOFTNESS = "softness"
SK_SIZE_OVER_LIFE = "size_over_life"
SK_COLOR_OVER_LIFE = "color_over_life"
SK_OPACITY_OVER_LIFE = "opacity_over_life"
SK_LIGHT_INTENSITY = "light_intensity"
SK_LIGHT_RANGE = "light_range"
SK_LIGHT = "light"
SK_DIRECTIONAL = "directional"
SK_SPOT = "spot"
SK_INTENSITY = "intensity"
SK_RANGE = "range"
SK_SPOT_ANGLE = "spot_angle"
SK_SPOT_SOFTNESS = "spot_softness"
SK_SPECULAR = "specular"
SK_FADE_DISTANCE = "fade_distance"
SK_SHADOW_DISTANCE = "shadow_distance"
SK_CAMERA = "camera"
SK_FOV = "fov"
SK_IS_ACTIVE = "is_active"
SK_MODE = "mode"
SK_FIXED = "fixed"
SK_FIRST_PERSON = "first_person"
SK_THIRD_PERSON = "third_person"
SK_FREE = "free"
SK_OVERHEAD = "overhead"
SK_FOLLOWS = "follows"
SK_DISTANCE = "distance"
SK_OFFSET = "offset"
SK_SELECTS_TEAM = "selects_team"
SK_SOUND = "sound"
SK_VOLUME = "volume"
SK_PITCH = "pitch"
SK_GROUP = "group"
SK_EFFECTS = "effects"
SK_MUSIC = "music"
SK_AMBIENCE = "ambience"
SK_VOICE = "voice"
SK_INTERFACE = "interface"
SK_PLAYS_AT_START = "plays_at_start"
SK_IS_LOOPING = "is_looping"
SK_IS_STREAMED = "is_streamed"
SK_IS_FLAT = "is_flat"
SK_INNER_RANGE = "inner_range"
SK_CONE_ANGLE = "cone_angle"
SK_CONE_SOFTNESS = "cone_softness"
SK_OUTSIDE_VOLUME = "outside_volume"
SK_DOPPLER = "doppler"
SK_SPAWN = "spawn"
SK_IS_START = "is_start"
SK_CHECKPOINT_RADIUS = "checkpoint_radius"
SK_TERRAIN = "terrain"
SK_HEIGHTMAP = "heightmap"
SK_SIZE = "size"
SK_RESOLUTION = "resolution"
SK_BLANK_HEIGHT = "blank_height"
SK_LAYER_MAP = "layer_map"
SK_LAYER1_COLOR = "layer1_color"
SK_LAYER1_TEXTURE = "layer1_texture"
SK_LAYER1_TILE = "layer1_tile"
SK_LAYER2_COLOR = "layer2_color"
SK_LAYER2_TEXTURE = "layer2_texture"
SK_LAYER2_TILE = "layer2_tile"
SK_LAYER3_COLOR = "layer3_color"
SK_LAYER3_TEXTURE = "layer3_texture"
SK_LAYER3_TILE = "layer3_tile"
SK_LAYER4_COLOR = "layer4_color"
SK_LAYER4_TEXTURE = "layer4_texture"
SK_LAYER4_TILE = "layer4_tile"
SK_SCATTER = "scatter"
SK_DENSITY_MAP = "density_map"
SK_SPACING = "spacing"
SK_SCALE_RANGE = "scale_range"
SK_LEAN = "lean"
SK_SEED = "seed"
SK_BRUSH = "brush"
SK_FACE = "face"
SK_REFERENCE_FIGURE = "reference_figure"
SK_ROOM = "room"
SK_PORTAL = "portal"
SK_IS_OPEN = "is_open"
SK_JOINT = "joint"
SK_HINGE = "hinge"
SK_BALL = "ball"
SK_SLIDER = "slider"
SK_OTHER_ACTOR = "other_actor"
SK_LETS_COLLIDE = "lets_collide"
SK_BREAK_FORCE = "break_force"
SK_HAS_LIMITS = "has_limits"
SK_ANGLE_LIMITS = "angle_limits"
SK_TRAVEL_LIMITS = "travel_limits"
SK_SWING_LIMIT = "swing_limit"
SK_TWIST_LIMIT = "twist_limit"
SK_MOTOR_SPEED = "motor_speed"
SK_MOTOR_STRENGTH = "motor_strength"
SK_CLOTH = "cloth"
SK_SEGMENTS = "segments"
SK_PINS = "pins"
SK_TOP_EDGE = "top_edge"
SK_TOP_CORNERS = "top_corners"
SK_LEFT_EDGE = "left_edge"
SK_CORNERS = "corners"
SK_STIFFNESS = "stiffness"
SK_WIND = "wind"
SK_ROPE = "rope"
SK_END = "end"
SK_LENGTH = "length"
SK_WIRE = "wire"
SK_EVENT = "event"
SK_ENTER = "enter"
SK_LEAVE = "leave"
SK_USE = "use"
SK_COLLIDE = "collide"
SK_START = "start"
SK_PRESS = "press"
SK_CLOSE = "close"
SK_BY = "by"
SK_ANYONE = "anyone"
SK_ACTION = "action"
SK_TOGGLE = "toggle"
SK_SHOW = "show"
SK_HIDE = "hide"
SK_PLAY_CLIP = "play_clip"
SK_CHANGE_SCENE = "change_scene"
SK_SEND = "send"
SK_DELETE = "delete"
SK_OPEN_OPTIONS = "open_options"
SK_QUIT = "quit"
SK_PLAY_SOUND = "play_sound"
SK_STOP_SOUND = "stop_sound"
SK_SCENE = "scene"
SK_MESSAGE = "message"
SK_DELAY = "delay"
SK_IS_ONCE = "is_once"
SK_CAR = "car"
SK_TRAILER = "trailer"
SK_TANK = "tank"
SK_HELICOPTER = "helicopter"
SK_TOWED_BY = "towed_by"
SK_TOP_SPEED = "top_speed"
SK_REVERSE_SPEED = "reverse_speed"
SK_BRAKING = "braking"
SK_STEERING_TIME = "steering_time"
SK_TURN_RATE = "turn_rate"
SK_CLIMB_SPEED = "climb_speed"
SK_TILT = "tilt"
SK_SPIN_UP_TIME = "spin_up_time"
SK_SAG = "sag"
SK_TRAVEL = "travel"
SK_DAMPING = "damping"
SK_GRIP = "grip"
SK_WHEEL = "wheel"
SK_STEERING = "steering"
SK_IS_DRIVEN = "is_driven"
SK_HAS_HANDBRAKE = "has_handbrake"
SK_TRACK = "track"
SK_TURRET = "turret"
SK_AXIS = "axis"
SK_YAW = "yaw"
SK_MIN_ANGLE = "min_angle"
SK_MAX_ANGLE = "max_angle"
SK_ROTOR = "rotor"
SK_GUI = "gui"
SK_IS_MENU = "is_menu"
SK_IS_CLOSABLE = "is_closable"
SK_SCALING = "scaling"
SK_FIT = "fit"
SK_DESIGN_SIZE = "design_size"
SK_FONT = "font"
SK_ACCENT_COLOR = "accent_color"
SK_GUI_PANEL = "gui_panel"
SK_ANCHOR = "anchor"
SK_TOP_LEFT = "top_left"
SK_TOP = "top"
SK_TOP_RIGHT = "top_right"
SK_LEFT = "left"
SK_CENTRE = "centre"
SK_RIGHT = "right"
SK_BOTTOM_LEFT = "bottom_left"
SK_BOTTOM = "bottom"
SK_BOTTOM_RIGHT = "bottom_right"
SK_STRETCH = "stretch"
SK_WIDTH = "width"
SK_BOTH = "both"
SK_MARGIN = "margin"
SK_FILL_OPACITY = "fill_opacity"
SK_CORNER_RADIUS = "corner_radius"
SK_BORDER_WIDTH = "border_width"
SK_BORDER_COLOR = "border_color"
SK_LAYOUT = "layout"
SK_COLUMN = "column"
SK_ROW = "row"
SK_JUSTIFY = "justify"
SK_GAP = "gap"
SK_PADDING = "padding"
SK_CLIPS = "clips"
SK_BLOCKS_CLICKS = "blocks_clicks"
SK_GUI_IMAGE = "gui_image"
SK_CONTAIN = "contain"
SK_COVER = "cover"
SK_SLICE = "slice"
SK_ANGLE = "angle"
SK_GUI_TEXT = "gui_text"
SK_TEXT = "text"
SK_FONT_SIZE = "font_size"
SK_IS_BOLD = "is_bold"
SK_ALIGN = "align"
SK_VERTICAL_ALIGN = "vertical_align"
SK_MIDDLE = "middle"
SK_WRAPS = "wraps"
SK_SHADOW = "shadow"
SK_GUI_BUTTON = "gui_button"
SK_TEXT_COLOR = "text_color"
SK_IS_ENABLED = "is_enabled"
SK_GUI_CHECK = "gui_check"
SK_IS_CHECKED = "is_checked"
SK_GUI_SLIDER = "gui_slider"
SK_VALUE = "value"
SK_MIN = "min"
SK_MAX = "max"
SK_STEP = "step"
SK_GUI_BAR = "gui_bar"
SK_BAR_COLOR = "bar_color"
SK_DIRECTION = "direction"
SK_UP = "up"
SK_DOWN = "down"
SK_GUI_FIELD = "gui_field"
SK_PLACEHOLDER = "placeholder"
SK_MAX_LENGTH = "max_length"
SK_INSTANCE = "instance"
SK_PREFAB = "prefab"
SK_OVERRIDE = "override"
SK_ROUGHNESS = "roughness"
SK_METALLIC = "metallic"
SK_EMISSIVE = "emissive"
SK_EMISSIVE_INTENSITY = "emissive_intensity"
SK_IS_UNLIT = "is_unlit"
SK_IS_DOUBLE_SIDED = "is_double_sided"
SK_DIFFUSE_MAP = "diffuse_map"
SK_NORMAL_MAP = "normal_map"
SK_NORMAL_STRENGTH = "normal_strength"
SK_SPECULAR_MAP = "specular_map"
SK_METAL_ROUGH_MAP = "metal_rough_map"
SK_EMISSIVE_MAP = "emissive_map"
SK_OCCLUSION_MAP = "occlusion_map"
SK_TILING = "tiling"
SK_IS_PIXELATED = "is_pixelated"
SK_OPAQUE = "opaque"
SK_TEST = "test"
SK_ALPHA_CUTOFF = "alpha_cutoff"
SK_IMPORT = "import"
SK_Q3BSP = "q3bsp"
SK_ENVIRONMENT = "environment"
SK_SKY = "sky"
SK_GRADIENT = "gradient"
SK_PANORAMA = "panorama"
SK_ZENITH_COLOR = "zenith_color"
SK_HORIZON_COLOR = "horizon_color"
SK_GROUND_COLOR = "ground_color"
SK_SHOWS_SUN = "shows_sun"
SK_BOX_RIGHT = "box_right"
SK_BOX_LEFT = "box_left"
SK_BOX_FRONT = "box_front"
SK_BOX_BACK = "box_back"
SK_BOX_TOP = "box_top"
SK_BOX_BOTTOM = "box_bottom"
SK_SKY_ROTATION = "sky_rotation"
SK_AMBIENT = "ambient"
SK_AMBIENT_COLOR = "ambient_color"
SK_REFLECTIONS = "reflections"
SK_EXPOSURE = "exposure"
SK_FOG_DENSITY = "fog_density"
SK_FOG_COLOR = "fog_color"
SK_FOG_START = "fog_start"
SK_POST = "post"
SK_SSAO = "ssao"
SK_BLOOM = "bloom"
SK_TONE_MAP = "tone_map"
SK_FXAA = "fxaa"
SK_RADIAL_BLUR = "radial_blur"
SK_COLOR_GRADE = "color_grade"
SK_CUSTOM = "custom"
SK_NORMAL = "normal"
SK_ADD = "add"
SK_MULTIPLY = "multiply"
SK_SCREEN = "screen"
SK_STRENGTH = "strength"
SK_THRESHOLD = "threshold"
SK_SPREAD = "spread"
SK_CURVE = "curve"
SK_FILMIC = "filmic"
SK_REINHARD = "reinhard"
SK_REACH = "reach"
SK_TINT = "tint"
SK_CONTRAST = "contrast"
SK_SATURATION = "saturation"
SK_LIFT = "lift"
SK_VIGNETTE = "vignette"
SK_VALUES = "values"
SK_STOP = "stop"
SK_HOLD = "hold"
SK_LOOP = "loop"
SK_SPEED = "speed"
SK_FADE = "fade"
SK_TAKE = "take"
SK_CALL = "call"
SK_CUT = "cut"
SK_DRIVES = "drives"
SK_INPUT = "input"
SK_PRE = "pre"
SK_CONSTANT = "constant"
SK_LINEAR = "linear"
SK_CYCLE = "cycle"
SK_CYCLE_RELATIVE = "cycle_relative"
SK_OSCILLATE = "oscillate"
SK_KEY = "key"
SK_BACK_AND_FORTH = "back_and_forth"
SK_ONCE = "once"
SK_WAYPOINT = "waypoint"
SK_WAIT = "wait"
SK_RUNS = "runs"
