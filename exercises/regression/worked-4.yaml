title: 변수의 개수와 R²의 함정
data: [noise, signal]
own_data: true
values:
  r2_20: rounded(nested[2].r_squared, 4)
  r2_30: rounded(signal.full.r_squared, 4)
  rows: signal.n
  spare: 31 + int(signal.full.sst * 100) % 50
  solved_20: 1 - (1 - r2_20) * (n - 1) / (n - 21)
  solved_30: 1 - (1 - r2_30) * (rows - 1) / (rows - 31)
  path: '[fit(W[:, :k], y) for k in steps]'
  steps: '[1, *range(5, 56, 5), 58]'
  chart: |
    curves = {'R²': [m.r_squared for m in path], '조정된 R²': [m.adjusted_r_squared for m in path]}
    lines(steps, curves, '잡음 변수의 개수', '')
prompt: |
  **자료 1.** 관측값 {{ n }}개의 $y$를, $y$와 무관한 잡음 변수에 회귀했습니다.

  | 변수의 개수 |{% for k in sizes %} {{ k }} |{% endfor %}
  |---|---|---|---|---|---|
  | $R^2$ |{% for model in nested %} {{ model.r_squared }} |{% endfor %}

  **자료 2.** 관측값은 {{ rows }}개이고, 설명변수 30개 가운데 처음 3개만 참 계수가 0이 아닙니다.

  | 변수의 개수 |{% for k in signal.sizes %} {{ k }} |{% endfor %}
  |---|---|---|---|---|
  | $R^2$ |{% for model in signal.nested %} {{ model.r_squared }} |{% endfor %}
parts:
  - number: noise_adjusted
    prompt: 자료 1에서 변수가 20개인 모형의 조정된 $R^2$을 구하세요.
    solution: nested[2].adjusted_r_squared
    by_hand: 1 - (1 - r2_20) * (n - 1) / (n - 21)
    tolerance: 0.002
    mistakes: [adjusted-n-k, adjusted-n-p-1, r-squared-for-adjusted: r2_20]
    explanation: |
      설명변수가 $k$개이면 조정된 $R^2$은 $1 - (1 - R^2)(n - 1)/(n - k - 1)$이므로 $1 - (1 - {{ r2_20 }}) \times {{ n - 1 }}/{{ n - 21 }} = {{ solved_20 }}$입니다{{ solved_20 | exactly(nested[2].adjusted_r_squared) }}.
  - number: signal_adjusted
    prompt: 자료 2에서 변수가 30개인 모형의 조정된 $R^2$을 구하세요.
    solution: signal.full.adjusted_r_squared
    by_hand: 1 - (1 - r2_30) * (rows - 1) / (rows - 31)
    tolerance: 0.002
    mistakes: [adjusted-n-k, adjusted-n-p-1, r-squared-for-adjusted: r2_30]
    explanation: |
      $1 - (1 - {{ r2_30 }}) \times {{ rows - 1 }}/{{ rows - 31 }} = {{ solved_30 }}$입니다{{ solved_30 | exactly(signal.full.adjusted_r_squared) }}.
  - choice: first_negative
    prompt: $n = 60$이고 $R^2 = 0.5$일 때, 조정된 $R^2$이 음수가 되는 설명변수의 개수를 다음에서 고르세요.
    shuffle: false
    choices:
      one: {text: 1개, why: 이때 조정된 R²은 아직 양수입니다.}
      five: {text: 5개, why: 이때 조정된 R²은 아직 양수입니다.}
      ten: {text: 10개, why: 이때 조정된 R²은 아직 양수입니다.}
      twenty: {text: 20개, why: 이때 조정된 R²은 아직 양수입니다.}
      forty: 40개
    answer: forty
    removed_in: 2
    explanation: |
      $k$가 30 이상이면 음수이므로 보기에서는 40개입니다.
  - number: least_r_squared
    added_in: 2
    prompt: 자료 2와 관측값의 개수가 같고 설명변수가 {{ spare }}개인 모형에서, 조정된 $R^2$이 음수가 아니려면 $R^2$이 적어도 얼마여야 하는지 구하세요.
    solution: spare / (rows - 1)
    by_hand: spare / (rows - 1)
    tolerance: 0.001
    mistakes: [adjusted-n-k: (spare - 1) / (rows - 1), adjusted-n-p-1: (spare + 1) / (rows - 1)]
    explanation: |
      조정된 $R^2$을 0으로 놓으면 $R^2 = k/(n - 1) = {{ spare }}/{{ rows - 1 }} = {{ spare / (rows - 1) }}$입니다. 잡음 변수만 $k$개 넣어도 $R^2$은 평균적으로 이만큼 나옵니다.
  - choice: p_values
    prompt: 참 효과가 없고 오차가 정규분포를 따를 때, 전체 $F$ 검정의 $p$값의 분포에 대한 설명으로 옳은 것을 고르세요.
    choices:
      uniform: 잡음 변수가 많아져도 분포는 그대로입니다.
      grows: {text: 잡음 변수가 많아질수록 1 쪽으로 몰립니다., why: 한 표본에서 그렇게 보이더라도 우연입니다. 귀무가설이 참일 때 p값의 분포를 떠올려 보세요.}
      shrinks: {text: 잡음 변수가 많아질수록 0 쪽으로 몰립니다., why: F 검정은 변수의 개수를 자유도로 반영합니다.}
      never: {text: 잡음 변수가 많아져도 0.05보다 큰 범위에 머뭅니다., why: 유의수준 0.05는 귀무가설이 참이어도 5%의 확률로 기각한다는 뜻입니다.}
    answer: uniform
    explanation: |
      귀무가설이 참이면 $p$값은 변수의 개수와 관계없이 0과 1 사이의 균등분포를 따릅니다.
