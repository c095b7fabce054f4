class_name DurativeActor
extends Node
## One character with feelings. Send it what happens, and it signals what it does and moves a face.
##
## A target is whoever did something, or whom a feeling is towards. A call that fails prints its cause.

## An expression such as a smile or a scowl has fired.
signal activated(dimension: String, strength: float, target: String)
## Its state towards [member target] has changed. The first comes in the first frame.
signal state_changed(state: String)
## It answers an impulse or a heard line. To fit its lips to your recording, call [method say].
signal replied(text: String, id: String, to: String)
## The studio has given it another [member character], through a [DurativeLink].
signal edited

const _GROUP := &"durative_actors"
const _Library := preload("library.gd")
## Long enough for what was done to be felt.
const _REPLY_DELAY := 0.6

## Giving it another version while it lives keeps its feelings.
@export var character: DurativeCharacter:
	set = _set_character
## Whom it deals with, where a call names nobody.
@export var target := "player"
## The seconds that it lives in one of the game's. At 0, only [method advance] moves it.
@export_range(0, 100, 0.1, "or_greater") var time_scale := 1.0
## A mesh, or a node with meshes below it. Their blend shapes are matched by their names.
@export var face: Node3D:
	set(value):
		face = value
		_forget_rigs()
## What turns as its head does. Its front is towards +Z, as in glTF. Of a skeleton, only the bone "Head" turns.
@export var head: Node3D:
	set(value):
		head = value
		_head_at_rest = head.basis if head else Basis()
## Blinks, glances and a slight sway.
@export var idle_motion := true

var _time: float:
	get:
		return _Library.value("world_time", [_world])
var _world := 0
var _handle := 0
var _state := ""
var _rigs: Dictionary[MeshInstance3D, int] = {}
var _head_at_rest := Basis()
## What it has yet to answer, oldest first.
var _prompts: Array[Dictionary] = []


func _enter_tree() -> void:
	add_to_group(_GROUP)
	if _world:
		_tell("set_name", [String(name)])


func _process(delta: float) -> void:
	if _world:
		advance(delta * time_scale)


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		_forget_rigs()
		_Library.value("world_destroy", [_world])


## Lets time pass, such as a night's sleep. Steps of any size give the same levels.
func advance(seconds: float) -> Error:
	while _prompts and _prompts[0].due <= _time + seconds:  # it answers by how it felt then
		var prompt: Dictionary = _prompts.pop_front()
		var first := clampf(prompt.due - _time, 0.0, seconds)
		_step(first)
		seconds -= first
		_reply(prompt)
	return _step(seconds)


## The intensity is from 0 to 1.
func send(impulse: String, intensity := 1.0, from := target, cause := "") -> Error:
	var error := _tell_part("send_about", "impulse", impulse, [intensity, from, cause])
	if error == OK:
		_expect_reply(impulse, "", from)
	return error


## Its stimuli stay at their peak until it is released.
func hold(impulse: String, intensity := 1.0, from := target, cause := "") -> Error:
	return _tell_part("hold", "impulse", impulse, [intensity, from, cause])


func release(impulse: String, from := target) -> Error:
	return _tell_part("release", "impulse", impulse, [from])


## A line of English becomes at most one impulse, whose name it gives unless focus kept it out.
func hear(line: String, speaker := target) -> String:
	var heard := _Library.room(24)
	if _tell("hear", [line, speaker, heard, null, 0]) != OK:
		return ""
	var hearing := _Library.bytes_at(heard, 24)
	var number := hearing.decode_u32(8) if hearing.decode_u32(12) else _Library.NONE
	var impulse: String = _Library.value("impulse_name", [character._address, number])
	_expect_reply(impulse, line, speaker)
	return impulse


## It glides there in [param over] seconds. Without [param towards], a directed one is set towards everyone known.
func set_level(dimension: String, value: float, towards := "", over := 0.0) -> Error:
	return _tell_part("set_level_towards", "dimension", dimension, [towards, value, over])


