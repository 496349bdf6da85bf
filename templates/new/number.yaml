title: 단순회귀의 기울기
data:
  rows: 30
  parameters:
    effect: between(0.5, 3)
  decimals: 2
  columns:
    x: normal(10, 2)
    y: 5 + effect * x + normal(0, 2)
values:
  sxx: rounded(cross(x, x), 2)
  sxy: rounded(cross(x, y), 2)
prompt: |
  관측값 {{ n }}개에서 $S_{xx} = {{ sxx }}$, $S_{xy} = {{ sxy }}$입니다.
parts:
  - number: slope
    prompt: $y$를 $x$에 회귀한 기울기를 구하세요. 모형에는 절편이 있습니다.
    solution: slope(x, y)
    by_hand: sxy / sxx
    tolerance: 0.005
    mistakes:
      - ratio-upside-down:
          title: 분자와 분모를 바꿈
          advice: 기울기의 분모는 설명변수의 제곱합입니다.
          credit: 0.5
          solution: sxx / sxy
hint: 기울기는 $x$의 변동 가운데 $y$와 함께 움직이는 정도입니다.
explanation: |
  기울기는 $S_{xy}/S_{xx} = {{ slope(x, y) }}$입니다.
