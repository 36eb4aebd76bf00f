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
  }
end

-- Glides to a brightness from 0 to 1, and calls `done` unless another fade takes over.
function Playback:fade(to, seconds, done)
  self.hasFaded = true
  self.fading = { from = self.values[FADE], to = to, start = love.timer.getTime(), seconds = seconds or 1, done = done }
end

function Playback:fadeIn(seconds, done) self:fade(1, seconds, done) end
function Playback:fadeOut(seconds, done) self:fade(0, seconds, done) end

-- Plays the keyframes from their start, holds their end, and calls `done`.
function Playback:playOnce(done)
  self.playKeyframes, self.hasFaded = true, false
  self.once = { start = self.time, done = done }
end

-- Plays the keyframes round and round again, as at the start.
function Playback:playLoop()
  self.playKeyframes, self.hasFaded, self.once = true, false, nil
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

  local values, once, fade = self.values, self.once, self.fading
  local loops = once and math.min((self.time - once.start) / LOOP, 1) or self.time / LOOP
  local brightness = values[FADE]
  if self.playKeyframes then recipe.animate(values, loops <= 1 and loops or loops % 1) end
  if self.hasFaded then values[FADE] = brightness end

  if fade and now - fade.start < fade.seconds then
    values[FADE] = fade.from + (fade.to - fade.from) * (now - fade.start) / fade.seconds
  elseif fade then
    values[FADE], self.fading = fade.to, nil
    if fade.done then fade.done() end
  end
  if once and once.done and loops == 1 then
    local done = once.done
    once.done = nil
    done()
  end
end

return Playback
