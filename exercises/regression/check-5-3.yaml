title: 반응변수의 결과를 통제하면
data: controls
values:
  sum_v: rounded(with_v.sum(), 2)
prompt: |
  $x$가 $y$에 미치는 참 효과는 {{ beta }}이고, $v$는 $y$의 결과입니다. 크기가 {{ n }}인 표본을 모형마다 {{ samples }}번 뽑아 $x$의 계수를 추정했습니다.

  | 설명변수 | 추정값의 합 | 추정값의 표준편차 |
  |---|---|---|
  | $x$ | {{ alone.sum() | fixed(2) }} | {{ sd(alone) }} |
  | $x, v$ | {{ sum_v }} | {{ sd(with_v) }} |
parts:
  - number: mean
    prompt: $v$를 통제한 모형에서 추정값의 평균을 구하세요.
    solution: with_v.mean()
    by_hand: sum_v / samples
    tolerance: 0.005
    mistakes: [control-left-out: alone.mean()]
  - number: distance
    prompt: $v$를 통제한 모형에서 추정값의 평균이 참 효과에서 얼마나 떨어져 있는지 절댓값으로 구하세요.
    solution: abs(with_v.mean() - beta)
    by_hand: abs(sum_v / samples - beta)
    follows: abs(answers['mean'] - beta)
    tolerance: 0.005
    mistakes:
      - signed-distance:
          title: 절댓값을 취하지 않음
          advice: 떨어진 거리를 물었으므로 부호 없이 답하세요.
          credit: 0.75
          solution: with_v.mean() - beta
hint: 추정값의 합을 표본을 뽑은 횟수로 나누세요.
explanation: |
  평균은 ${{ sum_v }}/{{ samples }} = {{ with_v.mean() }}$이고 참값과의 거리는 {{ beta - with_v.mean() }}입니다.
  $v$를 고정하면 $y$의 변동 일부도 함께 고정되어 $x$의 계수가 0 쪽으로 줄어듭니다. 이 편향은 표본을 늘려도 없어지지 않습니다.
