title: 심슨의 역설
data:
  rows: 40
  parameters:
    effect: between(0.6, 2.4)
    extra_hours: between(4, 7)
    handicap: between(22, 32)
  decimals: 1
  columns:
    hard: np.arange(n) % 2
    x: 5 + extra_hours * hard + normal(0, 1.5)
    y: 70 + effect * x - handicap * hard + normal(0, 3)
  values:
    within: slope(np.c_[x, hard], y)
    pooled: slope(x, y)
  require:
    - within > 0.4 and pooled < -0.4
  file: false
values:
  groups: '[hard == 0, hard == 1]'
  x_means: rounded([x[group].mean() for group in groups], 3)
  y_means: rounded([y[group].mean() for group in groups], 3)
  sxx: rounded([cross(x[group], x[group]) for group in groups], 2)
  sxy: rounded([cross(x[group], y[group]) for group in groups], 2)
  total_sxx: rounded(cross(x, x), 2)
  total_sxy: rounded(cross(x, y), 2)
  solved: sum(sxy) / sum(sxx)
prompt: |
  쉬운 과목과 어려운 과목의 수강생 각각 20명을 대상으로 주당 공부 시간 $x$와 점수 $y$를 조사했습니다. $S_{xx}$와 $S_{xy}$는 각 행의 평균을 중심으로 구한 편차제곱합과 편차곱의 합입니다.

  | 과목 | $\bar x$ | $\bar y$ | $S_{xx}$ | $S_{xy}$ |
  |---|---|---|---|---|
  | 쉬움 | {{ x_means[0] }} | {{ y_means[0] }} | {{ sxx[0] }} | {{ sxy[0] }} |
  | 어려움 | {{ x_means[1] }} | {{ y_means[1] }} | {{ sxx[1] }} | {{ sxy[1] }} |
  | 전체 | {{ x.mean() | fixed(3) }} | {{ y.mean() | fixed(3) }} | {{ total_sxx }} | {{ total_sxy }} |
parts:
  - number: pooled
    prompt: 과목을 구별하지 않고 $y$를 $x$에 회귀한 기울기를 구하세요.
    solution: pooled
    by_hand: total_sxy / total_sxx
    tolerance: 0.005
    mistakes: [swapped: within]
    explanation: ${{ total_sxy }}/{{ total_sxx }} = {{ total_sxy / total_sxx }}$입니다{{ (total_sxy / total_sxx) | exactly(pooled) }}.
  - number: within
    prompt: 과목의 더미변수를 함께 넣었을 때 $x$의 계수를 구하세요.
    solution: within
    by_hand: (sxy[0] + sxy[1]) / (sxx[0] + sxx[1])
    tolerance: 0.005
    mistakes:
      - control-left-out: pooled
      - unweighted-mean:
          title: 두 기울기를 단순 평균함
          advice: 공부 시간이 더 넓게 퍼진 과목이 기울기에 대해 더 많은 것을 알려 줍니다.
          credit: 0.5
          solution: np.mean([slope(x[group], y[group]) for group in groups])
    explanation: |
      더미변수에 회귀한 잔차는 과목 안에서의 편차입니다. 따라서 계수는 $({{ sxy[0] }} + {{ sxy[1] | paren }})/({{ sxx[0] }} + {{ sxx[1] }}) = {{ solved }}$입니다{{ solved | exactly(within) }}.
  - choice: cause
    prompt: 두 계수의 부호가 다른 까닭을 고르세요.
    choices:
      confounded: 과목에 따라 $x$의 평균과 $y$의 평균이 함께 다릅니다.
      interaction: {text: 과목에 따라 $x$가 $y$에 미치는 효과의 크기가 다릅니다., why: 두 과목의 기울기가 똑같아도 이 현상은 생깁니다. 평균을 비교해 보세요.}
      spread: {text: 과목에 따라 $x$와 $y$가 퍼진 정도가 서로 다릅니다., why: 퍼진 정도는 두 기울기의 가중치만 바꿉니다. 평균을 비교해 보세요.}
      chance: {text: 과목마다 인원이 적어 기울기의 표준오차가 큽니다., why: 인원을 늘려도 두 과목의 평균이 지금과 같으면 부호는 그대로입니다.}
    answer: confounded
    explanation: 어려운 과목에서는 더 오래 공부하고도 점수가 낮습니다. 과목이 교란변수여서, 이를 빼면 공부할수록 점수가 낮은 것처럼 보입니다.
hint: 더미변수를 통제하는 것은 각 값에서 그 집단의 평균을 빼는 것과 같습니다.
explanation: |
  {{ scatter(x, y, '공부 시간 x', '점수 y', groups=np.where(hard, '어려움', '쉬움')) }}
