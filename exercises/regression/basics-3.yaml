title: R²과 조정된 R²
data: spending
parts:
  - function: r_squared(X, y)
    prompt: |
      절편이 있는 회귀모형의 결정계수 $R^2$과 조정된 $R^2$(수정 결정계수)을 이 순서로 돌려주는 함수를 작성하세요. `X`는 절편 열이 없는 `(n, k)` 배열입니다.
    solution: |
      model = fit(X, y)
      return model.r_squared, model.adjusted_r_squared
    cases: regression
    shown: np.c_[X1, X2], Y
    mistakes:
      - uncentred-r-squared
      - sse-over-sst
      - adjusted-n-k
      - adjusted-n-p-1
      - no-intercept
      - no-intercept: |
          unexplained, (n, k) = fit(X, y, intercept=False).sse / cross(y, y), X.shape
          return 1 - unexplained, 1 - unexplained * (n - 1) / (n - k - 1)
      - no-intercept: |
          unexplained, (n, k) = fit(X, y, intercept=False).sse / cross(y, y), X.shape
          return 1 - unexplained, 1 - unexplained * (n - 1) / (n - k)
    model_answer: |
      def r_squared(X, y):
          A = np.column_stack([np.ones(len(y)), X])
          n, p = A.shape
          e = y - A @ np.linalg.lstsq(A, y, rcond=None)[0]
          r2 = 1 - e @ e / np.sum((y - y.mean()) ** 2)
          return r2, 1 - (1 - r2) * (n - 1) / (n - p)
hint: 조정된 $R^2$은 SSE와 SST를 각각의 자유도로 나눈 뒤에 비교합니다.
explanation: |
  절편을 포함한 계수의 개수를 $p$라 하면 다음과 같습니다.

  $$R^2 = 1 - \frac{\mathrm{SSE}}{\mathrm{SST}}, \qquad \bar R^2 = 1 - (1 - R^2)\frac{n-1}{n-p}$$

  교육비 $Y$를 $X_1$, $X_2$에 회귀하면 SSE는 {{ two.sse }}, SST는 {{ two.sst }}이므로 $R^2$은 {{ two.r_squared }}이고 조정된 $R^2$은 {{ two.adjusted_r_squared }}입니다.
