title: 변수를 하나씩 더할 때의 R²
data: signal
parts:
  - function: r_squared_path(X, y)
    prompt: |
      `X`의 처음 1개, 2개, …, $k$개 열에 `y`를 회귀한 $R^2$을 차례로 담아 길이가 $k$인 배열로 돌려주는 함수를 작성하세요.
      `X`는 절편 열이 없는 `(n, k)` 배열이고 모든 모형에는 절편이 있습니다.
    solution: '[fit(X[:, :j + 1], y).r_squared for j in range(X.shape[1])]'
    cases: regression
    shown: X, y
    mistakes:
      - no-intercept
      - no-intercept: '[1 - fit(X[:, :j + 1], y, intercept=False).sse / cross(y, y) for j in range(X.shape[1])]'
      - uncentred-r-squared
      - sse-over-sst
      - adjusted-for-r-squared
      - simple-regressions: '[fit(x, y).r_squared for x in X.T]'
    model_answer: |
      def r_squared_path(X, y):
          A = np.column_stack([np.ones(len(y)), X])
          sst = np.sum((y - y.mean()) ** 2)
          path = []
          for p in range(2, A.shape[1] + 1):
              b = np.linalg.lstsq(A[:, :p], y, rcond=None)[0]
              path.append(1 - np.sum((y - A[:, :p] @ b) ** 2) / sst)
          return np.array(path)
    explanation: |
      이 자료에서 참 계수가 0이 아닌 변수는 처음 3개뿐인데도 $R^2$은 계속 오릅니다.

      | 변수의 개수 |{% for k in sizes %} {{ k }} |{% endfor %}
      |---|---|---|---|---|
      | $R^2$ |{% for model in nested %} {{ model.r_squared }} |{% endfor %}
  - choice: reason
    prompt: 설명변수의 열을 하나씩 더해 가도 $R^2$이 줄어들지 않는 이유를 고르세요.
    choices:
      zero-allowed: 새 열의 계수를 0으로 두면 SSE가 전과 같기 때문입니다.
      always-falls: {text: 새 열의 계수가 0으로 추정되어도 SSE는 줄기 때문입니다., mistake: r-squared-always-rises}
      sst-changes:
        text: 열이 늘어난 만큼 SST도 함께 커지기 때문입니다.
        why: SST는 y만으로 정해지므로 설명변수와 무관합니다.
      sorted:
        text: 뒤에 있는 열일수록 $y$와의 상관이 더 높기 때문입니다.
        why: 열의 순서를 어떻게 바꾸어도 같은 성질이 성립합니다.
    answer: zero-allowed
    explanation: |
      큰 모형은 새 계수를 0으로 두어 작은 모형을 그대로 재현할 수 있으므로 $R^2$은 줄지 않습니다.
hint: 처음 $j$개 열은 `X[:, :j]`입니다. SST는 한 번만 계산하면 됩니다.
explanation: |
  **강의 노트와 다른 점.** 노트에는 $R^2$이 항상 커진다고 되어 있지만, 새 계수가 정확히 0으로 추정되면 그대로입니다. ‘줄지 않는다’가 옳습니다.
