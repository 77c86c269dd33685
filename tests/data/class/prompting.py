from common import min_conflicts

min_conflicts(int(input("How many queens? ")))
