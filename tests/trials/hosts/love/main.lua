-- Draws each trial in LÖVE, and writes its pixels.

function love.load()
  if os.getenv("GAMMA_CORRECT") and not love.graphics.isGammaCorrect() then
    io.stderr:write("this display has no gamma-correct window\n")
    os.exit(127)
  end
  -- A game's own state must not leak into the look.
  love.graphics.setDefaultFilter("nearest")
  love.graphics.setColor(1, 0, 0, 0.5)
  love.graphics.setScissor(1, 1, 2, 2)
  love.graphics.scale(3)

  local looks = {}
  for line in io.lines("trials.txt") do
    local folder, input, time, output, change = line:match("(%S+) (%S+) (%S+) (%S+) %S+ %S+ (%S+)")
    looks[folder] = looks[folder] or require(folder .. ".afterglow").new()
    local look, name, value = looks[folder], change:match("(.*)=(.*)")
    look.palette = name == "palette" and value or "original"
    if tonumber(value or "") then look.values[name] = value == "1" end
    local result = look:apply(love.graphics.newImage(input), tonumber(time))
    local file = assert(io.open(output, "wb"))
    file:write(result:newImageData():getString())
    file:close()
  end
  assert(love.graphics.getScissor() == 1 and not love.graphics.getCanvas())
  love.event.quit()
end
