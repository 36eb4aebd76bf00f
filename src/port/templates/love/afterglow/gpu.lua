-- Draws a look's passes with LÖVE 11. This file is the same for every look.

local graphics = love.graphics

-- With gammacorrect, LÖVE hands shaders linear light, but a look works on stored sRGB values.
local CONVERSION = [[
#pragma language glsl3
uniform highp sampler2D source;
void effect() {
    love_PixelColor = %s(texelFetch(source, ivec2(love_PixelCoord), 0));
}]]

local Gpu = {}
Gpu.__index = Gpu

function Gpu.new(folder, passes, tables)
  local self = setmetatable({ shaders = {}, tables = {}, targets = {} }, Gpu)
  for number, name in ipairs(passes) do
    self.shaders[number] = graphics.newShader(folder .. "/shaders/" .. name .. ".glsl")
  end
  for _, name in ipairs(tables) do
    self.tables[name] = graphics.newImage(folder .. "/tables/" .. name .. ".png", { linear = true })
    self.tables[name]:setFilter("linear")
  end
  if graphics.isGammaCorrect() then
    self.shaders.encode = graphics.newShader(CONVERSION:format("linearToGammaPrecise"))
    self.shaders.decode = graphics.newShader(CONVERSION:format("gammaToLinearPrecise"))
  end
  return self
end

-- Calls passes(source, width, height) with the graphics state set aside, and returns its result.
function Gpu:run(texture, passes)
  local filter = { texture:getFilter() }
  local wrap = { texture:getWrap() }
  texture:setFilter("linear")
  texture:setWrap("clamp")
  graphics.push("all")
  graphics.reset()
  graphics.setBlendMode("replace", "premultiplied")

  local result = passes(self:convert("encode", texture, "rgba8"), texture:getPixelDimensions())
  result = self:convert("decode", result, "normal")
  result:setFilter("nearest")

  graphics.pop()
  texture:setFilter(unpack(filter))
  texture:setWrap(unpack(wrap))
  return result
end

function Gpu:convert(way, texture, format)
  if not self.shaders[way] then return texture end
  self:begin(way, texture:getPixelWidth(), texture:getPixelHeight(), format)
  self:bind("source", texture)
  return self:finish()
end

-- Starts a pass. Its target is made anew if its size has changed.
function Gpu:begin(pass, width, height, format)
  local target = self.targets[pass]
  if not target or target:getWidth() ~= width or target:getHeight() ~= height then
    if target then target:release() end
    target = graphics.newCanvas(width, height, { format = format, dpiscale = 1 })
    target:setFilter("linear")
    self.targets[pass] = target
  end
  self.shader, self.target = self.shaders[pass], target
end

-- The compiler drops a uniform that a choice has left unused.
function Gpu:send(name, value)
  if self.shader:hasUniform(name) then self.shader:send(name, value) end
end

function Gpu:bindTable(name, tableName)
  self:send(name, self.tables[tableName])
end

function Gpu:setVec2(name, x, y)
  self:send(name, { x, y })
end

Gpu.bind, Gpu.setFloat, Gpu.setInt, Gpu.setColor = Gpu.send, Gpu.send, Gpu.send, Gpu.send
Gpu.setIvec2 = Gpu.setVec2

-- Draws the pass, and returns its target.
function Gpu:finish()
  graphics.setCanvas(self.target)
  graphics.setShader(self.shader)
  graphics.rectangle("fill", 0, 0, self.target:getDimensions())
  graphics.setShader()
  return self.target
end

return Gpu
