' The title screen, where the player starts a game or goes on with the saved one.
DEFINT a-z

CONST horizon = 91, shore = 106
CONST two_players_item = 1, computer_item = 2, continue_item = 3, colour_item = top_level + 1

title_frames = 0 : title_age = 0
player_side = black_side

' Returns once `game` is ready to play.
SUB run_title()
  LOCAL modes AS Menu, items$ = "Two players|Play the computer", saved = load_game()
  LOCAL caption$
  IF NOT saved THEN caption$ = set_save_aside$()
  IF caption$ = "" THEN caption$ = "Five in a row"
  IF saved THEN items$ += "|Continue, move" + STR$(game.count + 1)
  make_title_menu modes, items$, 18
  IF saved THEN modes.marked = continue_item
  player.typing = FALSE : player.pad = 0
  MUSIC title_music
  DO
    read_controls player
    SELECT CASE menu_choice(modes, player)
      CASE two_players_item: new_game two_players, nobody : EXIT DO
      CASE computer_item: IF level_chosen() THEN EXIT DO
      CASE continue_item: EXIT DO
    END SELECT
    draw_title modes, "[↑↓] choose   [" + prompt$("ENTER", "A") + "] start"
    centre_text 15, caption$, pink, black
    FRAME
  LOOP
  STOPMUSIC
END SUB

' Starts a game against the computer, unless the player backs out.
FUNCTION level_chosen()
  LOCAL levels AS Menu, choice
  make_title_menu levels, "for a child|blocks your lines|plans ahead|shows no mercy|Swap", 15
  levels.column = 6 : levels.width = 31
  FOR level = 1 TO top_level
    levels.items$(level) = pad_right$(level_name$(level), 8) + pad_right$(levels.items$(level), 18)
    IF beaten(level) THEN levels.items$(level) += "☼"
  NEXT
  DO
    levels.items$(colour_item) = "Swap    you have " + LOWER$(side_name$(player_side))
    draw_title levels, "[←→] swap colours   [" + prompt$(cancel_key$(), "B") + "] back"
    FRAME
    read_controls player
    IF player.cancel THEN SFX sfx_back : RETURN FALSE
    choice = menu_choice(levels, player)
    IF choice = colour_item OR player.dx <> 0 OR player.key$ = "S" THEN player_side = other_side(player_side)
  LOOP UNTIL choice >= 1 AND choice <= top_level
  new_game choice, other_side(player_side)
  RETURN TRUE
END FUNCTION

SUB make_title_menu(m AS Menu, items$, row)
  make_menu m, items$, row
  m.paper = black : m.bar = orange : m.accent = orange
END SUB

SUB draw_title(m AS Menu, help$)
  CLS black
  draw_sunset
  draw_branch
  big_title 10, "GOMOKU", 4, ice$
  FOR i = 0 TO 4
    draw_loose_stone 120 + 20 * i, 58 - MAX(0, 4 - ABS(title_age \ 2 MOD 60 - 4 * i - 4)), black_side + i MOD 2
  NEXT
  draw_petals
  draw_menu m
  prompt_line 25, help$, grey, white, black
  title_frames += 1 : title_age = title_clock(title_frames)
END SUB

SUB draw_sunset()
  CONST sky$ = "0773399B"
  LOCAL width
  FOR band = 0 TO 6
    RECTFILL 0, 13 * band, 320, 13, colour_at(sky$, band + 1)
    FOR blend = 1 TO 3
      fade_box 0, 13 * band + 3 * blend + 1, 320, 3, 4 * blend, colour_at(sky$, band + 2)
    NEXT
  NEXT
  CIRCLEFILL 62, horizon - 10, 20, yellow
  draw_mountain 258, 48
  RECTFILL 0, horizon, 320, shore - horizon, blue
  FOR ripple = 0 TO 6
    width = 20 - 2 * ripple + 3 * SIN(title_age / 20 + 2 * ripple)
    RECTFILL 62 - width, horizon + 1 + 2 * ripple, 2 * width, 1, colour_at("1119993", ripple + 1)
    RECTFILL 130 + (ripple * 67 + title_age \ 12) MOD 190, horizon + 2 + 2 * ripple, 14, 1, bright_blue
  NEXT
  SPRITE torii, 104, horizon - 13
  fade_box 0, shore - 2, 320, 2, 8, black
END SUB

' A cone with hollow sides, and a ragged cap of snow.
SUB draw_mountain(x, top)
  LOCAL half
  FOR y = 0 TO horizon - top - 1
    half = 7 + y + y * y \ 50
    RECTFILL x - half, top + y, 2 * half, 1, blue
  NEXT
  FOR tooth = -2 TO 2
    TRIANGLEFILL x + 3 * tooth - 2, top, x + 10 * tooth - 5, top + 12, x + 10 * tooth + 5, top + 12, white
    TRIANGLEFILL x + 11 * tooth, top + 20 - 2 * ABS(tooth), x + 10 * tooth - 5, top + 12, x + 10 * tooth + 5, top + 12, white
  NEXT
  TRIANGLEFILL x - 7, top, x + 7, top, x, top + 16, white
  RECTFILL x - 9, top + 3, 18, 10, white
END SUB

SUB draw_branch()
  FOR thick = 0 TO 2
    LINE 0, 8 + thick, 24, 20 + thick, black
    LINE 24, 20 + thick, 46, 42, black
    LINE 16, 16 + thick, 52, 6, black
    LINE 4 + thick, 10, 14, 48, black
  NEXT
  FOR flower = 1 TO 16
    SPRITE blossom, flower * 29 MOD 47, flower * flower * 7 MOD 43
  NEXT
END SUB

SUB draw_petals()
  FOR i = 1 TO 12
    SPRITE petal, (i * 83 + title_age \ 2) MOD 320, (i * 47 + title_age \ (3 + i MOD 3)) MOD (shore - 4), title_age \ 10 + i
  NEXT
END SUB
