' Powers, and the functions that the VM works out itself.
x = -2.5 : two = 2 : n% = two ^ 62
PRINT #8, x ^ 3; x ^ 4; x ^ 0; two ^ -1; two ^ 70    '=> -15.625  39.0625  1  0.5  1.18059E+21
PRINT #8, n%; (-two) ^ 5    '=> 4611686018427387904 -32
PRINT #8, FIX(x); FIX(-x); FIX(x / 10); SGN(x); SGN(x - x); CINT(x); CREAL(n% \ n%)    '=> -2  2  0 -1  0 -3  1
