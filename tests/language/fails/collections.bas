DEFINT a-z
TYPE Point
  x, y
  again AS Point   '! 12 a list of them
END TYPE
DIM fixed(3), list(), points() AS Point, price($), action AS SUB(n), p AS Point
APPEND fixed, 1   '! 8 empty brackets
grow fixed   '! 6 its length is changed here
APPEND list, "a"   '! 14 expected a number
APPEND price, 1   '! 8 expected a list
APPEND points, Point{z = 1}   '! 22 has no field `z`
p = Point{x = 1, x = 2}   '! 18 given twice
p = Point{1, 2}   '! 11 name each field
SORT points   '! 6 SORT list BY field
SORT list BY x   '! 14 with no BY
PRINT price(1)   '! 13 expected a string
PRINT HAS(list, 1)   '! 11 expected a dictionary
REMOVE p   '! 8 the variable of a FOR EACH
list() += 1   '! 1 APPEND list, value
FOR EACH key$ IN price : key$ = "" : NEXT   '! 26 is a key
FOR EACH n$ IN list : NEXT   '! 10 each element is an integer
FOR EACH n IN fixed : REMOVE n : NEXT   '! 30 fixed size
FOR EACH n IN 5 : NEXT   '! 15 FOR i = 1 TO n
action = @grow   '! 10 expected a SUB(integer)
action = @nothing   '! 11 there is no SUB or FUNCTION
action 1, 2   '! 1 takes 1 argument
START grow   '! 7 write `@grow`
START @grow(list)   '! 12 follow a comma
CANCEL @grow   '! 8 keep what START gives
fresh = [1]   '! 1 `DIM fresh() = [...]`
PRINT IF(1, 2)   '! 7 a test and two values
PRINT IF(1, 2, "a")   '! 16 expected a number
PRINT $"a {} b"   '! 11 there is no value here
DIM few(1) = [1, 2, 3]   '! 21 room for only 2
s$ = "say ""hi"""   '! 12 with `$` before it
x = 1 + _   '! 9 leave out the `_`
  2   '! 3 leave out the `_`
ENUM kind   '! 1 with no END ENUM
  slime, bat
END ENUM
list() = [1, 2   '! 10 this `[` is never closed
SUB grow(items())
  APPEND items, 1
END SUB
