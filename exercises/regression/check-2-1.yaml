title: 프리슈-워-로벨 정리
prompt: |
  $y$를 $x$와 $z$에 회귀했습니다. $x$를 $z$에 회귀한 적합값을 $\hat x$, 잔차를 $e_x$라 하고, $y$를 $z$에 회귀한 잔차를 $e_y$라 합시다.
parts:
  - choice: same_slope
    prompt: 이 모형에서 $x$의 계수와 항상 같은 것을 고르세요.
    choices:
      both-residuals: $e_y$를 $e_x$에 회귀한 기울기
      y-residuals: {text: $e_y$를 $x$에 회귀한 기울기, mistake: only-y-residualised}
      raw: {text: $y$를 $x$에만 회귀한 기울기, mistake: control-left-out}
      residual-correlation: {text: $e_y$와 $e_x$ 사이의 상관계수, mistake: correlation-for-slope}
      fitted:
        text: $y$를 $\hat x$에 회귀한 기울기
        why: 적합값은 x 가운데 z로 설명되는 부분이어서, z를 고정하면 변하지 않습니다.
    answer: both-residuals
hint: $z$를 고정한다는 것은 $z$로 설명되는 부분을 걷어 낸다는 뜻입니다.
explanation: |
  프리슈-워-로벨 정리에 따르면 다중회귀 계수는 잔차끼리 회귀한 기울기입니다. $x$와 $y$에서 $z$로 설명되는 부분을 각각 걷어 내고 남은 것끼리 단순회귀를 하면 같은 값이 나옵니다.
  $y$만 잔차로 바꾸면 분모에 $x$의 변동 전체가 남아 기울기가 0 쪽으로 줄어듭니다.
