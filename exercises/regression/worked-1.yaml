title: 교란변수를 빠뜨린 회귀
data: confounded
own_data: true
values:
  b_short: rounded(short.slopes[0], 4)
  b_long: rounded(long.slopes[0], 4)
  b_z: rounded(long.slopes[1], 4)
  gap: rounded(b_short - b_long, 4)
prompt: |
  $z$는 $x$와 $y$에 모두 영향을 줍니다. 관측값 {{ n }}개로 절편이 있는 두 모형을 적합했습니다.

  {{ graph }}

  | 설명변수 | $x$의 계수 | $x$의 계수의 표준오차 | $z$의 계수 | $R^2$ |
  |---|---|---|---|---|
  | $x$ | {{ b_short }} | {{ short.se[1] }} | – | {{ short.r_squared }} |
  | $x, z$ | {{ b_long }} | {{ long.se[1] }} | {{ b_z }} | {{ long.r_squared }} |
parts:
  - number: bias
    prompt: $z$를 뺐을 때 $x$의 계수에 생기는 편향을 추정하세요.
    solution: bias
    by_hand: b_short - b_long
    tolerance: 0.005
    mistakes: [sign-reversed]
    explanation: |
      두 모형에서 $x$의 계수의 차이이므로 ${{ b_short }} - {{ b_long }} = {{ gap }}$입니다{{ gap | exactly(bias) }}.
  - number: slope
    removed_in: 2
    prompt: $z$를 $x$에 회귀한 기울기를 표를 이용하여 구하세요.
    solution: delta
    by_hand: (b_short - b_long) / b_z
    follows: answers['bias'] / b_z
    tolerance: 0.002
    mistakes: [sign-reversed]
    explanation: |
      편향은 ($z$의 효과) × ($z$를 $x$에 회귀한 기울기)이므로 기울기는 ${{ gap }}/{{ b_z }} = {{ gap / b_z }}$입니다{{ (gap / b_z) | exactly(delta) }}.
  # The answer varies little between students, so a wider tolerance lets a guess pass.
  - number: slope
    added_in: 2
    prompt: $z$를 $x$에 회귀한 기울기를 표를 이용하여 구하세요.
    solution: delta
    by_hand: (b_short - b_long) / b_z
    follows: answers['bias'] / b_z
    tolerance: 0.001
    mistakes: [sign-reversed]
    explanation: |
      편향은 ($z$의 효과) × ($z$를 $x$에 회귀한 기울기)이므로 기울기는 ${{ gap }}/{{ b_z }} = {{ gap / b_z }}$입니다{{ (gap / b_z) | exactly(delta) }}.
  - choice: meaning
    prompt: 둘째 모형에서 $x$의 계수가 뜻하는 것을 고르세요.
    choices:
      held-fixed: $z$가 같고 $x$가 1만큼 클 때 $y$의 평균의 차이
      moving-together:
        text: $x$가 1만큼 크고 $z$도 그에 따라 클 때 $y$의 평균의 차이
        why: 그것은 z를 뺀 모형의 계수가 나타내는 값입니다.
      share:
        text: $z$가 같을 때 $y$의 분산 가운데 $x$가 설명하는 비율
        why: 계수는 비율이 아니라 단위가 있는 기울기입니다.
      at-zero:
        text: $z$가 0이고 $x$가 1일 때 $y$의 평균
        why: 계수는 y의 수준이 아니라 y의 차이를 나타냅니다.
    answer: held-fixed
    explanation: |
      다중회귀 계수는 다른 변수가 같고 그 변수만 1만큼 클 때 $y$의 평균의 차이입니다.
  - choice: remedy
    prompt: $z$를 측정할 수 없을 때 편향을 없애는 방법을 고르세요.
    choices:
      randomise: $x$를 무작위로 배정합니다.
      more-data: {text: 표본을 100배로 늘립니다., why: 편향된 값을 더 정밀하게 추정하게 될 뿐입니다.}
      standardize: {text: $x$와 $y$를 표준화합니다., why: 단위를 바꾸어도 x와 z의 상관은 그대로입니다.}
      stricter: {text: 유의수준을 낮춥니다., why: 유의수준은 추정값을 바꾸지 않습니다.}
    answer: randomise
    explanation: |
      이 자료에서 $x$와 $z$의 상관계수는 {{ corr(x, z) }}입니다. $x$를 무작위로 배정하면 이 상관이 없어져 편향이 사라집니다. 표본을 늘리면 표준오차만 줄어듭니다.
  - choice: schooling
    prompt: 능력이 높을수록 교육 연수가 길고, 교육 연수가 같아도 능력이 높을수록 임금이 높다고 합시다. 능력을 빼고 임금을 교육 연수에 회귀한 계수에 대한 설명으로 옳은 것을 고르세요. 다른 편향은 없고 표본은 충분히 큽니다.
    choices:
      upper: 교육 효과의 상한입니다.
      lower: {text: 교육 효과의 하한입니다., why: 편향을 이루는 두 값의 부호를 각각 따져 보세요.}
      exact: {text: 교육 효과의 불편추정값입니다., mistake: confounder-left-out}
      unknown: {text: 편향의 방향을 알 수 없습니다., why: 크기는 몰라도 두 관계의 부호를 알면 방향은 알 수 있습니다.}
    answer: upper
    explanation: |
      능력의 효과도, 능력을 교육 연수에 회귀한 기울기도 양수이므로 편향이 양수입니다. 따라서 추정한 계수는 교육 효과의 상한입니다.
hint: 두 모형의 계수 차이는 두 값의 곱으로 정확히 분해됩니다.
