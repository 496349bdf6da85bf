# Made to expose mistakes: few rows, means away from zero, unequal spreads, correlated columns, effects of both signs.
# The condition number is bounded, so that an approximate method that passes one draw passes them all.
regression:
  each:
    - {n: 6, k: 2}
    - {n: 8, k: 1}
    - {n: 13, k: 3}
    - {n: 17, k: 2}
    - {n: 22, k: 5}
  decimals: 1
  columns:
    _spread: uniform(1, 4, k)
    X: (normal(0, 1, (n, k)) + 0.6 * normal(0, 1, (n, 1)) + uniform(1, 3, k)) * _spread
    y: 5 + X / _spread @ (uniform(0.7, 2, k) * (-1) ** np.arange(k)) + normal(0, 2)
  require:
    - is_full_rank(X) and 0.15 < fit(X, y).r_squared < 0.95
    - np.linalg.cond(np.c_[np.ones(n), X]) < 60

# The same kind of data, with the further arguments of tests and intervals. Some column is always left to adjust for.
inference:
  each:
    - {n: 6, k: 2, j: 0, level: 0.95, columns: '[0]'}
    - {n: 9, k: 3, j: 1, level: 0.9, columns: '[1, 2]'}
    - {n: 13, k: 3, j: 2, level: 0.99, columns: '[0, 2]'}
    - {n: 17, k: 2, j: 1, level: 0.95, columns: '[1]'}
    - {n: 22, k: 5, j: 3, level: 0.8, columns: '[1, 3, 4]'}
  decimals: 1
  columns:
    _spread: uniform(1, 4, k)
    X: (normal(0, 1, (n, k)) + 0.6 * normal(0, 1, (n, 1)) + uniform(1, 3, k)) * _spread
    y: 5 + X / _spread @ (uniform(0.7, 2, k) * (-1) ** np.arange(k)) + normal(0, 2)
  require:
    - is_full_rank(X) and 0.15 < fit(X, y).r_squared < 0.95
    - np.linalg.cond(np.c_[np.ones(n), X]) < 60

confounding:
  each:
    - {n: 6, sign: 1}
    - {n: 9, sign: -1}
    - {n: 14, sign: -1}
    - {n: 25, sign: 1}
  parameters:
    effect: sign * between(1, 3)
  decimals: 1
  columns:
    z: normal(4, 2)
    x: 3 + between(0.8, 1.6) * pick(1, -1) * z + normal(0, 2)
    y: 6 + between(0.6, 2) * x + effect * z + normal(0, 3)
  require:
    - is_full_rank(np.c_[x, z, y]) and 0.3 < abs(corr(x, z)) < 0.92
    - np.linalg.cond(np.c_[np.ones(n), x, z]) < 60

simulation:
  each:
    - {samples: 3, n: 5}
    - {samples: 8, n: 6}
    - {samples: 7, n: 7}
    - {samples: 5, n: 12}
  decimals: 1
  columns:
    x0: normal(4, 2, (samples, n))
    y0: 3 + 1.5 * x0 + normal(0, 3, (samples, n))
    control: normal(3, 2, (samples, n))
    x: 2 + 0.6 * control + normal(0, 2, (samples, n))
    y: 3 + 1.5 * x - 2 * control + normal(0, 2, (samples, n))
  require:
    - all(is_full_rank(np.c_[a, b]) for a, b in zip(x, control)) and x0.std(axis=1).min() > 0.3
