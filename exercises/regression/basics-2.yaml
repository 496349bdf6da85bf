title: 계수의 표준오차
data: spending
parts:
  - function: ols_se(X, y)
    prompt: |
      최소제곱 계수의 표준오차를 돌려주는 함수를 작성하세요. `X`는 절편 열이 없는 `(n, k)` 배열입니다.
      모형에 절편을 넣고, 절편의 표준오차를 맨 앞에 두어 모두 $k + 1$개의 표준오차를 돌려줍니다. 오차분산은 불편추정량으로 추정합니다.
    solution: fit(X, y).se
    cases: regression
    shown: np.c_[X1, X2], Y
    mistakes:
      - sse-over-n
      - sse-over-n-1
      - sse-over-n-2
      - sse-over-n-k
      - sse-over-n-p-1
      - no-square-root
      - no-intercept
      - intercept-last
      - intercept-left-out
      - se-per-column: |
          model, sxx = fit(X, y), np.array([cross(x, x) for x in X.T])
          return model.sigma * np.sqrt(np.r_[1 / len(y) + (X.mean(axis=0) ** 2 / sxx).sum(), 1 / sxx])
      - se-per-column: fit(X, y).sigma / np.sqrt([len(y), *(cross(x, x) for x in X.T)])
      - se-per-column: fit(X, y).sigma / np.sqrt([cross(x, x) for x in X.T])
    model_answer: |
      def ols_se(X, y):
          A = np.column_stack([np.ones(len(y)), X])
          e = y - A @ np.linalg.lstsq(A, y, rcond=None)[0]
          s2 = e @ e / (A.shape[0] - A.shape[1])
          return np.sqrt(s2 * np.diag(np.linalg.inv(A.T @ A)))
hint: 절편 열을 포함한 행렬을 $A$라 하면 계수의 공분산행렬은 $s^2 (A^\top A)^{-1}$로 추정합니다.
explanation: |
  오차분산을 $s^2 = \mathrm{SSE}/(n-p)$로 추정하고, $s^2 (A^\top A)^{-1}$의 대각원소에 제곱근을 취합니다. $A$는 절편 열을 포함한 행렬, $p$는 그 열의 개수입니다.
  교육비 $Y$를 $X_1$, $X_2$에 회귀하면 $s^2 = {{ two.sse }}/{{ two.df }} = {{ rounded(two.sse, 4) / two.df }}$이고,
  표준오차는 절편부터 차례로 {{ two.se[0] }}, {{ two.se[1] }}, {{ two.se[2] }}입니다.
