title: 집단별 기울기를 구하는 함수
data: extra-class
prompt: |
  자료에는 학생 {{ n }}명의 시험 점수 `y`, 주당 공부 시간 `x`, 보충수업 수강 여부 `d`(수강 1, 미수강 0)가 있습니다.
parts:
  - function: group_slopes(x, d, y)
    prompt: |
      `y`를 절편, `x`, `d`, `d * x`에 회귀하여, $d = 0$인 집단과 $d = 1$인 집단에서 `x`의 기울기를 차례로 돌려주는
      함수를 작성하세요. 인수는 모두 1차원 배열입니다.
    solution: |
      b = fit(np.column_stack([x, d, d * x]), y).slopes
      return b[0], b[0] + b[2]
    cases:
      each: [{n: 8}, {n: 13}, {n: 30}]
      decimals: 1
      columns:
        d: np.arange(n) % 2
        x: normal(6, 2) + d
        y: 10 + 2 * x + 3 * d + 1.5 * d * x + normal(0, 1)
    shown: x, d, y
    mistakes:
      - no-intercept
      - interaction-left-out: |
          common = slope(np.column_stack([x, d]), y)
          return common, common
      - difference-for-slope:
          title: 기울기의 차이를 기울기로 봄
          advice: 교호작용 항의 계수는 두 집단의 기울기의 차이입니다. 회귀식에 d = 1을 넣고 x에 대해 정리하세요.
          result: result[0], result[1] - result[0]
    model_answer: |
      def group_slopes(x, d, y):
          X = np.column_stack([np.ones(len(y)), x, d, d * x])
          b = np.linalg.lstsq(X, y, rcond=None)[0]
          return b[1], b[1] + b[3]
hint: 회귀식에 $d = 1$을 넣고 $x$가 들어 있는 항을 모으세요.
explanation: |
  $\hat y = b_0 + b_1 x + b_2 d + b_3 dx$에서 $x$의 기울기는 $d = 0$일 때 $b_1$, $d = 1$일 때 $b_1 + b_3$입니다.
  집단마다 따로 단순회귀를 해도 같은 기울기를 얻습니다.
