-- Shows the reference picture through the look. Hold Space to see it without.

local look, picture
local time = 0

function love.load()
  love.window.setTitle("An Afterglow look")
  love.window.setMode(1000, 740, { resizable = true })
  look = require("afterglow").new()
  picture = love.graphics.newImage("reference/input.png")
  picture:setFilter("nearest")
end

function love.update(seconds)
  time = time + seconds
end

function love.draw()
  local x, y, width, height = look:draw(picture, time)
  if love.keyboard.isDown("space") then
    love.graphics.clear(love.graphics.getBackgroundColor())
    love.graphics.draw(picture, x, y, 0, width / picture:getWidth(), height / picture:getHeight())
  end
end

function love.keypressed(key)
  if key == "escape" then love.event.quit() end
end
