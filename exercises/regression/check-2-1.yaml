title: 프리슈-워-로벨 정리
prompt: |
  $y$를 $x$와 $z$에 회귀했습니다. 모든 회귀에는 절편이 있습니다.
parts:
  - choice: same_slope
    prompt: 이 모형에서 $x$의 계수와 항상 같은 것을 고르세요.
    choices:
      both-residuals: $y$와 $x$를 각각 $z$에 회귀한 뒤, $y$의 잔차를 $x$의 잔차에 회귀한 기울기
      y-residuals:
        text: $y$를 $z$에 회귀한 뒤, 그 잔차를 원래의 $x$에 회귀한 기울기
        mistake: only-y-residualised
      raw:
        text: 원래의 $y$를 원래의 $x$에만 회귀한 기울기
        mistake: control-left-out
      residual-correlation:
        text: $y$와 $x$를 각각 $z$에 회귀한 뒤 구한 두 잔차의 상관계수
        mistake: correlation-for-slope
      fitted:
        text: $x$를 $z$에 회귀한 뒤, $y$를 그 적합값에 회귀한 기울기
        why: 적합값은 x 가운데 z로 설명되는 부분이어서, z를 고정하면 변하지 않습니다.
    answer: both-residuals
hint: $z$를 고정한다는 것은 $z$로 설명되는 부분을 걷어 낸다는 뜻입니다.
explanation: |
  프리슈-워-로벨 정리에 따르면 다중회귀 계수는 잔차끼리의 기울기입니다. $x$와 $y$에서 $z$로 설명되는 부분을 각각 걷어 내고 남은 것끼리 단순회귀를 하면 같은 값이 나옵니다.
  $y$만 잔차로 바꾸면 분모에 $x$의 변동 전체가 남아 기울기가 0 쪽으로 줄어듭니다.
