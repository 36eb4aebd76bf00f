extends Node
## Draws a look's passes. Each is a SubViewport that one shader fills. This file is the same for
## every look.

const HALF_FLOATS := 1

## The size of the pass that was begun last.
var size: Vector2
var tables: Array[Texture2D] = []

var _viewports: Array[SubViewport] = []
var _materials: Array[ShaderMaterial] = []
var _viewport: SubViewport
var _material: ShaderMaterial


static func load_material(folder: String, shader: String) -> ShaderMaterial:
	var material := ShaderMaterial.new()
	material.shader = load("%s/shaders/%s.gdshader" % [folder, shader])
	return material


func _init(folder: String, shaders: Array, table_names: Array) -> void:
	for table: String in table_names:
		tables.append(load("%s/tables/%s.png" % [folder, table]))
	# Viewports are drawn in the order in which they entered the tree.
	for shader: String in shaders:
		var canvas := ColorRect.new()
		canvas.size = Vector2.ONE
		canvas.material = load_material(folder, shader)
		var viewport := SubViewport.new()
		viewport.transparent_bg = true
		viewport.disable_3d = true
		viewport.render_target_update_mode = SubViewport.UPDATE_DISABLED
		RenderingServer.viewport_set_environment_mode(viewport.get_viewport_rid(), RenderingServer.VIEWPORT_ENVIRONMENT_DISABLED)
		viewport.add_child(canvas)
		add_child(viewport)
		_viewports.append(viewport)
		_materials.append(canvas.material)


## Starts a pass, which is drawn in this frame only.
func begin(number: int, width: float, height: float, format: int) -> void:
	_viewport = _viewports[number]
	# Godot draws no viewport that is only one pixel wide or high.
	var extent := Vector2(maxf(width, 2), maxf(height, 2))
	_viewport.size = Vector2i(extent)
	_viewport.canvas_transform = Transform2D.IDENTITY.scaled(extent)
	if _viewport.use_hdr_2d != (format == HALF_FLOATS):
		_viewport.use_hdr_2d = format == HALF_FLOATS
	_viewport.render_target_update_mode = SubViewport.UPDATE_ONCE
	begin_on(_materials[number], Vector2(width, height))


## Starts a pass that something else draws.
func begin_on(material: ShaderMaterial, pixels: Vector2) -> void:
	_material = material
	size = pixels
	_material.set_shader_parameter(&"target_size", size)


func bind(uniform: StringName, texture: Texture2D) -> void:
	if _material.get_shader_parameter(uniform) != texture:
		_material.set_shader_parameter(uniform, texture)


func bind_table(uniform: StringName, table: int) -> void:
	bind(uniform, tables[table])


func set_float(uniform: StringName, x: float) -> void:
	_material.set_shader_parameter(uniform, x)


func set_int(uniform: StringName, x: float) -> void:
	_material.set_shader_parameter(uniform, int(x))


func set_vec2(uniform: StringName, x: float, y: float) -> void:
	_material.set_shader_parameter(uniform, Vector2(x, y))


func set_ivec2(uniform: StringName, x: float, y: float) -> void:
	_material.set_shader_parameter(uniform, Vector2i(int(x), int(y)))


func set_vec3(uniform: StringName, x: float, y: float, z: float) -> void:
	_material.set_shader_parameter(uniform, Vector3(x, y, z))


func set_color(uniform: StringName, color: Color) -> void:
	set_vec3(uniform, color.r, color.g, color.b)


func finish() -> Texture2D:
	return _viewport.get_texture()
