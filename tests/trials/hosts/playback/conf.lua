-- LÖVE reads this before it opens a window.
local clock, transcript = 0, io.open("transcript.txt", "w")
love.timer = { getTime = function() return clock end }
local Playback = require("port0.afterglow.playback")
local look = setmetatable(Playback.new(), { __index = Playback })
local function report() transcript:write("ended\n") end

for line in io.lines("steps.txt") do
  local step, first, second = line:match("(%a+) ?(%S*) ?(%S*)")
  if step == "fade" then look:fade(tonumber(first), tonumber(second), report) end
  if step == "fire" then look:fire("shake", tonumber(first), report) end
  if step == "once" then look:playOnce(report) end
  if step == "loop" then look:playLoop() end
  if step == "stall" or step == "frame" then clock = clock + first end
  if step == "frame" then
    look:update()
    transcript:write(("%.3f\n"):format(look.values.palette_fade_brightness))
  end
end
transcript:close()
os.exit(0)
