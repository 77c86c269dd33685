from common import formula, show, size

show(formula(size()))
