title: 오차의 표준편차 추정
data: signal
own_data: true
values:
  sse_3: rounded(true_model.sse, 2)
  sse_30: rounded(full.sse, 2)
  s_3: np.sqrt(sse_3 / (n - 4))
  s_30: np.sqrt(sse_30 / (n - 31))
prompt: |
  설명변수 30개 가운데 처음 3개만 $y$에 실제로 영향을 줍니다. 관측값은 {{ n }}개이고 두 모형 모두 절편이 있습니다.

  | 모형 | 잔차제곱합 SSE |
  |---|---|
  | 처음 3개 변수 | {{ sse_3 }} |
  | 30개 변수 전부 | {{ sse_30 }} |
parts:
  - number: sigma_3
    prompt: 변수가 3개인 모형에서 오차의 표준편차 추정값 $s$를 구하세요.
    solution: true_model.sigma
    by_hand: np.sqrt(sse_3 / (n - 4))
    tolerance: 0.002
    mistakes: [sse-over-n, sse-over-n-1, sse-over-n-2, sse-over-n-k, sse-over-n-p-1, no-square-root]
    explanation: |
      절편을 포함한 계수의 개수를 $p$라 하면 $s = \sqrt{\mathrm{SSE}/(n - p)} = \sqrt{ {{ sse_3 }}/{{ true_model.df }} } = {{ s_3 }}$입니다{{ s_3 | exactly(true_model.sigma) }}.
  - number: sigma_30
    prompt: 변수가 30개인 모형에서 $s$를 구하세요.
    solution: full.sigma
    by_hand: np.sqrt(sse_30 / (n - 31))
    tolerance: 0.002
    mistakes: [sse-over-n, sse-over-n-1, sse-over-n-2, sse-over-n-k, sse-over-n-p-1, no-square-root]
    explanation: |
      $s = \sqrt{ {{ sse_30 }}/{{ full.df }} } = {{ s_30 }}$입니다{{ s_30 | exactly(full.sigma) }}.
hint: 잔차의 자유도는 관측값의 개수에서 절편을 포함한 계수의 개수를 뺀 값입니다.
explanation: |
  참값은 {{ error_sd }}입니다. 쓸모없는 변수를 더 넣으면 SSE와 함께 자유도도 줄어들므로 $s$는 거의 변하지 않습니다.
  나머지 27개의 참 계수는 0이고, 이들이 모두 0이라는 가설의 결합 $F$ 검정에서는 $F = {{ extra.f }}$, $p = {{ extra.p_value }}$입니다.
  {% if extra.p_value < 0.05 %}
  **강의 노트와 다른 점.** 노트는 27개 변수가 아무것도 보태지 않는다고 하지만, 그것은 모집단의 이야기입니다. 이 표본에서는 우연히 유의합니다.
  {% endif %}
