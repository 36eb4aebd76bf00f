extends SceneTree

var _transcript := FileAccess.open("transcript.txt", FileAccess.WRITE)


class Look:
	extends "res://port0/afterglow/afterglow.gd"
	var clock := 0.0

	func _real_seconds() -> float:
		return clock


func _initialize() -> void:
	var look := Look.new()
	for ending: Signal in [look.fade_finished, look.keyframes_finished]:
		ending.connect(_transcript.store_line.bind("ended"))
	for line in FileAccess.get_file_as_string("steps.txt").split("\n", false):
		var words := line.split(" ")
		match words[0]:
			"fade": look.fade(float(words[1]), float(words[2]))
			"fire":
				var ending := look.fire("shake", float(words[1]))
				if ending.get_connections().is_empty():
					ending.connect(_transcript.store_line.bind("ended"))
			"once": look.play_once()
			"loop": look.play_loop()
			_: look.clock += float(words[1])
		if words[0] == "frame":
			look._move_glides()
			look._process(look.clock - look.time)
			look._update_values()
			_transcript.store_line("%.3f" % look.palette_fade_brightness)
	_transcript.close()
	look.free()
	quit()
