title: 전체 F 검정
data: noise
parts:
  - function: overall_test(X, y)
    prompt: |
      절편이 있는 회귀모형의 ($R^2$, 전체 $F$값, 그 $p$값)을 돌려주는 함수를 작성하세요. `X`는 절편 열이 없는 `(n, k)` 배열입니다.
    solution: |
      model = fit(X, y)
      return model.r_squared, model.f, model.f_p_value
    cases: regression
    shown: W, y
    mistakes:
      - no-intercept
      - uncentred-r-squared
      - f-without-df
      - lower-tail
      - f-over-p: |
          m = fit(X, y)
          return m.r_squared, m.f * m.k / m.p, f_tail(m.f * m.k / m.p, m.p, m.df)
      - f-over-p: |
          m = fit(X, y)
          return m.r_squared, m.f * m.k / m.p, f_tail(m.f * m.k / m.p, m.k, m.df)
      - sse-over-n-k: |
          m = fit(X, y)
          f = m.f * (m.df + 1) / m.df
          return m.r_squared, f, f_tail(f, m.k, m.df + 1)
    model_answer: |
      from scipy import stats

      def overall_test(X, y):
          n, k = X.shape
          A = np.column_stack([np.ones(n), X])
          e = y - A @ np.linalg.lstsq(A, y, rcond=None)[0]
          r2 = 1 - e @ e / np.sum((y - y.mean()) ** 2)
          f = (r2 / k) / ((1 - r2) / (n - k - 1))
          return r2, f, stats.f.sf(f, k, n - k - 1)
    explanation: |
      $F = (R^2/k)/\{(1 - R^2)/(n - k - 1)\}$이고, $p$값은 자유도가 $(k, n - k - 1)$인 $F$ 분포의 오른쪽 꼬리확률입니다.
  - number: r_squared
    prompt: 자료의 $y$를 잡음 변수 58개(`W1`~`W58`)에 회귀한 모형의 $R^2$을 구하세요.
    solution: full.r_squared
    tolerance: 0.0005
    mistakes: [adjusted-for-r-squared, sse-over-sst, uncentred-r-squared]
    explanation: |
      잡음 변수만 넣었는데도 $R^2$은 {{ full.r_squared }}입니다.
  - number: p_value
    prompt: 자료의 $y$를 잡음 변수 58개에 회귀한 모형에서 전체 $F$ 검정의 $p$값을 구하세요.
    solution: full.f_p_value
    follows: |
      own_f = answers['r_squared'] / 58 / (1 - answers['r_squared'])
      f_tail(own_f, 58, 1) if own_f > 0 else None
    tolerance: 0.005
    mistakes: [lower-tail, f-without-df]
    explanation: |
      $F = {{ full.f }}$, $p = {{ full.f_p_value }}$입니다. 전체 $F$는 변수의 개수를 반영하므로 $R^2$이 높은 것만으로는 유의해지지 않습니다.
hint: $F$ 분포의 자유도는 $(k, n - k - 1)$이고, 오른쪽 꼬리의 확률은 `scipy.stats.f.sf`로 구합니다.
