title: 모의실험으로 본 정밀도
data: controls
own_data: true
values:
  var_alone: rounded(sd(alone) ** 2, 6)
  var_q: rounded(sd(with_q) ** 2, 6)
  var_w: rounded(sd(with_w) ** 2, 6)
prompt: |
  크기가 {{ n }}인 표본을 모형마다 {{ samples }}번 뽑아 $x$의 계수를 추정했습니다. 통제변수 $q$와 $w$ 가운데 하나는 $y$에만 영향을 주고, 다른 하나는 $x$에만 직접 영향을 줍니다.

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
    explanation: |
      $\sqrt{ {{ var_q }}/{{ var_alone }} } = {{ np.sqrt(var_q / var_alone) }}$배입니다{{ np.sqrt(var_q / var_alone) | exactly(sd(with_q) / sd(alone)) }}.
  - number: ratio_w
    prompt: $w$를 통제하면 추정값의 표준편차가 통제하지 않을 때의 몇 배가 되는지 구하세요.
    solution: sd(with_w) / sd(alone)
    by_hand: np.sqrt(var_w / var_alone)
    tolerance: 0.005
    mistakes: [variance-ratio, ratio-inverted]
    explanation: |
      $\sqrt{ {{ var_w }}/{{ var_alone }} } = {{ np.sqrt(var_w / var_alone) }}$배입니다{{ np.sqrt(var_w / var_alone) | exactly(sd(with_w) / sd(alone)) }}.
  - choice: role_of_w
    added_in: 2
    prompt: 표로 보아 $w$는 어떤 변수이고, 통제하면 무엇이 줄어드는지 고르세요.
    choices:
      x-spread: $x$의 원인이고, 추정에 쓰이는 $x$의 변동이 줄어듭니다.
      x-error: {text: '$x$의 원인이고, 설명되지 않은 $y$의 변동이 줄어듭니다.', why: 'x가 모형에 있으면, x를 거쳐서만 영향을 주는 변수는 y를 더 설명하지 못합니다.'}
      y-spread: {text: '$y$의 원인이고, 추정에 쓰이는 $x$의 변동이 줄어듭니다.', why: y에만 영향을 주는 변수는 x와 상관이 없어 x의 변동을 줄이지 않습니다.}
      y-error: {text: '$y$의 원인이고, 설명되지 않은 $y$의 변동이 줄어듭니다.', why: 그렇다면 추정값의 분산이 작아져야 합니다. 표를 다시 보세요.}
    answer: x-spread
    explanation: 분산을 키운 $w$가 $x$의 원인입니다. $w$를 통제하면 $x$의 변동 가운데 $w$와 무관한 부분만 추정에 쓰입니다.
hint: 표에 있는 값은 분산이고, 묻는 것은 표준편차의 비입니다.
explanation: |
  $q$는 $y$에만 영향을 주므로 통제하면 잔차의 분산이 줄어듭니다. 세 모형 모두 참값 {{ beta }}을 편향 없이 추정하며, 표의 평균이 참값과 조금 다른 것은 모의실험의 오차입니다.

  **강의 노트와 다른 점.** 노트는 $w$가 $y$와 무관하다고 하지만, $x$를 거쳐 $y$와 상관이 있습니다. 직접효과가 없을 뿐입니다.
