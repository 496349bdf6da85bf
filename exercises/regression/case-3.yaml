title: 잔차로 회귀식 완성하기
data: spending
prompt: |
  13가구의 교육비 $Y$, 자녀의 나이 $X_1$, 부모의 소득 $X_2$, 자녀의 학업 흥미도 $X_3$을 조사했습니다.
parts:
  - function: adjusted_coef(X, y)
    prompt: |
      다중회귀 계수를 잔차로 구하는 함수를 작성하세요. 각 열의 기울기는 그 열과 `y`를 나머지 열에 각각 회귀한 뒤 두 잔차로 구하고, 절편은 변수들의 평균으로 구합니다.
      `X`는 절편 열이 없는 `(n, k)` 배열이고 모든 회귀에는 절편이 있습니다. 절편을 맨 앞에 두어 $k + 1$개의 계수를 돌려줍니다.
    solution: fit(X, y).coef
    cases: inference
    shown: ['np.c_[X1, X2], Y', 'np.c_[X1, X2, X3], Y']
    mistakes:
      - no-intercept
      - intercept-last
      - intercept-left-out
      - simple-regressions: |
          b = np.array([slope(x, y) for x in X.T])
          return np.r_[y.mean() - X.mean(axis=0) @ b, b]
      - only-y-residualised: |
          b = np.array([slope(x, residuals(np.delete(X, j, axis=1), y)) for j, x in enumerate(X.T)])
          return np.r_[y.mean() - X.mean(axis=0) @ b, b]
    model_answer: |
      def adjusted_coef(X, y):
          slopes = []
          for j, x in enumerate(X.T):
              A = np.column_stack([np.ones(len(y)), np.delete(X, j, axis=1)])
              rx = x - A @ np.linalg.lstsq(A, x, rcond=None)[0]
              ry = y - A @ np.linalg.lstsq(A, y, rcond=None)[0]
              slopes.append((rx @ ry) / (rx @ rx))
          return np.r_[y.mean() - X.mean(axis=0) @ slopes, slopes]
    explanation: |
      기울기를 잔차끼리 회귀하여 구하고, 절편을 $b_0 = \bar Y - \sum b_j \bar X_j$로 구하면 다중회귀와 같은 식을 얻습니다. 이렇게 구한 기울기를 조정된 회귀계수라고 합니다.
  - number: intercept_two
    prompt: 자료에서 $Y$를 $X_1$, $X_2$에 회귀한 식의 절편을 구하세요.
    solution: two.coef[0]
    tolerance: 0.005
    mistakes:
      - simple-regressions: Y.mean() - slope(X1, Y) * X1.mean() - slope(X2, Y) * X2.mean()
    explanation: |
      $\hat Y = {{ two.coef[0] }} {{ two.coef[1] | signed }} X_1 {{ two.coef[2] | signed }} X_2$입니다.
  - number: income_three
    prompt: 자료에서 $Y$를 $X_1$, $X_2$, $X_3$에 회귀했을 때 $X_2$의 계수를 구하세요.
    solution: three.slopes[1]
    tolerance: 0.005
    mistakes: [no-intercept, simple-regressions: 'slope(X2, Y)']
    explanation: |
      $\hat Y = {{ three.coef[0] }} {{ three.coef[1] | signed }} X_1 {{ three.coef[2] | signed }} X_2 {{ three.coef[3] | signed }} X_3$입니다.
  - number: interest_three
    prompt: 자료에서 $Y$를 $X_1$, $X_2$, $X_3$에 회귀했을 때 $X_3$의 계수를 구하세요.
    solution: three.slopes[2]
    tolerance: 0.005
    mistakes: [no-intercept, simple-regressions: 'slope(X3, Y)']
    explanation: |
      흥미도는 교육비와 양의 상관({{ corr(X3, Y) | fixed(3) }})이 있지만, 나이와 소득을 고정하면 계수가 {{ three.slopes[2] }}입니다. 다만 $p = {{ three.p_values[3] | fixed(3) }}$로 유의하지는 않습니다.
hint: 절편이 있는 최소제곱 회귀식은 평균점 $(\bar X_1, \ldots, \bar X_k, \bar Y)$를 지납니다.
explanation: |
  계수의 뜻은 함께 넣은 변수에 따라 달라집니다.