func apply_preset(preset: String) -> Error:
	return _tell_part("apply_preset", "preset", preset, [])


## From -1 to 1. It gives this one a character of its own, and no level jumps. [method save] holds feelings and not
## the character, so set it again before you restore.
func set_trait(which: String, value: float) -> Error:
	var changed := character.with_trait(which, value) if character else null
	if changed:
		character = changed
	return OK if changed else FAILED


## News for a mind, as are the next three. [param by] is who is thanked or blamed.
func set_goal_likelihood(goal: String, likelihood: float, by := "") -> Error:
	return _tell_part("set_goal_likelihood", "goal", goal, [likelihood, by])


func set_goal_outcome(goal: String, succeeded: bool, by := "") -> Error:
	return _tell_part("set_goal_outcome", "goal", goal, [succeeded, by])


func set_fact(fact: String, holds: bool, by := "") -> Error:
	return _tell_part("set_fact", "fact", fact, [holds, by])


func set_present(objects: PackedStringArray) -> Error:
	return _tell("set_present", [", ".join(objects)])


func level(dimension: String, towards := target) -> float:
	var number := _number_of("dimension", dimension)
	if number == _Library.NONE:
		return 0.0
	var result := _Library.ask("level_towards", [_world, _handle, number, towards])
	return result.decode_float(0) if result else 0.0


## How it is, in a word; or "".
func state(towards := target) -> String:
	var number := _Library.ask_number("state", [_world, _handle, towards])
	return _Library.value("state_name", [_Library.value("world_character", [_world]), number])


## What each cause adds to a level, with the greatest first. "" stands for the unknown.
func why(dimension: String, towards := target) -> Dictionary[String, float]:
	const CAUSE_BYTES := 256
	var about := [_world, _handle, dimension, towards, null]
	var count := _Library.ask_long("why", about + [null, 0])
	var first := _Library.room(count * CAUSE_BYTES)
	var causes: Dictionary[String, float] = {}
	if count:
		_Library.ask("why", about + [first, count])
	for cause in range(first, first + count * CAUSE_BYTES, CAUSE_BYTES):
		causes[_Library.text_at(cause + 8)] = _Library.bytes_at(cause, 8).decode_double(0)
	return causes


## One line for a language model's prompt: its state, its strongest feelings, towards whom and why.
func describe(listener := target) -> String:
	return _Library.ask_text("describe", [_world, _handle, listener])


## Moves its lips, for the length of your recording or at an ordinary pace. Gives the seconds that it takes.
func say(line: String, seconds := 0.0) -> float:
	var result := _Library.ask("say", [_world, _handle, line, seconds])
	return result.decode_double(0) if result else 0.0


func save() -> PackedByteArray:
	var result := _Library.ask("instance_save", [_world, _handle], 2)
	if not result:
		return result
	var saved := _Library.bytes_at(result.decode_s64(0), result.decode_s64(8))
	_Library.value("free", [result.decode_s64(0)])
	return saved


## The save may be of an earlier version of the character.
func restore(saved: PackedByteArray) -> Error:
	_prompts.clear()
	return _tell("instance_restore", [saved, saved.size()])


## From now on it keeps all that it is told, in place of any earlier take.
func start_take() -> Error:
	_tell("watch_events", [false])
	return _tell("watch_events", [true])


## The text of a script, which the studio plays.
func take() -> String:
	return _Library.ask_text("take", [_world, _handle])


func _set_character(value: DurativeCharacter) -> void:
	character = value
	_forget_rigs()
	if not value:
		_Library.value("world_destroy", [_world])
		_world = 0
	elif _world:
		_Library.tell("world_reload", [_world, value._address])
	else:
		_world = _Library.ask_long("world_create", [value._address])
		_handle = _Library.ask_long("spawn", [_world])
		_tell("watch_face", [true])
		_tell("set_idle_seed", [hash(get_instance_id())])
		_tell("watch_causes", [true])
		_tell("set_name", [String(name)])


