' Operands are worked out from left to right, even when a call changes one.
DIM a%(3), names$(1)
g% = 1 : s$ = "ab" : names$(0) = "old"
FUNCTION bump%()
  g% += 1 : s$ = "changed" : names$(0) = "new"
  RETURN 10
END FUNCTION
FUNCTION tail$()
  RETURN STR$(bump%)
END FUNCTION
PRINT #8, g% + bump%() + g%   '=> 13
s$ = "ab" : s$ = s$ + tail$()
PRINT #8, s$   '=> ab 10
names$(0) = "old"
PRINT #8, names$(0) + tail$()   '=> old 10
g% = 0 : a%(bump% - 9) += 0.6
PRINT #8, g%; a%(1)   '=> 1  1
i% = 9
PRINT #8, i% <= 3 AND a%(i%) > 0; i% > 3 OR a%(i%) > 0; 0 AND bump%; g%   '=> 0 -1  0  1
