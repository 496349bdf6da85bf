title: 측정 단위 바꾸기
data: units
own_data: true
values:
  b_coef: rounded(model.slopes[1], 4)
  b_se: rounded(model.se[2], 4)
  rescaled: fit(np.c_[a, b / 100], y)
prompt: |
  $y$를 $a$와 $b$에 회귀한 결과입니다($n = {{ n }}$). 이제 $b$의 측정 단위를 100배로 키워, $b$ 대신 $b/100$을 넣고 다시 회귀합니다.

  | 변수 | 계수 | 표준오차 |
  |---|---|---|
  | $a$ | {{ model.slopes[0] }} | {{ model.se[1] }} |
  | $b$ | {{ b_coef }} | {{ b_se }} |
parts:
  - number: coef
    prompt: 새 변수의 계수를 구하세요.
    solution: rescaled.slopes[1]
    by_hand: 100 * b_coef
    tolerance: 0.5
    mistakes:
      - unit-wrong-way: model.slopes[1] / 100
    explanation: |
      변수가 1/100이 되면 계수는 100배이므로 $100 \times {{ b_coef }} = {{ (100 * b_coef) | fixed(2) }}$입니다{{ (100 * b_coef) | exactly(rescaled.slopes[1]) }}.
  - number: t
    prompt: 새 변수의 $t$값을 구하세요.
    solution: rescaled.t[2]
    by_hand: b_coef / b_se
    tolerance: 0.05
    mistakes:
      - t-rescaled: model.t[2] * 100
      - t-rescaled: model.t[2] / 100
    explanation: |
      표준오차도 100배가 되므로 $t$값은 그대로 ${{ b_coef }}/{{ b_se }} = {{ b_coef / b_se }}$입니다{{ (b_coef / b_se) | exactly(rescaled.t[2]) }}.
hint: 단위를 바꾸어도 적합값은 그대로입니다. (계수) × (변수)가 변하지 않으려면 계수는 어떻게 되어야 하는지 생각해 보세요.
explanation: |
  계수의 크기는 단위에 달려 있어서 그것만으로는 변수의 중요도를 말할 수 없습니다.
