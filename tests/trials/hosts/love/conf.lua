function love.conf(settings)
  settings.gammacorrect = os.getenv("GAMMA_CORRECT") ~= nil
  settings.modules.audio = false
end

-- The default shows the message in the window, and waits.
function love.errorhandler(message)
  print(debug.traceback(message))
  os.exit(1)
end
