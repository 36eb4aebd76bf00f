# Draws each trial in Godot 3, and writes its pixels.
extends SceneTree


func _initialize():
	var list = File.new()
	list.open("res://trials.txt", File.READ)
	var look
	var folder
	for line in list.get_as_text().split("\n", false):
		var trial = line.split(" ")
		if trial[0] != folder:
			folder = trial[0]
			if look:
				look.free()
			look = new_look(folder)
		if not look:
			break
		look.source_texture = open("res://" + trial[1])
		yield(self, "idle_frame")
		look.set_process(false)
		look.time = float(trial[2])
		look._process(0.0)
		# Godot 3 shuffles more than 16 viewports, so a long look needs a frame for each pass.
		for _frame in look.PASSES.size() if look.PASSES.size() > 15 else 1:
			yield(VisualServer, "frame_post_draw")
		save(look.get_node("Result").texture.get_data(), "res://" + trial[3])
	quit()


func new_look(folder):
	var script = load("res://%s/afterglow/afterglow.gd" % folder)
	if not script or not script.can_instance():
		return null
	var look = script.new()
	var result = TextureRect.new()
	result.name = "Result"
	result.visible = false
	look.add_child(result)
	root.add_child(look)
	return look


func open(path):
	var file = File.new()
	file.open(path, File.READ)
	if path.ends_with(".gdshader"):
		var shader = Shader.new()
		shader.code = file.get_as_text()
		return shader
	var image = Image.new()
	image.load_png_from_buffer(file.get_buffer(file.get_len()))
	# Godot 3 keeps 8-bit pictures in an sRGB format, which texelFetch() would decode.
	image.convert(Image.FORMAT_RGBA8)
	image.convert(Image.FORMAT_RGBAF)
	var texture = ImageTexture.new()
	texture.create_from_image(image, Texture.FLAG_FILTER)
	return texture


func save(image, path):
	image.convert(Image.FORMAT_RGBA8)
	var file = File.new()
	file.open(path, File.WRITE)
	file.store_buffer(image.get_data())
	file.close()
