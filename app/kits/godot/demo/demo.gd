extends Node3D

@onready var mara: DurativeActor = $Mara


func _ready() -> void:
	DurativeLink.start()
	mara.edited.connect(func() -> void: $Panel/Temper.set_value_no_signal(mara.character.trait_value("temper")))
	for impulse in mara.character.impulses:
		_add_button(impulse.capitalize(), mara.send.bind(impulse, 0.9))
	_add_button("Wait a day", mara.advance.bind(mara.character.day))
	mara.state_changed.connect(func(state: String) -> void: $Panel/State.text = "Mara is " + state)
	mara.replied.connect(func(text: String, _id: String, _to: String) -> void: $Said.text = text)
	$Panel/Temper.value_changed.connect(func(value: float) -> void: mara.set_trait("temper", value))
	$Panel/Line.text_submitted.connect(_say_to_her)


func _process(_delta: float) -> void:
	$Panel/Description.text = mara.describe()


func _say_to_her(line: String) -> void:
	$Said.text = ""
	$Panel/Line.clear()
	mara.hear(line)


func _add_button(title: String, action: Callable) -> void:
	var button := Button.new()
	button.text = " %s " % title
	button.pressed.connect($Said.set_text.bind(""))
	button.pressed.connect(action)
	$Panel/Buttons.add_child(button)
