title: 계수의 크기를 비교하는 법
data: units
own_data: true
values:
  a_coef: rounded(model.slopes[0], 4)
  b_coef: rounded(model.slopes[1], 4)
  a_sd: rounded(sd(a), 5)
  b_sd: rounded(sd(b), 5)
  y_sd: rounded(sd(y), 4)
  r2: rounded(model.r_squared, 5)
  solved_a: a_coef * a_sd / y_sd
  solved_b: b_coef * b_sd / y_sd
  solved_f: r2 / 2 / ((1 - r2) / (n - 3))
prompt: |
  $y$를 $a$와 $b$에 회귀했습니다. 관측값은 {{ n }}개, $R^2$은 {{ r2 }}, $y$의 표준편차는 {{ y_sd }}입니다.

  | 변수 | 계수 | 변수의 표준편차 | $t$값 |
  |---|---|---|---|
  | $a$ | {{ a_coef }} | {{ a_sd }} | {{ model.t[1] }} |
  | $b$ | {{ b_coef }} | {{ b_sd }} | {{ model.t[2] }} |
parts:
  - number: standardized_a
    prompt: $a$의 표준화 계수를 구하세요.
    solution: standardized[0]
    by_hand: a_coef * a_sd / y_sd
    tolerance: 0.002
    mistakes: [no-sd-y: a_coef * a_sd, sd-ratio-inverted: a_coef * y_sd / a_sd]
    explanation: |
      ${{ a_coef }} \times {{ a_sd }}/{{ y_sd }} = {{ solved_a }}$입니다{{ solved_a | exactly(standardized[0]) }}.
  - number: standardized_b
    prompt: $b$의 표준화 계수를 구하세요.
    solution: standardized[1]
    by_hand: b_coef * b_sd / y_sd
    tolerance: 0.002
    mistakes: [no-sd-y: b_coef * b_sd, sd-ratio-inverted: b_coef * y_sd / b_sd]
    explanation: |
      ${{ b_coef }} \times {{ b_sd }}/{{ y_sd }} = {{ solved_b }}$입니다{{ solved_b | exactly(standardized[1]) }}. 두 계수의 비는 약 {{ (b_coef / a_coef) | fixed(0) }}배에서 {{ (standardized[1] / standardized[0]) | fixed(2) }}배로 줄어듭니다.
  - number: small_unit
    prompt: $b$의 측정 단위를 1/100로 줄여 $b$ 대신 $100b$를 넣었을 때, 새 변수의 계수를 구하세요.
    solution: fit(np.c_[a, 100 * b], y).slopes[1]
    by_hand: b_coef / 100
    tolerance: 0.001
    mistakes: [unit-wrong-way: 100 * b_coef]
    explanation: |
      변수가 100배이면 계수는 1/100인 {{ b_coef / 100 }}입니다. 거꾸로 $b/100$을 넣으면 {{ (100 * b_coef) | fixed(2) }}입니다{{ (100 * b_coef) | exactly(100 * model.slopes[1]) }}. $t$값은 어느 쪽이든 그대로입니다.
  - number: overall_f
    prompt: 전체 $F$값을 구하세요.
    solution: model.f
    by_hand: r2 / 2 / ((1 - r2) / (n - 3))
    tolerance: 0.5%
    mistakes: [f-without-df, f-over-p: model.f * 2 / 3]
    explanation: |
      $F = ({{ r2 }}/2)/\{(1 - {{ r2 }})/{{ model.df }}\} = {{ solved_f }}$입니다{{ solved_f | exactly(model.f) }}.
  - choice: cautions
    prompt: 옳은 설명을 모두 고르세요.
    choices:
      spread: 더미변수의 표준화 계수는 집단의 비율에 따라 달라집니다.
      many-tests: $t$ 검정을 많이 할수록 우연히 유의한 계수가 나오기 쉽습니다.
      reverses: {text: 이 자료에서는 표준화하면 두 계수의 대소 관계가 바뀝니다., mistake: standardizing-reverses}
      t-changes: {text: $b$의 단위를 키우면 계수와 함께 $t$값의 절댓값도 커집니다., mistake: t-rescaled}
      f-means-all: {text: 일반적으로 전체 $F$가 유의하면 각 계수의 $t$ 검정도 유의합니다., why: 설명변수끼리 상관이 높으면 전체 F만 유의할 수 있습니다.}
    answer: [spread, many-tests]
    explanation: |
      표준화 계수는 표본의 표준편차에 달려 있고, 더미변수의 표준편차는 집단의 비율로 정해집니다. 전체 $F$ 검정은 기울기가 모두 0인지를 한 번에 묻지만, $t$ 검정을 여러 번 하면 다중비교의 문제가 생깁니다. 전체 $F$가 유의하다고 각 계수가 유의한 것은 아닙니다.
hint: 계수에는 단위가 있고, 표준화 계수와 $t$값에는 단위가 없습니다. 전체 $F$는 $R^2$과 자유도로 구할 수 있습니다.
explanation: |
  **강의 노트와 다른 점.** 노트에는 표준화하면 $a$와 $b$의 순서가 뒤집힌다고 되어 있지만, 표준화한 뒤에도 $b$가 더 큽니다.
