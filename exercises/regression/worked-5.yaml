title: 무엇을 통제할 것인가
data: controls
values:
  runs: |
    {'x': alone, 'x, q': with_q, 'x, w': with_w, 'x, v': with_v, 'x, i': with_i}
  mean_v: rounded(with_v.mean(), 4)
  sd_v: rounded(sd(with_v), 4)
prompt: |
  그림의 구조에서 크기가 {{ n }}인 표본을 모형마다 {{ samples }}번 뽑아 $x$의 계수를 추정했습니다. 참 효과는 {{ beta }}이고, $i$는 어느 변수와도 무관합니다.

  {{ graph }}

  | 설명변수 | 추정값의 평균 | 추정값의 표준편차 |
  |---|---|---|
  {% for name, run in runs.items() %}| ${{ name }}$ | {{ run.mean() }} | {{ sd(run) }} |
  {% endfor %}
parts:
  - choice: include
    prompt: 일반적으로 $x$의 총효과를 추정할 때 통제하는 것이 좋은 변수를 모두 고르세요.
    choices:
      common-cause: $x$와 $y$의 공통 원인
      cause-of-y: $x$와 무관한, $y$만의 원인
      mediator: {text: $x$와 $y$ 사이의 중간변수, mistake: mediator-in-total}
      common-effect: {text: $x$와 $y$의 공통 결과, mistake: collider-in}
      cause-of-x: {text: $x$를 거쳐서만 $y$에 영향을 주는 변수, why: 이런 변수를 통제하면 편향은 줄지 않고 표준오차만 커집니다.}
    answer: [common-cause, cause-of-y]
  - number: rmse
    prompt: $v$를 통제한 모형에서 추정값의 제곱근평균제곱오차 $\sqrt{\text{편향}^2 + \text{표준편차}^2}$를 구하세요.
    solution: np.hypot(with_v.mean() - beta, sd(with_v))
    by_hand: np.hypot(mean_v - beta, sd_v)
    tolerance: 0.005
    mistakes:
      - mean-for-bias:
          title: 편향 자리에 평균을 넣음
          advice: 편향은 추정값의 평균에서 참값을 뺀 값입니다.
          credit: 0
          solution: np.hypot(mean_v, sd_v)
  - choice: selected_first
    prompt: 위의 모의실험과 달리 $v$가 $y$에 아주 작은 잡음만 더한 값이라고 합시다. $x$가 들어 있는 모형에 $R^2$을 가장 많이 올리는 변수부터 자동으로 더할 때, 가장 먼저 뽑힐 변수를 고르세요.
    choices: {v: $v$, q: $q$, w: $w$, i: $i$}
    answer: v
  - choice: limits
    prompt: 회귀 결과만으로는 답할 수 없는 질문을 모두 고르세요.
    choices:
      importance: 어느 변수가 실질적으로 가장 중요한가
      which-controls: 어느 변수를 통제해야 하는가
      unmeasured: 측정하지 못한 교란변수가 있는가
      causation: 이 연관이 인과관계인가
      explained: {text: 이 표본에서 모형이 $y$의 변동을 몇 % 설명하는가, why: 표본에서 설명한 비율은 R²으로 바로 알 수 있습니다.}
    answer: [importance, which-controls, unmeasured, causation]
hint: 표에서 평균은 편향을, 표준편차는 정밀도를 보여 줍니다. 둘을 따로 살펴보세요.
explanation: |
  공통 원인은 편향을 없애려고, $y$만의 원인은 정밀도를 높이려고 넣습니다. 중간변수를 넣으면 총효과의 일부가 빠지고, 공통 결과나 $y$의 결과를 넣으면 편향이 생기며, $x$만의 원인을 넣으면 정밀도만 낮아지므로 이들은 뺍니다.

  | 설명변수 | 평균 | 표준편차 | 표준편차의 비 |
  |---|---|---|---|
  {% for name, run in runs.items() %}| ${{ name }}$ | {{ run.mean() }} | {{ sd(run) }} | {{ (sd(run) / sd(alone)) | fixed(4) }} |
  {% endfor %}
  $v$를 통제하면 편향이 크게 생기고, 제곱근평균제곱오차는 {{ np.hypot(with_v.mean() - beta, sd(with_v)) }}입니다.
  그런데도 잡음이 아주 작으면 $v$가 $y$를 가장 잘 예측하므로 자동 선택에서는 맨 먼저 뽑힙니다. 중요도, 통제변수의 선택, 측정하지 못한 교란, 인과관계는 해당 분야의 지식과 연구 설계로 판단해야 합니다.
