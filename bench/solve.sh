# shellcheck shell=bash disable=SC2154
# One solution, printing included: beside a textbook search, beside printing alone, and beside a pipe.
build release textbook_swap

runs=1 baseline "textbook swap search, n = 1e8" textbook_swap 1e8
measure "1e8 -q, one thread" nqueens 1e8 -q --seed 1 --threads 1
measure "1e8 -q, two threads" nqueens 1e8 -q --seed 1 --threads 2
measure "1e8 -q, one thread, at most AVX2" env NQUEENS_SIMD=avx2 nqueens 1e8 -q --seed 1 --threads 1
measure "1e8 -q, two threads, at most AVX2" env NQUEENS_SIMD=avx2 nqueens 1e8 -q --seed 1 --threads 2
runs=1 measure "1e8 -q, one thread, portable" env NQUEENS_SIMD=scalar nqueens 1e8 -q --seed 1 --threads 1
measure "printing alone (-a formula), one thread" nqueens 1e8 -q -a formula
echo

trace_bytes=$(nqueens 3e7 --seed 1 | wc -c)
baseline "as many plain bytes as the trace, through cat" \
  bash -c "dd if=/dev/zero bs=1M count=$trace_bytes iflag=count_bytes status=none | cat"
measure "the full trace of 3e7, through cat" bash -c 'nqueens 3e7 --seed 1 | cat'
