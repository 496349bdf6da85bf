title: 잔차 계산하기
data: spending
parts:
  - function: ols_residuals(X, y)
    prompt: |
      절편이 있는 회귀모형의 잔차를 돌려주는 함수를 작성하세요. `X`는 상수 열이 없는 `(n, k)` 배열입니다.
    solution: fit(X, y).residuals
    cases: regression
    shown: np.c_[X1, X2], Y
    mistakes:
      - no-intercept
      - fitted-values:
          title: 잔차 대신 적합값을 돌려줌
          advice: 잔차는 관측값에서 적합값을 뺀 값입니다.
          solution: fit(X, y).fitted
    model_answer: |
      def ols_residuals(X, y):
          A = np.column_stack([np.ones(len(y)), X])
          return y - A @ np.linalg.lstsq(A, y, rcond=None)[0]
hint: 계수를 먼저 구하고 적합값을 계산하세요.
explanation: |
  잔차는 $e = y - \hat y$입니다. 절편이 있으면 잔차의 합은 0입니다.
