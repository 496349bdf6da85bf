title: 단위를 바꾼 뒤의 계수와 t값
data: units
values:
  rescaled: fit(np.c_[a, b / 100], y)
parts:
  - function: change_unit(a, b, y, unit)
    prompt: |
      `y`를 `a`와 `b`에 회귀하되 설명변수 `b`를 `b / unit`으로 바꾸었을 때, 새 변수의 (계수, $t$값)을 돌려주는 함수를 작성하세요.
      `a`, `b`, `y`는 1차원 배열이고 모형에는 절편이 있습니다.
    solution: |
      model = fit(np.c_[a, b / unit], y)
      return model.slopes[1], model.t[-1]
    cases:
      each: [{n: 6, unit: 10}, {n: 9, unit: 0.1}, {n: 14, unit: 100}, {n: 20, unit: 2.5}]
      decimals: 1
      columns:
        a: normal(5, 2)
        b: 8 + a + normal(0, 5)
        y: 4 + 0.8 * a + pick(0.6, -0.5) * b + normal(0, 3)
      require:
        - is_full_rank(np.c_[a, b]) and abs(corr(a, b)) < 0.9 and fit(np.c_[a, b], y).r_squared < 0.97
    shown: a, b, y, 100
    mistakes:
      - no-intercept
      - sse-over-n
      - sse-over-n-1
      - sse-over-n-2
      - unit-wrong-way: fit(np.c_[a, b], y).coef[2] / unit, fit(np.c_[a, b], y).t[2]
      - t-rescaled: fit(np.c_[a, b], y).coef[2] * unit, fit(np.c_[a, b], y).t[2] * unit
    model_answer: |
      def change_unit(a, b, y, unit):
          A = np.column_stack([np.ones(len(y)), a, b / unit])
          coef = np.linalg.lstsq(A, y, rcond=None)[0]
          s2 = np.sum((y - A @ coef) ** 2) / (len(y) - 3)
          se = np.sqrt(s2 * np.linalg.inv(A.T @ A)[2, 2])
          return coef[2], coef[2] / se
    explanation: |
      `b / unit`을 새 열로 넣어 적합하고, 계수를 그 표준오차로 나눕니다.
  - number: coef
    prompt: 자료에서 `unit`이 100일 때 새 변수의 계수를 구하세요.
    solution: rescaled.slopes[1]
    tolerance: 0.5
    mistakes: [unit-wrong-way: 'model.slopes[1] / 100']
    explanation: |
      변수가 1/100이 되었으므로 계수는 원래의 100배인 {{ rescaled.slopes[1] }}입니다.
  - number: t
    prompt: 자료에서 `unit`이 100일 때 새 변수의 $t$값을 구하세요.
    solution: rescaled.t[2]
    tolerance: 0.05
    mistakes: [t-rescaled: 'model.t[2] * 100']
    explanation: |
      표준오차도 100배가 되어 $t$값은 그대로 {{ rescaled.t[2] }}입니다.
hint: 새 열로 회귀를 다시 적합하고, 계수를 그 표준오차로 나누세요.
