title: 표준화 계수의 공식
prompt: |
  모든 변수를 평균이 0, 표준편차가 1이 되도록 바꾼 뒤 회귀하여 얻는 계수를 표준화 계수라고 합니다.
parts:
  - formula: standardized
    prompt: $x$의 표준화 계수를 식으로 나타내세요.
    symbols:
      b: 원래 단위에서 $x$의 계수
      sx: $x$의 표준편차
      sy: $y$의 표준편차
    positive: [sx, sy]
    solution: b * sx / sy
    mistakes:
      - no-sd-y: b * sx
      - sd-ratio-inverted: b * sy / sx
hint: $x$가 $s_x$만큼 늘 때 $y$가 $s_y$의 몇 배만큼 변하는지 따져 보세요.
explanation: |
  $x$가 $s_x$만큼 늘면 $y$는 $b\,s_x$만큼 변합니다. 이 변화를 $y$의 표준편차 단위로 재면 표준화 계수 $b\,s_x/s_y$를 얻습니다. 단위가 모두 약분되므로 측정 단위를 바꾸어도 값이 같습니다.
