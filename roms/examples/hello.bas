' title: Hello
' description: The smallest cartridge that remembers something.

visits = FETCH("visits", 0) + 1
STORE "visits", visits
PRINT "Hello! This is visit number"; visits
