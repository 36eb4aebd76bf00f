extends SceneTree
## Plays the game. tests/trials/game.cpp says what must come of it. Its argument changes the project first.

var _report := FileAccess.open("report.txt", FileAccess.WRITE)
var _main: Node = load("res://main.tscn").instantiate()
var _world: Node2D = _main.get_node("World")
var _look: Node = _main.get_node("Afterglow")
var _kind := OS.get_cmdline_user_args()[0]


func _initialize() -> void:
	root.add_child(_main)
	await process_frame
	if _kind == "canvas-items":
		root.content_scale_mode = Window.CONTENT_SCALE_MODE_CANVAS_ITEMS
		_look.pixel_size = 1
	if _kind == "hidpi":
		root.content_scale_mode = Window.CONTENT_SCALE_MODE_DISABLED
		root.content_scale_size = Vector2i.ZERO
		root.content_scale_factor = 4
		_look.pixel_size = 1
	root.use_hdr_2d = _kind == "hdr"

	match _kind:
		"clear": await _shoot_clear()
		"graded": await _shoot_graded()
		"3d": await _shoot_3d()
		"action": await _play_action()
		"inside": await _play_inside()
		_: await _play()
	_report.close()
	quit()


func _play() -> void:
	var shots := await _shoot_both("walking")
	_say("a click where the gem would be without the look", await _click(_find_gem(shots[1])))
	_say("a click where the gem is shown", await _click(_find_gem(shots[0])))
	await _click_menu()
	_say("a click on the gem with the look off", await _click(_find_gem(shots[1])))
	await _click_menu()

	_look.palette = "gameboy"
	await _shoot_both("gameboy")
	_look.palette = "original"
	_look.palette_on = false
	await _shoot_both("switched")
	_look.palette_on = true
	await _shoot_twice()

	paused = true
	Engine.time_scale = 0
	_say("fades that ended", await _count_ends(_look.fade_out(0.2)))
	Engine.time_scale = 1
	paused = false
	await _shoot("faded")
	await _look.fade_in(0)
	_look.speed = 100
	_say("keyframes that ended", await _count_ends(_look.play_once()))
	var ends := []
	_look.play_once().connect(func() -> void: ends.append(true))
	_look.play_loop()
	_look.time += 60
	await _frames(2)
	_say("loops that ended", ends.size())

	root.size = Vector2i(800, 450)
	if _kind == "hidpi":
		root.content_scale_factor = 5
	await _frames(3)
	await _shoot_both("resized")
	_say("bytes allocated in 30 frames", await _bytes_allocated())


func _play_action() -> void:
	await _shoot_both("waiting")
	_look.fire("shake", 1e4)
	await _shoot_both("shaken")
	_say("hits that ended", await _count_ends(_look.fire("shake", 0.1)))
	_look.set_picture("transition", load("res://second.png"))
	_look.set_words("text", "Lv 2\nCafé ł")
	_say("transitions that ended", await _count_ends(_look.fire("transition", 0.2)))
	await _shoot_both("cut")
	_look.set_words("text", "")
	await _look.fire_back("transition", 0)
	await _shoot_both("back")


## The first one's result is the second one's game.
func _shoot_twice() -> void:
	var inner: Node = load("res://afterglow/afterglow.tscn").instantiate()
	inner.palette = "gameboy"
	inner.crt_on = false
	inner.pixel_size = _look.pixel_size
	_world.add_child(inner)
	_look.layer = 1
	_main.get_node("Menu").layer = 2
	await _shoot("twice")
	inner.free()
	await _click_menu()
	await _shoot("twice-plain")
	await _click_menu()


func _shoot_clear() -> void:
	root.transparent_bg = true
	_world.sky.visible = false
	await _shoot_both("clear")


func _shoot_graded() -> void:
	var world := WorldEnvironment.new()
	world.environment = Environment.new()
	world.environment.background_mode = Environment.BG_CANVAS
	world.environment.adjustment_enabled = true
	world.environment.adjustment_brightness = 0.7
	_main.add_child(world)
	await _shoot_both("graded")
	# A stretch mode that the game sets meanwhile is its own.
	await _frames(1)
	root.content_scale_mode = Window.CONTENT_SCALE_MODE_DISABLED
	_look.free()
	_say("stretch mode", root.content_scale_mode)


