title: 누락변수 편향의 공식
prompt: |
  참 모형이 $y = \alpha + \beta x + \gamma z + \varepsilon$인데, $z$를 빼고 $y$를 $x$에만 회귀했습니다.
parts:
  - formula: bias
    prompt: $x$의 계수에 생기는 편향을 식으로 나타내세요. 필요한 기호만 쓰세요.
    symbols:
      beta: $x$의 효과
      gamma: $z$의 효과
      d: $z$를 $x$에 회귀한 기울기
      h: $x$를 $z$에 회귀한 기울기
    solution: gamma * d
    mistakes:
      - x-on-z: gamma * h
      - sign-reversed: -gamma * d
      - coefficient-for-bias:
          title: 편향 대신 계수 전체를 구함
          advice: 편향은 추정량의 기댓값에서 참값을 뺀 값입니다.
          credit: 0
          solution: beta + gamma * d
hint: $z$를 $x$에 대한 회귀식으로 나타내어 참 모형에 대입해 보세요.
explanation: |
  $z = c + d \cdot x + u$를 참 모형에 대입하면 $y = (\alpha + \gamma c) + (\beta + \gamma d)x + (\gamma u + \varepsilon)$입니다.
  $u$는 $x$와 상관이 없으므로 $x$의 계수는 $\beta + \gamma d$를 추정합니다.
  따라서 편향은 $\gamma d$, 곧 빠뜨린 변수의 효과에 그 변수를 $x$에 회귀한 기울기를 곱한 값입니다.
