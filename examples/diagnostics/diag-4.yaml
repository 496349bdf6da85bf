title: 지렛값과 영향점
data:
  rows: 20
  parameters:
    far: between(12, 19, 1)
    gap: pick(-1, 1) * between(5, 11)
  decimals: 1
  columns:
    x: np.r_[uniform(1, 10, n - 1), far]
    y: 25 + 2 * x + np.r_[normal(0, 2, n - 1), gap]
  values:
    model: fit(x, y)
  require:
    - abs(model.standardized_residuals[-1]) > 1.3
  file: false
values:
  x0: rounded(x[-1], 1)
  xbar: rounded(x.mean(), 3)
  sxx: rounded(cross(x, x), 2)
  e0: rounded(model.residuals[-1], 3)
  s: rounded(model.sigma, 4)
  h: model.leverage[-1]
  r: model.standardized_residuals[-1]
prompt: |
  관측값 {{ n }}개로 단순회귀를 한 결과는 $\bar{x} = {{ xbar }}$, $S_{xx} = {{ sxx }}$, 잔차 표준오차 $s = {{ s }}$입니다.
  그림에서 가장 오른쪽에 있는 관측값은 $x = {{ x0 }}$이고 잔차가 $e = {{ e0 }}$입니다.

  {{ scatter(x, y, 'x', 'y') }}
parts:
  - number: leverage
    prompt: 이 관측값의 지렛값 $h$를 구하세요.
    solution: h
    by_hand: 1 / n + (x0 - xbar) ** 2 / sxx
    tolerance: 0.002
    explanation: $h = 1/n + (x - \bar{x})^2 / S_{xx} = 1/{{ n }} + ({{ x0 }} - {{ xbar }})^2 / {{ sxx }} = {{ h }}$입니다.
    mistakes:
      - leverage-without-mean:
          title: 1/n을 더하지 않음
          advice: 절편이 있으면 x가 평균과 같은 관측값의 지렛값도 0이 아닙니다.
          credit: 0.5
          solution: h - 1 / n
  - number: studentized
    prompt: 이 관측값의 내적 스튜던트화 잔차 $r$을 구하세요. 오차의 표준편차는 위의 $s$로 추정합니다.
    solution: r
    by_hand: e0 / (s * np.sqrt(1 - 1 / n - (x0 - xbar) ** 2 / sxx))
    follows: e0 / (s * np.sqrt(1 - answers['leverage'])) if answers['leverage'] < 1 else None
    tolerance: 0.01
    explanation: $r = e / (s \sqrt{1 - h}) = {{ e0 }} / ({{ s }} \sqrt{1 - {{ h }} }) = {{ r | fixed(3) }}$입니다.
    mistakes:
      - leverage-ignored:
          title: 지렛값을 반영하지 않음
          advice: 잔차의 분산은 관측값마다 다릅니다. 지렛값이 클수록 잔차의 분산은 작아집니다.
          credit: 0
          solution: model.residuals[-1] / model.sigma
      - root-left-out:
          title: 1 − h에 제곱근을 취하지 않음
          advice: 잔차를 그 분산이 아니라 표준편차로 나누어야 합니다.
          credit: 0.5
          solution: r / np.sqrt(1 - h)
  - number: cook
    prompt: 이 관측값의 쿡의 거리 $D$를 구하세요.
    solution: model.cooks_distance[-1]
    by_hand: |
      hat = 1 / n + (x0 - xbar) ** 2 / sxx
      (e0 / s) ** 2 * hat / (2 * (1 - hat) ** 2)
    follows: answers['studentized'] ** 2 / 2 * answers['leverage'] / (1 - answers['leverage']) if answers['leverage'] < 1 else None
    tolerance: 2%
    explanation: |
      계수가 $p = 2$개이므로 $D = \frac{r^2}{p} \cdot \frac{h}{1 - h} = {{ model.cooks_distance[-1] | fixed(3) }}$입니다.
      쿡의 거리는 잔차와 지렛값이 함께 클 때 커집니다.
    mistakes:
      - cook-without-p: 2 * model.cooks_distance[-1]
  - function: cooks_distances(X, y)
    prompt: |
      $n \times k$ 배열 `X`와 길이가 $n$인 배열 `y`를 받아, 절편을 넣은 회귀에서 관측값 $n$개의 쿡의 거리를 차례대로 돌려주는
      함수를 작성하세요. `X`에는 상수 열이 없습니다.
    solution: fit(X, y).cooks_distance
    cases: uneven
    mistakes:
      - no-intercept
      - sse-over-n
      - cook-without-p: fit(X, y).cooks_distance * (X.shape[1] + 1)
      - cook-over-k: fit(X, y).cooks_distance * (X.shape[1] + 1) / X.shape[1]
      - external-residuals:
          title: 외적 스튜던트화 잔차를 씀
          advice: 쿡의 거리에는 모든 관측값으로 추정한 오차분산을 씁니다.
          credit: 0.5
          solution: fit(X, y).dffits ** 2 / (X.shape[1] + 1)
    model_answer: |
      def cooks_distances(X, y):
          A = np.column_stack([np.ones(len(y)), X])
          n, p = A.shape
          H = A @ np.linalg.pinv(A)
          h, e = np.diag(H), y - H @ y
          s2 = e @ e / (n - p)
          return e**2 * h / (p * s2 * (1 - h) ** 2)
    explanation: 지렛값은 모자 행렬 $H$의 대각원소입니다. 관측값을 하나씩 빼고 다시 적합하지 않아도 한 번의 적합으로 모두 구할 수 있습니다.
hint: 지렛값은 $x$가 평균에서 떨어진 정도로 정해지고, 잔차의 분산은 $\sigma^2 (1 - h)$입니다. 쿡의 거리는 지렛값과 스튜던트화 잔차를 함께 씁니다.
