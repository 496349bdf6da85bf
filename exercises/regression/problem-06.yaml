title: 누락변수 편향 계산하기
data: confounded
parts:
  - function: omitted_bias(effect, x, z)
    prompt: |
      $x$를 고정했을 때 $z$가 $y$에 미치는 효과가 `effect`일 때, $z$를 빼고 $y$를 $x$에만 회귀하면 $x$의 계수에 생기는 편향을 돌려주는 함수를 작성하세요.
      `x`와 `z`는 길이가 같은 1차원 배열이고, 모든 회귀에는 절편이 있습니다.
    solution: effect * slope(x, z)
    cases: confounding
    shown: fitted_effect, x, z
    mistakes:
      - no-intercept
      - sign-reversed
      - x-on-z: effect * slope(z, x)
      - correlation-for-slope: effect * corr(x, z)
      - mixed-ddof: effect * slope(x, z) * len(x) / (len(x) - 1)
    model_answer: |
      def omitted_bias(effect, x, z):
          dx = x - x.mean()
          return effect * (dx @ z) / (dx @ dx)
    explanation: |
      자료에서 $z$의 계수(`fitted_effect`)는 {{ fitted_effect }}, $z$를 $x$에 회귀한 기울기는 {{ delta }}이고, 반올림하지 않고 곱한 편향은 {{ bias }}입니다.
  - formula: formula
    prompt: $z$를 뺄 때 $x$의 계수에 생기는 편향을 식으로 나타내세요. 필요한 기호만 쓰세요.
    symbols:
      gamma: $z$의 효과
      d: $z$를 $x$에 회귀한 기울기
      h: $x$를 $z$에 회귀한 기울기
    solution: gamma * d
    mistakes: [x-on-z: gamma * h, sign-reversed: -gamma * d]
    explanation: |
      $x$가 1만큼 큰 관측값은 $z$도 평균적으로 $d$만큼 크고, 그 때문에 $y$가 $\gamma d$만큼 큽니다. $z$를 빼면 이 차이가 $x$의 몫으로 잡힙니다.
values:
  fitted_effect: long.slopes[1]
hint: $x$가 1만큼 큰 관측값은 $z$가 평균적으로 얼마나 다르고, 그 때문에 $y$는 얼마나 달라지는지 생각해 보세요.
