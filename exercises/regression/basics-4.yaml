title: 계수의 t 검정
data: spending
parts:
  - function: t_test(X, y)
    prompt: |
      각 계수가 0이라는 가설을 양측검정하여 ($t$값의 배열, $p$값의 배열)을 돌려주는 함수를 작성하세요.
      `X`는 절편 열이 없는 `(n, k)` 배열입니다. 모형에 절편을 넣으며, 두 배열 모두 절편이 맨 앞이고 길이는 $k + 1$입니다.
    solution: |
      model = fit(X, y)
      return model.t, model.p_values
    cases: regression
    shown: np.c_[X1, X2], Y
    mistakes:
      - one-sided-p
      - normal-for-t
      - sse-over-n
      - sse-over-n-1
      - no-square-root
      - no-intercept
      - intercept-last
      - intercept-left-out
      - sse-over-n-k: |
          model = fit(X, y)
          t = model.t * np.sqrt((model.df + 1) / model.df)
          return t, t_tail(t, model.df + 1)
      - sse-over-n-2: |
          model = fit(X, y)
          t = model.t * np.sqrt((model.n - 2) / model.df)
          return t, t_tail(t, model.n - 2)
    model_answer: |
      from scipy import stats

      def t_test(X, y):
          A = np.column_stack([np.ones(len(y)), X])
          df = A.shape[0] - A.shape[1]
          b = np.linalg.lstsq(A, y, rcond=None)[0]
          s2 = np.sum((y - A @ b) ** 2) / df
          t = b / np.sqrt(s2 * np.diag(np.linalg.inv(A.T @ A)))
          return t, 2 * stats.t.sf(np.abs(t), df)
hint: $t$값은 계수를 표준오차로 나눈 것입니다. 한쪽 꼬리의 확률은 `scipy.stats.t.sf`로 구합니다.
explanation: |
  오차가 정규분포를 따르고 귀무가설이 참이면 $t_j = b_j/\mathrm{SE}(b_j)$는 자유도가 $n - k - 1$인 $t$ 분포를 따릅니다. 양측 $p$값은 $2P(T > |t_j|)$입니다.
  교육비 $Y$를 $X_1$, $X_2$에 회귀하면 자유도는 {{ two.df }}입니다. $X_1$은 $t = {{ two.t[1] }}$, $p = {{ two.p_values[1] }}$이고
  $X_2$는 $t = {{ two.t[2] }}$, $p = {{ two.p_values[2] }}$이므로 둘 다 유의수준 0.05에서 유의합니다.
