10 REM Offers a disc's programs. Their number and names follow as DATA.
20 DEFINT a-z:MODE 1:READ count:DIM name$(count-1)
30 rows=MAX(MIN(count,16),(count+2)\3)
40 PEN 2:PRINT " Choose a program"
50 LOCATE 2,25:PRINT "Arrows or pad, then Enter or fire";:PEN 1
60 FOR item=0 TO count-1:READ name$(item):GOSUB 300:NEXT
70 item=0
100 REM Wait with the item marked. The joystick types 11, 10, 8, 9, X and Z.
110 PRINT CHR$(24);:GOSUB 300:PRINT CHR$(24);
120 k$="":WHILE k$="":k$=UPPER$(INKEY$):WEND:code=ASC(k$)
130 IF code=13 OR code=32 OR k$="X" OR k$="Z" THEN MODE 1:RUN name$(item)
140 GOSUB 300
150 IF code=240 OR code=11 THEN item=(item+count-1) MOD count
160 IF code=241 OR code=10 THEN item=(item+1) MOD count
170 IF (code=242 OR code=8) AND item>=rows THEN item=item-rows
180 IF code=243 OR code=9 THEN item=MIN(item+rows,count-1)
190 GOTO 110
300 REM Print an item in its place.
310 LOCATE 2+13*(item\rows),3+item MOD rows:PRINT name$(item);:RETURN
