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

## These two make it again in a duplicate, or in a scene that it is saved in.
@export_storage var _file := ""
@export_storage var _changed_traits := {}

var _loaded := 0
var _address: int:
	get:
		if not _loaded and _file:
			_load()
		return _loaded


## From a file under any name, with the bases that it extends. Null where it has errors, which are printed.
static func from_file(path: String) -> DurativeCharacter:
	return _made(path, {})


## From -1 to 1.
func trait_value(which: String) -> float:
	return _Library.value("trait_value", [_address, _Library.ask_number("find_trait", [_address, which])])


## Another one, with a trait at a value from -1 to 1. Null where there is no such trait.
func with_trait(which: String, value: float) -> DurativeCharacter:
	var number := _Library.ask_number("find_trait", [_address, which])
	var address := _with_trait(_address, number, value)
	return _made(_file, _changed_traits.merged({traits[number]: value}, true), address) if address else null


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


static func _made(file: String, changed_traits: Dictionary, address := 0) -> DurativeCharacter:
	var character := DurativeCharacter.new()
	character._file = file
	character._changed_traits = changed_traits
	character._loaded = address
	if not character._address:
		return null
	character.resource_name = _Library.value("character_name", [character._address])
	return character


static func _with_trait(address: int, number: int, value: float) -> int:
	return 0 if number == _Library.NONE else _Library.ask_long("character_with_trait", [address, number, value])


func _load() -> void:
	var scheme := _file.left(_file.find("://") + 3) if "://" in _file else ""
	var read := func(path: String) -> Variant:
		if not FileAccess.file_exists(scheme + path):
			return null
		return FileAccess.get_file_as_bytes(scheme + path)
	_loaded = _Library.ask_long("character_load_with", [_file.trim_prefix(scheme), read, null])
	for which: String in _changed_traits:
		var changed := _with_trait(_loaded, _Library.ask_number("find_trait", [_loaded, which]), _changed_traits[which])
		if changed:
			_Library.value("character_destroy", [_loaded])
			_loaded = changed


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		DurativeNative.invoke("character_destroy", [_loaded])
