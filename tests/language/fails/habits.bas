x = 1
IF x == 1 THEN   '! 6 write `=` to compare
ELSE IF x != 2 THEN   '! 1 write `ELSEIF`
ENDIF   '! 1 write `END IF`
x = 2 // two   '! 7 a comment starts with an apostrophe
x++   '! 2 write `x += 1`
PRINT 1 2   '! 9 expected `;` or `,`
WHILE x && 1   '! 9 write `AND`
END WHILE   '! 1 write `WEND`
next = 3   '! 1 a reserved word cannot be a name
x = SQRT(2)   '! 5 write `SQR`
GOTO 10   '! 6 labels
x = 1 SHL 2   '! 7 the shifts are `<<`
IF x!=1 THEN CLS   '! 5 write `<>`
real!=1 : IF real!=1 THEN CLS
