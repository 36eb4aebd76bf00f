function love.conf(settings)
  settings.window.width, settings.window.height = 640, 360
  settings.window.resizable = true
  settings.gammacorrect = os.getenv("GAMMA_CORRECT") ~= nil
  settings.modules.audio = false
  if os.getenv("PLAYER") then require("player") end
end
