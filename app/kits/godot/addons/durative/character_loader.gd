@tool
class_name DurativeCharacterLoader
extends ResourceFormatLoader
## Makes files that end in .der.xml resources, so that they can be dragged onto a node and are exported with the game.


func _get_recognized_extensions() -> PackedStringArray:
	return ["xml"]


func _recognize_path(path: String, _type: StringName) -> bool:
	return path.to_lower().ends_with(".der.xml")


func _handles_type(type: StringName) -> bool:
	return type == &"Resource"


func _get_resource_type(path: String) -> String:
	return "Resource" if _recognize_path(path, &"") else ""


func _get_resource_script_class(path: String) -> String:
	return "DurativeCharacter" if _recognize_path(path, &"") else ""


func _load(path: String, _original_path: String, _use_sub_threads: bool, _cache_mode: int) -> Variant:
	var character := DurativeCharacter.from_file(path)
	return character as Variant if character else ERR_PARSE_ERROR
