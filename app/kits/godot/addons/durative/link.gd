class_name DurativeLink
extends Node
## Lets Durative's studio attach to the game, to watch its actors and edit their characters while it runs.

const _Library := preload("library.gd")

var _link := 0


## Without a host, only this computer can attach. It does nothing in a release export. Gives null where the port is
## taken; free the node to end the link.
static func start(port := 7411, host := "") -> DurativeLink:
	var address := _Library.ask_long("link_create", [host, port]) if OS.is_debug_build() else 0
	if not address:
		return null
	var link := DurativeLink.new()
	link._link = address
	link.process_mode = Node.PROCESS_MODE_ALWAYS
	(Engine.get_main_loop() as SceneTree).root.add_child.call_deferred(link)
	return link


func _process(_delta: float) -> void:
	var actors := get_tree().get_nodes_in_group(DurativeActor._GROUP)
	actors.assign(actors.filter(func(one: DurativeActor) -> bool: return one._world != 0))
	var worlds := PackedInt64Array(actors.map(func(one: DurativeActor) -> int: return one._world))
	_Library.tell("link_serve", [_link, worlds.to_byte_array(), worlds.size()])
	for actor: DurativeActor in actors:
		actor._take_edit()


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		DurativeNative.invoke("link_destroy", [_link])
