-- A look from Afterglow, as a game uses it. playback.lua has its fields and fades, and recipe.lua its
-- parameters. This file is the same for every look.

local MODULE = (...):gsub("%.init$", "")
local Framing = require(MODULE .. ".framing")
local Gpu = require(MODULE .. ".gpu")
local Playback = require(MODULE .. ".playback")
local recipe = require(MODULE .. ".recipe")
local utf8 = require("utf8")
local graphics = love.graphics

local Look = setmetatable({}, { __index = Playback })
Look.__index = Look

function Look.new()
  local self = setmetatable(Playback.new(), Look)
  self.framing = Framing.new(self, Gpu.new((MODULE:gsub("%.", "/")), recipe.PASSES, recipe.TABLES))
  self.screen = { stencil = true, depth = true }
  -- Between start and stop, a game that goes back to the window comes to our canvas.
  self.redirect = function(canvas, ...)
    if canvas and canvas ~= self.screen[1] then self.setCanvas(canvas, ...) else self.setCanvas(self.screen) end
  end
  return self
end

-- Call it before the game is drawn. `pixelSize` is the size of the game's own pixels, if it draws
-- them enlarged.
function Look:start(pixelSize)
  assert(not self.setCanvas, "look:start() was called twice without look:stop().")
  self:update()
  self.density = nil
  if not self.enabled then return end

  local width, height = graphics.getDimensions()
  local canvas, density = self.screen[1], graphics.getDPIScale()
  if not canvas or canvas:getWidth() ~= width or canvas:getHeight() ~= height or canvas:getDPIScale() ~= density then
    if canvas then canvas:release() end
    self.screen[1] = graphics.newCanvas(width, height)
  end
  self.density, self.step = density, pixelSize and pixelSize > 0 and pixelSize * density or 1
  self.setCanvas, graphics.setCanvas = graphics.setCanvas, self.redirect
  graphics.setCanvas()
  graphics.clear(graphics.getBackgroundColor())
end

-- Draws what came since start through the look. What is drawn afterwards stays above it.
function Look:stop()
  if not self.setCanvas then return end
  graphics.setCanvas, self.setCanvas = self.setCanvas, nil
  graphics.setCanvas()

  local canvas = self.screen[1]
  local width, height = canvas:getPixelDimensions()
  local result = self.framing:run(canvas, 0, 0, width, height, self.step, true, true)
  graphics.push("all")
  graphics.origin()
  graphics.setShader()
  graphics.setScissor()
  graphics.setColor(1, 1, 1, 1)
  graphics.setBlendMode("alpha", "premultiplied")
  graphics.draw(result, 0, 0, 0, 1 / self.density)
  graphics.pop()
end

-- Gives an effect's table another texture.
function Look:replace(effect, part, texture)
  local name = effect .. "_" .. part
  assert(self.values[name .. "_width"], ("This look has no %q that takes %s."):format(effect, part))
  for number, file in ipairs(recipe.TABLES) do
    if file:gsub("-", "_") == name then self.framing.gpu.tables[number] = texture end
  end
  self.values[name .. "_width"], self.values[name .. "_height"] = texture:getPixelDimensions()
end

-- Copies an image or a canvas, as a transition's second picture or as an overlay.
function Look:setPicture(effect, texture)
  self:replace(effect, "picture", self.framing:take(effect, texture))
end

-- Each line is a row of texels: a character's code in red and green, and the line's length in blue.
function Look:setWords(effect, words)
  local lines, longest = {}, 1
  for line in (words .. "\n"):gmatch("(.-)\r?\n") do
    lines[#lines + 1] = { utf8.codepoint(line, 1, #line) }
    longest = math.min(math.max(longest, #lines[#lines]), 255)
  end
  local data = love.image.newImageData(longest, #lines)
  data:mapPixel(function(x, y)
    local code = math.max(math.min(lines[y + 1][x + 1] or 32, 0xffff), 32)
    return code % 256 / 255, math.floor(code / 256) / 255, math.min(#lines[y + 1], 255) / 255, 1
  end)
  self:replace(effect, "words", graphics.newImage(data, { linear = true }))
end

-- The place in the game that the last frame showed at this place in the window.
function Look:toGame(x, y)
  if not (self.density and self.framing.left) then return x, y end
  x, y = self.framing:toGame(x * self.density, y * self.density)
  return x / self.density, y / self.density
end

-- Draws one sprite through the look. It takes what love.graphics.draw takes, with or without a quad.
function Look:drawSprite(texture, quad, ...)
  if type(quad) ~= "userdata" then return self:drawBox(texture, 0, 0, texture:getWidth(), texture:getHeight(), quad or 0, ...) end
  local left, top, width, height = quad:getViewport()
  self:drawBox(texture, left, top, width, height, ...)
end

function Look:drawBox(texture, left, top, width, height, ...)
  self:update()
  graphics.draw(self.framing:run(texture, left, top, width, height, 1, false, true), ...)
end

-- Takes a canvas or an image, and seconds. The canvas that it returns is good until the next call.
function Look:apply(texture, time)
  self:update(time or self.time)
  self.density = 1
  local width, height = texture:getPixelDimensions()
  return self.framing:run(texture, 0, 0, width, height, 1, false, false)
end

-- Applies the look, and draws the result in the middle of the window, as large as fits.
-- Returns the rectangle that it fills: x, y, width and height.
function Look:draw(texture, time)
  local result, framing = self:apply(texture, time), self.framing
  local width, height = result:getDimensions()
  local roomX, roomY = graphics.getDimensions()

  -- A whole zoom keeps every pixel the same size.
  local zoom = math.min(roomX / width, roomY / height)
  if zoom >= 1 then zoom = math.floor(zoom) else result:setFilter("linear") end
  framing:place(width, height, zoom, roomX, roomY)

  graphics.push("all")
  graphics.setColor(1, 1, 1, 1)
  graphics.draw(result, framing.left, framing.top, 0, zoom)
  graphics.pop()
  return framing.left, framing.top, width * zoom, height * zoom
end

return Look
