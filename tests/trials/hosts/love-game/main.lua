-- The lines that name `look` are those that the port's README asks for.

local world = require("world")
local graphics = love.graphics
look = require("afterglow").new()

local function zoom() return math.floor(graphics.getHeight() / 90) end

local function drawMenu()
  graphics.setColor(0.2, 0.6, 0.4)
  graphics.rectangle("fill", 0, 0, 40 * zoom(), 14 * zoom())
  graphics.setColor(1, 1, 1)
  graphics.print(look.enabled and "Look: on" or "Look: off", 3 * zoom(), 5 * zoom())
end

function love.update()
  world.tick = (world.tick + 1) % 200
end

function love.draw()
  look:start(zoom())
  love.mouse.setVisible(look:toGame(love.mouse.getPosition()) >= 0)
  world.draw(zoom())
  look:stop()
  drawMenu()
end

function love.mousepressed(x, y)
  if x < 40 * zoom() and y < 14 * zoom() then
    look.enabled = not look.enabled
  else
    x, y = look:toGame(x, y)
    world.click(x / zoom(), y / zoom())
  end
end
