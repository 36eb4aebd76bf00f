-- The game itself, 160 by 90 pixels. It knows nothing of looks.

local graphics = love.graphics
local world = { tick = 0, score = 0 }

local INKS = { w = { 0.9, 0.9, 1 }, k = { 0.1, 0.1, 0.2 }, b = { 0.2, 0.4, 0.8 }, y = { 1, 0.8, 0.2 },
               g = { 0.2, 0.7, 0.3 }, e = { 0.4, 0.3, 0.2 }, r = { 1, 0, 0.3 } }

local function art(rows)
  local pixels = love.image.newImageData(#rows[1], #rows)
  pixels:mapPixel(function(x, y)
    local ink = INKS[rows[y + 1]:sub(x + 1, x + 1)]
    if ink then return ink[1], ink[2], ink[3], 1 end
    return 0, 0, 0, 0
  end)
  return graphics.newImage(pixels)
end

graphics.setDefaultFilter("nearest")
local knight = art({ "...ww...", "..wwww..", "..wkkw..", "..wwww.w", ".bbbbbbw", ".bbyybb.", "..bbbb..", "..k..k.." })
local ground = art({ "gggggggg", "gegggegg", "eeegeeee", "eeeeeeke", "ekeeeeee", "eeeeeeee", "eeeekeee", "eeeeeeee" })
local gem = art({ "rrr", "rrr", "rrr" })
local hills = graphics.newCanvas(160, 90)
local GEM_X, GEM_Y = 180, 12

local function sun() graphics.rectangle("fill", 90, 14, 12, 12) end

function world.draw(zoom)
  -- Games use canvases and stencils of their own.
  local before = graphics.getCanvas()
  graphics.setCanvas(hills)
  graphics.clear(41 / 255, 173 / 255, 1)
  graphics.setColor(0.2, 0.45, 0.5)
  for x = 0, 159 do graphics.rectangle("fill", x, math.floor(55 + 9 * math.sin((x + world.tick / 2) / 14)), 1, 90) end
  graphics.setCanvas()
  graphics.setCanvas(before)
  graphics.setColor(1, 1, 1)

  graphics.push()
  graphics.scale(zoom)
  graphics.draw(hills)
  graphics.stencil(sun)
  graphics.setStencilTest("equal", 1)
  graphics.rectangle("fill", 0, 0, 160, 90)
  graphics.setStencilTest()
  graphics.translate(-world.tick, 0)
  for x = 0, 400, 8 do graphics.draw(ground, x, 82) end
  graphics.draw(knight, world.tick + 76, 74)
  graphics.draw(gem, GEM_X, GEM_Y)
  graphics.pop()
end

function world.click(x, y)
  x = x + world.tick
  if x >= GEM_X and x < GEM_X + 3 and y >= GEM_Y and y < GEM_Y + 3 then world.score = world.score + 1 end
end

return world
