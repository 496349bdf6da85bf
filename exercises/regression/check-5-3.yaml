title: 반응변수의 결과를 통제하면
data: controls
own_data: true
values:
  sum_v: rounded(with_v.sum(), 2)
  mean_v: rounded(sum_v / samples, 4)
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
    explanation: |
      ${{ sum_v }}/{{ samples }} = {{ mean_v }}$입니다{{ mean_v | exactly(with_v.mean()) }}.
  - number: distance
    prompt: $v$를 통제한 모형에서 편향의 절댓값을 구하세요.
    solution: abs(with_v.mean() - beta)
    by_hand: abs(sum_v / samples - beta)
    follows: abs(answers['mean'] - beta)
    tolerance: 0.005
    mistakes:
      - signed-distance:
          title: 절댓값을 취하지 않음
          advice: 절댓값을 물었으므로 부호 없이 답하세요.
          credit: 0.75
          solution: with_v.mean() - beta
    explanation: |
      $|{{ mean_v }} - {{ beta }}| = {{ (beta - mean_v) | fixed }}$입니다. $v$를 고정하면 $y$의 변동 일부도 함께 고정되어 $x$의 계수가 0 쪽으로 줄어듭니다.
  - choice: larger_sample
    added_in: 2
    prompt: 표본의 크기를 100배로 늘리면 $v$를 통제한 추정값의 분포가 어떻게 되는지 고르세요.
    choices:
      same-narrower: 평균은 거의 그대로이고, 표준편차는 작아집니다.
      closer-narrower: {text: '평균은 참 효과에 다가가고, 표준편차는 작아집니다.', why: 이 편향은 표본이 작아서 생긴 것이 아닙니다. 무엇을 고정했는지 보세요.}
      closer-same: {text: '평균은 참 효과에 다가가고, 표준편차는 거의 그대로입니다.', why: 표본의 크기가 줄이는 것은 편향과 표준오차 가운데 어느 쪽인지 생각해 보세요.}
      same-same: {text: '평균은 거의 그대로이고, 표준편차도 거의 그대로입니다.', why: 편향이 있는 추정량도 표본이 커지면 정밀해집니다.}
    answer: same-narrower
    explanation: 표준편차는 약 1/10이 되지만 편향은 남습니다. 틀린 값을 더 정밀하게 추정하게 될 뿐입니다.
hint: 편향은 추정값의 평균에서 참 효과를 뺀 값입니다. $y$의 결과가 같은 관측값끼리는 $y$도 비슷하다는 점을 생각해 보세요.
