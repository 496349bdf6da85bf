title: 추가변수 그림
data: spending
values:
  age_plot: scatter(residuals(X2, X1), residuals(X2, Y), 'X₁의 잔차', 'Y의 잔차', '소득을 통제한 나이')
  income_plot: scatter(residuals(X1, X2), residuals(X1, Y), 'X₂의 잔차', 'Y의 잔차', '나이를 통제한 소득')
  naive: t_tail(two.t * np.sqrt((n - 2) / two.df), n - 2)
prompt: |
  13가구의 교육비 $Y$를 자녀의 나이 $X_1$과 부모의 소득 $X_2$에 회귀합니다. 추가변수 그림(편회귀그림)은 한 설명변수와 $Y$를 나머지 설명변수에 각각 회귀하여 얻은 두 잔차의 산점도입니다.

  {{ age_plot }} {{ income_plot }}
parts:
  - function: added_variable_test(X, y, j)
    prompt: |
      `j`번 열의 추가변수 회귀에서 (기울기, $t$값, 양측 $p$값)을 돌려주는 함수를 작성하세요. `X`는 절편 열이 없는 `(n, k)` 배열이고 첫 열이 0번입니다.
      모든 회귀에는 절편이 있으며, 오차분산과 $t$ 분포에는 모두 전체 모형의 자유도 $n - k - 1$을 씁니다.
    solution: |
      model, at = fit(X, y), j - X.shape[1]
      return model.coef[at], model.t[at], model.p_values[at]
    cases: inference
    shown: ['np.c_[X1, X2], Y, 0', 'np.c_[X1, X2], Y, 1']
    mistakes:
      - no-intercept
      - one-sided-p
      - normal-for-t
      - df-n-2: |
          others = np.delete(X, j, axis=1)
          model = fit(residuals(others, X[:, j]), residuals(others, y))
          return model.coef[1], model.t[1], model.p_values[1]
      - control-left-out: |
          model = fit(X[:, j], y)
          return model.coef[1], model.t[1], model.p_values[1]
    model_answer: |
      from scipy import stats

      def added_variable_test(X, y, j):
          n, k = X.shape
          A = np.column_stack([np.ones(n), np.delete(X, j, axis=1)])
          rx = X[:, j] - A @ np.linalg.lstsq(A, X[:, j], rcond=None)[0]
          ry = y - A @ np.linalg.lstsq(A, y, rcond=None)[0]
          slope = (rx @ ry) / (rx @ rx)
          s2 = np.sum((ry - slope * rx) ** 2) / (n - k - 1)
          t = slope / np.sqrt(s2 / (rx @ rx))
          return slope, t, 2 * stats.t.sf(abs(t), n - k - 1)
    explanation: |
      두 잔차 사이의 기울기를 구하고, 오차분산과 $t$ 분포에는 전체 모형의 자유도를 씁니다.
  - number: age_slope
    prompt: $X_1$의 추가변수 그림에서 기울기를 구하세요.
    solution: two.slopes[0]
    tolerance: 0.005
    mistakes: [control-left-out: 'slope(X1, Y)', only-y-residualised: 'slope(X1, residuals(X2, Y))']
    explanation: |
      다중회귀 계수와 같은 {{ two.slopes[0] }}입니다.
  - number: age_p
    prompt: $X_1$의 기울기에 대한 양측검정의 $p$값을 구하세요.
    solution: two.p_values[1]
    tolerance: 0.0005
    mistakes: [df-n-2: 'naive[1]', one-sided-p, normal-for-t]
    explanation: |
      자유도가 $n - k - 1 = {{ two.df }}$이므로 $t = {{ two.t[1] }}$, $p = {{ two.p_values[1] | fixed(6) }}$입니다.
  - number: income_slope
    prompt: $X_2$의 추가변수 그림에서 기울기를 구하세요.
    solution: two.slopes[1]
    tolerance: 0.005
    mistakes: [control-left-out: 'slope(X2, Y)', only-y-residualised: 'slope(X2, residuals(X1, Y))']
    explanation: |
      다중회귀 계수와 같은 {{ two.slopes[1] }}입니다.
  - number: income_p
    prompt: $X_2$의 기울기에 대한 양측검정의 $p$값을 구하세요.
    solution: two.p_values[2]
    tolerance: 0.0005
    mistakes: [df-n-2: 'naive[2]', one-sided-p, normal-for-t]
    explanation: |
      $t = {{ two.t[2] }}$, $p = {{ two.p_values[2] | fixed(6) }}$입니다.
  - choice: keep
    prompt: 유의수준 0.05에서의 판단으로 옳은 것을 고르세요.
    choices:
      both: 두 $p$값이 0.05보다 작으므로 둘 다 남깁니다.
      half: {text: 소득의 $p$값이 0.3이었더라도 0.5보다 작으므로 남깁니다., mistake: level-one-half}
      income-only: {text: 나이의 $p$값이 0.05보다 크므로 소득만 남깁니다., why: 나이의 p값을 다시 계산해 보세요.}
      age-only: {text: 소득의 $p$값이 0.05보다 크므로 나이만 남깁니다., why: 소득의 p값을 다시 계산해 보세요.}
    answer: both
    follows: |
      significant = answers['age_p'] < 0.05, answers['income_p'] < 0.05
      are_possible = 0 <= answers['age_p'] <= 1 and 0 <= answers['income_p'] <= 1
      {(True, True): 'both', (False, True): 'income-only', (True, False): 'age-only'}.get(significant) if are_possible else None
    explanation: |
      둘 다 0.05보다 작으므로 각 변수는 다른 변수가 설명하지 못한 부분을 설명합니다.
hint: 잔차끼리 단순회귀를 하면 통계 프로그램은 자유도를 $n - 2$로 잡습니다. 잔차를 만들면서 쓴 자유도도 빼야 합니다.
explanation: |
  **강의 노트와 다른 점.** 노트의 $p$값 {{ naive[1] | fixed(5) }}과 {{ naive[2] | fixed(5) }}은 자유도를 $n - 2 = {{ n - 2 }}$로 잡은 것이어서 올바른 값보다 작습니다. 노트의 유의수준 0.5는 0.05를 잘못 적은 것입니다.
