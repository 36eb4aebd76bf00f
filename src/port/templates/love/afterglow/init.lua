-- A look from Afterglow: its parameters, and the order of its passes.

local MODULE = (...):gsub("%.init$", "")
local Gpu = require(MODULE .. ".gpu")

local abs, ceil, floor, max, min = math.abs, math.ceil, math.floor, math.max, math.min
local LINEAR, SMOOTH, STEP = 0, 1, 2
local RGBA8, RGBA16F = "rgba8", "rgba16f"

-- {{constants}}

local function pick(condition, value, otherwise)
  return condition and value or otherwise
end

local function whole(value)
  return floor(value + 0.5)
end

local function rgb(r, g, b)
  return { whole(r) / 255, whole(g) / 255, whole(b) / 255 }
end

-- Each key is { fraction of the loop, value, easing on the way to the next }.
local function keyframes(phase, keys)
  if phase < keys[1][1] then return keys[1][2] end
  for i = 2, #keys do
    local start, from, ease = unpack(keys[i - 1])
    local finish, to = unpack(keys[i])
    if phase < finish then
      local share = ease == STEP and 0 or (phase - start) / (finish - start)
      return from + (to - from) * (ease == SMOOTH and share * share * (3 - 2 * share) or share)
    end
  end
  return keys[#keys][2]
end

local function defaults()
  return {
    -- {{controls}}
  }
end

local function animate(values, phase)
  -- {{animate}}
end

local function runPasses(gpu, values, source, width, height, time)
  -- {{passes}}
end

local Look = {}
Look.__index = Look

function Look.new()
  local gpu = Gpu.new((MODULE:gsub("%.", "/")), PASSES, TABLES)
  return setmetatable({ values = defaults(), playKeyframes = true, gpu = gpu }, Look)
end

-- Takes a canvas or an image, and seconds. The canvas that it returns is good until the next call.
function Look:apply(texture, time)
  time = time or 0
  if self.playKeyframes then animate(self.values, time <= LOOP and time / LOOP or time / LOOP % 1) end
  return self.gpu:run(texture, function(source, width, height)
    return runPasses(self.gpu, self.values, source, width, height, time)
  end)
end

-- Applies the look, and draws the result in the middle of the window, as large as fits.
-- Returns the rectangle that it fills: x, y, width and height.
function Look:draw(texture, time)
  local result = self:apply(texture, time)
  local width, height = result:getDimensions()
  local roomX, roomY = love.graphics.getDimensions()

  -- A whole zoom keeps every pixel the same size.
  local zoom = min(roomX / width, roomY / height)
  if zoom >= 1 then zoom = floor(zoom) else result:setFilter("linear") end
  local x, y = floor((roomX - width * zoom) / 2), floor((roomY - height * zoom) / 2)

  love.graphics.push("all")
  love.graphics.setColor(1, 1, 1, 1)
  love.graphics.draw(result, x, y, 0, zoom)
  love.graphics.pop()
  return x, y, width * zoom, height * zoom
end

return Look
