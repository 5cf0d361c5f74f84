DEFINT a-z
ENUM slime, bat, boss
ENUM low = 5, high
TYPE Actor
  kind, hp, y!
  loot$()
END TYPE
DIM foes() AS Actor, steps() = [0, 1, 0, -1], n(), fixed(3) = [4, 3, 2]

PRINT #8, slime; boss; high; COUNT(foes); UBOUND(foes); COUNT(steps()); steps(3) '=> 0  2  6  0 -1  4 -1
APPEND foes, Actor{kind = bat, hp = 2, y! = 0.5}
APPEND foes, Actor{hp = 1}
APPEND foes(), Actor{kind = boss, hp = 9, y! = -3, loot$ = ["key", "gem"]}
FOR EACH foe IN foes
  foe.hp -= 1
  IF foe.hp <= 0 THEN REMOVE foe
NEXT foe
SORT foes BY y!
PRINT #8, COUNT(foes); foes(0).hp; foes(0).loot$(1); foes(1).hp '=> 2  8 gem 1

' Values go in as copies, and a record's lists are copied with it.
DIM one AS Actor
one = foes(0)
APPEND one.loot$, "map"
APPEND foes, one
one.loot$(0) = "lost"
PRINT #8, JOIN$(foes(0).loot$, "+"); " "; JOIN$(foes(2).loot$(), "+") '=> key+gem key+gem+map

INSERT n, 0, 2 : INSERT n, 0, 1 : INSERT n, 2, 4 : INSERT n, 2, 3
PRINT #8, shown$(n) '=> 1 2 3 4
REMOVE n, 1 : REMOVE n(0)
PRINT #8, shown$(n()); "|"; shown$(fixed()); "|"; shown$([7, 8]) '=> 3 4|4 3 2 0|7 8
SORT fixed
grow n, 2
PRINT #8, shown$(fixed); "|"; shown$(n) '=> 0 2 3 4|3 4 0 1 2

' FOR EACH visits what is appended, and neither skips nor repeats when others go.
n() = [1, 2, 3, 4, 5]
seen$ = ""
FOR EACH v IN n
  seen$ += $"{v}"
  IF v = 2 THEN REMOVE n, 0 : REMOVE n, 1 : APPEND n, 6
  IF v = 4 THEN INSERT n, 0, 9
  v *= 10
NEXT
PRINT #8, seen$; " "; shown$(n) '=> 12456 9 20 40 50 60

' The variable follows its element through a sort, and outlives its removal.
FOR EACH v IN n
  n(0) = 99
  SORT n
  v += 1
  REMOVE v
  REMOVE v
  PRINT #8, v; shown$(n) '=> 100 20 40 50 60
  EXIT FOR
NEXT

' So does a parameter.
meddle foes(1)
PRINT #8, COUNT(foes); foes(0).hp '=> 77
                                  '=> 1  5

DIM words$()
SPLIT "pear,,fig,apple", ",", words$()
SORT words$
PRINT #8, COUNT(words$); JOIN$(words$(), "/") '=> 4 /apple/fig/pear
SPLIT "abc", "", words$
FOR EACH w$ IN words$ : w$ += "!" : NEXT
PRINT #8, JOIN$(words$, "") '=> a!b!c!
SPLIT "", ",", words$
PRINT #8, COUNT(words$) '=> 0

n = [1, 2, 3, 4, 5, 6, 7, 8]
RANDOMIZE 1 : SHUFFLE n : first$ = shown$(n)
SORT n
RANDOMIZE 1 : SHUFFLE n
PRINT #8, first$ = shown$(n); first$ = "1 2 3 4 5 6 7 8" '=> -1  0
steps = n
ERASE n
PRINT #8, COUNT(n); COUNT(steps) '=> 0  8

' A record may hold a list of its own kind, and be assigned a part of itself.
TYPE Node
  value
  children() AS Node
END TYPE
DIM tree AS Node = Node{value = 1, children = [
  Node{value = 2, children = [Node{value = 3}]},
  Node{value = 4},
]}
APPEND tree.children, tree
PRINT #8, total(tree) '=> 20
tree = tree.children(0)
PRINT #8, total(tree) '=> 5

FUNCTION total(node AS Node)
  LOCAL sum = node.value
  FOR EACH child IN node.children : sum += total(child) : NEXT
  RETURN sum
END FUNCTION

FUNCTION shown$(list())
  LOCAL parts$()
  FOR i = 0 TO UBOUND(list) : APPEND parts$, $"{list(i)}" : NEXT
  RETURN JOIN$(parts$, " ")
END FUNCTION

SUB grow(list(), last)
  FOR i = 0 TO last : APPEND list, i : NEXT
END SUB

SUB meddle(foe AS Actor)
  FOR i = 1 TO 1000 : INSERT foes, 0, Actor{hp = i, y! = -i} : NEXT
  SORT foes BY hp
  ERASE foes
  APPEND foes, Actor{hp = 5}
  foe.hp = 77
  PRINT #8, foe.hp
END SUB
