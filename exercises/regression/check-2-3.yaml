title: 총효과와 직접효과
data: causal
own_data: true
values:
  shown_tu: rounded(b_tu, 4)
  shown_tmu: rounded(b_tmu, 4)
  coefficient_in: |
    {'t': b_t, 't-u': b_tu, 't-m': b_tm, 't-m-u': b_tmu, 't-c': b_tc}
prompt: |
  그림과 같은 인과 구조에서 얻은 자료로 $y$에 대한 회귀모형 다섯 개를 적합했습니다. 모든 관계는 선형입니다.

  {{ graph }}

  | 설명변수 | $t$ | $t, u$ | $t, m$ | $t, m, u$ | $t, c$ |
  |---|---|---|---|---|---|
  | $t$의 계수 | {{ b_t }} | {{ shown_tu }} | {{ b_tm }} | {{ shown_tmu }} | {{ b_tc }} |
parts:
  - choice: total_model
    prompt: $t$가 $y$에 미치는 총효과를 추정하는 모형을 고르세요.
    choices:
      t: {text: $t$, mistake: confounder-left-out}
      t-u: $t, u$
      t-m: {text: '$t, m$', mistake: mediator-in-total}
      t-m-u: {text: '$t, m, u$', mistake: mediator-in-total}
      t-c: {text: '$t, c$', mistake: collider-in}
    answer: t-u
    explanation: |
      $u$는 $t$와 $y$의 공통 원인, 곧 교란변수이므로 통제합니다. 중간변수(매개변수) $m$을 거치는 경로는 총효과의 일부이므로 열어 둡니다.
  - number: total
    prompt: 총효과의 추정값을 쓰세요.
    solution: b_tu
    by_hand: shown_tu
    follows: coefficient_in[answers['total_model']]
    tolerance: 0.005
    mistakes: [confounder-left-out: b_t, mediator-in-total: b_tmu, mediator-in-total: b_tm, collider-in: b_tc]
    explanation: |
      모형 $(t, u)$에서 $t$의 계수는 {{ b_tu }}입니다.
  - choice: direct_model
    prompt: $t$가 $y$에 미치는 직접효과를 추정하는 모형을 고르세요.
    choices:
      t: {text: $t$, mistake: confounder-left-out}
      t-u: {text: '$t, u$', mistake: mediator-left-out}
      t-m: {text: '$t, m$', mistake: confounder-left-out}
      t-m-u: $t, m, u$
      t-c: {text: '$t, c$', mistake: collider-in}
    answer: t-m-u
    explanation: |
      교란변수 $u$와 함께 $m$도 통제하여, $m$을 거치는 경로를 막습니다.
  - number: direct
    prompt: 직접효과의 추정값을 쓰세요.
    solution: b_tmu
    by_hand: shown_tmu
    follows: coefficient_in[answers['direct_model']]
    tolerance: 0.005
    mistakes: [confounder-left-out: b_tm, confounder-left-out: b_t, mediator-left-out: b_tu, collider-in: b_tc]
    explanation: |
      모형 $(t, m, u)$에서 $t$의 계수는 {{ b_tmu }}입니다.
hint: $t$에서 $y$로 가는 경로를 모두 적고, 열어 둘 경로와 막을 경로를 나누어 보세요.
explanation: |
  $c$는 $t$, $m$, $u$의 공통 결과인 충돌부(충돌변수)여서 모형 $(t, c)$의 계수는 어느 효과도 아닙니다.

  **강의 노트와 다른 점.** 노트는 $c$를 $y$의 결과로 설명하지만, 자료를 만드는 식에서 $c$의 원인은 $t$, $m$, $u$입니다.
