@tool
class_name DurativeCharacter
extends Resource
## A character from Durative's studio. [method @GDScript.load] gives one for any file that ends in .der.xml.

const _Library := preload("library.gd")

var dimensions: PackedStringArray:
	get:
		return _Library.names("dimension", _address)
var impulses: PackedStringArray:
	get:
		return _Library.names("impulse", _address)
var presets: PackedStringArray:
	get:
		return _Library.names("preset", _address)
var states: PackedStringArray:
	get:
		return _Library.names("state", _address)
var traits: PackedStringArray:
	get:
		return _Library.names("trait", _address)
## The seconds in one game day.
var day: float:
	get:
		return _Library.value("day_length", [_address])

var _address := 0


## From a file under any name, with the bases that it extends. Null where it has errors, which are printed.
static func from_file(path: String) -> DurativeCharacter:
	var scheme := path.left(path.find("://") + 3) if "://" in path else ""
	var read := func(file: String) -> Variant:
		if not FileAccess.file_exists(scheme + file):
			return null
		return FileAccess.get_file_as_bytes(scheme + file)
	return _owning(_Library.ask_long("character_load_with", [path.trim_prefix(scheme), read, null]))


## Another one, with a trait at a value from -1 to 1. Null where there is no such trait.
func with_trait(which: String, value: float) -> DurativeCharacter:
	var number := _Library.ask_number("find_trait", [_address, which])
	if number == _Library.NONE:
		return null
	return _owning(_Library.ask_long("character_with_trait", [_address, number, value]))


## Plays one of its scripts in the exact engine. Gives samples under "time", and under names such as "anger[player]".
func run(script_name := "", preset := "", rate := 10.0) -> Dictionary[String, PackedFloat64Array]:
	var chosen := [script_name, preset].map(func(text: String) -> Variant: return text as Variant if text else null)
	var played := _Library.ask_long("run_create", [_address] + chosen + [null, rate])
	var columns: Dictionary[String, PackedFloat64Array] = {}
	if not played:
		return columns
	var size: int = 8 * _Library.value("run_sample_count", [played])
	columns["time"] = _Library.bytes_at(_Library.value("run_times", [played]), size).to_float64_array()
	var levels := _Library.names("run_column", played)
	for i in levels.size():
		columns[levels[i]] = _Library.bytes_at(_Library.value("run_levels", [played, i]), size).to_float64_array()
	_Library.value("run_destroy", [played])
	return columns


static func _owning(address: int) -> DurativeCharacter:
	if not address:
		return null
	var character := DurativeCharacter.new()
	character._address = address
	character.resource_name = _Library.value("character_name", [address])
	return character


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		DurativeNative.invoke("character_destroy", [_address])
