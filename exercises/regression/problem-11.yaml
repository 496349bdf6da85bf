title: y만 잔차로 바꾸면
data: confounded
parts:
  - function: y_only_slope(x, z, y)
    prompt: |
      $y$를 $z$에 회귀하여 잔차를 얻고, 이 잔차를 원래의 $x$에 회귀하여 그 기울기를 돌려주는 함수를 작성하세요. 세 인수는 모두 1차원 배열이고, 두 회귀 모두 절편이 있습니다.
    solution: slope(x, residuals(z, y))
    cases: confounding
    shown: x, z, y
    mistakes:
      - no-intercept
      - no-intercept: fit(x, residuals(z, y), intercept=False).coef[0]
      - both-residualised: slope(np.c_[x, z], y)
      - control-left-out: slope(x, y)
      - mixed-ddof: slope(x, residuals(z, y)) * len(y) / (len(y) - 1)
    model_answer: |
      def y_only_slope(x, z, y):
          ry = y - np.polyval(np.polyfit(z, y, 1), z)
          return np.polyfit(x, ry, 1)[0]
    explanation: |
      분자는 두 잔차의 곱의 합과 같지만, 분모에는 $z$로 설명되는 부분을 포함한 $x$의 변동 전체가 들어갑니다.
  - number: slope
    prompt: 자료에서 이 기울기를 구하세요.
    solution: slope(x, ry)
    tolerance: 0.002
    mistakes: [both-residualised: 'long.slopes[0]', control-left-out: 'short.slopes[0]']
    explanation: |
      {{ slope(x, ry) }}로, 다중회귀 계수 {{ long.slopes[0] }}보다 작습니다. 두 값의 비는 $1 - r_{xz}^2$입니다.
hint: 단순회귀를 두 번 합니다. $x$는 평균이 0이 아닐 수 있으므로 둘째 회귀에도 절편이 필요합니다.