func _take_edit() -> void:
	var edit: int = _Library.value("take_edit", [_world])
	if edit:
		character = DurativeCharacter._made(character._file, character._changed_traits, edit)
		edited.emit()


func _step(seconds: float) -> Error:
	if _Library.tell("advance", [_world, seconds]) != OK:
		return FAILED
	for fired in _activations():
		activated.emit(fired[0], fired[1], fired[2])
	if _state != state():
		_state = state()
		state_changed.emit(_state)
	if face:
		_pose()
	return OK


## They are all read before any signal, whose receiver may change the world.
func _activations() -> Array[Array]:
	const ACTIVATION_BYTES := 24
	var found := _Library.ask("activations", [_world], 2)
	var all: Array[Array] = []
	for i in found.decode_s64(8):
		var one := _Library.bytes_at(found.decode_s64(0) + i * ACTIVATION_BYTES, ACTIVATION_BYTES)
		var towards: String = _Library.value("activation_target", [_world, i])
		all.append([character.dimensions[one.decode_u32(16)], one.decode_float(20), towards])
	return all


func _expect_reply(impulse: String, line: String, from: String) -> void:
	_prompts.append({impulse = impulse, line = line, from = from, due = _time + _REPLY_DELAY})


func _reply(prompt: Dictionary) -> void:
	var impulse := _number_of("impulse", prompt.impulse) if prompt.impulse else _Library.NONE
	var line := _Library.room(16)
	if _tell("reply", [impulse, prompt.line, prompt.from, line]) != OK:
		return
	var texts := _Library.bytes_at(line, 16)
	var text := _Library.text_at(texts.decode_s64(0))
	if text:
		say(text)
		replied.emit(text, _Library.text_at(texts.decode_s64(8)), prompt.from)


func _pose() -> void:
	if not _rigs:
		_find_rigs()
	for mesh: Variant in _rigs.keys().filter(is_instance_valid):
		var count: int = mesh.get_blend_shape_count()
		var angles := _Library.room(4 * (3 + count))
		_tell("rig_shapes", [_rigs[mesh], idle_motion, angles + 12, count, angles])
		var values := _Library.bytes_at(angles, 4 * (3 + count)).to_float32_array()
		for shape in count:
			if _Library.value("rig_drives", [_rigs[mesh], shape]):
				mesh.set_blend_shape_value(shape, values[3 + shape])
		if head:
			_turn_head(Basis.from_euler(Vector3(values[1], values[0], values[2])))


func _turn_head(turn: Basis) -> void:
	var skeleton := head as Skeleton3D
	var bone := skeleton.find_bone("Head") if skeleton else -1
	if bone >= 0:
		skeleton.set_bone_pose_rotation(bone, (skeleton.get_bone_rest(bone).basis * turn).get_rotation_quaternion())
	else:
		head.basis = _head_at_rest * turn


func _find_rigs() -> void:
	for node: Node in [face] + face.find_children("*", "MeshInstance3D", true, false):
		var mesh := node as MeshInstance3D
		if mesh and mesh.mesh is ArrayMesh and mesh.get_blend_shape_count() > 0:
			var shapes := range(mesh.get_blend_shape_count()).map(mesh.mesh.get_blend_shape_name)
			_rigs[mesh] = _Library.ask_long("rig_create", [character._address, "\n".join(shapes)])


func _forget_rigs() -> void:
	for rig: int in _rigs.values():
		_Library.value("rig_destroy", [rig])
	_rigs.clear()


func _number_of(what: String, part: String) -> int:
	return _Library.ask_number("find_" + what, [_Library.value("world_character", [_world]), part])


func _tell(function: String, arguments: Array) -> Error:
	return _Library.tell(function, [_world, _handle] + arguments)


func _tell_part(function: String, what: String, part: String, arguments: Array) -> Error:
	var number := _number_of(what, part)
	return FAILED if number == _Library.NONE else _tell(function, [number] + arguments)
