confounded:
  rows: {lecture: 3000, students: 300}
  parameters:
    beta: {lecture: 1, students: 'between(0.5, 2.5)'}
    gamma: {lecture: 2, students: 'between(1.2, 3)'}
    link: {lecture: 1, students: 'between(0.7, 1.6)'}
    z_mean: {lecture: 0, students: 'between(2, 6)'}
    y_base: {lecture: 0, students: 'between(3, 9)'}
  decimals: 4
  columns:
    z: normal(z_mean, 1)
    x: link * z + normal(0, 1)
    y: y_base + beta * x + gamma * z + normal(0, 1)
  values:
    short: fit(x, y)
    long: fit(np.c_[x, z], y)
    delta: slope(x, z)
    bias: long.slopes[1] * delta
    rx: residuals(z, x)
    ry: residuals(z, y)
    graph: |
      diagram({'z': (1, 1), 'x': (0, 0), 'y': (2, 0)}, 'z>x z>y x>y')
  require:
    - bias > 0.4
    - long.slopes[0] > 0.3

causal:
  rows: {lecture: 4000, students: 400}
  parameters:
    t_on_y: {lecture: 1, students: 'between(0.5, 2.5)'}
    t_on_m: {lecture: 1, students: 'between(0.7, 1.5)'}
    m_on_y: {lecture: 2, students: 'between(1.2, 2.6)'}
    u_on_y: {lecture: 1.5, students: 'between(1.2, 2.4)'}
    u_mean: {lecture: 0, students: 'between(1, 4)'}
    y_base: {lecture: 0, students: 'between(3, 9)'}
  decimals: 4
  columns:
    u: normal(u_mean, 1)
    t: u + normal(0, 1)
    m: t_on_m * t + normal(0, 1)
    c: t + 2 * m + u + normal(0, 1)
    y: y_base + t_on_y * t + m_on_y * m + u_on_y * u + normal(0, 1)
  values:
    b_t: slope(t, y)
    b_tu: slope(np.c_[t, u], y)
    b_tm: slope(np.c_[t, m], y)
    b_tmu: slope(np.c_[t, m, u], y)
    b_tc: slope(np.c_[t, c], y)
    graph: |
      places = {'u': (0, 2), 't': (1.2, 1), 'm': (1.9, -0.1), 'c': (0, 0), 'y': (3, 2)}
      diagram(places, 'u>t u>y u>c t>m t>y t>c m>y m>c')
  require:
    - np.diff(np.sort([b_t, b_tu, b_tm, b_tmu, b_tc])).min() > 0.05

units:
  rows: {lecture: 2000, students: 200}
  parameters:
    a_mean: {lecture: 50, students: 'between(40, 70, 0)'}
    a_effect: {lecture: 0.2, students: 'between(0.1, 0.25)'}
    b_effect: {lecture: 30, students: 'between(22, 48, 1)'}
    error_sd: {lecture: 2, students: 'between(1.5, 3.5, 1)'}
  decimals: 4
  columns:
    a: normal(a_mean, 10)
    b: normal(0.5, 0.1)
    y: a_effect * a + b_effect * b + normal(0, error_sd)
  values:
    model: fit(np.c_[a, b], y)
    standardized: model.slopes * sd(np.c_[a, b]) / sd(y)
  require:
    - standardized[1] > 1.1 * standardized[0]
    - model.t[1] > 4

noise:
  rows: 60
  parameters:
    y_mean: {lecture: 0, students: 'between(2, 8)'}
    y_sd: {lecture: 1, students: 'between(1, 3)'}
  decimals: 4
  columns:
    y: normal(y_mean, y_sd)
    _first: normal(0, 1, (n, 40))
    W: np.c_[_first, _first[:, :18] * normal(0, 1, (18, n)).T]
  values:
    full: fit(W, y)
    sizes: '[5, 10, 20, 40, 58]'
    nested: '[fit(W[:, :k], y) for k in sizes]'
  require:
    - full.r_squared < 0.99
    # F under 1.4 keeps every one of these models far from significance, without the cost of a p-value.
    - all(model.f < 1.4 for model in nested[:-1]) and full.f < 5

signal:
  rows: {lecture: 200, students: 100}
  parameters:
    b1: {lecture: 1, students: 'between(0.9, 1.8)'}
    b2: {lecture: 0.8, students: 'between(0.7, 1.4)'}
    b3: {lecture: 0.6, students: 'between(0.5, 1.1)'}
    error_sd: {lecture: 1, students: 'between(0.8, 2.2)'}
    y_base: {lecture: 0, students: 'between(2, 8)'}
  decimals: 4
  columns:
    X: normal(0, 1, (n, 30))
    y: y_base + b1 * X[:, 0] + b2 * X[:, 1] + b3 * X[:, 2] + normal(0, error_sd)
  values:
    true_model: fit(X[:, :3], y)
    full: fit(X, y)
    sizes: '[3, 10, 20, 30]'
    nested: '[fit(X[:, :k], y) for k in sizes]'
    extra: full.joint_test(range(3, 30))
  require:
    # The 27 extra variables are plainly not significant together: the 10% point of F(27, 69) is 1.47.
    - (true_model.sse - full.sse) / 27 / full.sigma2 < 1.4

# Five separate runs: x alone, with q, with w, with v, with i. Each array is (run, sample, row).
controls:
  rows: {lecture: 100, students: 30}
  file: false
  parameters:
    samples: {lecture: 3000, students: 300}
    beta: {lecture: 1, students: 'between(0.8, 2.4)'}
    q_effect: {lecture: 2, students: 'between(1.2, 3)'}
    w_effect: {lecture: 1, students: 'between(0.9, 2)'}
    v_noise: {lecture: 1, students: 'between(0.6, 1.6)'}
  columns:
    _draws: normal(0, 1, (5, samples, 6, n))
    x: w_effect * _draws[:, :, 0] + _draws[:, :, 3]
    y: beta * x + q_effect * _draws[:, :, 1] + _draws[:, :, 4]
    v: y[3] + v_noise * _draws[3, :, 5]
  values:
    q: _draws[1, :, 1]
    w: _draws[2, :, 0]
    i: _draws[4, :, 2]
    alone: fit_many([x[0]], y[0])[:, 0]
    with_q: fit_many([x[1], q], y[1])[:, 0]
    with_w: fit_many([x[2], w], y[2])[:, 0]
    with_v: fit_many([x[3], v], y[3])[:, 0]
    with_i: fit_many([x[4], i], y[4])[:, 0]
    graph: |
      places = {'w': (0, 0), 'x': (1, 0), 'y': (2, 0), 'v': (3, 0), 'q': (2, 0.9)}
      diagram(places, 'w>x x>y q>y y>v')
  require:
    - sd(with_q) < 0.8 * sd(alone) and sd(with_w) > 1.2 * sd(alone)
    - with_v.mean() < 0.7 * beta

# Education spending of 13 households. The same for everyone.
spending:
  columns:
    X1: [3, 3, 4, 5, 5, 6, 6, 6, 7, 7, 8, 9, 10]
    X2: [2, 4, 6, 5, 8, 4, 6, 9, 7, 9, 7, 9, 10]
    X3: [1, 5, 2, 6, 7, 2, 3, 6, 9, 10, 9, 4, 7]
    Y: [1, 2, 3, 3, 6, 4, 5, 7, 3, 7, 6, 9, 10]
  values:
    two: fit(np.c_[X1, X2], Y)
    three: fit(np.c_[X1, X2, X3], Y)
