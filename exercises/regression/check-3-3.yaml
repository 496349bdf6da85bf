title: 전체 F 검정과 t 검정
prompt: |
  모형 $y = \beta_0 + \beta_1 x_1 + \beta_2 x_2 + \beta_3 x_3 + \varepsilon$을 적합했습니다.
parts:
  - choice: overall_f
    prompt: 전체 $F$ 검정의 귀무가설을 고르세요.
    choices:
      all-slopes: $\beta_1 = \beta_2 = \beta_3 = 0$
      with-intercept:
        text: $\beta_0 = \beta_1 = \beta_2 = \beta_3 = 0$
        why: 전체 F는 절편만 있는 모형과 비교하므로 절편은 검정하지 않습니다.
      some-slope:
        text: $\beta_1, \beta_2, \beta_3$ 가운데 적어도 하나는 0
        why: 전체 F가 유의해도 계수가 0인 변수는 있을 수 있습니다.
      equal-slopes:
        text: $\beta_1 = \beta_2 = \beta_3$
        why: 기울기가 서로 같더라도 0이 아니면 설명변수는 y를 설명합니다.
    answer: all-slopes
    explanation: |
      전체 $F$ 검정은 절편만 있는 모형과 비교하여 기울기가 모두 0인지를 묻습니다.
  - choice: one_t
    prompt: $\beta_1$에 대한 $t$ 검정으로 알아보는 것을 고르세요.
    choices:
      given-others: $x_2$와 $x_3$이 모형에 있을 때 $x_1$의 계수가 0인가
      alone:
        text: $x_2$와 $x_3$을 모형에서 뺐을 때 $x_1$의 계수가 0인가
        why: 다중회귀의 t 검정은 나머지 변수를 모형에 둔 채로 합니다.
      largest:
        text: $x_2$와 $x_3$에 비해 $x_1$이 $y$를 더 많이 설명하는가
        why: t 검정은 변수끼리 비교하지 않습니다.
      cause:
        text: $x_2$와 $x_3$을 거치지 않고 $x_1$이 $y$를 변화시키는가
        why: 인과관계는 검정 결과만으로 알 수 없습니다.
    answer: given-others
    explanation: |
      $t$ 검정은 그 변수 하나만 뺀 모형과 비교하여, 나머지 변수가 있을 때 그 계수가 0인지를 묻습니다.
hint: 각 검정이 지금의 모형을 어떤 작은 모형과 비교하는지 생각해 보세요.
explanation: |
  그래서 설명변수끼리 상관이 높으면 전체 $F$는 유의한데 어느 계수도 유의하지 않을 수 있습니다.
