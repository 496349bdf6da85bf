title: 변수의 개수와 R²의 함정
data: [noise, signal]
values:
  r2_20: rounded(nested[2].r_squared, 4)
  r2_30: rounded(signal.full.r_squared, 4)
  rows: signal.n
  path: '[fit(W[:, :k], y) for k in steps]'
  steps: '[1, *range(5, 56, 5), 58]'
  chart: |
    curves = {'R²': [m.r_squared for m in path], '조정된 R²': [m.adjusted_r_squared for m in path]}
    lines(steps, curves, '난수 변수의 개수', '')
prompt: |
  **자료 1.** 관측값 {{ n }}개의 $y$를, $y$와 무관한 난수 변수에 회귀했습니다. 모든 모형에는 절편이 있습니다.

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
  - number: signal_adjusted
    prompt: 자료 2에서 변수가 30개인 모형의 조정된 $R^2$을 구하세요.
    solution: signal.full.adjusted_r_squared
    by_hand: 1 - (1 - r2_30) * (rows - 1) / (rows - 31)
    tolerance: 0.002
    mistakes: [adjusted-n-k, adjusted-n-p-1, r-squared-for-adjusted: r2_30]
  - choice: first_negative
    prompt: $n = 60$이고 $R^2 = 0.5$일 때, 조정된 $R^2$이 음수가 되는 설명변수의 개수를 다음에서 고르세요.
    shuffle: false
    choices: {one: 1개, five: 5개, ten: 10개, twenty: 20개, forty: 40개}
    answer: forty
  - choice: p_values
    prompt: 참 효과가 전혀 없을 때, 난수 변수를 늘리면 전체 $F$ 검정의 $p$값이 어떻게 되는지 고르세요. 오차는 정규분포를 따릅니다.
    choices:
      uniform: 변수의 개수와 관계없이 0과 1 사이의 균등분포를 따릅니다.
      grows: {text: 변수가 많을수록 1에 가까워집니다., why: 한 표본에서 그렇게 보이더라도 우연입니다. 귀무가설이 참일 때 p값의 분포를 떠올려 보세요.}
      shrinks: {text: $R^2$이 커지므로 0에 가까워집니다., why: F 검정은 변수의 개수를 자유도로 반영합니다.}
      never: {text: 0.05보다 작아지는 일이 없습니다., why: 유의수준 0.05는 귀무가설이 참이어도 5%의 확률로 기각한다는 뜻입니다.}
    answer: uniform
hint: 조정된 $R^2$은 $1 - R^2$에 (전체 자유도)/(잔차 자유도)를 곱하여 1에서 뺀 값입니다.
explanation: |
  조정된 $R^2$은 $1 - (1 - R^2)(n - 1)/(n - k - 1)$입니다. 자료 1에서 $R^2$은 1에 다가가지만 조정된 $R^2$은 그렇지 않고, 잔차 자유도가 작아질수록 크게 흔들립니다.
  참 효과가 없으면 $p$값은 변수의 개수와 관계없이 균등분포를 따릅니다.

  | 변수의 개수 | $R^2$ | 조정된 $R^2$ | $p$값 |
  |---|---|---|---|
  {% for m in nested %}| {{ m.k }} | {{ m.r_squared }} | {{ m.adjusted_r_squared }} | {{ m.f_p_value }} |
  {% endfor %}
  {{ chart }}

  $n = 60$, $R^2 = 0.5$일 때에는 다음과 같습니다.

  | 변수의 개수 |{% for k in [1, 5, 10, 20, 40] %} {{ k }} |{% endfor %}
  |---|---|---|---|---|---|
  | 조정된 $R^2$ |{% for k in [1, 5, 10, 20, 40] %} {{ 1 - 0.5 * 59 / (59 - k) }} |{% endfor %}

  자료 2의 결과는 다음과 같습니다. $s$는 오차의 표준편차 추정값입니다.

  | 변수의 개수 | $R^2$ | 조정된 $R^2$ | $s$ |
  |---|---|---|---|
  {% for m in signal.nested %}| {{ m.k }} | {{ m.r_squared }} | {{ m.adjusted_r_squared }} | {{ m.sigma }} |
  {% endfor %}
  뒤의 27개 변수는 모집단에서 아무것도 설명하지 않습니다.
  {%- if extra.p_value < 0.05 %} 다만 이 표본에서는 우연히 결합검정이 유의하여 조정된 $R^2$도 올랐습니다
  {%- else %} 이 표본에서도 결합검정은 유의하지 않습니다{% endif %}($F = {{ extra.f }}$, $p$값 {{ extra.p_value }}).
