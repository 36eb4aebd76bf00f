extends "recipe.gd"
## Shows the viewport that it is in through a look. This file is the same for every look.

signal fade_finished
signal keyframes_finished
signal transition_finished

const Overlay := preload("overlay.gd")

## Moves a parameter, and then keeps it from its keyframes.
class Glide:
	var parameter: StringName
	var from: float
	var to: float
	var start: float
	var seconds: float
	var finished: Signal
	var is_moving := true
	var held: float

@export var enabled := true
## Canvas layers above this one stay clear of the look.
@export var layer := 0
## The size of the game's own pixels, if it draws them enlarged. With 0, every drawn pixel counts.
@export_range(0, 16, 1, "or_greater") var pixel_size := 0.0
## Turn it off to take over the parameters that move.
@export var play_keyframes := true
## How fast the time moves on. 0 holds it.
@export_range(0, 4, 0.01, "or_greater") var speed := 1.0

@export_group("Instead of the viewport")
## A scene to run inside this node.
@export var game: PackedScene
## A texture to show inside this node.
@export var source_texture: Texture2D

## Seconds since the look began.
var time := 0.0

var _passes: Passes
var _overlay: Overlay
var _palette_index := 0
var _glides: Array[Glide] = []
## When play_once() was called.
var _once := NAN
var _awaits_end := false

# The last frame: the source's size, the room and the result's place in the window's pixels, and the
# game's units to each of the source's pixels.
var _source := Vector2.ZERO
var _room := Vector2.ZERO
var _shown := Rect2()
var _step := Vector2.ONE
var _density := Vector2.ONE

@onready var _screen: SubViewportContainer = $Screen
@onready var _inner: SubViewport = $Screen/Game
@onready var _result: TextureRect = $Result


## Glides to a brightness from 0 to 1, even while the game is paused or slowed. It can be awaited.
func fade(to: float, seconds := 1.0) -> Signal:
	return _glide(FADE, get(FADE), to, seconds, fade_finished)


func fade_in(seconds := 1.0) -> Signal:
	return fade(1.0, seconds)


func fade_out(seconds := 1.0) -> Signal:
	return fade(0.0, seconds)


## Runs a hit or a transition once. It can be awaited, and emits a signal named after the effect, such
## as shake_finished.
func fire(effect: String, seconds := 1.0) -> Signal:
	return _fire(effect, 0.0, 1.0, seconds)


func fire_back(effect: String, seconds := 1.0) -> Signal:
	return _fire(effect, 1.0, 0.0, seconds)


## A transition's second picture, or an overlay.
func set_picture(effect: String, texture: Texture2D) -> void:
	_replace(effect + "_picture", texture)


## Each line is a row of texels: a character's code in red and green, and the line's length in blue.
func set_words(effect: String, words: String) -> void:
	var lines := words.replace("\r", "").split("\n")
	var longest := 1
	for line in lines:
		longest = clampi(line.length(), longest, 255)
	var image := Image.create(longest, lines.size(), false, Image.FORMAT_RGBA8)
	for y in lines.size():
		var length := mini(lines[y].length(), 255)
		for x in longest:
			var code := clampi(lines[y].unicode_at(x), 32, 0xffff) if x < length else 32
			image.set_pixel(x, y, Color8(code & 255, code >> 8, length))
	_replace(effect + "_words", ImageTexture.create_from_image(image))


## Plays the keyframes from their start, and holds their end. It can be awaited.
func play_once() -> Signal:
	play_loop()
	_once = time
	_awaits_end = true
	return keyframes_finished


## Plays the keyframes round and round again, as at the start.
func play_loop() -> void:
	play_keyframes = true
	_glides = _glides.filter(func(other: Glide) -> bool: return other.is_moving)
	_once = NAN
	_awaits_end = false


## The place in the game that the last frame showed at this place in the viewport.
func to_game(point: Vector2) -> Vector2:
	if _source == Vector2.ZERO:
		return point
	var at := (point * _density - _shown.position) / _shown.size
	if not enabled:
		return at * _source * _step
	return _trace_pointer(at.x, at.y, _source.x, _source.y, time, _palette_index, _room.x, _room.y) * _step


func _ready() -> void:
	if game:
		_inner.add_child(game.instantiate())
	var folder: String = (Overlay as Script).resource_path.get_base_dir()
	_overlay = Overlay.new(Passes.load_material(folder, "edge"), _to_covered_game)
	add_child(_overlay)
	_passes = Passes.new(folder, ["edge"] + PASSES, TABLES)
	add_child(_passes)
	_screen.visible = game != null


# By now the cameras have moved.
func _enter_tree() -> void:
	RenderingServer.frame_pre_draw.connect(_draw_look)
	get_tree().process_frame.connect(_move_glides)


func _exit_tree() -> void:
	RenderingServer.frame_pre_draw.disconnect(_draw_look)
	get_tree().process_frame.disconnect(_move_glides)


func _real_seconds() -> float:
	return Time.get_ticks_usec() / 1e6


func _glide(parameter: StringName, from: float, to: float, seconds: float, finished: Signal) -> Signal:
	var one := Glide.new()
	one.parameter = parameter
	one.from = from
	one.to = to
	one.start = _real_seconds()
	one.seconds = seconds
	one.finished = finished
	_glides = _glides.filter(func(other: Glide) -> bool: return other.parameter != parameter)
	_glides.append(one)
	return finished


