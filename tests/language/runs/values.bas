DEFINT a-z
TYPE Point
  x, y
END TYPE
TYPE Button
  label$
  action AS SUB(times)
  where AS FUNCTION(p AS Point, q AS Point) AS Point
END TYPE
calls = 0

PRINT #8, IF(1 < 2, noisy(1), noisy(2)); calls; IF(calls = 0, "a", "bc"); IF(calls, 1, 2.5) '=> 1  1 bc 1
hp = -3 : name$ = "Ada"
PRINT #8, $"HP {hp} of {2.5 * 2}, ""{name$ + "!"}"" {{x}} {$"{hp}"}" '=> HP -3 of 5, "Ada!" {x} -3

sum = 1 + ' A comment may come between.
    2 *
    3
IF sum = 7 AND
    hp < 0 THEN PRINT #8, MAX(
  sum,
  10
) '=> 10

DIM a AS Point = Point{x = 2}, m AS Point
m = middle(a, Point{x = 4, y = 8})
PRINT #8, m.x; m.y; middle(middle(a, m), m).y; IF(hp < 0, a, m).x '=> 3  4  3  2
a = middle(a, a)
PRINT #8, a.x '=> 2

DIM b AS Button, handlers() AS SUB(n) = [@greet, @wave], change AS FUNCTION(n)
IF b.action THEN PRINT #8, "never"
b.action = @greet
b.action 2 '=> hello 2
b.action(3) '=> hello 3
b.action (1 + 1) * 2 '=> hello 4
handlers(1) 5 '=> wave 5
FOR EACH handler IN handlers : handler 6 : NEXT '=> hello 6
                                                '=> wave 6
b.where = @middle
change = @noisy
PRINT #8, b.where(a, m).y; twice(change, 4); b.action = @greet; b.action = @wave '=> 2  8 -1  0

FUNCTION noisy(n)
  calls += 1
  RETURN n
END FUNCTION

FUNCTION twice(f AS FUNCTION(n), n)
  RETURN f(n) + f(n)
END FUNCTION

FUNCTION middle(a AS Point, b AS Point) AS Point
  RETURN Point{x = (a.x + b.x) \ 2, y = (a.y + b.y) \ 2}
END FUNCTION

SUB greet(times)
  PRINT #8, $"hello {times}"
END SUB

SUB wave(times)
  PRINT #8, $"wave {times}"
END SUB
