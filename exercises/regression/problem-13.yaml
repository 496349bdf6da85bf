title: 표준화 계수 계산하기
data: units
parts:
  - function: standardized_coef(X, y)
    prompt: |
      절편이 있는 다중회귀의 표준화 계수 $k$개를 돌려주는 함수를 작성하세요. `X`는 절편 열이 없는 `(n, k)` 배열이고, 절편은 결과에 넣지 않습니다.
    solution: fit(X, y).slopes * sd(X) / sd(y)
    cases: regression
    shown: np.c_[a, b], y
    mistakes:
      - no-intercept
      - no-sd-y: fit(X, y).slopes * sd(X)
      - no-sd-y: fit(X, y).slopes * X.std(axis=0)
      - sd-ratio-inverted: fit(X, y).slopes * sd(y) / sd(X)
      - mixed-ddof: fit(X, y).slopes * sd(X) / y.std()
      - mixed-ddof: fit(X, y).slopes * X.std(axis=0) / sd(y)
      - std-without-axis: fit(X, y).slopes * X.std() / y.std()
      - std-without-axis: fit(X, y).slopes * X.std(ddof=1) / sd(y)
      - simple-regressions: '[corr(x, y) for x in X.T]'
      - intercept-included: np.r_[0, fit(X, y).slopes * sd(X) / sd(y)]
    model_answer: |
      def standardized_coef(X, y):
          A = np.column_stack([np.ones(len(y)), X])
          b = np.linalg.lstsq(A, y, rcond=None)[0][1:]
          return b * X.std(axis=0) / y.std()
    explanation: |
      자료에서 $a$의 표준화 계수는 {{ standardized[0] }}, $b$의 표준화 계수는 {{ standardized[1] }}입니다. 두 계수의 비는 약 {{ (model.slopes[1] / model.slopes[0]) | fixed(0) }}배에서 {{ (standardized[1] / standardized[0]) | fixed(2) }}배로 줄어듭니다.
  - formula: formula
    prompt: 한 설명변수 $x$의 표준화 계수를 식으로 나타내세요.
    symbols:
      b: 원래 단위에서 $x$의 계수
      sx: $x$의 표준편차
      sy: $y$의 표준편차
    positive: [sx, sy]
    solution: b * sx / sy
    mistakes: [no-sd-y: b * sx, sd-ratio-inverted: b * sy / sx]
    explanation: |
      표준화 계수는 (계수) × (그 변수의 표준편차) ÷ ($y$의 표준편차)입니다.
hint: 모든 변수를 표준화한 뒤 회귀해도 되고, 원래의 계수를 표준편차로 환산해도 됩니다.
explanation: |
  **강의 노트와 다른 점.** 노트에는 표준화하면 $a$와 $b$의 순서가 뒤집힌다고 되어 있지만, 표준화한 뒤에도 $b$가 더 큽니다.
