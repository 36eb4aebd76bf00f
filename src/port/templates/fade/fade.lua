-- A fade from Afterglow ({{title}}): each colour at each step. The first is full brightness.
return {
  -- Colour numbers, which count from 0.
  entries = {
    -- {{entries}}
  },
  -- What they look like, as 0xRRGGBB.
  colors = {
    -- {{colors}}
  },
}
