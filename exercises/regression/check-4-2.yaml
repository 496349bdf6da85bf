title: 잡음 변수 58개로 만든 모형
data: noise
own_data: true
values:
  sst: rounded(full.sst, 4)
  sse: rounded(full.sse, 4)
  # The row to read falls in a different place from variant to variant.
  grid: rounded(full.f * 1.35 ** (np.arange(5) - int(full.sst * 100) % 5), 3)
  tails: rounded(f_tail(np.array(grid), 58, 1), 4)
  solved_f: (sst - sse) / 58 / sse
  nearest: tails[np.abs(np.array(grid) - solved_f).argmin()]
prompt: |
  $y$와 무관한 잡음 변수 58개를 설명변수로 하여 절편이 있는 회귀모형을 적합했습니다($n = {{ n }}$). 총제곱합 SST는 {{ sst }}, 잔차제곱합 SSE는 {{ sse }}입니다.
  다음은 자유도가 $(58, 1)$인 $F$ 분포의 꼬리확률입니다.

  | $f$ |{% for value in grid %} {{ value }} |{% endfor %}
  |---|---|---|---|---|---|
  | $P(F > f)$ |{% for value in tails %} {{ value }} |{% endfor %}
parts:
  - number: r_squared
    prompt: $R^2$을 구하세요.
    solution: full.r_squared
    by_hand: 1 - sse / sst
    tolerance: 0.0005
    mistakes: [sse-over-sst, adjusted-for-r-squared]
    explanation: |
      $R^2 = 1 - {{ sse }}/{{ sst }} = {{ 1 - sse / sst }}$입니다{{ (1 - sse / sst) | exactly(full.r_squared) }}.
  - number: p_value
    prompt: 전체 $F$값을 계산하고, 표에서 가장 가까운 값을 찾아 $p$값을 쓰세요.
    solution: full.f_p_value
    by_hand: tails[np.abs(np.array(grid) - (sst - sse) / 58 / sse).argmin()]
    follows: |
      own_f = answers['r_squared'] / 58 / (1 - answers['r_squared'])
      tails[np.abs(np.array(grid) - own_f).argmin()] if own_f > 0 else None
    tolerance: 0.005
    mistakes: [lower-tail]
    explanation: |
      잔차의 자유도는 $60 - 59 = 1$이므로 $F$는 다음과 같고, 표에서 찾은 $p$값은 {{ nearest }}입니다{{ nearest | exactly(full.f_p_value) }}.

      $$F = \frac{({{ sst }} - {{ sse }})/58}{ {{ sse }}/1 } = {{ solved_f }}$$
hint: 전체 $F$는 회귀제곱합과 잔차제곱합을 각각의 자유도로 나눈 값의 비입니다.
explanation: |
  $R^2$은 높지만 모형은 유의하지 않습니다. 계수의 개수가 관측값의 개수에 가까우면 잡음만으로도 자료에 거의 완벽하게 적합됩니다. 이를 과적합이라고 합니다.
