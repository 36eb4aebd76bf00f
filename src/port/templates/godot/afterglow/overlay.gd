extends CanvasLayer
## Covers a viewport with a look, and draws the game under it into a viewport of its own for that look
## to read. The game's nodes stay where they are. This file is the same for every look.

## What a viewport of ours takes over from the game's.
const SETTINGS: Array[StringName] = [
	&"transparent_bg", &"use_hdr_2d", &"canvas_item_default_texture_filter",
	&"canvas_item_default_texture_repeat", &"canvas_cull_mask", &"snap_2d_transforms_to_pixel",
	&"snap_2d_vertices_to_pixel", &"sdf_oversize", &"sdf_scale", &"msaa_2d", &"msaa_3d",
	&"screen_space_aa", &"use_taa", &"use_debanding", &"use_occlusion_culling", &"mesh_lod_threshold",
	&"scaling_3d_mode", &"scaling_3d_scale", &"positional_shadow_atlas_size", &"disable_3d",
]
## On a window: how many looks have changed its stretch mode.
const STRETCHERS := &"afterglow_stretchers"

var mirror := SubViewport.new()
var cover := ColorRect.new()
## The window's pixels to each of the game's units.
var density := Vector2.ONE
## The game's units to each of the mirror's pixels.
var step := Vector2.ONE

var _host: Viewport
var _pointer := Pointer.new()
## Each of the host's layers, and whether the mirror has it.
var _layers := {}
var _stretches := false


## The last child of a viewport hears of an event first, and the others hear what it made of it.
class Pointer:
	extends Node
	var to_game: Callable

	func _unhandled_input(event: InputEvent) -> void:
		if event is InputEventMouse or event is InputEventScreenTouch or event is InputEventScreenDrag:
			event.position = to_game.call(event.position)
		if event is InputEventMouse:
			event.global_position = event.position


static func copy_settings(from: Viewport, to: Viewport) -> void:
	for setting in SETTINGS:
		if to.get(setting) != from.get(setting):
			to.set(setting, from.get(setting))


func _init(material: Material, to_game: Callable) -> void:
	visible = false
	mirror.render_target_update_mode = SubViewport.UPDATE_DISABLED
	add_child(mirror)
	cover.material = material
	cover.mouse_filter = Control.MOUSE_FILTER_IGNORE
	cover.size = Vector2.ONE
	add_child(cover)
	_pointer.to_game = to_game
	_pointer.process_mode = Node.PROCESS_MODE_ALWAYS


func _enter_tree() -> void:
	_host = get_viewport()
	for node in _host.find_children("*", "CanvasLayer", true, false):
		_on_node_added(node)
	get_tree().node_added.connect(_on_node_added)
	get_tree().node_removed.connect(_on_node_removed)


func _exit_tree() -> void:
	uncover()
	get_tree().node_added.disconnect(_on_node_added)
	get_tree().node_removed.disconnect(_on_node_removed)
	for node: Node in _layers.keys():
		_on_node_removed(node)


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE and is_instance_valid(_pointer):
		_pointer.queue_free()


## Has the game drawn into the mirror in this frame.
func follow(pixel_size: float) -> void:
	if not visible:
		_begin_covering()
	if _host is Window:
		_follow_stretch(_host)
	var units := _host.get_visible_rect().size
	density = _host.get_final_transform().get_scale() / _host.global_canvas_transform.get_scale()
	if pixel_size > 0:
		step = Vector2.ONE * pixel_size
	else:
		step = Vector2.ONE if _stretches else Vector2.ONE / density
	transform = _host.global_canvas_transform.affine_inverse().scaled_local(units)
	RenderingServer.viewport_set_canvas_stacking(_host.get_viewport_rid(), get_canvas(), layer, 1 << 30)

	copy_settings(_host, mirror)
	# The small margin keeps a rounding error from adding a row.
	mirror.size = Vector2i((units / step - Vector2(0.01, 0.01)).ceil())
	if mirror.world_2d != _host.find_world_2d():
		mirror.world_2d = _host.find_world_2d()
	mirror.canvas_transform = _host.canvas_transform
	mirror.global_canvas_transform = _host.global_canvas_transform.scaled(Vector2.ONE / step)
	mirror.render_target_update_mode = SubViewport.UPDATE_ONCE
	var camera := _host.get_camera_3d()
	RenderingServer.viewport_attach_camera(mirror.get_viewport_rid(), camera.get_camera_rid() if camera else RID())
	# The world's 3D and its environment, with any glow, belong under the lowest look alone.
	RenderingServer.viewport_set_disable_3d(_host.get_viewport_rid(), true)
	RenderingServer.viewport_set_scenario(_host.get_viewport_rid(), RID())
	var environment := RenderingServer.VIEWPORT_ENVIRONMENT_INHERIT
	for other: CanvasLayer in _layers:
		_follow_layer(other)
		if _layers[other] and other.visible and other.has_method(&"uncover"):
			environment = RenderingServer.VIEWPORT_ENVIRONMENT_DISABLED
	RenderingServer.viewport_set_environment_mode(mirror.get_viewport_rid(), environment)


