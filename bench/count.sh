# shellcheck shell=bash disable=SC2154
# The counter beside a textbook one, then what threads, ranks and a checkpoint change.
build release textbook_count

baseline "textbook counter, n = 16" textbook_count 16
measure "count 16, one thread" nqueens count 16 --threads 1
echo

for n in 18 19 20; do
  runs=1 baseline "count $n by halves, one thread" nqueens count "$n" -a halves --threads 1
  runs=1 measure "count $n by colours, one thread" nqueens count "$n" -a colours --threads 1
done
echo

baseline "count 18, one thread" nqueens count 18 --threads 1
measure "count 18, one thread, at most AVX2" env NQUEENS_SIMD=avx2 nqueens count 18 --threads 1
echo

count_folder=$(mktemp -d)
runs=1 baseline "count 19, one thread" nqueens count 19 --threads 1
runs=1 measure "count 19, one thread, with a checkpoint" nqueens count 19 --threads 1 --checkpoint "$count_folder/19"
runs=1 measure "count 19, two threads" nqueens count 19 --threads 2
rm -r "$count_folder"
if command -v mpirun >/dev/null && build release nqueens-mpi; then
  on_this_host=(--oversubscribe --mca oob_tcp_if_include lo --mca btl_tcp_if_include lo --mca pml ob1 --mca btl 'self,tcp')
  ((EUID != 0)) || on_this_host+=(--allow-run-as-root)
  runs=1 measure "nqueens-mpi 19, two ranks of one thread" mpirun "${on_this_host[@]}" -n 2 nqueens-mpi 19 --threads 1
fi

printf '\nn = 22 by sampling, one thread:\n'
nqueens count 22 --sample 300 --seed 1 --threads 1
