' The player's best result, which is saved as text, so that no imported file can be of the wrong kind.
DEFINT a-z

' The fewest pegs that the player has ever ended with, or 0.
FUNCTION best_result()
  LOCAL saved$ = FETCH$("fewest pegs")
  FOR pegs = 1 TO holes
    IF saved$ = number$(pegs) THEN RETURN pegs
  NEXT
  RETURN 0
END FUNCTION

SUB record_result(pegs)
  IF (best_result() = 0 OR pegs < best_result()) AND STOREFREE > 64 THEN STORE "fewest pegs", number$(pegs)
END SUB

FUNCTION peg_count$(pegs)
  IF pegs = 1 THEN RETURN "1 peg"
  RETURN number$(pegs) + " pegs"
END FUNCTION
