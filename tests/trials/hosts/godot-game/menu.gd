extends CanvasLayer
## The options menu. Its one line that names the look is from the port's README.


func _ready() -> void:
	var panel := ColorRect.new()
	panel.color = Color(0.2, 0.6, 0.4)
	panel.size = Vector2(40, 14)
	add_child(panel)
	var button := CheckBox.new()
	button.text = "Look"
	button.button_pressed = true
	button.focus_mode = Control.FOCUS_NONE
	button.position = Vector2(2, 2)
	button.scale = Vector2(0.35, 0.35)
	button.toggled.connect(func(on: bool) -> void: $"../Afterglow".enabled = on)
	panel.add_child(button)
