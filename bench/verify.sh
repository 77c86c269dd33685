# shellcheck shell=bash
# verify beside the search whose line it reads, and grade beside a reader that does nothing.
line=$(mktemp)
baseline "find a line of 1e8, one thread" nqueens 1e8 -q --seed 1 --threads 1
nqueens 1e8 -q --seed 1 -o "$line"
measure "verify it from a file" nqueens verify "$line"
rm "$line"
measure "find it and verify it through a pipe" bash -c 'nqueens 1e8 -q --seed 1 --threads 1 | nqueens verify'

baseline "the full trace at 3e7, through cat" bash -c 'nqueens 3e7 --seed 1 | cat'
measure "the same, graded" nqueens grade --from 3e7 --to 3e7 -- nqueens --seed 1
