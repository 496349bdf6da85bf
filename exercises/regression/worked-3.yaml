title: 계수의 크기를 비교하는 법
data: units
values:
  a_coef: rounded(model.slopes[0], 4)
  b_coef: rounded(model.slopes[1], 4)
  a_sd: rounded(sd(a), 4)
  b_sd: rounded(sd(b), 5)
  y_sd: rounded(sd(y), 4)
  r2: rounded(model.r_squared, 5)
prompt: |
  $y$를 $a$와 $b$에 회귀했습니다. 절편이 있고, $n = {{ n }}$, $R^2 = {{ r2 }}$, $y$의 표준편차는 {{ y_sd }}입니다.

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
  - number: standardized_b
    prompt: $b$의 표준화 계수를 구하세요.
    solution: standardized[1]
    by_hand: b_coef * b_sd / y_sd
    tolerance: 0.002
    mistakes: [no-sd-y: b_coef * b_sd, sd-ratio-inverted: b_coef * y_sd / b_sd]
  - number: small_unit
    prompt: $b$의 측정 단위를 0.01배로 줄여 $b$ 대신 $100b$를 넣었을 때, 새 변수의 계수를 구하세요.
    solution: fit(np.c_[a, 100 * b], y).slopes[1]
    by_hand: b_coef / 100
    tolerance: 0.001
    mistakes: [unit-wrong-way: 100 * b_coef]
  - number: overall_f
    prompt: 전체 $F$값을 구하세요.
    solution: model.f
    by_hand: r2 / 2 / ((1 - r2) / (n - 3))
    tolerance: 0.5%
    mistakes: [f-without-df, f-over-p: model.f * 2 / 3]
  - choice: cautions
    prompt: 옳은 설명을 모두 고르세요.
    choices:
      spread: 표준화 계수는 표본에서 그 변수가 퍼진 정도에 따라 달라지며, 더미변수라면 집단의 비율에 따라 달라집니다.
      many-tests: 효과가 없는 변수 여러 개에 각각 $t$ 검정을 하면, 하나라도 우연히 유의하게 나올 확률이 커집니다.
      reverses: {text: 이 자료에서는 표준화하면 $a$와 $b$의 계수의 크기 순서가 뒤집힙니다., mistake: standardizing-reverses}
      t-changes: {text: $b$의 단위를 100배로 하면 $t$값도 100배가 됩니다., mistake: t-rescaled}
      f-means-all: {text: 전체 $F$가 유의하면 모든 계수가 각각 유의합니다., why: 전체 F는 0이 아닌 기울기가 하나라도 있는지만 묻습니다.}
    answer: [spread, many-tests]
hint: 계수에는 단위가 있고, 표준화 계수와 $t$값에는 단위가 없습니다. 전체 $F$는 $R^2$과 자유도로 구할 수 있습니다.
explanation: |
  | 변수 | 계수 | 표준편차 | 표준화 계수 | $t$값 |
  |---|---|---|---|---|
  | $a$ | {{ a_coef }} | {{ sd(a) }} | {{ standardized[0] }} | {{ model.t[1] }} |
  | $b$ | {{ b_coef }} | {{ sd(b) }} | {{ standardized[1] }} | {{ model.t[2] }} |

  표준화해도 $b$가 더 크지만 두 계수의 비는 약 {{ (b_coef / a_coef) | fixed(0) }}에서 {{ (standardized[1] / standardized[0]) | fixed(2) }}로 줄어듭니다.
  $b$의 단위를 100배로 하면 계수는 {{ model.slopes[1] * 100 }}, 0.01배로 하면 {{ model.slopes[1] / 100 }}이 되고 $t$값은 그대로입니다.

  전체 $F = (R^2/2)/\{(1 - R^2)/{{ model.df }}\} = {{ model.f }}$입니다. 전체 $F$ 검정은 두 기울기가 모두 0인지를 한 번에 묻고, $t$ 검정은 하나씩 묻습니다. $t$ 검정을 여러 번 하면 다중비교의 문제가 생깁니다.
  표준화 계수는 표본의 표준편차에 달려 있습니다. 더미변수의 표준편차는 집단의 비율로 정해지므로 특히 조심해야 합니다.
