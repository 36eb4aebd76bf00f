extends Node2D
## The game itself, 160 by 90 pixels. It knows nothing of looks.

const INKS := {
	"w": Color(0.9, 0.9, 1), "k": Color(0.1, 0.1, 0.2), "b": Color(0.2, 0.4, 0.8), "y": Color(1, 0.8, 0.2),
	"g": Color(0.2, 0.7, 0.3), "e": Color(0.4, 0.3, 0.2), "r": Color(1, 0, 0.3), ".": Color(0, 0, 0, 0),
}
const KNIGHT := ["...ww...", "..wwww..", "..wkkw..", "..wwww.w", ".bbbbbbw", ".bbyybb.", "..bbbb..", "..k..k.."]
const GROUND := ["gggggggg", "gegggegg", "eeegeeee", "eeeeeeke", "ekeeeeee", "eeeeeeee", "eeeekeee", "eeeeeeee"]
const GEM := ["rrr", "rrr", "rrr"]

var tick := 0
var score := 0
var sky := CanvasLayer.new()
var camera := Camera2D.new()

var _knight: Sprite2D


func _ready() -> void:
	sky.layer = -1
	add_child(sky)
	_paint(Rect2(0, 0, 160, 90), Color8(41, 173, 255))
	for x in 160:
		_paint(Rect2(x, floorf(55 + 9 * sin(x / 14.0)), 1, 90), Color(0.2, 0.45, 0.5))
	for x in range(0, 400, 8):
		_place(GROUND, Vector2(x, 82))
	_knight = _place(KNIGHT, Vector2.ZERO)

	var box := CollisionShape2D.new()
	box.shape = RectangleShape2D.new()
	box.shape.size = Vector2(3, 3)
	box.position = Vector2(1.5, 1.5)
	var area := Area2D.new()
	area.add_child(box)
	area.input_event.connect(_on_gem_event)
	_place(GEM, Vector2(180, 12)).add_child(area)

	camera.anchor_mode = Camera2D.ANCHOR_MODE_FIXED_TOP_LEFT
	add_child(camera)


func _process(_delta: float) -> void:
	tick = (tick + 1) % 200
	camera.position.x = tick
	_knight.position = Vector2(tick + 76, 74)


func _on_gem_event(_viewport: Node, event: InputEvent, _shape: int) -> void:
	if event.is_pressed():
		score += 1


func _paint(box: Rect2, color: Color) -> void:
	var patch := ColorRect.new()
	patch.mouse_filter = Control.MOUSE_FILTER_IGNORE
	patch.position = box.position
	patch.size = box.size
	patch.color = color
	sky.add_child(patch)


func _place(rows: Array, at: Vector2) -> Sprite2D:
	var pixels := Image.create_empty(rows[0].length(), rows.size(), false, Image.FORMAT_RGBA8)
	for y in pixels.get_height():
		for x in pixels.get_width():
			pixels.set_pixel(x, y, INKS[rows[y][x]])
	var sprite := Sprite2D.new()
	sprite.texture = ImageTexture.create_from_image(pixels)
	sprite.centered = false
	sprite.position = at
	add_child(sprite)
	return sprite
