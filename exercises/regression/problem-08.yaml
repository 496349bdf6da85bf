title: 두 계수의 차이 분해하기
data: confounded
values:
  factors: rounded([long.slopes[1], delta], 6)
  terms: rounded([long.slopes[0], bias], 6)
parts:
  - function: bias_parts(x, z, y)
    prompt: |
      다음 두 값을 차례로 돌려주는 함수를 작성하세요. 반응변수는 `y`이고 세 인수는 모두 1차원 배열이며, 모든 회귀에는 절편이 있습니다.

      1. $z$를 뺄 때 $x$의 계수에 생기는 누락변수 편향의 추정값
      2. $z$를 넣은 모형에서 구한 $x$의 계수에 그 편향을 더한 값
    solution: |
      b, effect = fit(np.c_[x, z], y).slopes
      return effect * slope(x, z), b + effect * slope(x, z)
    cases: confounding
    shown: x, z, y
    mistakes:
      - no-intercept
      - x-on-z: fit(np.c_[x, z], y).slopes @ [[0, 1], [slope(z, x)] * 2]
      - correlation-for-slope: fit(np.c_[x, z], y).slopes @ [[0, 1], [corr(x, z)] * 2]
      - sign-reversed: fit(np.c_[x, z], y).slopes @ [[0, 1], [-slope(x, z)] * 2]
      - mixed-ddof: fit(np.c_[x, z], y).slopes @ [[0, 1], [slope(x, z) * len(x) / (len(x) - 1)] * 2]
      - effect-from-z-alone: slope(z, y) * slope(x, z) + np.array([0, slope(np.c_[x, z], y)])
    model_answer: |
      def bias_parts(x, z, y):
          A = np.column_stack([np.ones(len(y)), x, z])
          _, b, effect = np.linalg.lstsq(A, y, rcond=None)[0]
          bias = effect * np.polyfit(x, z, 1)[0]
          return bias, b + bias
    explanation: |
      편향은 $z$를 넣은 모형에서 구한 $z$의 계수에, $z$를 $x$에 회귀한 기울기를 곱한 값입니다.
  - number: bias
    prompt: 자료에서 편향을 구하세요.
    solution: bias
    tolerance: 0.005
    mistakes:
      - sign-reversed
      - x-on-z: long.slopes[1] * slope(z, x)
      - effect-from-z-alone: slope(z, y) * delta
    explanation: |
      ${{ factors[0] }} \times {{ factors[1] }} = {{ factors[0] * factors[1] }}$입니다{{ (factors[0] * factors[1]) | exactly(bias) }}.
  - number: total
    prompt: 자료에 $z$를 넣은 모형을 적합하여 얻은 $x$의 계수에 편향을 더한 값을 구하세요.
    solution: long.slopes[0] + bias
    follows: long.slopes[0] + answers['bias']
    tolerance: 0.005
    mistakes:
      - sign-reversed: long.slopes[0] - bias
    explanation: |
      ${{ terms[0] }} + {{ terms[1] }} = {{ terms[0] + terms[1] }}$입니다{{ (terms[0] + terms[1]) | exactly(short.slopes[0]) }}. 이것은 $z$를 뺀 모형의 계수와 같으며, 어느 표본에서나 성립하는 항등식입니다.
hint: $z$의 효과는 $x$와 $z$를 함께 넣은 모형에서 읽습니다.
