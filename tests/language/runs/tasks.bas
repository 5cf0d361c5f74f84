DEFINT a-z
TYPE Actor
  x
  name$
END TYPE
DIM foes() AS Actor
log$ = "" : thoughts = 0 : ticks = 0

' Tasks run at the main program's FRAME, in the order of starting.
first = START(@count_to, "a", 2)
START @count_to, "b", 3
log$ += "main "
FRAME
log$ += "| "
FRAME
PRINT #8, log$; RUNNING(first) '=> main a1 b1 | a2 b2 -1
FRAME 2
PRINT #8, log$; RUNNING(first); RUNNING(0) '=> main a1 b1 | a2 b2 b3  0  0

' One that another starts runs in the same frame, and one can cancel itself.
log$ = ""
own = START(@parent)
FRAME
PRINT #8, log$; RUNNING(own) '=> parent c1  0

began! = TIME
FRAME 30 : FRAME 0
PRINT #8, (TIME - began!) / 5 '=> 30

' One that never reaches FRAME slows neither the game nor any other.
thinker = START(@think) : ticker = START(@tick)
began! = TIME
FOR i = 1 TO 3 : FRAME : NEXT
PRINT #8, ticks; (TIME - began!) / 5; thoughts > 300000 '=> 3  3 -1
CANCEL thinker : CANCEL ticker : CANCEL ticker
FRAME
PRINT #8, ticks '=> 3

' What a task is given stays alive, and is the thing itself.
APPEND foes, Actor{name$ = "bat"}
FOR EACH foe IN foes : START @walk, foe : NEXT
spawn
FRAME
PRINT #8, foes(0).x '=> 1
ERASE foes
APPEND foes, Actor{name$ = "other"}
FRAME '=> bat 2
      '=> local 12
START @count_to, "never", 1

SUB count_to(name$, last)
  FOR i = 1 TO last
    log$ += $"{name$}{i} "
    FRAME
  NEXT
END SUB

SUB parent
  START @count_to, "c", 1
  log$ += "parent "
  CANCEL own
  log$ += "never"
END SUB

SUB think
  DO : thoughts += 1 : LOOP
END SUB

SUB tick
  DO : ticks += 1 : FRAME : LOOP
END SUB

SUB spawn
  LOCAL ghost AS Actor = Actor{x = 10, name$ = "local"}
  START @walk, ghost
END SUB

SUB walk(who AS Actor)
  who.x += 1
  FRAME
  who.x += 1
  PRINT #8, who.name$; who.x
END SUB
