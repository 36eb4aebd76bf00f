-- Takes a game's picture through a look, and places the result. This file is the same for every look.

local recipe = require((...):gsub("framing$", "recipe"))
local graphics = love.graphics
local ceil, floor, min = math.ceil, math.floor, math.min

-- The numbers of the passes before and after the look's own.
local TAKE, GIVE = 0, #recipe.PASSES + 1

local Framing = {}
Framing.__index = Framing

function Framing.new(look, gpu)
  return setmetatable({ look = look, gpu = gpu }, Framing)
end

function Framing:finishEdge(picture, gives, premultiplied)
  local gpu = self.gpu
  gpu:bind("source_texture", picture)
  gpu:setIvec2("source_size", picture:getPixelDimensions())
  gpu:setInt("gives", gives)
  gpu:setInt("alpha_kind", premultiplied and 1 or 0)
  gpu:setInt("is_light", graphics.isGammaCorrect() and 1 or 0)
  return gpu:finish()
end

-- A copy of a texture as the look's shaders read it. It is good until the next one of that name.
function Framing:take(name, texture)
  graphics.push("all")
  graphics.reset()
  graphics.setBlendMode("replace", "premultiplied")
  local width, height = texture:getPixelDimensions()
  self.gpu:begin(name, width, height, "rgba8")
  self.gpu:setVec2("place_scale", 1, 1)
  self.gpu:setVec2("place_shift", 0, 0)
  local copy = self:finishEdge(texture, 0, texture:typeOf("Canvas"))
  graphics.pop()
  return copy
end

-- Runs the look on a box of the picture's pixels, of which `step` make one of the look's. The canvas
-- that it returns has the box's size if it `fills`, and otherwise the look's own.
function Framing:run(picture, left, top, width, height, step, premultiplied, fills)
  local look, gpu = self.look, self.gpu
  local palette = look:paletteIndex()
  graphics.push("all")
  graphics.reset()
  graphics.setBlendMode("replace", "premultiplied")

  -- The last cells may jut over the picture's edge, and then so does the room.
  self.step, self.width, self.height = step, ceil(width / step), ceil(height / step)
  self.roomWidth = fills and floor(self.width * step + 0.5) or 0
  self.roomHeight = fills and floor(self.height * step + 0.5) or 0
  gpu:begin(TAKE, self.width, self.height, "rgba8")
  gpu:setVec2("place_scale", step, step)
  gpu:setVec2("place_shift", left, top)
  local result = self:finishEdge(picture, 0, premultiplied)
  if look.enabled then
    result = recipe.runPasses(gpu, look.values, result, self.width, self.height, look.time, palette, self.roomWidth, self.roomHeight)
  end

  local across, down = result:getDimensions()
  if fills then
    self:place(across, down, min(self.roomWidth / across, self.roomHeight / down), self.roomWidth, self.roomHeight)
  else
    width, height = across, down
    self:place(across, down, 1, across, down)
  end
  across, down = across / self.shownWidth, down / self.shownHeight
  gpu:begin(GIVE, width, height, "normal")
  gpu:setVec2("place_scale", across, down)
  gpu:setVec2("place_shift", -self.left * across, -self.top * down)
  result = self:finishEdge(result, 1, premultiplied)
  result:setFilter("nearest")
  graphics.pop()
  return result
end

-- Centres a result in a room.
function Framing:place(width, height, zoom, roomWidth, roomHeight)
  self.shownWidth, self.shownHeight = floor(width * zoom + 0.5), floor(height * zoom + 0.5)
  self.left, self.top = floor((roomWidth - self.shownWidth) / 2), floor((roomHeight - self.shownHeight) / 2)
end

-- From the room to the picture's pixels, in the last frame.
function Framing:toGame(x, y)
  local look = self.look
  x, y = (x - self.left) / self.shownWidth, (y - self.top) / self.shownHeight
  if not look.enabled then return x * self.width * self.step, y * self.height * self.step end
  x, y = recipe.tracePointer(look.values, x, y, self.width, self.height, look.time, look:paletteIndex(), self.roomWidth, self.roomHeight)
  return x * self.step, y * self.step
end

return Framing
