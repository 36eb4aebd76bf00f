-- A look from Afterglow: its parameters, and the order of its passes.

local abs, ceil, floor, max, min = math.abs, math.ceil, math.floor, math.max, math.min
local cos, pow, sin, sqrt = math.cos, math.pow, math.sin, math.sqrt
local LINEAR, SMOOTH, STEP = 0, 1, 2
local RGBA8, RGBA16F = "rgba8", "rgba16f"

-- {{constants}}

-- FADE is the parameter that a fade moves.
local recipe = { LOOP = LOOP, PASSES = PASSES, TABLES = TABLES, PALETTES = PALETTES, FADE = "{{fade}}" }

local function pick(condition, value, otherwise)
  return condition and value or otherwise
end

local function rgb(r, g, b, color)
  color = color or {}
  color[1], color[2], color[3] = r / 255, g / 255, b / 255
  return color
end

-- From one keyframe to the next.
local function glide(from, to, phase, start, finish, ease)
  if phase >= finish then return to end
  local share = (ease == STEP or phase <= start) and 0 or (phase - start) / (finish - start)
  return from + (to - from) * (ease == SMOOTH and share * share * (3 - 2 * share) or share)
end

function recipe.defaults()
  return {
    -- {{controls}}
  }
end

function recipe.animate(values, phase)
  -- {{animate}}
end

-- With a room of 0, the result has the look's own size.
function recipe.runPasses(gpu, values, source, width, height, time, paletteIndex, roomWidth, roomHeight)
  -- {{passes}}
end

-- The place in the source that the result shows at x and y, which run from 0 to 1.
function recipe.tracePointer(values, x, y, width, height, time, paletteIndex, roomWidth, roomHeight)
  -- {{pointer}}
end

return recipe
