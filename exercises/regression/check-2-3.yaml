title: 총효과와 직접효과
data: causal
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
  - number: total
    prompt: 총효과의 추정값을 쓰세요.
    solution: b_tu
    by_hand: shown_tu
    follows: coefficient_in[answers['total_model']]
    tolerance: 0.005
    mistakes: [confounder-left-out: b_t, mediator-in-total: b_tmu, mediator-in-total: b_tm, collider-in: b_tc]
  - choice: direct_model
    prompt: $t$가 $y$에 미치는 직접효과를 추정하는 모형을 고르세요.
    choices:
      t: {text: $t$, mistake: confounder-left-out}
      t-u: {text: '$t, u$', mistake: mediator-left-out}
      t-m: {text: '$t, m$', mistake: confounder-left-out}
      t-m-u: $t, m, u$
      t-c: {text: '$t, c$', mistake: collider-in}
    answer: t-m-u
  - number: direct
    prompt: 직접효과의 추정값을 쓰세요.
    solution: b_tmu
    by_hand: shown_tmu
    follows: coefficient_in[answers['direct_model']]
    tolerance: 0.005
    mistakes: [confounder-left-out: b_tm, confounder-left-out: b_t, mediator-left-out: b_tu, collider-in: b_tc]
hint: $t$에서 $y$로 가는 경로를 모두 적고, 열어 둘 경로와 막을 경로를 나누어 보세요.
explanation: |
  $u$는 $t$와 $y$의 공통 원인인 교란변수이므로 어느 효과를 구하든 통제합니다. $m$은 중간변수입니다.
  $m$을 거치는 경로를 열어 둔 모형 $(t, u)$에서 총효과의 추정값 {{ b_tu }}을, 그 경로까지 막은 모형 $(t, m, u)$에서 직접효과의 추정값 {{ b_tmu }}을 얻습니다.
  $c$는 $t$, $m$, $u$의 공통 결과인 충돌부여서 모형 $(t, c)$의 계수는 어느 효과도 아닙니다.
