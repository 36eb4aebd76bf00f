-- Draws a look's passes with LÖVE 11. This file is the same for every look.

local graphics = love.graphics

local Gpu = {}
Gpu.__index = Gpu

-- The passes count from 1, and any other is drawn by the edge.
function Gpu.new(folder, passes, tables)
  local self = setmetatable({ shaders = {}, tables = {}, targets = {}, vector = { 0, 0, 0 } }, Gpu)
  for number, name in ipairs(passes) do
    self.shaders[number] = graphics.newShader(folder .. "/shaders/" .. name .. ".glsl")
  end
  self.edge = graphics.newShader(folder .. "/shaders/edge.glsl")
  for number, name in ipairs(tables) do
    self.tables[number] = graphics.newImage(folder .. "/tables/" .. name .. ".png", { linear = true })
    self.tables[number]:setFilter("linear")
  end
  return self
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
  self.shader, self.target = self.shaders[pass] or self.edge, target
end

-- The compiler drops a uniform that a choice has left unused.
function Gpu:send(name, value)
  if self.shader:hasUniform(name) then self.shader:send(name, value) end
end

function Gpu:bindTable(name, index)
  self:send(name, self.tables[index + 1])
end

function Gpu:setVec3(name, x, y, z)
  self.vector[1], self.vector[2], self.vector[3] = x, y, z or 0
  self:send(name, self.vector)
end

Gpu.bind, Gpu.setFloat, Gpu.setInt, Gpu.setColor = Gpu.send, Gpu.send, Gpu.send, Gpu.send
Gpu.setVec2, Gpu.setIvec2 = Gpu.setVec3, Gpu.setVec3

-- Draws the pass, and returns its target.
function Gpu:finish()
  graphics.setCanvas(self.target)
  graphics.setShader(self.shader)
  graphics.rectangle("fill", 0, 0, self.target:getDimensions())
  graphics.setShader()
  return self.target
end

return Gpu
