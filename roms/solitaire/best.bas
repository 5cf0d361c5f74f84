' The player's best result, which is saved.
DEFINT a-z

' The fewest pegs that the player has ever ended with, or 0.
FUNCTION best_result()
  LOCAL best = FETCH%("fewest pegs", 0)
  IF best < 1 OR best >= holes THEN RETURN 0
  RETURN best
END FUNCTION

SUB record_result(pegs)
  IF (best_result() = 0 OR pegs < best_result()) AND STOREFREE > 64 THEN STORE "fewest pegs", pegs
END SUB

FUNCTION peg_count$(pegs)
  IF pegs = 1 THEN RETURN "1 peg"
  RETURN number$(pegs) + " pegs"
END FUNCTION
