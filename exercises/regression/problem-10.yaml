title: 잔차로 구하는 다중회귀 계수
data: confounded
parts:
  - function: partial_out(x, Z, y)
    prompt: |
      다음 세 값을 차례로 돌려주는 함수를 작성하세요. `x`와 `y`는 1차원 배열, `Z`는 절편 열이 없는 `(n, k)` 배열이며 모든 회귀에는 절편이 있습니다.

      1. $x$를 `Z`에 회귀한 잔차
      2. $y$를 `Z`에 회귀한 잔차
      3. $y$를 $x$와 `Z`에 회귀했을 때 $x$의 계수. 다중회귀를 새로 적합하지 말고 구해 보세요.
    solution: |
      rx, ry = residuals(Z, x), residuals(Z, y)
      return rx, ry, slope(rx, ry)
    cases:
      each: [{n: 6, k: 1}, {n: 9, k: 2}, {n: 14, k: 3}, {n: 18, k: 4}]
      decimals: 1
      columns:
        Z: normal(3, 2, (n, k)) + normal(0, 1, (n, 1))
        x: 4 + Z @ uniform(0.4, 1.2, k) + normal(0, 2)
        y: 5 + pick(1.5, -1.2) * x - Z @ uniform(0.5, 2, k) + normal(0, 2)
      require:
        - is_full_rank(np.c_[x, Z, y])
    shown: x, np.c_[z], y
    mistakes:
      - no-intercept
      - only-y-residualised: residuals(Z, x), residuals(Z, y), slope(x, residuals(Z, y))
      - correlation-for-slope: residuals(Z, x), residuals(Z, y), corr(residuals(Z, x), residuals(Z, y))
      - mixed-ddof: residuals(Z, x), residuals(Z, y), slope(np.c_[x, Z], y) * len(y) / (len(y) - 1)
    model_answer: |
      def partial_out(x, Z, y):
          A = np.column_stack([np.ones(len(y)), Z])
          rx = x - A @ np.linalg.lstsq(A, x, rcond=None)[0]
          ry = y - A @ np.linalg.lstsq(A, y, rcond=None)[0]
          return rx, ry, (rx @ ry) / (rx @ rx)
    explanation: |
      두 잔차를 구한 뒤 그 사이의 기울기를 구합니다. 자료에서는 {{ slope(rx, ry) }}이고, $x$와 $z$를 함께 넣은 모형의 계수와 같습니다.
  - choice: same_slope
    prompt: $x$와 $y$를 각각 나머지 설명변수에 회귀하여 잔차를 얻었습니다. 다중회귀에서 $x$의 계수와 항상 같은 것을 고르세요.
    choices:
      both-residuals: $y$의 잔차를 $x$의 잔차에 회귀한 기울기
      y-residuals: {text: $y$의 잔차를 원래의 $x$에 회귀한 기울기, mistake: only-y-residualised}
      residual-correlation: {text: 두 잔차의 상관계수, mistake: correlation-for-slope}
      reversed:
        text: $x$의 잔차를 $y$의 잔차에 회귀한 기울기
        why: 반응변수와 설명변수를 바꾸면 기울기의 분모가 달라집니다.
    answer: both-residuals
    explanation: |
      프리슈-워-로벨 정리에 따라 $y$의 잔차를 $x$의 잔차에 회귀한 기울기가 다중회귀 계수입니다.
hint: 두 잔차에는 `Z`로 설명되는 부분이 남아 있지 않습니다.
explanation: |
  {{ scatter(rx, ry, 'x의 잔차', 'y의 잔차') }}
