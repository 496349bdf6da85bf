title: 범주가 셋인 설명변수
data:
  csv: sample-cafes.csv
values:
  areas: np.column_stack([상권 == '대학가', 상권 == '역세권'])
  model: fit(np.column_stack([areas, 좌석수]), 매출)
prompt: |
  가상의 카페 {{ n }}곳의 상권(주택가, 대학가, 역세권), 좌석 수, 하루 매출(만 원)을 적은 예시 자료입니다.
  주택가를 기준 집단으로 하여, 매출을 상권의 더미변수 두 개와 좌석 수에 회귀합니다. 모형에는 절편이 있습니다.
parts:
  - number: station
    prompt: 역세권 더미변수의 계수를 구하세요.
    solution: model.slopes[1]
    tolerance: 0.01
    mistakes:
      - no-intercept
      - control-left-out: fit(areas, 매출).slopes[1]
  - choice: all-three
    prompt: 이 모형에 주택가의 더미변수까지 넣으면 어떻게 되는지 고르세요.
    choices:
      not-unique: 최소제곱 계수가 하나로 정해지지 않습니다.
      better-fit:
        text: 설명변수가 늘어나므로 $R^2$이 커집니다.
        why: 주택가인지는 나머지 두 더미변수로 이미 알 수 있습니다.
      group-means:
        text: 세 더미변수의 계수가 각 상권의 평균 매출이 됩니다.
        why: 절편과 좌석 수를 모두 뺀 모형에서만 그렇습니다.
      smaller-se:
        text: 계수는 그대로이고 표준오차만 작아집니다.
        why: 세 더미변수를 더한 열을 절편의 열과 비교해 보세요.
    answer: not-unique
hint: 대학가이면 1인 열과 역세권이면 1인 열을 만드세요. 주택가는 두 열이 모두 0입니다.
explanation: |
  좌석 수가 같을 때 역세권 카페의 예측 매출은 주택가보다 {{ model.slopes[1] | fixed(2) }}만 원 많습니다.
  평균 매출의 차이인 {{ fit(areas, 매출).slopes[1] | fixed(2) }}만 원에는 역세권 카페의 좌석이 더 많아서 생긴 차이도 들어 있습니다.

  세 더미변수의 합은 언제나 1이어서 절편의 열과 같습니다. 따라서 셋을 모두 넣으면 계수가 하나로 정해지지 않습니다.
