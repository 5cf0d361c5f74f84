' Particles that come and go, and a list of numbers that grows and shrinks.
DEFINT a-z
TYPE Spark
  x, speed, life
END TYPE

DIM sparks() AS Spark, stack()
total = 0
FOR tick = 1 TO 10000
  FOR i = 1 TO 40
    APPEND sparks, Spark{x = i, speed = tick MOD 7, life = 5 + (tick * i) MOD 30}
  NEXT
  FOR EACH spark IN sparks
    spark.x += spark.speed
    spark.life -= 1
    IF spark.life = 0 THEN
      total += spark.x
      REMOVE spark
    END IF
  NEXT
NEXT
FOR round = 1 TO 20
  FOR i = 1 TO 100000 : APPEND stack, i : NEXT
  FOR EACH n IN stack : total += n : NEXT
  FOR i = 99999 TO 0 STEP -1
    total += stack(i)
    REMOVE stack, i
  NEXT
NEXT
PRINT #8, $"{total} {COUNT(sparks)}"
