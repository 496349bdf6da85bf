title: 무엇을 통제할 것인가
data: controls
own_data: true
values:
  runs: |
    {'x': alone, 'x, q': with_q, 'x, w': with_w, 'x, v': with_v, 'x, i': with_i}
  mean_v: rounded(with_v.mean(), 4)
  sd_v: rounded(sd(with_v), 4)
  solved: np.hypot(mean_v - beta, sd_v)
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
      cause-of-y: $x$와는 무관하고 $y$에만 영향을 주는 변수
      mediator: {text: $x$와 $y$ 사이의 중간변수, mistake: mediator-in-total}
      common-effect: {text: $x$와 $y$의 공통 결과, mistake: collider-in}
      cause-of-x: {text: $x$를 거쳐서만 $y$에 영향을 주는 변수, why: 이런 변수를 통제하면 편향은 줄지 않고 표준오차만 커집니다.}
    answer: [common-cause, cause-of-y]
    explanation: |
      공통 원인은 편향을 없애려고, $y$에만 영향을 주는 변수는 정밀도를 높이려고 넣습니다. 중간변수를 넣으면 총효과의 일부가 빠지고, 공통 결과를 넣으면 편향이 생기며, $x$를 거쳐서만 영향을 주는 변수를 넣으면 정밀도만 낮아집니다.
  - number: rmse
    prompt: $v$를 통제한 모형에서 추정량의 평균제곱오차의 제곱근(RMSE), 곧 $\sqrt{\text{편향}^2 + \text{표준편차}^2}$을 구하세요.
    solution: np.hypot(with_v.mean() - beta, sd(with_v))
    by_hand: np.hypot(mean_v - beta, sd_v)
    tolerance: 0.005
    mistakes:
      - mean-for-bias:
          title: 편향 자리에 평균을 넣음
          advice: 편향은 추정값의 평균에서 참값을 뺀 값입니다.
          credit: 0
          solution: np.hypot(mean_v, sd_v)
    explanation: |
      $\sqrt{({{ mean_v }} - {{ beta }})^2 + {{ sd_v }}^2} = {{ solved }}$입니다{{ solved | exactly(np.hypot(with_v.mean() - beta, sd(with_v))) }}. 거의 모두 편향의 몫입니다.
  - choice: selected_first
    prompt: 위의 모의실험과 달리 $v$가 $y$에 아주 작은 잡음만 더한 값이라고 합시다. $x$가 들어 있는 모형에 $R^2$을 가장 많이 올리는 변수부터 자동으로 더할 때, 가장 먼저 뽑힐 변수를 고르세요.
    choices:
      v: $v$
      q: {text: $q$, why: q는 y의 변동 가운데 일부만 설명합니다.}
      w: {text: $w$, why: x가 모형에 있으면 w는 y를 더 설명하지 못합니다.}
      i: {text: $i$, why: i는 y와 무관합니다.}
    answer: v
    removed_in: 2
    explanation: |
      잡음이 아주 작으면 $v$가 $y$를 가장 잘 예측하므로 맨 먼저 뽑힙니다.
  - choice: selection
    added_in: 2
    prompt: 모형 $(x)$에 하나만 더했을 때 모집단에서 $y$의 예측 오차를 줄이는 변수를 모두 고르세요.
    choices:
      q: $q$
      v: $v$
      w: {text: $w$, why: x가 이미 모형에 있을 때 이 변수가 y에 대해 더 알려 주는 것이 있는지 보세요.}
      i: {text: $i$, why: y와 무관한 변수는 새 자료의 예측 오차를 줄이지 못합니다.}
    answer: [q, v]
    explanation: $y$의 원인 $q$뿐 아니라 $y$의 결과 $v$도 예측에는 도움이 됩니다. 그래서 예측만 보고 변수를 고르면 편향을 만드는 $v$가 들어갑니다. $w$는 $x$를 거쳐서만 영향을 주므로 $x$가 있으면 보탤 것이 없습니다.
  - choice: limits
    prompt: 회귀 결과만으로는 답할 수 없는 질문을 모두 고르세요.
    choices:
      importance: 어느 변수가 실질적으로 가장 중요한가
      which-controls: 어느 변수를 통제해야 하는가
      unmeasured: 측정하지 못한 교란변수가 있는가
      causation: 이 연관이 인과관계인가
      explained: {text: 모형이 $y$의 변동을 얼마나 설명하는가, why: 표본에서 설명한 비율은 R²으로 바로 알 수 있습니다.}
    answer: [importance, which-controls, unmeasured, causation]
    explanation: |
      중요도, 통제변수의 선택, 측정하지 못한 교란, 인과관계는 해당 분야의 지식과 연구 설계로 판단해야 합니다.
hint: 평균과 참값의 차이가 편향이고, 표준편차는 정밀도를 보여 줍니다. 둘을 따로 살펴보세요.
explanation: |
  모의실험의 결과를 통제하지 않은 모형과 비교하면 다음과 같습니다.

  | 설명변수 | 평균 | 표준편차 | 표준편차의 비 |
  |---|---|---|---|
  {% for name, run in runs.items() %}| ${{ name }}$ | {{ run.mean() }} | {{ sd(run) }} | {{ (sd(run) / sd(alone)) | fixed(4) }} |
  {% endfor %}
  무관한 변수 $i$를 넣으면 이론적으로 표준편차가 아주 조금 커집니다. 표본을 {{ samples }}번만 뽑았으므로 표의 비에는 ±{{ (200 / samples ** 0.5) | fixed(0) }}% 정도의 모의실험 오차가 있습니다.
  {%- if sd(with_i) < sd(alone) %} 비가 1보다 작게 나온 것은 그 때문이지, $i$가 도움이 되어서가 아닙니다.{% endif %}
