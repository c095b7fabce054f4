extends SceneTree
## It runs in the demo's folder, and leaves demo.png there. DURATIVE_SOURCE is the checkout.

var failures := 0


func _initialize() -> void:
	_conformance()
	_signals_and_saves()
	await _demo()
	print("%d failures" % failures)
	quit(failures)


func _expect(holds: bool, what: String) -> void:
	if not holds:
		failures += 1
		printerr("FAILED: " + what)


func _conformance() -> void:
	var count := 0
	for part: String in ["", "format2"]:
		var folder := OS.get_environment("DURATIVE_SOURCE").path_join("tests/fixtures/conformance").path_join(part)
		for file in DirAccess.get_files_at(folder):
			if not file.ends_with(".levels.csv"):
				continue
			var named := file.split(".")
			var character := DurativeCharacter.from_file(folder.path_join(named[0] + ".der.xml"))
			var run := character.run("", named[1], 30.0 if named[0] == "edges" else 4.0)
			var rows := FileAccess.get_file_as_string(folder.path_join(file)).split("\n", false)
			var header := rows[0].strip_edges().split(",")
			var worst := 0.0
			for row in range(1, rows.size()):
				var levels := rows[row].split_floats(",")
				for column in header.size():
					worst = maxf(worst, absf(levels[column] - run[header[column]][row - 1]))
			_expect(worst < 1e-6 and run["time"].size() == rows.size() - 1, file)
			count += 1
	_expect(count == 13, "there are 13 cases")


func _signals_and_saves() -> void:
	var child := FileAccess.open("res://дочь.der.xml", FileAccess.WRITE)
	child.store_string('<character extends="companion.der.xml"/>')
	child.close()
	var her := DurativeActor.new()
	her.character = load("res://дочь.der.xml")
	var heard := []
	her.activated.connect(func(dimension: String, _strength: float, _to: String) -> void: heard.append(dimension))
	her.state_changed.connect(heard.append)
	her.replied.connect(func(text: String, _id: String, to: String) -> void: heard.append(to + ": " + text))
	_expect(her._time == 0.0, "her clock begins with her")
	her.start_take()
	her.send("betrayal", 1.0, "player", "проданный путь")
	her.advance(0.2)
	her.send("camp", 0.0)
	her.advance(her.character.day)
	_expect(heard == ["scowl", "annoyed", "furious", "player: I trusted you.", "cold"], "signals: %s" % [heard])
	_expect(her.why("trust") == {"проданный путь": -0.7}, "why: %s" % her.why("trust"))
	_expect('name="betrayal"' in her.take() and her.hear("I hate you") == "insult", "a take, and a heard line")

	var later := DurativeActor.new()
	later.character = her.character.with_trait("temper", 1.0).duplicate()
	_expect(later.character.run()["anger[Ilya]"] != her.character.run()["anger[Ilya]"], "a duplicate has its trait")
	later.character = her.character.with_trait("pride", 1.0)
	_expect(later.restore(her.save()) == OK and later.describe() == her.describe(), "a save")
	Engine.print_error_messages = false
	var refusals := [her.send("insut"), her.send("insult", 2.0), her.restore([1, 2]), her.set_trait("height", 1.0)]
	Engine.print_error_messages = true
	_expect(OK not in refusals, "bad calls fail")
	her.free()
	later.free()


func _demo() -> void:
	var demo: Node = load("res://demo.tscn").instantiate()
	root.add_child(demo)
	await process_frame
	var mara: DurativeActor = demo.get_node("Mara")
	mara.time_scale = 0
	demo.get_node("Panel/Temper").value = 1
	demo.get_node("Panel/Buttons").get_child(1).pressed.emit()
	mara.advance(0.9)
	var mesh: MeshInstance3D = demo.get_node("Bust").find_children("*", "MeshInstance3D")[0]
	_expect(mesh.get_blend_shape_value(mesh.find_blend_shape_by_name("AU4_L")) > 0.4, "her brows are down")
	var skeleton: Skeleton3D = mara.head
	var bone := skeleton.find_bone("Head")
	_expect(not skeleton.get_bone_pose(bone).is_equal_approx(skeleton.get_bone_rest(bone)), "her head has turned")
	_expect(demo.get_node("Panel/State").text == "Mara is furious", "with a temper, one insult is enough")
	await process_frame
	await RenderingServer.frame_post_draw
	root.get_texture().get_image().save_png("res://demo.png")
	await _link(mara)
	demo.free()


func _link(mara: DurativeActor) -> void:
	var studio := StreamPeerTCP.new()
	studio.connect_to_host("127.0.0.1", 7411)
	for frame in 100:
		if studio.poll() == OK and studio.get_status() == StreamPeerTCP.STATUS_CONNECTED:
			break
		await process_frame
	mara.face = null
	studio.put_data(FileAccess.get_file_as_bytes(OS.get_environment("DURATIVE_SOURCE") + "/tests/kits/edit.request"))
	for edited: Dictionary in mara.edited.get_connections():  # the demo's slider needs a trait
		mara.edited.disconnect(edited.callable)
	await mara.edited
	await process_frame
	_expect(mara.level("glee") == 0.5, "the studio's edit has come")
