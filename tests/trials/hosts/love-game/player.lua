-- Plays the game in place of LÖVE's main loop. tests/trials/game.cpp says what must come of it.

function love.errorhandler(message)
  print(debug.traceback(message))
  os.exit(1)
end

local world
local report = assert(io.open("report.txt", "w"))

local function frame(capture)
  love.event.pump()
  for name, a, b, c in love.event.poll() do love.handlers[name](a, b, c) end
  love.update()
  love.graphics.origin()
  love.graphics.clear(love.graphics.getBackgroundColor())
  love.draw()
  if capture then love.graphics.captureScreenshot(capture) end
  love.graphics.present()
end

-- The camera is on the move in each.
local function shoot(name)
  local shot
  world.tick = 30
  frame()
  frame(function(pixels) shot = pixels end)
  local file = assert(io.open(name .. ".png", "wb"))
  file:write(shot:encode("png"):getString())
  file:close()
  return shot
end

local function click(x, y)
  world.score, world.tick = 0, 32
  love.event.push("mousepressed", x, y, 1)
  frame()
  return world.score
end

local function shootBoth(name)
  local shown = shoot(name)
  click(4, 4)
  local plain = shoot(name .. "-plain")
  click(4, 4)
  return shown, plain
end

local function findGem(shot)
  local sumX, sumY, count = 0, 0, 0
  shot:mapPixel(function(x, y, r, g, b, a)
    if r > 0.7 and g < 0.15 then sumX, sumY, count = sumX + x + 0.5, sumY + y + 0.5, count + 1 end
    return r, g, b, a
  end, 0, 0, shot:getWidth(), shot:getHeight() / 2)
  return sumX / count, sumY / count
end

local function countEnds(start)
  local ends = 0
  start(function() ends = ends + 1 end)
  while ends == 0 do frame() end
  frame()
  return ends
end

-- The first one's result is the second one's game.
local function shootTwice()
  local draw, inner = world.draw, require("afterglow").new()
  inner.palette, inner.values.crt_on = "gameboy", false
  function world.draw(zoom)
    inner.enabled = look.enabled
    inner:start(zoom)
    draw(zoom)
    inner:stop()
  end
  shootBoth("twice")
  world.draw = draw
end

local function bytesAllocated()
  jit.off()
  jit.flush()
  collectgarbage("stop")
  love.draw()
  local before = collectgarbage("count")
  for _ = 1, 30 do love.draw() end
  return 1024 * (collectgarbage("count") - before)
end

local function playAction()
  shootBoth("waiting")
  look:fire("shake", 1e4)
  shootBoth("shaken")
  report:write("hits that ended: ", countEnds(function(done) look:fire("shake", 0.1, done) end), "\n")
  look:setPicture("transition", love.graphics.newImage("second.png"))
  look:setWords("text", "Lv 2\nCafé ł")
  report:write("transitions that ended: ", countEnds(function(done) look:fire("transition", 0.2, done) end), "\n")
  shootBoth("cut")
  look:setWords("text", "")
  look:fireBack("transition", 0)
  shootBoth("back")
  report:close()
  os.exit(0)
end

function love.run()
  world = require("world")
  if os.getenv("ACTION") then playAction() end
  local shown, plain = shootBoth("walking")
  report:write("a click where the gem would be without the look: ", click(findGem(plain)), "\n")
  report:write("a click where the gem is shown: ", click(findGem(shown)), "\n")
  click(4, 4)
  report:write("a click on the gem with the look off: ", click(findGem(plain)), "\n")
  click(4, 4)

  look.palette = "gameboy"
  shootBoth("gameboy")
  look.palette, look.values.palette_on = "original", false
  shootBoth("switched")
  look.values.palette_on = true
  shootTwice()

  report:write("fades that ended: ", countEnds(function(done) look:fadeOut(0.2, done) end), "\n")
  shoot("faded")
  look:fadeIn(0)
  look.speed = 100
  report:write("keyframes that ended: ", countEnds(function(done) look:playOnce(done) end), "\n")
  local ends = 0
  look:playOnce(function() ends = ends + 1 end)
  look:playLoop()
  look.time = look.time + 60
  frame()
  report:write("loops that ended: ", ends, "\n")

  love.window.updateMode(800, 450, {})
  frame()
  shootBoth("resized")
  report:write("bytes allocated in 30 frames: ", bytesAllocated(), "\n")
  report:close()
  os.exit(0)
end