func _shoot_3d() -> void:
	_world.sky.visible = false
	var camera := Camera3D.new()
	camera.position = Vector3(0, 0, 2)
	var box := MeshInstance3D.new()
	box.mesh = BoxMesh.new()
	box.rotation = Vector3(0.5, 0.7, 0)
	var light := DirectionalLight3D.new()
	light.light_color = Color.ORANGE
	for node: Node in [camera, box, light]:
		_main.add_child(node)
	await _shoot_both("3d")


## The game runs inside the node, with its art enlarged.
func _play_inside() -> void:
	_look.crt_on = false
	_look.palette_on = false
	root.content_scale_mode = Window.CONTENT_SCALE_MODE_DISABLED
	root.content_scale_size = Vector2i.ZERO
	_world.camera.zoom = Vector2(4, 4)
	_world.sky.visible = false
	await _shoot("inside-plain")
	_main.remove_child(_world)
	_look.get_node("Screen/Game").add_child(_world)
	await _frames(2)
	_say("clicks", await _click(_find_gem(await _shoot("inside"))))


func _say(what: String, count: int) -> void:
	_report.store_line("%s: %d" % [what, count])


func _frames(count: int) -> void:
	for frame in count:
		await RenderingServer.frame_post_draw


## What the window shows, with the camera on the move.
func _shoot(title: String) -> Image:
	await _frames(1)
	_world.set_process(true)
	_world.tick = 30
	await _frames(2)
	_world.set_process(false)
	var shot := root.get_texture().get_image()
	if root.use_hdr_2d:
		# That texture holds light, so the screen is read instead, once it has caught up.
		await _frames(5)
		shot = DisplayServer.screen_get_image(0).get_region(Rect2i(root.position, root.size))
	shot.convert(Image.FORMAT_RGBA8)
	shot.resize(root.size.x, root.size.y, Image.INTERPOLATE_NEAREST)
	shot.save_png(title + ".png")
	return shot


func _shoot_both(title: String) -> Array[Image]:
	var shown := await _shoot(title)
	await _click_menu()
	var plain := await _shoot(title + "-plain")
	await _click_menu()
	return [shown, plain]


func _click(at: Vector2) -> int:
	_world.score = 0
	await _frames(1)
	for pressed: bool in [true, false]:
		var event := InputEventMouseButton.new()
		event.position = at
		event.button_index = MOUSE_BUTTON_LEFT
		event.pressed = pressed
		root.notify_mouse_entered()
		Input.parse_input_event(event)
		Input.flush_buffered_events()
	await physics_frame
	await physics_frame
	return _world.score


func _click_menu() -> void:
	await _click(Vector2(30, 30))


func _find_gem(shot: Image) -> Vector2:
	var sum := Vector3.ZERO
	for y in shot.get_height() >> 1:
		for x in range(shot.get_width() >> 1, shot.get_width()):
			if shot.get_pixel(x, y).r > 0.7 and shot.get_pixel(x, y).g < 0.15:
				sum += Vector3(x + 0.5, y + 0.5, 1)
	return Vector2(sum.x, sum.y) / sum.z


func _count_ends(ended: Signal) -> int:
	var ends := []
	ended.connect(func() -> void: ends.append(true))
	await ended
	await _frames(2)
	return ends.size()


## Godot counts what is in use, so this sees what a frame keeps, and objects that it makes and drops.
func _bytes_allocated() -> int:
	await _frames(1)
	_look._draw_look()
	var first := Object.new()
	var before := OS.get_static_memory_usage()
	for frame in 30:
		_look._draw_look()
	var bytes := OS.get_static_memory_usage() - before
	var last := Object.new()
	# The upper bits of an id count the objects that were ever made.
	var objects := (last.get_instance_id() >> 24) - (first.get_instance_id() >> 24) - 1
	first.free()
	last.free()
	return bytes + objects
