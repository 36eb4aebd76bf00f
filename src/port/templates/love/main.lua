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
  local shown = love.keyboard.isDown("space") and picture or look:apply(picture, time)
  local width, height = shown:getDimensions()
  local roomX, roomY = love.graphics.getDimensions()

  -- A whole zoom keeps every pixel the same size.
  local zoom = math.min(roomX / width, roomY / height)
  if zoom > 1 then zoom = math.floor(zoom) end
  local x, y = math.floor((roomX - width * zoom) / 2), math.floor((roomY - height * zoom) / 2)
  love.graphics.draw(shown, x, y, 0, zoom)
end

function love.keypressed(key)
  if key == "escape" then love.event.quit() end
end
