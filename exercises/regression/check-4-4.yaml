title: 새 자료에서 본 과적합
data:
  rows: 80
  parameters:
    effect: between(0.7, 1.4)
    error_sd: between(1, 2)
  decimals: 2
  columns:
    X: normal(0, 1, (n, 25))
    y: 5 + effect * (X[:, 0] + X[:, 1]) + normal(0, error_sd)
  values:
    models: '[fit(X[:40, :k], y[:40]) for k in (2, 25)]'
    errors: '[np.sum((y[40:] - model.coef[0] - X[40:, :model.k] @ model.slopes) ** 2) for model in models]'
    baseline: np.sum((y[40:] - y[:40].mean()) ** 2)
  require:
    - errors[0] < 0.8 * baseline and errors[1] > 1.5 * errors[0]
  file: false
values:
  old_sst: rounded(models[0].sst, 2)
  old_sse: rounded([model.sse for model in models], 2)
  new_sst: rounded(baseline, 2)
  new_sse: rounded(errors, 2)
  solved: 1 - new_sse[1] / new_sst
prompt: |
  관측값 40개로 세 모형을 적합한 뒤, 그 계수 그대로 같은 모집단에서 뽑은 새 관측값 40개의 $y$를 예측했습니다. 표는 예측 오차의 제곱합입니다.

  | 모형 | 적합에 쓴 자료 | 새 자료 |
  |---|---|---|
  | 절편만 | {{ old_sst }} | {{ new_sst }} |
  | 변수 2개 | {{ old_sse[0] }} | {{ new_sse[0] }} |
  | 그 2개를 포함한 25개 | {{ old_sse[1] }} | {{ new_sse[1] }} |
parts:
  - number: new_r_squared
    prompt: 변수가 25개인 모형으로 새 자료를 예측할 때의 $R^2$을 구하세요. 절편만 있는 모형의 오차제곱합에서 줄어든 비율로 정의합니다.
    solution: 1 - errors[1] / baseline
    by_hand: 1 - new_sse[1] / new_sst
    tolerance: 0.002
    mistakes:
      - sse-over-sst: errors[1] / baseline
      - fitted-data:
          title: 적합에 쓴 자료로 계산함
          advice: 모형이 이미 본 자료에서의 오차는 예측력을 부풀립니다.
          credit: 0
          solution: models[1].r_squared
    explanation: |
      $1 - {{ new_sse[1] }}/{{ new_sst }} = {{ solved }}$입니다{{ solved | exactly(1 - errors[1] / baseline) }}. 적합에 쓴 자료에서는 {{ 1 - old_sse[1] / old_sst }}입니다.
      새 자료에서의 $R^2$은 음수일 수도 있습니다.
  - choice: cause
    prompt: 변수가 25개인 모형이 2개인 모형보다 새 자료를 잘 예측하지 못한 까닭을 고르세요.
    choices:
      variance: 추정할 계수가 많아 예측값의 분산이 커졌습니다.
      bias: {text: 쓸모없는 변수를 넣어 계수에 편향이 생겼습니다., why: 참 계수가 0인 변수를 넣어도 최소제곱 추정량에는 편향이 생기지 않습니다.}
      underfit: {text: 적합에 쓴 자료의 변동을 충분히 설명하지 못했습니다., why: 적합에 쓴 자료에서는 이 모형의 오차가 가장 작습니다.}
      shift: {text: 새 자료에서 오차항의 분산이 우연히 더 컸습니다., why: 그렇다면 변수가 2개인 모형의 오차도 그만큼 커졌을 것입니다.}
    answer: variance
    explanation: 큰 모형은 그 표본의 잡음까지 계수에 담습니다. 새 자료의 잡음은 다르므로, 계수의 추정 오차가 그대로 예측 오차에 더해집니다.
hint: 적합에 쓴 자료에서는 변수를 더할수록 오차가 줄기만 합니다. 예측력은 모형이 보지 못한 자료로 잽니다.
