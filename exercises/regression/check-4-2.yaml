title: 난수 변수 58개로 만든 모형
data: noise
values:
  sst: rounded(full.sst, 4)
  sse: rounded(full.sse, 4)
  # The row to read falls in a different place from variant to variant.
  grid: rounded(full.f * 1.35 ** (np.arange(5) - int(full.sst * 100) % 5), 3)
  tails: rounded(f_tail(np.array(grid), 58, 1), 4)
prompt: |
  관측값 {{ n }}개의 $y$를, $y$와 아무 관계 없이 만든 난수 변수 58개에 회귀했습니다. 모형에는 절편이 있고, 총제곱합 SST는 {{ sst }}, 잔차제곱합 SSE는 {{ sse }}입니다.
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
  - number: p_value
    prompt: 전체 $F$값을 계산하고, 표에서 가장 가까운 값을 찾아 $p$값을 쓰세요.
    solution: full.f_p_value
    by_hand: tails[np.abs(np.array(grid) - (sst - sse) / 58 / sse).argmin()]
    follows: |
      own_f = answers['r_squared'] / 58 / (1 - answers['r_squared'])
      tails[np.abs(np.array(grid) - own_f).argmin()] if own_f > 0 else None
    tolerance: 0.005
    mistakes: [lower-tail]
hint: 전체 $F$는 회귀제곱합과 잔차제곱합을 각각의 자유도로 나눈 값의 비입니다.
explanation: |
  $R^2 = 1 - {{ sse }}/{{ sst }} = {{ full.r_squared }}$입니다. 잔차의 자유도는 $60 - 59 = 1$이므로

  $$F = \frac{(\mathrm{SST} - \mathrm{SSE})/58}{\mathrm{SSE}/1} = {{ full.f }}$$

  이고 $p$값은 {{ full.f_p_value }}입니다. $R^2$은 높지만 모형은 유의하지 않습니다. 계수의 개수가 관측값의 개수에 가까우면 잡음만으로도 자료를 거의 다 맞출 수 있습니다.
