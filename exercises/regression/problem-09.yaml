title: 편향이 사라지는 경우
parts:
  - function: is_unbiased(effect, x, z)
    prompt: |
      $x$를 고정했을 때 $z$가 $y$에 미치는 효과가 `effect`일 때, $z$를 빼서 $x$의 계수에 생기는 편향의 절댓값이 $10^{-8}$보다 작으면 `True`, 아니면 `False`를 돌려주는 함수를 작성하세요.
      `x`와 `z`는 1차원 배열이고, 모든 회귀에는 절편이 있습니다.
    solution: abs(effect * slope(x, z)) < 1e-8
    cases:
      each:
        - {n: 5, size: 0, link: 1}
        - {n: 5, size: 1, link: 0}
        - {n: 5, size: 1, link: 1}
        - {n: 6, size: -1, link: 1}
        - {n: 6, size: 1, link: -1}
        - {n: 6, size: -1, link: 0}
        - {n: 8, size: 0, link: -1}
        - {n: 8, size: 1, link: 0.00001}
        - {n: 8, size: 0.00001, link: 1}
        - {n: 9, size: 0, link: 0}
        - {n: 9, size: -1, link: -1}
        - {n: 9, size: 1, link: 0}
      added_in:
        2:
          - {n: 6, size: 1.0e-10, link: 1}
          - {n: 8, size: -1.0e-10, link: -1}
          - {n: 7, size: 1, link: 1.0e-10}
          - {n: 7, size: 1.0e-7, link: 1}
          - {n: 9, size: 1.0e-5, link: -1.0e-5}
          - {n: 5, size: -1, link: 1.0e-7}
          - {n: 6, size: 1.0e-12, link: 0}
          - {n: 8, size: 1000, link: 1.0e-10}
      parameters:
        effect: size * between(1, 3)
      columns:
        x: (np.arange(n) + uniform(1, 3)).round(1)
        z: 4 + link * x + residuals(x, normal(0, 2))
    mistakes:
      - no-intercept
      - one-way-only:
          title: 편향이 0이 되는 경우를 하나만 확인함
          advice: 편향은 두 값의 곱입니다. 곱을 계산한 뒤 그 크기를 기준과 비교하세요.
          credit: 0
          solution: abs(slope(x, z)) < 1e-8
      - both-required:
          title: 두 조건을 모두 요구함
          advice: 곱은 둘 가운데 하나만 0이어도 0입니다.
          credit: 0
          solution: abs(slope(x, z)) < 1e-8 and effect == 0
      - no-absolute-value:
          title: 절댓값을 취하지 않음
          advice: 음수인 편향도 편향입니다. 절댓값을 기준과 비교하세요.
          credit: 0.5
          solution: effect * slope(x, z) < 1e-8
      - exactly-zero:
          title: 정확히 0인지만 확인함
          advice: 효과가 0일 때만 True가 나옵니다. 두 변수가 무관해도 편향은 0이고, 이때 계산한 값은 정확히 0이 되지는 않습니다. 편향의 절댓값을 기준과 비교하세요.
          credit: 0
          solution: effect == 0
    model_answer: |
      def is_unbiased(effect, x, z):
          return bool(abs(effect * np.polyfit(x, z, 1)[0]) < 1e-8)
    explanation: |
      편향은 ($z$의 효과) × ($z$를 $x$에 회귀한 기울기)입니다. 그 절댓값을 기준과 비교합니다.
  - choice: conditions
    prompt: $z$를 빼도 $x$의 계수에 편향이 생기지 않을 충분조건을 모두 고르세요.
    choices:
      no-effect: $x$를 고정했을 때 $z$가 $y$에 미치는 효과가 0입니다.
      uncorrelated: $z$와 $x$의 상관이 0입니다.
      x-no-effect:
        text: $z$를 고정했을 때 $x$가 $y$에 미치는 효과가 0입니다.
        why: x의 효과가 0이어도 z의 효과는 x의 계수에 실릴 수 있습니다.
      same-sd:
        text: $x$와 $z$의 표준편차가 같습니다.
        why: 표준편차가 같으면 기울기가 상관계수와 같아질 뿐입니다.
      large-sample:
        text: 표본이 커서 $x$의 계수의 표준오차가 0에 가깝습니다.
        why: 표본이 커지면 표준오차가 줄어들 뿐, 편향은 그대로 남습니다.
    answer: [no-effect, uncorrelated]
    explanation: |
      곱해진 두 값 가운데 하나라도 0이면 편향이 없습니다. $x$를 무작위로 배정하는 실험은 기울기의 기댓값을 0으로 만들기 때문에, 측정하지 못한 변수가 있어도 편향이 없습니다.
hint: 부동소수점 계산에서는 0이어야 할 값도 정확히 0이 되지 않을 수 있으므로 `==` 대신 크기를 비교합니다.
