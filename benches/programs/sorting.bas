' Sorts lists of numbers, strings and records with SORT.
DEFINT a-z
TYPE Item
  weight, id
END TYPE

DIM numbers(), names$(), items() AS Item
seed = 1 : total = 0
FOR round = 1 TO 10
  ERASE numbers, names$, items
  FOR i = 1 TO 20000
    seed = seed * 75 MOD 65537
    APPEND numbers, seed
    APPEND names$, $"n{seed}"
    APPEND items, Item{weight = seed, id = i}
  NEXT
  SORT numbers
  SORT names$
  SORT items BY weight
  total += numbers(5000) + LEN(names$(5000)) + items(5000).id
NEXT
PRINT #8, total
