-- What a game can change while a look runs. This file is the same for every look.

local recipe = require((...):gsub("playback$", "recipe"))
local FADE, LOOP = recipe.FADE, recipe.LOOP

local Playback = {}

function Playback.new()
  return {
    values = recipe.defaults(), -- the parameters, and a switch for each effect
    enabled = true,
    playKeyframes = true, -- turn it off to take over the parameters that move
    time = 0, -- seconds since the look began
    speed = 1, -- how fast the time moves on; 0 holds it
    palette = recipe.PALETTES[1],
    palettes = recipe.PALETTES,
    glides = {}, -- by the parameter that each has taken from its keyframes
    ended = {},
  }
end

function Playback:glide(name, from, to, seconds, done)
  self.glides[name] = { from = from, to = to, start = love.timer.getTime(), seconds = seconds or 1, done = done, isMoving = true }
end

-- Glides to a brightness from 0 to 1, and calls `done` unless another fade takes over.
function Playback:fade(to, seconds, done)
  self:glide(FADE, self.values[FADE], to, seconds, done)
end

function Playback:fadeIn(seconds, done) self:fade(1, seconds, done) end
function Playback:fadeOut(seconds, done) self:fade(0, seconds, done) end

function Playback:run(effect, from, to, seconds, done)
  assert(self.values[effect .. "_progress"], ("This look has no %q to fire."):format(effect))
  if self.values[effect .. "_repeat"] then self.values[effect .. "_repeat"] = 0 end
  self:glide(effect .. "_progress", from, to, seconds, done)
end

-- Runs a hit or a transition once, and calls `done` unless it is fired again first.
function Playback:fire(effect, seconds, done) self:run(effect, 0, 1, seconds, done) end
function Playback:fireBack(effect, seconds, done) self:run(effect, 1, 0, seconds, done) end

-- Plays the keyframes from their start, holds their end, and calls `done`.
function Playback:playOnce(done)
  self:playLoop()
  self.once = { start = self.time, done = done }
end

-- Plays the keyframes round and round again, as at the start.
function Playback:playLoop()
  self.playKeyframes, self.once = true, nil
  for name, glide in pairs(self.glides) do
    if not glide.isMoving then self.glides[name] = nil end
  end
end

function Playback:paletteIndex()
  for index, name in ipairs(self.palettes) do
    if name == self.palette then return index - 1 end
  end
  error(("This look has no palette %q; it has %s."):format(tostring(self.palette), table.concat(self.palettes, ", ")))
end

-- Brings `values` up to date for a frame. Without a time, it moves on by the clock.
function Playback:update(time)
  local now = love.timer.getTime()
  self.time = time or self.time + (now - (self.lastUpdate or now)) * self.speed
  self.lastUpdate = now

  local values, once, ended = self.values, self.once, self.ended
  local loops = once and math.min((self.time - once.start) / LOOP, 1) or self.time / LOOP
  for name, glide in pairs(self.glides) do glide.held = values[name] end
  if self.playKeyframes then recipe.animate(values, loops <= 1 and loops or loops % 1) end

  for name, glide in pairs(self.glides) do
    values[name] = glide.held
    if glide.isMoving then
      glide.isMoving = now - glide.start < glide.seconds
      values[name] = glide.isMoving and glide.from + (glide.to - glide.from) * (now - glide.start) / glide.seconds or glide.to
      if not glide.isMoving then ended[#ended + 1] = glide.done end
    end
  end
  -- Only now, since one may start another glide.
  while #ended > 0 do table.remove(ended)() end
  if once and once.done and loops == 1 then
    local done = once.done
    once.done = nil
    done()
  end
end

return Playback
