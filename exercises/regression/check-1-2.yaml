title: 변수를 넣기 전과 후의 계수
data: confounded
own_data: true
values:
  sxx: rounded(cross(x, x), 2)
  szz: rounded(cross(z, z), 2)
  sxz: rounded(cross(x, z), 2)
  sxy: rounded(cross(x, y), 2)
  szy: rounded(cross(z, y), 2)
  solved: (szz * sxy - sxz * szy) / (sxx * szz - sxz**2)
prompt: |
  관측값 {{ n }}개에서 편차곱의 합 $S_{ab} = \sum (a_i - \bar a)(b_i - \bar b)$를 구했습니다.

  | $S_{xx}$ | $S_{zz}$ | $S_{xz}$ | $S_{xy}$ | $S_{zy}$ |
  |---|---|---|---|---|
  | {{ sxx }} | {{ szz }} | {{ sxz }} | {{ sxy }} | {{ szy }} |
parts:
  - number: without_z
    prompt: $y$를 $x$에만 회귀했을 때 $x$의 계수를 구하세요.
    solution: short.slopes[0]
    by_hand: sxy / sxx
    tolerance: 0.005
    mistakes:
      - swapped: long.slopes[0]
      - correlation-for-slope: corr(x, y)
    explanation: |
      $S_{xy}/S_{xx} = {{ sxy }}/{{ sxx }} = {{ sxy / sxx }}$입니다{{ (sxy / sxx) | exactly(short.slopes[0]) }}.
  - number: with_z
    prompt: $y$를 $x$와 $z$에 회귀했을 때 $x$의 계수를 구하세요.
    solution: long.slopes[0]
    by_hand: (szz * sxy - sxz * szy) / (sxx * szz - sxz**2)
    tolerance: 0.005
    mistakes:
      - control-left-out: short.slopes[0]
      - only-y-residualised: slope(x, ry)
    explanation: |
      정규방정식 두 개를 연립하여 풀면 {{ solved }}입니다{{ solved | exactly(long.slopes[0]) }}.

      $$b_x = \frac{S_{zz}S_{xy} - S_{xz}S_{zy}}{S_{xx}S_{zz} - S_{xz}^2} = {{ solved }}$$
hint: 두 기울기는 정규방정식 $S_{xx} b_x + S_{xz} b_z = S_{xy}$와 $S_{xz} b_x + S_{zz} b_z = S_{zy}$를 함께 만족합니다.
explanation: |
  자료를 생성할 때 쓴 참값은 {{ beta }}입니다. $z$를 빼면 $z$의 효과 일부가 $x$의 계수에 실려 계수가 커집니다.
