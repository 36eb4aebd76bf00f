extends Control
## A look from Afterglow. Each pass is a SubViewport that one shader fills.

enum { LINEAR, SMOOTH, STEP }
enum { RGBA8, RGBA16F }

# {{constants}}

## The scene to show through the look.
@export var game: PackedScene
## A texture to show instead.
@export var source_texture: Texture2D
@export var play_keyframes := true

@export_group("Look")
# {{controls}}

## Seconds since the look began.
var time := 0.0

var _canvases := []
var _tables := {}
var _canvas: ColorRect


func _ready() -> void:
	if game:
		$Screen/Game.add_child(game.instantiate())
	var folder: String = get_script().resource_path.get_base_dir()
	for table in TABLES:
		_tables[table] = load("%s/tables/%s.png" % [folder, table])
	# Viewports are drawn in the order in which they entered the tree.
	for shader in PASSES:
		_add_pass(load("%s/shaders/%s.gdshader" % [folder, shader]))


func _process(delta: float) -> void:
	if play_keyframes:
		_animate(time / LOOP if time <= LOOP else fmod(time / LOOP, 1.0))
	var source: Texture2D = source_texture if source_texture else $Screen/Game.get_texture()
	$Result.texture = _run_passes(source, source.get_width(), source.get_height())
	time += delta


@warning_ignore("unused_parameter")
func _animate(phase: float) -> void:
	# {{animate}}


func _run_passes(source: Texture2D, width: float, height: float) -> Texture2D:
	# {{passes}}


func _add_pass(shader: Shader) -> void:
	var viewport := SubViewport.new()
	viewport.transparent_bg = true
	viewport.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	var canvas := ColorRect.new()
	canvas.material = ShaderMaterial.new()
	canvas.material.shader = shader
	viewport.add_child(canvas)
	add_child(viewport)
	_canvases.append(canvas)


func _begin(number: int, width: float, height: float, format: int) -> void:
	_canvas = _canvases[number - 1]
	var viewport: SubViewport = _canvas.get_parent()
	# Godot draws no viewport that is only one pixel wide or high.
	var extent := Vector2(max(width, 2), max(height, 2))
	if _canvas.size != extent:
		_canvas.size = extent
		viewport.size = Vector2i(int(extent.x), int(extent.y))
		viewport.use_hdr_2d = format == RGBA16F
	_set_vec2("target_size", width, height)


func _bind(uniform: String, value) -> void:
	_canvas.material.set_shader_parameter(uniform, value)


func _bind_table(uniform: String, table: String) -> void:
	_bind(uniform, _tables[table])


func _set_float(uniform: String, x: float) -> void:
	_bind(uniform, x)


func _set_int(uniform: String, x) -> void:
	_bind(uniform, int(x))


func _set_vec2(uniform: String, x: float, y: float) -> void:
	_bind(uniform, Vector2(x, y))


func _set_ivec2(uniform: String, x: float, y: float) -> void:
	_bind(uniform, Vector2i(int(x), int(y)))


func _set_color(uniform: String, color: Color) -> void:
	_bind(uniform, Vector3(color.r, color.g, color.b))


func _finish() -> Texture2D:
	return _canvas.get_parent().get_texture()


static func pick(condition: bool, then: float, otherwise: float) -> float:
	return then if condition else otherwise


static func whole(value: float) -> int:
	return int(floor(value + 0.5))


static func rgb(r: float, g: float, b: float) -> Color:
	return Color8(whole(r), whole(g), whole(b))


## Each key is [fraction of the loop, value, easing on the way to the next].
static func keyframes(phase: float, keys: Array) -> float:
	var last: Array = keys[0]
	if phase < last[0]:
		return float(last[1])
	for next in keys:
		if phase < next[0]:
			var share: float = 0.0 if last[2] == STEP else (phase - last[0]) / (next[0] - last[0])
			if last[2] == SMOOTH:
				share = share * share * (3 - 2 * share)
			return last[1] + (next[1] - last[1]) * share
		last = next
	return float(last[1])
