extends Control
## A look from Afterglow: its parameters, and the order of its passes.

enum { LINEAR, SMOOTH, STEP }
enum { RGBA8, RGBA16F }

const Passes := preload("passes.gd")

# {{constants}}
## The parameter that a fade moves.
const FADE := &"{{fade}}"

# {{controls}}


@warning_ignore("unused_parameter")
func _animate(phase: float) -> void:
	# {{animate}}


## With a room of 0, the result has the look's own size.
@warning_ignore("unused_parameter")
func _run_passes(gpu: Passes, source: Texture2D, width: float, height: float, time: float, palette_index: int, room_width: float, room_height: float) -> Texture2D:
	# {{passes}}


## The place in the source that the result shows at x and y, which run from 0 to 1.
@warning_ignore("unused_parameter")
func _trace_pointer(x: float, y: float, width: float, height: float, time: float, palette_index: int, room_width: float, room_height: float) -> Vector2:
	# {{pointer}}


static func pick(condition: bool, then: float, otherwise: float) -> float:
	return then if condition else otherwise


static func rgb(r: float, g: float, b: float) -> Color:
	return Color(r / 255, g / 255, b / 255)


## From one keyframe to the next.
static func glide(from: float, to: float, phase: float, start: float, end: float, easing: int) -> float:
	if phase >= end:
		return to
	var share := 0.0 if easing == STEP or phase <= start else (phase - start) / (end - start)
	return from + (to - from) * (share * share * (3 - 2 * share) if easing == SMOOTH else share)
