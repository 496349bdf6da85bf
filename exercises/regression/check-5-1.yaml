title: 통제변수와 정밀도
prompt: |
  $x$가 $y$에 미치는 효과를 큰 표본으로 추정합니다. 교란변수는 없습니다.
parts:
  - choice: cause_of_y
    prompt: $x$와는 상관이 없고 $y$에만 영향을 주는 변수를 통제하면 $x$의 계수가 어떻게 되는지 고르세요.
    choices:
      more-precise: 편향은 없고 표준오차가 작아집니다.
      less-precise:
        text: 편향은 없고 표준오차가 커집니다.
        why: 이 변수가 잔차의 분산과 x의 변동 가운데 어느 쪽을 줄이는지 따져 보세요.
      unchanged:
        text: 편향은 없고 표준오차도 그대로입니다.
        why: 표준오차는 잔차의 분산에도 달려 있습니다.
      biased:
        text: 편향이 생깁니다.
        why: x와 상관이 없는 원인은 넣든 빼든 편향을 만들지 않습니다.
    answer: more-precise
  - choice: cause_of_x
    prompt: $x$에만 영향을 주고 $y$에는 직접효과가 없는 변수를 통제하면 $x$의 계수가 어떻게 되는지 고르세요.
    choices:
      more-precise:
        text: 편향은 없고 표준오차가 작아집니다.
        why: 이 변수가 잔차의 분산과 x의 변동 가운데 어느 쪽을 줄이는지 따져 보세요.
      less-precise: 편향은 없고 표준오차가 커집니다.
      unchanged:
        text: 편향은 없고 표준오차도 그대로입니다.
        why: 표준오차는 통제한 뒤에 남는 x의 변동에도 달려 있습니다.
      biased:
        text: 편향이 생깁니다.
        why: 이 변수는 x를 거쳐서만 y에 영향을 주므로 편향을 만들지 않습니다.
    answer: less-precise
hint: 계수의 분산은 (오차분산) ÷ (통제한 뒤에 남는 $x$의 제곱합)입니다.
explanation: |
  $x$의 계수의 분산은 $\sigma^2/\{S_{xx}(1 - R_x^2)\}$입니다. $R_x^2$은 $x$를 통제변수에 회귀한 모형의 결정계수입니다.
  $y$만의 원인을 넣으면 분자 $\sigma^2$이 줄어 정밀도가 높아집니다. $x$만의 원인을 넣으면 분자는 그대로인데 분모가 줄어 정밀도가 낮아집니다.
  $x$만의 원인도 $x$를 거쳐 $y$와 상관은 있습니다. 직접효과가 없을 뿐입니다.
