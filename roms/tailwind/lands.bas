' How each circuit looks and sounds, in the order of circuits.bas.
DEFINT a-z

TYPE Land
  sky$                     ' Its bands of colour, from the top down.
  scenery AS SUB()         ' Paints what stands on the horizon.
  haze
  ground                   ' A sprite that tiles the world.
  wall, wall_stripe
  verge, verge_speck
  kerb, kerb_stripe
  road, road_speck, paint
  prop, rare_prop
  tune
END TYPE

DIM lands() AS Land

APPEND lands, Land{sky$ = "0773B91", scenery = @sunset, haze = pink, ground = sea, wall = white,
  wall_stripe = bright_cyan, verge = orange, verge_speck = yellow, kerb = white, kerb_stripe = bright_red,
  road = blue, road_speck = magenta, paint = yellow, prop = palm, rare_prop = parasol, tune = coast_tune}
APPEND lands, Land{sky$ = "6AAA224", scenery = @alps, haze = cyan, ground = pasture, wall = white,
  wall_stripe = bright_red, verge = green, verge_speck = bright_green, kerb = white, kerb_stripe = bright_red,
  road = grey, road_speck = cyan, paint = white, prop = oak, rare_prop = pine, tune = hills_tune}
APPEND lands, Land{sky$ = "8AA2411", scenery = @mesas, haze = pink, ground = desert, wall = black,
  wall_stripe = yellow, verge = orange, verge_speck = bright_red, kerb = yellow, kerb_stripe = black,
  road = red, road_speck = magenta, paint = pink, prop = cactus, rare_prop = boulder, tune = chase_tune}
APPEND lands, Land{sky$ = "5550006", scenery = @aurora, haze = sky, ground = snow, wall = blue,
  wall_stripe = bright_red, verge = white, verge_speck = bright_cyan, kerb = bright_cyan, kerb_stripe = bright_blue,
  road = sky, road_speck = bright_cyan, paint = white, prop = snowy_pine, rare_prop = snowman, tune = coast_tune}
APPEND lands, Land{sky$ = "550077B", scenery = @skyline, haze = magenta, ground = lattice, wall = pink,
  wall_stripe = bright_red, verge = blue, verge_speck = bright_blue, kerb = bright_cyan, kerb_stripe = cyan,
  road = magenta, road_speck = blue, paint = white, prop = lamp, rare_prop = tower, tune = chase_tune}