func _fire(effect: String, from: float, to: float, seconds: float) -> Signal:
	assert(effect + "_progress" in self, 'This look has no "%s" to fire.' % effect)
	if not has_signal(effect + "_finished"):
		add_user_signal(effect + "_finished")
	set(effect + "_repeat", 0)
	set(effect + "_progress", from)
	return _glide(effect + "_progress", from, to, seconds, Signal(self, effect + "_finished"))


func _replace(table: String, texture: Texture2D) -> void:
	assert(table + "_width" in self, 'This look has no "%s".' % table)
	if not is_node_ready():
		await ready
	_passes.tables[TABLES.find(table.replace("_", "-"))] = texture
	set(table + "_width", texture.get_width())
	set(table + "_height", texture.get_height())


func _move_glides() -> void:
	for one in _glides:
		if not one.is_moving:
			continue
		var passed := _real_seconds() - one.start
		one.is_moving = passed < one.seconds
		set(one.parameter, lerpf(one.from, one.to, passed / one.seconds) if one.is_moving else one.to)
		if not one.is_moving:
			one.finished.emit()


func _process(delta: float) -> void:
	time += delta * speed
	if _awaits_end and time - _once >= LOOP:
		_awaits_end = false
		keyframes_finished.emit()


func _draw_look() -> void:
	_update_values()
	_screen.visible = not source_texture and _inner.get_child_count() > 0
	_result.visible = source_texture or _screen.visible
	if _result.visible:
		_overlay.uncover()
		_draw_inside()
	elif enabled:
		_draw_over()
	else:
		_overlay.uncover()
		_source = Vector2.ZERO


func _update_values() -> void:
	if PALETTES.has(palette):
		_palette_index = PALETTES.find(palette)
	else:
		push_error('This look has no palette "%s"; it has %s.' % [palette, ", ".join(PALETTES)])
		palette = PALETTES[_palette_index]
	var loops := time / LOOP if is_nan(_once) else minf((time - _once) / LOOP, 1.0)
	for one in _glides:
		one.held = get(one.parameter)
	if play_keyframes:
		_animate(loops if loops <= 1.0 else fmod(loops, 1.0))
	for one in _glides:
		set(one.parameter, one.held)


func _draw_over() -> void:
	_overlay.layer = layer
	_overlay.follow(pixel_size)
	_step = _overlay.step
	_density = _overlay.density
	# The last cells may jut over the viewport's edge, and then so does the room.
	_room = (Vector2(_overlay.mirror.size) * _step * _density).round()
	var is_light := _holds_light(_overlay.mirror)
	var result := _run(_overlay.mirror.get_texture(), is_light)
	var pixels := _passes.size
	_shown = _fitted(pixels, _room)
	_passes.begin_on(_overlay.cover.material, (get_viewport_rect().size * _density).round())
	_set_edge(result, pixels, pixels / _shown.size, -_shown.position * pixels / _shown.size, true, true, is_light)


func _draw_inside() -> void:
	if _screen.visible:
		Overlay.copy_settings(get_viewport(), _inner)
		if _inner.physics_object_picking != get_viewport().physics_object_picking:
			_inner.physics_object_picking = get_viewport().physics_object_picking
	_step = Vector2.ONE
	_density = Vector2.ONE
	_room = Vector2.ZERO
	_result.texture = _run(source_texture, false) if source_texture else _run(_inner.get_texture(), _holds_light(_inner))
	_shown = _fitted(_passes.size, size)
	_shown.position += global_position


func _run(picture: Texture2D, is_light: bool) -> Texture2D:
	_source = picture.get_size()
	_passes.begin(0, _source.x, _source.y, RGBA8)
	_set_edge(picture, _source, Vector2.ONE, Vector2.ZERO, false, picture is ViewportTexture, is_light)
	if not enabled:
		return _passes.finish()
	return _run_passes(_passes, _passes.finish(), _source.x, _source.y, time, _palette_index, _room.x, _room.y)


func _set_edge(picture: Texture2D, pixels: Vector2, by: Vector2, shift: Vector2, gives: bool, premultiplied: bool, is_light: bool) -> void:
	_passes.bind(&"source_texture", picture)
	_passes.set_ivec2(&"source_size", pixels.x, pixels.y)
	_passes.set_vec2(&"place_scale", by.x, by.y)
	_passes.set_vec2(&"place_shift", shift.x, shift.y)
	_passes.set_int(&"gives", int(gives))
	_passes.set_int(&"alpha_kind", int(premultiplied))
	_passes.set_int(&"is_light", int(is_light))


func _to_covered_game(point: Vector2) -> Vector2:
	return to_game(point) if _overlay.visible else point


## The Compatibility renderer has no rendering device, and stores sRGB values even with HDR 2D.
static func _holds_light(viewport: Viewport) -> bool:
	return viewport.use_hdr_2d and RenderingServer.get_rendering_device() != null


static func _fitted(pixels: Vector2, room: Vector2) -> Rect2:
	var shown := (pixels * minf(room.x / pixels.x, room.y / pixels.y)).round()
	return Rect2(((room - shown) / 2).floor(), shown)