hint: 조정된 $R^2$은 $1 - R^2$에 (총제곱합의 자유도)/(잔차 자유도)를 곱하여 1에서 뺀 값입니다.
explanation: |
  자료 1에서 $R^2$은 1에 다가가지만 조정된 $R^2$은 그렇지 않고, 잔차 자유도가 작아질수록 크게 흔들립니다. 표는 반올림 전의 자료로 계산했습니다.

  | 변수의 개수 | $R^2$ | 조정된 $R^2$ | $p$값 |
  |---|---|---|---|
  {% for m in nested %}| {{ m.k }} | {{ m.r_squared }} | {{ m.adjusted_r_squared }} | {{ m.f_p_value }} |
  {% endfor %}
  {{ chart }}

  $R^2$이 같아도 변수가 많으면 조정된 $R^2$은 작습니다. $n = 60$, $R^2 = 0.5$일 때의 값은 다음과 같습니다.

  | 변수의 개수 |{% for k in [1, 5, 10, 20, 40] %} {{ k }} |{% endfor %}
  |---|---|---|---|---|---|
  | 조정된 $R^2$ |{% for k in [1, 5, 10, 20, 40] %} {{ 1 - 0.5 * 59 / (59 - k) }} |{% endfor %}

  자료 2의 결과는 다음과 같습니다. $s$는 오차의 표준편차 추정값입니다.

  | 변수의 개수 | $R^2$ | 조정된 $R^2$ | $s$ |
  |---|---|---|---|
  {% for m in signal.nested %}| {{ m.k }} | {{ m.r_squared }} | {{ m.adjusted_r_squared }} | {{ m.sigma }} |
  {% endfor %}
  뒤의 27개 변수는 모집단에서 아무것도 설명하지 않습니다. 그래도 조정된 $R^2$은 더한 변수들의 결합 $F$가 1보다 크기만 하면 오릅니다.
  이 표본에서는 $F = {{ extra.f }}$, $p = {{ extra.p_value }}$이고 조정된 $R^2$이 {{ '올랐습니다' if extra.f > 1 else '내렸습니다' }}.

  **강의 노트와 다른 점.** 노트에는 잡음 변수가 많을수록 $p$값이 커진다고 되어 있지만, $p$값의 분포는 변하지 않습니다.
  {%- if extra.p_value < 0.05 %} 또 27개 변수가 아무것도 보태지 않는다는 것은 모집단의 이야기이고, 이 표본에서는 우연히 유의합니다.{% endif %}
