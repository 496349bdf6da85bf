title: 편향이 없는 조건
prompt: |
  $y$를 $x$에 회귀하면서 변수 $z$를 모형에서 뺐습니다.
parts:
  - choice: conditions
    prompt: $x$의 계수에 누락변수 편향이 생기지 않을 충분조건을 모두 고르세요.
    choices:
      no-effect: $x$를 고정하면 $z$는 $y$에 영향을 주지 않습니다.
      uncorrelated: $z$와 $x$의 상관이 0입니다.
      large-sample:
        text: 표본이 커서 $x$의 계수의 표준오차가 0에 가깝습니다.
        why: 표본이 커지면 표준오차가 줄어들 뿐, 편향은 그대로 남습니다.
      zero-mean:
        text: $z$의 평균이 0입니다.
        why: z의 평균은 절편에만 영향을 줍니다.
      high-r-squared:
        text: $z$를 뺀 모형의 $R^2$이 0.9를 넘습니다.
        why: x가 z의 몫까지 대신 설명해도 R²은 높아집니다.
    answer: [no-effect, uncorrelated]
hint: $z$의 영향이 $x$의 계수에 섞이려면 $z$가 어느 변수들과 이어져 있어야 하는지 생각해 보세요.
explanation: |
  편향은 ($z$의 효과) × ($z$를 $x$에 회귀한 기울기)입니다. 곱이 0이 되는 경우는 $x$를 고정하면 $z$가 $y$에 영향을 주지 않을 때와 $z$가 $x$와 상관이 없을 때뿐입니다.
  표본의 크기, $z$의 평균, $R^2$은 이 식에 들어 있지 않습니다.
