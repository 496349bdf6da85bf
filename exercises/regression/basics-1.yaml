title: 최소제곱 계수
data: spending
parts:
  - function: ols_coef(X, y)
    prompt: |
      `y`를 `X`에 회귀한 최소제곱 계수를 돌려주는 함수를 작성하세요. `X`는 절편 열이 없는 `(n, k)` 배열입니다.
      모형에 절편을 넣고, 절편을 맨 앞에 두어 $p = k + 1$개의 계수를 돌려줍니다.
    solution: fit(X, y).coef
    cases: regression
    shown: np.c_[X1, X2], Y
    mistakes:
      - no-intercept
      - intercept-last
      - intercept-left-out
      - simple-regressions: |
          b = np.array([slope(x, y) for x in X.T])
          return np.r_[y.mean() - X.mean(axis=0) @ b, b]
      - mixed-ddof: |
          b = fit(X, y).slopes * len(y) / (len(y) - 1)
          return np.r_[y.mean() - X.mean(axis=0) @ b, b]
    model_answer: |
      def ols_coef(X, y):
          A = np.column_stack([np.ones(len(y)), X])
          return np.linalg.lstsq(A, y, rcond=None)[0]
hint: 1로 채운 열을 `X`의 왼쪽에 붙인 행렬을 $A$라 하면 계수는 $A^\top A\,b = A^\top y$의 해입니다.
explanation: |
  잔차제곱합을 계수로 미분하여 0으로 놓으면 정규방정식 $A^\top A\,b = A^\top y$를 얻습니다. 여기서 $A$는 `X` 앞에 절편 열(1로 채운 열)을 붙인 행렬입니다.
  13가구의 교육비 $Y$를 자녀의 나이 $X_1$과 부모의 소득 $X_2$에 회귀하면 다음과 같습니다.

  $$\hat Y = {{ two.coef[0] }} {{ two.coef[1] | signed }} X_1 {{ two.coef[2] | signed }} X_2$$
