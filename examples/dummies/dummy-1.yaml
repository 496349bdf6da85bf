title: 더미변수의 계수와 집단 평균
data:
  rows: 24
  parameters:
    gap: between(3, 12)
  decimals: 0
  columns:
    d: np.arange(n) % 2
    y: 65 + gap * d + normal(0, 5)
  require:
    - slope(d, y) > 1
values:
  mean0: rounded(y[d == 0].mean(), 3)
  mean1: rounded(y[d == 1].mean(), 3)
prompt: |
  학생 {{ n }}명의 시험 점수 $y$를 더미변수 $d$에 회귀합니다. 오전반은 $d = 0$, 오후반은 $d = 1$이고, 모형에는 절편이 있습니다.

  | 분반 | 학생 수 | 평균 점수 |
  |---|---|---|
  | 오전반 | {{ n // 2 }} | {{ mean0 }} |
  | 오후반 | {{ n // 2 }} | {{ mean1 }} |
parts:
  - number: gap
    prompt: $d$의 계수를 구하세요.
    solution: slope(d, y)
    by_hand: mean1 - mean0
    tolerance: 0.01
    mistakes: [no-intercept, reference-swapped]
  - number: recoded
    prompt: 오전반을 1, 오후반을 0으로 바꾸어 다시 회귀할 때의 절편을 구하세요.
    solution: fit(1 - d, y).coef[0]
    by_hand: mean1
    tolerance: 0.01
    mistakes:
      - swapped: fit(d, y).coef[0]
hint: 회귀식에 $d = 0$과 $d = 1$을 차례로 넣어 보세요.
explanation: |
  더미변수 하나만 넣은 회귀의 적합값은 각 집단의 평균입니다. 따라서 $d$의 계수는 두 평균의 차이인
  ${{ mean1 }} - {{ mean0 }} = {{ (mean1 - mean0) | fixed(3) }}$입니다.

  절편은 0으로 표시한 집단의 평균이므로, 오후반을 0으로 표시하면 {{ mean1 }}이 됩니다.
