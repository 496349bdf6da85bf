title: 잔차의 정규성
data:
  rows: 150
  parameters:
    shape: {lecture: 2, students: 'pick(0, 1, 2, 3)'}
    scale: between(2, 6)
  decimals: 2
  columns:
    x: uniform(1, 10)
    # The mean of sorted samples lies close to the normal quantiles, so every shape passes about as often.
    _z: shuffled(np.sort(normal(0, 1, (10, n))).mean(axis=0))
    _error: '[_z, 1.5 * np.exp(0.55 * _z), -1.5 * np.exp(0.55 * _z), 0.5 * np.sinh(1.3 * _z)][shape]'
    y: 40 + 3 * x + scale * _error
  values:
    model: fit(x, y)
    e: model.residuals
    skewness: np.mean(e ** 3) / np.mean(e ** 2) ** 1.5
    kurtosis: np.mean(e ** 4) / np.mean(e ** 2) ** 2
  require:
    - '[abs(skewness) < 0.15 and 2.6 < kurtosis < 3.2, 1.1 < skewness < 2, -2 < skewness < -1.1, abs(skewness) < 0.6 and kurtosis > 5.5][shape]'
  file: false
values:
  seen: "'right-skew' if skewness > 1 else 'left-skew' if skewness < -1 else 'heavy' if kurtosis > 5 else 'bell'"
prompt: |
  관측값 {{ n }}개로 단순회귀를 하고 잔차의 히스토그램과 정규 Q-Q 그림을 그렸습니다.

  {{ histogram(e, '잔차', '도수', bins=15) }} {{ qq_plot(e, '표준정규분포의 분위수', '잔차') }}
parts:
  - choice: shape
    prompt: 잔차의 분포를 가장 잘 설명한 것을 고르세요.
    choices:
      bell:
        text: 대칭이고 양쪽 꼬리가 정규분포와 비슷합니다.
        why: 정규분포에 가깝다면 Q-Q 그림의 점이 양 끝에서도 직선 가까이에 놓입니다.
      right-skew:
        text: 비대칭이고 오른쪽 꼬리가 왼쪽보다 깁니다.
        why: 오른쪽 꼬리가 길면 Q-Q 그림의 양 끝이 모두 직선 위로 벗어납니다.
      left-skew:
        text: 비대칭이고 왼쪽 꼬리가 오른쪽보다 깁니다.
        why: 왼쪽 꼬리가 길면 Q-Q 그림의 양 끝이 모두 직선 아래로 벗어납니다.
      heavy:
        text: 대칭이고 양쪽 꼬리가 정규분포보다 두껍습니다.
        why: 양쪽 꼬리가 두꺼우면 Q-Q 그림의 왼쪽 끝은 직선 아래로, 오른쪽 끝은 직선 위로 크게 벗어납니다.
    solution: seen
    explanation: |
      {% if seen == 'right-skew' %}Q-Q 그림의 양 끝이 직선 위로 휘고 히스토그램의 오른쪽 꼬리가 깁니다.
      {%- elif seen == 'left-skew' %}Q-Q 그림의 양 끝이 직선 아래로 휘고 히스토그램의 왼쪽 꼬리가 깁니다.
      {%- elif seen == 'heavy' %}Q-Q 그림의 왼쪽 끝은 직선 아래로, 오른쪽 끝은 직선 위로 벗어납니다.
      {%- else %}Q-Q 그림의 점이 직선을 따르고 히스토그램이 종 모양입니다.{% endif %}
      잔차의 왜도는 {{ skewness | fixed(2) }}, 첨도는 {{ kurtosis | fixed(2) }}입니다. 정규분포에서는 각각 0과 3입니다.
  - choice: consequence
    prompt: 다른 가정은 맞고 오차의 정규성만 어긋난다고 합시다. 표본이 커져도 문제가 남을 수 있는 것을 고르세요.
    choices:
      prediction:
        text: 새 관측값에 대한 예측구간의 포함 확률
      unbiased:
        text: 기울기에 대한 최소제곱 추정량의 불편성
        why: 불편성에는 오차의 조건부 평균이 0이라는 가정이 필요할 뿐, 정규성은 필요하지 않습니다.
      slope-test:
        text: 기울기에 대한 t 검정의 실제 유의수준
        why: 표본이 크면 중심극한정리에 따라 기울기 추정량의 분포가 정규분포에 가까워집니다.
      mean-interval:
        text: 평균 반응에 대한 신뢰구간의 포함 확률
        why: 적합값은 많은 관측값의 가중합이므로 표본이 크면 정규분포에 가까워집니다.
    answer: prediction
    explanation: 새 관측값의 오차는 하나뿐이어서 중심극한정리의 도움을 받지 못합니다. 예측구간은 오차의 분포에 계속 의존합니다.
  - function: residual_skewness(x, y)
    prompt: |
      절편을 넣어 `y`를 `x`에 회귀하고 잔차의 왜도 $m_3 / m_2^{3/2}$을 돌려주는 함수를 작성하세요.
      여기서 $m_r$은 잔차의 $r$제곱의 평균입니다.
    solution: |
      e = residuals(x, y)
      np.mean(e ** 3) / np.mean(e ** 2) ** 1.5
    cases:
      each: [{n: 7}, {n: 15}, {n: 40}]
      decimals: 1
      columns:
        x: uniform(1, 10)
        y: 10 + 2 * x + 3 * np.exp(normal(0, 0.8))
      require:
        - abs(np.mean(residuals(x, y) ** 3)) > 0.2 * sd(residuals(x, y)) ** 3
    mistakes:
      - no-intercept
      - skewness-of-y:
          title: 잔차 대신 y의 왜도를 구함
          advice: 정규성은 y 자체가 아니라 오차에 대한 가정입니다. 먼저 회귀를 하여 잔차를 구하세요.
          credit: 0
          solution: np.mean((y - y.mean()) ** 3) / np.var(y) ** 1.5
      - mixed-ddof: np.mean(residuals(x, y) ** 3) / sd(residuals(x, y)) ** 3
      - adjusted-skewness:
          title: 표본 크기로 보정한 왜도를 구함
          advice: pandas의 skew()는 보정 계수를 곱한 값을 돌려줍니다. 문제에 적힌 정의대로 계산하세요.
          credit: 0.5
          solution: pd.Series(residuals(x, y)).skew()
    model_answer: |
      def residual_skewness(x, y):
          e = y - np.polyval(np.polyfit(x, y, 1), x)
          return np.mean(e**3) / np.mean(e**2) ** 1.5
    explanation: 절편이 있으면 잔차의 평균이 0이므로 평균을 다시 뺄 필요가 없습니다. 왜도가 양수이면 오른쪽 꼬리가 깁니다.
hint: Q-Q 그림의 양 끝이 직선에서 같은 쪽으로 벗어나는지, 서로 반대쪽으로 벗어나는지 보세요.
