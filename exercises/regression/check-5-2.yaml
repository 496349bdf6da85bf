title: 모의실험으로 본 정밀도
data: controls
values:
  var_alone: rounded(sd(alone) ** 2, 6)
  var_q: rounded(sd(with_q) ** 2, 6)
  var_w: rounded(sd(with_w) ** 2, 6)
prompt: |
  크기가 {{ n }}인 표본을 모형마다 {{ samples }}번 뽑아 $x$의 계수를 추정했습니다. $q$와 $w$는 통제변수입니다.

  | 설명변수 | 추정값의 평균 | 추정값의 분산 |
  |---|---|---|
  | $x$ | {{ alone.mean() }} | {{ var_alone }} |
  | $x, q$ | {{ with_q.mean() }} | {{ var_q }} |
  | $x, w$ | {{ with_w.mean() }} | {{ var_w }} |
parts:
  - number: ratio_q
    prompt: $q$를 통제하면 추정값의 표준편차가 통제하지 않을 때의 몇 배가 되는지 구하세요.
    solution: sd(with_q) / sd(alone)
    by_hand: np.sqrt(var_q / var_alone)
    tolerance: 0.003
    mistakes: [variance-ratio, ratio-inverted]
  - number: ratio_w
    prompt: $w$를 통제하면 추정값의 표준편차가 통제하지 않을 때의 몇 배가 되는지 구하세요.
    solution: sd(with_w) / sd(alone)
    by_hand: np.sqrt(var_w / var_alone)
    tolerance: 0.005
    mistakes: [variance-ratio, ratio-inverted]
hint: 표에 있는 값은 분산이고, 묻는 것은 표준편차의 비입니다.
explanation: |
  $q$를 통제하면 $\sqrt{ {{ var_q }}/{{ var_alone }} } = {{ sd(with_q) / sd(alone) }}$배, $w$를 통제하면 $\sqrt{ {{ var_w }}/{{ var_alone }} } = {{ sd(with_w) / sd(alone) }}$배입니다.
  $q$는 $y$만의 원인이어서 잔차의 분산을 줄이고, $w$는 $x$만의 원인이어서 추정에 쓸 수 있는 $x$의 변동을 줄입니다. 세 모형 모두 참값 {{ beta }}을 편향 없이 추정합니다.
