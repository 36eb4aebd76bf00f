extends SceneTree
## Draws each trial in Godot, and writes its pixels. With the argument "sprite", it is a sprite's material.

var _drawer: Node
var _folder: String


func _initialize() -> void:
	for line in FileAccess.get_file_as_string("res://trials.txt").split("\n", false):
		var trial := line.split(" ")
		var change := trial[6].split("=")
		var input := Image.new()
		input.load_png_from_buffer(FileAccess.get_file_as_bytes(trial[1]))
		input.convert(Image.FORMAT_RGBA8)
		var draw := _through_material if OS.get_cmdline_user_args().has("sprite") else _through_node
		var result: Image = await draw.call(trial[0], input, float(trial[2]), change)
		result.convert(Image.FORMAT_RGBA8)
		FileAccess.open(trial[3], FileAccess.WRITE).store_buffer(result.get_data())
	quit()


func _replace(folder: String, make: Callable) -> void:
	await process_frame
	if folder == _folder:
		return
	if _drawer:
		_drawer.free()
	_folder = folder
	_drawer = make.call()
	root.add_child(_drawer)


func _through_node(folder: String, input: Image, time: float, change: PackedStringArray) -> Image:
	await _replace(folder, func() -> Node: return load("res://%s/afterglow/afterglow.tscn" % folder).instantiate())
	_drawer.source_texture = ImageTexture.create_from_image(input)
	_drawer.speed = 0
	_drawer.time = time
	_drawer.palette = change[1] if change[0] == "palette" else "original"
	if change[0].ends_with("_on"):
		_drawer.set(change[0], change[1] == "1")
	await RenderingServer.frame_post_draw
	return _drawer.get_node("Result").texture.get_image()


## The input is the middle frame of a sheet.
func _through_material(folder: String, input: Image, time: float, change: PackedStringArray) -> Image:
	await _replace(folder, func() -> Node:
		var made := Sprite2D.new()
		made.material = load("res://%s/afterglow/sprite.tres" % folder)
		made.material.shader.code = made.material.shader.code.replace("canvas_item;", "canvas_item; render_mode blend_disabled;")
		var viewport := SubViewport.new()
		viewport.add_child(made)
		return viewport)
	var sheet := Image.create_empty(3 * input.get_width(), 3 * input.get_height(), false, Image.FORMAT_RGBA8)
	sheet.fill(Color.GREEN)
	sheet.blit_rect(input, Rect2i(Vector2i.ZERO, input.get_size()), input.get_size())
	_drawer.size = input.get_size()
	_drawer.transparent_bg = true
	_drawer.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	var sprite: Sprite2D = _drawer.get_child(0)
	sprite.texture = ImageTexture.create_from_image(sheet)
	sprite.centered = false
	sprite.hframes = 3
	sprite.vframes = 3
	sprite.frame = 4
	sprite.material.set_shader_parameter("sprite_seconds", time)
	sprite.material.set_shader_parameter("palette", int(change[0] == "palette"))
	if change[0].ends_with("_on"):
		sprite.material.set_shader_parameter(change[0], change[1] == "1")
	await RenderingServer.frame_post_draw
	return _drawer.get_texture().get_image()
