# Test scores against study hours. Students in the extra class (d = 1) have a steeper line.
extra-class:
  rows: 60
  parameters:
    gap: between(2, 8)
    extra_slope: between(0.8, 2.4)
  decimals: 1
  columns:
    d: np.arange(n) % 2
    x: uniform(2, 10) + 2 * d
    y: 40 + 1.5 * x + gap * d + extra_slope * d * x + normal(0, 3)
  values:
    model: fit(np.column_stack([x, d, d * x]), y)
    b0: rounded(model.coef[0], 3)
    b1: rounded(model.coef[1], 3)
    b2: rounded(model.coef[2], 3)
    b3: rounded(model.coef[3], 3)
  require:
    - b2 > 0
    - b3 > 0 and model.p_values[3] < 0.05
