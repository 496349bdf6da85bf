title: 교육비를 설명하는 세 모형
data: spending
values:
  age: fit(X1, Y)
  income: fit(X2, Y)
prompt: |
  다음 표는 13가구의 교육비 $Y$, 자녀의 나이 $X_1$, 부모의 소득 $X_2$를 조사한 것입니다.

  | 가구 |{% for row in range(n) %} {{ row + 1 }} |{% endfor %}
  |---|{{ '---|' * n }}
  | $X_1$ |{% for value in X1 %} {{ value }} |{% endfor %}
  | $X_2$ |{% for value in X2 %} {{ value }} |{% endfor %}
  | $Y$ |{% for value in Y %} {{ value }} |{% endfor %}

  {{ scatter(X1, Y, '나이 X₁', '교육비 Y') }} {{ scatter(X2, Y, '소득 X₂', '교육비 Y') }} {{ scatter(X1, X2, '나이 X₁', '소득 X₂') }}
parts:
  - number: age_slope
    prompt: $Y$를 $X_1$에 회귀한 기울기를 구하세요.
    solution: age.slopes[0]
    tolerance: 0.005
    mistakes: [no-intercept, correlation-for-slope: 'corr(X1, Y)']
    explanation: |
      $\hat Y = {{ age.coef[0] }} {{ age.coef[1] | signed }} X_1$입니다.
  - number: age_r_squared
    prompt: $Y$를 $X_1$에 회귀한 모형의 $R^2$을 구하세요.
    solution: age.r_squared
    tolerance: 0.005
    mistakes: [adjusted-for-r-squared, sse-over-sst]
    explanation: |
      $R^2$은 {{ age.r_squared }}입니다. 조정된 $R^2$은 {{ age.adjusted_r_squared }}입니다.
  - number: income_slope
    prompt: $Y$를 $X_2$에 회귀한 기울기를 구하세요.
    solution: income.slopes[0]
    tolerance: 0.005
    mistakes: [no-intercept, correlation-for-slope: 'corr(X2, Y)']
    explanation: |
      $\hat Y = {{ income.coef[0] }} {{ income.coef[1] | signed }} X_2$입니다.
  - number: income_r_squared
    prompt: $Y$를 $X_2$에 회귀한 모형의 $R^2$을 구하세요.
    solution: income.r_squared
    tolerance: 0.005
    mistakes: [adjusted-for-r-squared, sse-over-sst]
    explanation: |
      $R^2$은 {{ income.r_squared }}입니다. 조정된 $R^2$은 {{ income.adjusted_r_squared }}입니다.
  - number: both_r_squared
    prompt: $Y$를 $X_1$과 $X_2$에 회귀한 모형의 $R^2$을 구하세요.
    solution: two.r_squared
    tolerance: 0.005
    mistakes: [adjusted-for-r-squared, sse-over-sst]
    explanation: |
      $\hat Y = {{ two.coef[0] }} {{ two.coef[1] | signed }} X_1 {{ two.coef[2] | signed }} X_2$이고 $R^2$은 {{ two.r_squared }}입니다.
  - number: both_adjusted
    prompt: $Y$를 $X_1$과 $X_2$에 회귀한 모형의 조정된 $R^2$을 구하세요.
    solution: two.adjusted_r_squared
    follows: 1 - (1 - answers['both_r_squared']) * (n - 1) / (n - 3) if 0 < answers['both_r_squared'] < 1 else None
    tolerance: 0.005
    mistakes: [r-squared-for-adjusted: two.r_squared, adjusted-n-k]
    explanation: |
      $1 - (1 - {{ two.r_squared }}) \times 12/10 = {{ two.adjusted_r_squared }}$입니다.
  - choice: reading
    prompt: 결과에 대한 설명으로 옳은 것을 고르세요.
    choices:
      overlap: 두 변수를 함께 넣은 모형의 $R^2$은 두 $R^2$의 합보다 작습니다.
      age-more: {text: 하나만 넣는다면 소득보다 나이가 교육비를 더 많이 설명합니다., why: 기울기가 아니라 두 단순회귀의 R²을 비교하세요.}
      adds-up: {text: 두 변수를 함께 넣은 모형의 $R^2$은 두 $R^2$의 합과 같습니다., why: 그것은 두 설명변수의 상관이 0일 때의 이야기입니다.}
      same-slopes: {text: 두 변수를 함께 넣은 모형의 기울기는 단순회귀의 기울기와 같습니다., mistake: simple-regressions}
    answer: overlap
    follows: |
      'age-more' if 1 >= answers['age_r_squared'] > answers['income_r_squared'] else 'overlap'
    explanation: |
      두 변수의 상관계수가 {{ corr(X1, X2) | fixed(3) }}로 높아 설명하는 부분이 겹칩니다. 그래서 함께 넣어도 $R^2$은 조금만 오르고 두 기울기는 모두 작아집니다.
hint: 셋째 그림에서 두 설명변수의 관계를 보세요.
explanation: |
  **강의 노트와 다른 점.** 노트가 $R^2$이라고 적은 {{ age.adjusted_r_squared }}, {{ income.adjusted_r_squared }}, {{ two.adjusted_r_squared }}은 조정된 $R^2$입니다. 또 노트와 달리 소득이 나이보다 더 많이 설명합니다.
