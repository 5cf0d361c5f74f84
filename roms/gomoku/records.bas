' What lasts from game to game: the tallies, the levels beaten, the puzzles solved and the settings.
DEFINT a-z

ENUM unsolved, solved_with_help, solved_alone

' A game counts once, however often its end is undone. Against the computer, only a win without help does.
SUB record_result()
  IF game.puzzle > 0 THEN
    IF game.winner = black_side THEN keep $"puzzle.{game.puzzle}", MAX(puzzle_result(game.puzzle), IF(game.helped, solved_with_help, solved_alone))
  ELSEIF game.winner <> nobody AND NOT game.counted AND NOT is_helped_win() THEN
    keep tally_save$(game.level, seat_of(game.winner)), tally(game.level, seat_of(game.winner)) + 1
    IF game.winner = other_side(game.computer) THEN keep $"beaten.{game.level}", 1
  END IF
  game.counted = TRUE
END SUB

FUNCTION is_helped_win()
  RETURN game.helped AND game.winner = other_side(game.computer)
END FUNCTION

' 1 for the first player, and 2 for the second or the computer.
FUNCTION seat_of(side)
  IF game.computer <> nobody THEN RETURN IF(side = game.computer, 2, 1)
  RETURN IF(game.swapped, other_side(side), side)
END FUNCTION

FUNCTION tally(level, seat)
  RETURN CLAMP(FETCH(tally_save$(level, seat), 0), 0, 999)
END FUNCTION

FUNCTION tally_save$(level, seat)
  RETURN $"tally.{level}.{seat}"
END FUNCTION

FUNCTION tally_text$(level)
  RETURN IF(tally(level, 1) + tally(level, 2) = 0, "", $"{tally(level, 1)}-{tally(level, 2)}")
END FUNCTION

FUNCTION beaten(level)
  RETURN STORED($"beaten.{level}")
END FUNCTION

FUNCTION puzzle_result(n)
  RETURN CLAMP(FETCH($"puzzle.{n}", unsolved), unsolved, solved_alone)
END FUNCTION

FUNCTION puzzles_solved()
  RETURN STORECOUNT("puzzle.*")
END FUNCTION

FUNCTION chosen_size()
  RETURN IF(STORED("large board"), large_board, small_board)
END FUNCTION

SUB switch_size()
  switch "large board"
END SUB

FUNCTION warns()
  RETURN NOT STORED("no warnings")
END FUNCTION

SUB switch_warnings()
  switch "no warnings"
END SUB

SUB switch(name$)
  IF STORED(name$) THEN FORGET name$ ELSE keep name$, 1
END SUB

SUB keep(name$, value)
  IF STOREFREE > 64 THEN STORE name$, value
END SUB
