rent:
  rows: 40
  parameters:
    effect: between(0.8, 1.6)
    noise: between(4, 9)
  decimals: 1
  columns:
    area: uniform(18, 60)
    rent: 20 + effect * area + normal(0, noise)

spending:
  rows: 80
  parameters:
    effect: between(0.3, 0.7)
    spread: between(0.6, 1.6)
  decimals: 1
  columns:
    income: 150 + 700 * uniform(0, 1) ** 2
    spending: 80 + effect * income + spread * (income / 100) ** 2 * normal(0, 1)
  values:
    model: fit(income, spending)
  require:
    - model.robust_se('HC3')[1] > 1.3 * model.se[1]
    - spending.min() > 0

penguins:
  csv: penguins.csv
  sample: {lecture: 344, students: 200}
  values:
    ok: complete(flipper_length_mm, body_mass_g)
    sexed: complete(flipper_length_mm, body_mass_g, sex)
  require:
    - (~ok).sum() >= 1
    - (ok & ~sexed).sum() >= 3
    - abs(slope(flipper_length_mm[ok], body_mass_g[ok]) - slope(flipper_length_mm[sexed], body_mass_g[sexed])) > 0.03
