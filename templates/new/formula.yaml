title: 절편의 공식
parts:
  - formula: intercept
    prompt: 단순회귀의 절편을 식으로 나타내세요.
    symbols:
      b: 기울기
      mx: $x$의 평균
      my: $y$의 평균
    solution: my - b * mx
    mistakes:
      - sign-of-slope:
          title: 부호가 틀림
          advice: 평균점을 회귀식에 넣고 절편에 대해 풀어 보세요.
          solution: my + b * mx
hint: 회귀직선은 평균점을 지납니다.
explanation: |
  $\bar y = a + b\bar x$이므로 $a = \bar y - b\bar x$입니다.
