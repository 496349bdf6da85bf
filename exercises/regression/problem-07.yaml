title: 변수를 뺀 모형과 넣은 모형
data: confounded
parts:
  - function: short_and_long(x, z, y)
    prompt: |
      다음 두 값을 차례로 돌려주는 함수를 작성하세요. 반응변수는 `y`이고 세 인수는 모두 1차원 배열이며, 두 모형 모두 절편이 있습니다.

      1. $z$를 뺀 모형에서 $x$의 계수
      2. $z$를 넣은 모형에서 $x$의 계수
    solution: slope(x, y), slope(np.c_[x, z], y)
    cases: confounding
    shown: x, z, y
    mistakes:
      - no-intercept
      - intercept-for-slope: fit(x, y).coef[0], fit(np.c_[x, z], y).coef[0]
      - only-y-residualised: slope(x, y), slope(x, residuals(z, y))
      - mixed-ddof: slope(x, y) * len(x) / (len(x) - 1), slope(np.c_[x, z], y)
    model_answer: |
      def short_and_long(x, z, y):
          A = np.column_stack([np.ones(len(y)), x, z])
          short = np.linalg.lstsq(A[:, :2], y, rcond=None)[0]
          long = np.linalg.lstsq(A, y, rcond=None)[0]
          return short[1], long[1]
    explanation: |
      열이 $(1, x)$인 행렬과 $(1, x, z)$인 행렬로 각각 적합하여 둘째 계수를 꺼냅니다.
  - number: without_z
    prompt: 자료에 $z$를 뺀 모형을 적합하여 $x$의 계수를 구하세요.
    solution: short.slopes[0]
    tolerance: 0.005
    mistakes: [swapped: 'long.slopes[0]', no-intercept]
    explanation: |
      {{ short.slopes[0] }}입니다. $z$가 클수록 $x$와 $y$가 모두 커지므로, $z$를 빼면 $x$의 효과가 실제보다 커 보입니다.
  - number: with_z
    prompt: 자료에 $z$를 넣은 모형을 적합하여 $x$의 계수를 구하세요.
    solution: long.slopes[0]
    tolerance: 0.005
    mistakes: [swapped: 'short.slopes[0]', no-intercept]
    explanation: |
      {{ long.slopes[0] }}입니다. 참값 {{ beta }}을 편향 없이 추정하는 것은 이쪽입니다.
hint: 열이 $(1, x)$인 행렬과 $(1, x, z)$인 행렬로 각각 최소제곱 계수를 구하세요.