## Leaves the game's viewport as it was.
func uncover() -> void:
	if not visible:
		return
	visible = false
	RenderingServer.viewport_set_disable_3d(_host.get_viewport_rid(), _host.disable_3d)
	RenderingServer.viewport_set_scenario(_host.get_viewport_rid(), _host.find_world_3d().scenario)
	if _host is Window:
		_follow_stretch(_host)


func _begin_covering() -> void:
	visible = true
	if _pointer.get_parent() != _host:
		if _pointer.get_parent():
			_pointer.get_parent().remove_child(_pointer)
		_host.add_child(_pointer, false, Node.INTERNAL_MODE_BACK)


## In the stretch mode "viewport", a screen's scanlines would have no pixels to be drawn on. So the
## mirror takes over the game's low resolution, and the window draws at its own.
func _follow_stretch(window: Window) -> void:
	var was_changed: bool = window.content_scale_mode == Window.CONTENT_SCALE_MODE_CANVAS_ITEMS and window.get_meta(STRETCHERS, 0) > 0
	var stretches := visible and (was_changed or window.content_scale_mode == Window.CONTENT_SCALE_MODE_VIEWPORT)
	if stretches != _stretches:
		_stretches = stretches
		window.set_meta(STRETCHERS, window.get_meta(STRETCHERS, 0) + (1 if stretches else -1))
	if stretches and not was_changed:
		window.content_scale_mode = Window.CONTENT_SCALE_MODE_CANVAS_ITEMS
	elif was_changed and window.get_meta(STRETCHERS) == 0:
		window.content_scale_mode = Window.CONTENT_SCALE_MODE_VIEWPORT


func _follow_layer(other: CanvasLayer) -> void:
	var is_below: bool = other.layer < layer or (other.layer == layer and not other.has_method(&"uncover"))
	var viewport := mirror.get_viewport_rid()
	if is_below != _layers[other]:
		_layers[other] = is_below
		if is_below:
			RenderingServer.viewport_attach_canvas(viewport, other.get_canvas())
			_draw_last()
		else:
			RenderingServer.viewport_remove_canvas(viewport, other.get_canvas())
	if is_below:
		RenderingServer.viewport_set_canvas_stacking(viewport, other.get_canvas(), other.layer, other.get_index(true))
		RenderingServer.viewport_set_canvas_transform(viewport, other.get_canvas(), other.transform)


## The layer below may be another look's. Viewports are drawn in the order in which they became active.
func _draw_last() -> void:
	for viewport: SubViewport in get_parent().find_children("*", "SubViewport", true, false):
		RenderingServer.viewport_set_active(viewport.get_viewport_rid(), false)
		RenderingServer.viewport_set_active(viewport.get_viewport_rid(), true)


func _on_node_added(node: Node) -> void:
	if node is CanvasLayer and node.get_viewport() == _host and not _layers.has(node):
		_layers[node] = false


func _on_node_removed(node: Node) -> void:
	if _layers.get(node, false):
		RenderingServer.viewport_remove_canvas(mirror.get_viewport_rid(), node.get_canvas())
	_layers.erase(node)
