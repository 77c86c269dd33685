% Blocked n-queens for clingo, to stand beside `nqueens complete`. It takes num/1 and block/2, as that does.
1 { queen(R, C) : num(C), not block(R, C) } 1 :- num(R).
:- num(C), not 1 { queen(R, C) : num(R) } 1.
rising(R + C) :- num(R), num(C).
falling(R - C) :- num(R), num(C).
:- rising(D), 2 { queen(R, D - R) : num(R) }.
:- falling(D), 2 { queen(R, R - D) : num(R) }.
