title: 신뢰구간과 예측구간
data: rent
values:
  model: fit(area, rent)
  x0: 55
  centre: rounded(model.predict([x0])[0], 2)
  xbar: rounded(area.mean(), 2)
  sxx: rounded(cross(area, area), 1)
  s: rounded(model.sigma, 3)
  t: rounded(t_critical(0.95, n - 2), 3)
  h0: 1 / n + (x0 - area.mean()) ** 2 / cross(area, area)
  for_mean: np.ptp(model.mean_intervals([x0], 0.95)) / 2
  for_one: np.ptp(model.prediction_intervals([x0], 0.95)) / 2
prompt: |
  원룸 {{ n }}곳의 월세(만 원)를 면적 $x$(m²)에 회귀했습니다. $\bar{x} = {{ xbar }}$, $S_{xx} = {{ sxx }}$, 잔차 표준오차
  $s = {{ s }}$이고, 면적이 {{ x0 }} m²일 때의 적합값은 {{ centre }}만 원입니다. 임계값은 $t_{0.025}({{ n - 2 }}) = {{ t }}$이며,
  오차한계는 구간의 중심에서 한쪽 끝까지의 거리입니다.
parts:
  - number: mean_margin
    prompt: 면적이 {{ x0 }} m²인 원룸들의 **평균** 월세에 대한 95% 구간의 오차한계를 구하세요.
    solution: for_mean
    by_hand: t * s * np.sqrt(1 / n + (x0 - xbar) ** 2 / sxx)
    tolerance: 0.02
    explanation: |
      $h_0 = 1/n + (x_0 - \bar{x})^2 / S_{xx} = {{ h0 }}$이므로 신뢰구간의 오차한계는
      $t s \sqrt{h_0} = {{ for_mean | fixed(2) }}$만 원입니다.
    mistakes:
      - intervals-confused: for_one
      - full-width
      - critical-1-96: 1.96 * model.sigma * np.sqrt(h0)
      - distance-ignored:
          title: 평균에서 떨어진 거리를 반영하지 않음
          advice: 기울기도 추정한 값이므로, x가 평균에서 멀수록 적합값의 분산이 커집니다.
          credit: 0
          solution: for_mean / np.sqrt(n * h0)
  - number: single_margin
    prompt: 면적이 {{ x0 }} m²인 새 원룸 **한 곳**의 월세에 대한 95% 구간의 오차한계를 구하세요.
    solution: for_one
    by_hand: t * s * np.sqrt(1 + 1 / n + (x0 - xbar) ** 2 / sxx)
    follows: np.sqrt(answers['mean_margin'] ** 2 + (t * s) ** 2)
    tolerance: 0.02
    explanation: 새 관측값의 오차분산이 더해지므로 예측구간의 오차한계는 $t s \sqrt{1 + h_0} = {{ for_one | fixed(2) }}$만 원입니다.
    mistakes:
      - intervals-confused: for_mean
      - full-width
      - critical-1-96: 1.96 * model.sigma * np.sqrt(1 + h0)
      - line-taken-as-known:
          title: 회귀직선의 불확실성을 빠뜨림
          advice: 예측오차에는 새 관측값의 오차뿐 아니라 적합값의 추정오차도 들어 있습니다.
          credit: 0
          solution: for_one / np.sqrt(1 + h0)
  - choice: large_sample
    prompt: 같은 모집단에서 표본을 점점 크게 뽑으면 평균의 신뢰구간과 예측구간의 폭은 어떻게 됩니까?
    choices:
      mean-shrinks: 신뢰구간의 폭은 0에, 예측구간의 폭은 어떤 양수에 가까워집니다.
      single-shrinks:
        text: 신뢰구간의 폭은 어떤 양수에, 예측구간의 폭은 0에 가까워집니다.
        mistake: intervals-confused
      both-shrink:
        text: 신뢰구간의 폭은 0에 가까워지고, 예측구간의 폭도 0에 가까워집니다.
        why: 회귀직선을 정확히 알아도 개별 관측값은 직선 주위에 흩어집니다.
      neither-shrinks:
        text: 신뢰구간과 예측구간의 폭이 서로 다른 양수에 가까워집니다.
        why: 표본이 커지면 평균의 추정오차는 0에 가까워집니다.
    answer: mean-shrinks
    explanation: $h_0$가 0에 가까워지므로 신뢰구간의 오차한계는 0에, 예측구간의 오차한계는 $1.96 \sigma$에 가까워집니다.
hint: 평균을 추정할 때에는 회귀직선의 불확실성만 따집니다. 한 곳을 예측할 때에는 그 원룸이 직선에서 벗어나는 정도도 따집니다.
