@tool
class_name DurativeCharacterLoader
extends ResourceFormatLoader
## Makes files that end in .der.xml resources, so that they can be dragged onto a node and are exported with the game.


## The editor's first scan of a project comes before this class is known. It takes characters for text, which an export
## leaves out.
func _init() -> void:
	if not Engine.is_editor_hint():
		return
	var files: Object = Engine.get_singleton("EditorInterface").get_resource_filesystem()
	if not files:  # at a later start, it is known before the scan
		return
	ResourceLoader.add_resource_format_loader(self)  # the editor does that only after this
	_claim(files, files.get_filesystem())
	ResourceLoader.remove_resource_format_loader(self)


func _claim(files: Object, folder: Object) -> void:
	for i: int in folder.get_subdir_count():
		_claim(files, folder.get_subdir(i))
	for i: int in folder.get_file_count():
		if _recognize_path(folder.get_file_path(i), &"") and folder.get_file_type(i) != &"Resource":
			files.update_file(folder.get_file_path(i))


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
