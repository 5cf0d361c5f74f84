' The sprites, maps and tunes that F3, F4 and F6 make are written here.
