# Errors whose spread grows with the first predictor.
uneven:
  each: [{n: 8, k: 1}, {n: 15, k: 2}, {n: 40, k: 3}, {n: 25, k: 1}]
  decimals: 2
  columns:
    X: uniform(1, 9, (n, k))
    y: 4 + X @ uniform(0.5, 2, k) + 0.6 * X[:, 0] * normal(0, 1)
  require:
    - is_full_rank(X)
    - fit(X, y).leverage.max() < 0.8
