extends "recipe.gd"
## Shows the viewport that it is in through a look. This file is the same for every look.

signal fade_finished
signal keyframes_finished

const Overlay := preload("overlay.gd")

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
var _is_fading := false
var _fade_from := 0.0
var _fade_to := 0.0
var _fade_start := 0.0
var _fade_length := 0.0
var _has_faded := false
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
	_has_faded = true
	_is_fading = true
	_fade_from = get(FADE)
	_fade_to = to
	_fade_start = _real_seconds()
	_fade_length = seconds
	return fade_finished


func fade_in(seconds := 1.0) -> Signal:
	return fade(1.0, seconds)


func fade_out(seconds := 1.0) -> Signal:
	return fade(0.0, seconds)


## Plays the keyframes from their start, and holds their end. It can be awaited.
func play_once() -> Signal:
	play_keyframes = true
	_has_faded = false
	_once = time
	_awaits_end = true
	return keyframes_finished


## Plays the keyframes round and round again, as at the start.
func play_loop() -> void:
	play_keyframes = true
	_has_faded = false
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
	get_tree().process_frame.connect(_move_fade)


func _exit_tree() -> void:
	RenderingServer.frame_pre_draw.disconnect(_draw_look)
	get_tree().process_frame.disconnect(_move_fade)


func _real_seconds() -> float:
	return Time.get_ticks_usec() / 1e6


func _move_fade() -> void:
	if not _is_fading:
		return
	var passed := _real_seconds() - _fade_start
	_is_fading = passed < _fade_length
	set(FADE, lerpf(_fade_from, _fade_to, passed / _fade_length) if _is_fading else _fade_to)
	if not _is_fading:
		fade_finished.emit()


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
	var held: float = get(FADE)
	if play_keyframes:
		_animate(loops if loops <= 1.0 else fmod(loops, 1.0))
	if _has_faded:
		set(FADE, held)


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
