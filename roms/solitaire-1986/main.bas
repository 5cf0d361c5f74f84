10 REM title: Solitaire 1986
20 REM author: cpc16
30 REM description: Peg solitaire as a magazine printed it, to type into a CPC 6128.
40 REM controls: Type d2d4: jump
50 REM controls: Pad A, then a direction: jump
60 REM controls: U or pad B: undo
70 REM controls: R: restart
80 REM controls: M: menu
100 DEFINT a-z:GOSUB 2000
110 CLS #1:PEN #1,1:PRINT #1,"Jump a peg over":PRINT #1,"its neighbour,":PRINT #1,"and take that.":PRINT #1:PRINT #1,"Leave just one,":PRINT #1,"in the centre."
120 choice=1:shown=0:GOSUB 190:say$="Press 1, 2 or 3":GOSUB 1600:GOSUB 1000
130 GOSUB 1500:IF way>=0 THEN shown=1:choice=(choice+2+wy(way)) MOD 3+1:GOSUB 190
140 IF k$>="1" AND k$<="3" THEN choice=VAL(k$):GOTO 160
150 IF fire=0 THEN 130
160 CLS #1:PEN #1,1:ON choice GOSUB 200,600,800
170 GOTO 110
180 REM --- The three choices
190 FOR i=1 TO 3:LOCATE #1,1,7+2*i:PEN #1,3+2*(i=choice):PRINT #1,CHR$(32-214*(i=choice));CHR$(48+i);" ";item$(i);:NEXT:RETURN
200 REM --- 1. You play
210 cx=3:cy=1:shown=0:say$="U undoes, R restarts, M for the menu"
220 entry$="":lifted=0:GOSUB 1600
230 IF shown THEN LOCATE #3,3*cx+3,3*cy+3:PRINT #3,mark$;
240 GOSUB 1500:IF shown THEN x=cx:y=cy:s$=MID$(row$,8*y+x+1,1):GOSUB 1300
250 IF k$>"0" AND k$<"M" THEN 310
260 IF k$="M" OR (k$="Z" AND jumps=0) OR (k$="X" AND stuck) THEN RETURN
270 IF k$="R" THEN CLS #1:GOSUB 1000:GOTO 210
280 IF k$="U" OR k$="Z" THEN GOSUB 1200:code=127
290 IF code=127 THEN say$="":GOTO 220
300 IF way>=0 OR fire THEN 500 ELSE 230
310 shown=0:entry$=entry$+k$:n=LEN(entry$):IF n=2 THEN entry$=entry$+"-"
320 IF INSTR(allow$(n),k$)=0 THEN say$="Type two holes, as in d2d4":GOTO 450
330 IF n=1 THEN lifted=0:IF say$<>"" THEN say$="":GOSUB 1600
340 IF n<5 THEN PRINT #2,MID$(entry$,n);:GOTO 240
350 m$=entry$:GOSUB 1400
360 IF ABS(dx)+ABS(dy)<>2 OR dx*dy<>0 THEN say$="Jump two holes, in a straight line":GOTO 450
370 IF MID$(row$,at,1)<>"o" THEN say$="There is no peg at "+LEFT$(m$,2):GOTO 450
380 IF MID$(row$,at+4*dy+dx/2,1)<>"o" THEN say$="There is no peg to jump over":GOTO 450
390 IF MID$(row$,at+8*dy+dx,1)<>"." THEN say$="There is no empty hole at "+RIGHT$(m$,2):GOTO 450
400 GOSUB 1110:cx=x:cy=y:say$="":IF stuck THEN GOSUB 1700
410 GOTO 220
450 SOUND 1,900,12,11:GOTO 220
500 REM --- Joystick or arrows
510 IF shown=0 THEN shown=1:say$="Fire on a peg, then push to jump":GOTO 220
520 IF fire THEN lifted=1:say$="Which way?":GOSUB 1600:GOTO 230
530 x=cx+wx(way)*(1+lifted):y=cy+wy(way)*(1+lifted)
540 IF MIN(x,y)<0 OR MAX(x,y)>6 THEN say$="":GOTO 220
550 IF lifted THEN entry$=CHR$(65+cx)+CHR$(49+cy)+"-"+CHR$(65+x)+CHR$(49+y):GOTO 350
560 IF MID$(row$,8*y+x+1,1)<>" " THEN cx=x:cy=y
570 GOTO 230
600 REM --- 2. The computer jumps at random
610 RANDOMIZE TIME:try!=1:best=32:say$="Try 1. M for the menu":GOSUB 1600
620 both$=row$+col$:found=0
630 FOR i=0 TO 1:p=INSTR(both$,shape$(i))
640 WHILE p:found=found+1:IF RND*found<1 THEN pick=p-1+2*i:reach=2-4*i
650 p=INSTR(p+1,both$,shape$(i)):WEND:NEXT
660 x=pick MOD 8:y=pick\8
670 IF y<7 THEN m$=CHR$(65+x)+CHR$(49+y)+"-"+CHR$(65+x+reach)+CHR$(49+y) ELSE m$=CHR$(58+y)+CHR$(49+x)+"-"+CHR$(58+y)+CHR$(49+x+reach)
680 GOSUB 1100:delay=1-60*(stuck<>0):GOSUB 1800:IF quit THEN RETURN
690 IF stuck=0 THEN 620
700 IF won THEN 870
710 best=MIN(best,32-jumps):try!=try!+1:say$="Try"+STR$(try!)+", best"+STR$(best)+" left. M for the menu":GOSUB 1600
720 CLS #1:GOSUB 1000:GOTO 620
800 REM --- 3. The shortest solution
810 RESTORE 2400:FOR c=1 TO 18:READ hop$
820 say$="Bergholt, 1912: chain"+STR$(c)+" of 18":GOSUB 1600
830 FOR h=1 TO LEN(hop$)-3 STEP 2:m$=MID$(hop$,h,2)+"-"+MID$(hop$,h+2,2)
840 delay=16:GOSUB 1800:IF quit THEN RETURN
850 GOSUB 1100:NEXT h,c
870 GOSUB 1700:GOSUB 1600
880 GOSUB 1500:IF k$="M" OR k$="X" OR k$="Z" THEN RETURN ELSE 880
1000 REM --- Put the pegs back
1010 jumps=0:IF row$=full$ THEN 1140
1020 FOR i=0 TO 54:s$=MID$(full$,i+1,1):IF s$<>MID$(row$,i+1,1) THEN x=i MOD 8:y=i\8:GOSUB 1300
1030 NEXT:GOTO 1140
1090 REM --- Make the jump m$, and list it
1100 GOSUB 1400
1110 SOUND 129,478-10*jumps,12,13,1:p$=".o":GOSUB 1250
1120 LOCATE #1,2+8*(jumps\16),2+jumps MOD 16:PRINT #1,m$;
1130 jumps=jumps+1:done$(jumps)=m$
1140 LOCATE 18,21:PRINT 32-jumps;
1150 both$=row$+col$:stuck=(INSTR(both$,"oo.")+INSTR(both$,".oo")=0)
1160 won=(jumps=31 AND MID$(row$,centre,1)="o"):RETURN
1200 REM --- Take a jump back
1210 IF jumps=0 THEN RETURN
1220 m$=done$(jumps):GOSUB 1400:jumps=jumps-1:p$="o.":GOSUB 1250
1230 LOCATE #1,2+8*(jumps\16),2+jumps MOD 16:PRINT #1,SPACE$(5);:GOTO 1140
1240 REM --- Fill the three holes: p$ has the first two, and the last
1250 x=x0:y=y0:s$=LEFT$(p$,1):GOSUB 1310:x=x+dx\2:y=y+dy\2:GOSUB 1310
1260 x=x0+dx:y=y0+dy:s$=RIGHT$(p$,1):GOTO 1310
1300 REM --- Put s$ at x,y: in the rows, the columns and the picture
1310 MID$(row$,8*y+x+1,1)=s$:MID$(col$,8*x+y+1,1)=s$:LOCATE #3,3*x+3,3*y+3
1320 IF s$="o" THEN PRINT #3,peg$; ELSE PRINT #3,hole$;
1330 RETURN
1400 REM --- Where m$ starts, and how far it goes
1410 x0=ASC(m$)-65:y0=ASC(MID$(m$,2))-49:at=8*y0+x0+1
1420 dx=ASC(MID$(m$,4))-65-x0:dy=ASC(MID$(m$,5))-49-y0:RETURN
1500 REM --- Wait for a key or the joystick
1510 k$=UPPER$(INKEY$):IF k$="" THEN 1510
1520 code=ASC(k$):fire=(k$="X" OR shown AND (code=13 OR code=32))
1530 way=(INSTR(ways$,k$)-1) MOD 4:RETURN
1600 REM --- Show say$
1610 PRINT #2,CHR$(13);say$;CHR$(18);:RETURN
1700 REM --- The verdict
1710 say$="No more jumps:"+STR$(32-jumps)+" left. U, R or M"
1720 IF won=0 THEN SOUND 1,638,30,12,1:SOUND 1,851,60,12,1:RETURN
1730 say$="Solved! One peg, in the centre. Press M":SOUND 1,239,15:SOUND 1,190,15:SOUND 1,159,15:SOUND 1,119,60,13,1:RETURN
1800 REM --- Wait for some frames, unless the watcher has had enough
1810 FOR j=1 TO delay:FRAME:k$=UPPER$(INKEY$):quit=(k$="M" OR k$="X" OR k$="Z"):IF quit THEN RETURN
1820 NEXT:RETURN
2000 REM --- Set up
2010 MODE 1:BORDER 0:INK 0,0:INK 1,26:INK 2,3:INK 3,15:PAPER 0:ENV 1,12,-1,3
2020 DIM done$(31):FOR i=1 TO 3:READ item$(i):NEXT:FOR i=0 TO 3:READ wx(i),wy(i):NEXT
2030 ways$=CHR$(240)+CHR$(241)+CHR$(242)+CHR$(243)+CHR$(11)+CHR$(10)+CHR$(8)+CHR$(9)
2040 allow$(1)="ABCDEFG":allow$(2)="1234567":allow$(4)=allow$(1):allow$(5)=allow$(2)
2050 shape$(0)="oo.":shape$(1)=".oo":centre=28
2060 a$="  ooo   ":b$="ooooooo ":full$=a$+a$+b$+"ooo.ooo "+b$+a$+a$:row$=full$:col$=full$
2100 SYMBOL 240,0,7,31,63,63,127,127,127:SYMBOL 241,0,192,240,248,248,252,252,252
2110 SYMBOL 242,127,127,63,63,31,7,0,0:SYMBOL 243,252,252,248,248,240,192,0,0
2120 SYMBOL 244,0,0,0,6,12,24,16,0:SYMBOL 245,3,3,7,6,14,60,248,192
2130 SYMBOL 247,0,0,0,0,0,3,7,7:SYMBOL 248,0,0,0,0,0,128,192,192
2140 SYMBOL 249,7,7,3,0,0,0,0,0:SYMBOL 250,192,192,128,0,0,0,0,0
2150 SYMBOL 251,248,224,192,128,128,0,0,0:SYMBOL 252,31,7,3,1,1,0,0,0
2160 SYMBOL 253,0,0,0,128,128,192,224,248:SYMBOL 254,0,0,0,1,1,3,7,31
2170 REM Code 8 is left, 9 right, 10 down, 11 up, 15 the pen, 22 see-through
2180 l$=CHR$(8):d$=l$+l$+CHR$(10):t$=CHR$(22):i$=CHR$(15):solid$=t$+CHR$(0):glass$=t$+CHR$(1)
2190 peg$=solid$+i$+CHR$(3)+CHR$(240)+CHR$(241)+d$+CHR$(242)+CHR$(243)+glass$+l$+i$+CHR$(0)+CHR$(245)+l$+l$+CHR$(11)+i$+CHR$(1)+CHR$(244)
2200 hole$=solid$+i$+CHR$(0)+CHR$(247)+CHR$(248)+d$+CHR$(249)+CHR$(250)
2210 onward$=CHR$(9)+CHR$(9):mark$=glass$+i$+CHR$(1)+CHR$(251)+CHR$(252)+d$+CHR$(253)+CHR$(254)
2220 WINDOW #1,25,40,6,23:WINDOW #2,1,40,25,25:PAPER #3,2:PAPER #4,2:PEN #4,1
2230 WINDOW #4,8,17,2,23:CLS #4:WINDOW #4,2,23,8,17:CLS #4
2240 WINDOW #4,25,40,2,4:CLS #4:LOCATE #4,2,2:PRINT #4,"SOLITAIRE 1986";
2250 MOVE 386,382:DRAWR 250,0,3:DRAWR 0,-46:DRAWR -250,0:DRAWR 0,46
2260 MOVE 112,382:FOR i=1 TO 12:READ x,y:DRAWR x,y:NEXT
2270 PEN 3:FOR i=0 TO 6:LOCATE 3*i+3,1:PRINT CHR$(65+i);:LOCATE 1,3*i+3:PRINT CHR$(49+i);:NEXT
2280 FOR y=0 TO 6:x=-2*(ABS(y-3)>1):LOCATE #3,3*x+3,3*y+3:FOR i=x TO 6-x:PRINT #3,peg$;onward$;:NEXT i,y
2290 LOCATE #3,12,12:PRINT #3,hole$;:LOCATE 19,20:PRINT "PEGS";:PEN 1:RETURN
2300 DATA You play,Computer,Demonstration
2310 DATA 0,-1,0,1,-1,0,1,0
2320 DATA 158,0,0,-96,96,0,0,-158,-96,0,0,-96,-158,0,0,96,-96,0,0,158,96,0,0,96
2400 DATA D2D4,F3D3,E1E3,E4E2,E6E4,G5E5,D5F5,G3G5E5,C3E3,A3C3,B5D5F5F3D3B3
2410 DATA C7C5,C4C6,E7C7C5,A5A3C3,C1E1E3E5,C2C4C6E6E4C4,B4D4
