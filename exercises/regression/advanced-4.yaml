title: 교호작용이 있을 때의 기울기
data:
  rows: 80
  parameters:
    base: between(0.3, 1.8)
    change: between(1.2, 3)
  decimals: 2
  columns:
    x1: normal(5, 1.5)
    x2: np.arange(n) % 2
    y: 3 + base * x1 + x2 + change * x1 * x2 + normal(0, 1.5)
  values:
    model: fit(np.c_[x1, x2, x1 * x2], y)
    additive: slope(np.c_[x1, x2], y)
  require:
    - model.t[3] > 4 and 0.3 < (additive - model.coef[1]) / model.coef[3] < 0.7
values:
  b1: rounded(model.coef[1], 4)
  b3: rounded(model.coef[3], 4)
prompt: |
  두 집단($x_2 = 0, 1$)의 자료에 교호작용이 있는 모형을 적합했습니다.

  $$\hat y = {{ model.coef[0] }} {{ b1 | signed }} x_1 {{ model.coef[2] | signed }} x_2 {{ b3 | signed }} x_1 x_2$$
parts:
  - function: slopes_at(x1, x2, y, at)
    prompt: |
      `y`를 절편, `x1`, `x2`, `x1 * x2`에 회귀하고, $x_2$가 배열 `at`의 각 값일 때 $x_1$의 기울기를 배열로 돌려주는 함수를 작성하세요. 인수는 모두 1차원 배열입니다.
    solution: |
      b = fit(np.c_[x1, x2, x1 * x2], y).slopes
      return b[0] + b[2] * at
    cases:
      each: [{n: 7, count: 2}, {n: 10, count: 1}, {n: 15, count: 3}, {n: 22, count: 4}]
      decimals: 1
      columns:
        x1: normal(3, 2)
        x2: 1 + 0.4 * x1 + normal(0, 2)
        y: 5 + x1 - 2 * x2 + pick(0.8, -0.6) * x1 * x2 + normal(0, 2)
        at: uniform(-2, 5, count)
      require:
        - np.linalg.cond(np.c_[np.ones(n), x1, x2, x1 * x2]) < 300
    shown: x1, x2, y, np.array([0.0, 1.0])
    mistakes:
      - no-intercept
      - other-slope:
          title: x2의 기울기를 구함
          advice: 모형을 x1에 대해 정리했을 때 x1에 곱해지는 값을 구하세요.
          credit: 0
          solution: fit(np.c_[x1, x2, x1 * x2], y).slopes[1:] @ [np.ones(len(at)), at]
    model_answer: |
      def slopes_at(x1, x2, y, at):
          A = np.column_stack([np.ones(len(y)), x1, x2, x1 * x2])
          b = np.linalg.lstsq(A, y, rcond=None)[0]
          return b[1] + b[3] * np.asarray(at)
  - number: slope_at_1
    prompt: 위의 식에서 $x_2 = 1$일 때 $x_1$의 기울기를 구하세요.
    solution: model.coef[1] + model.coef[3]
    by_hand: b1 + b3
    tolerance: 0.005
    mistakes:
      - interaction-alone:
          title: 교호작용의 계수만 씀
          advice: 교호작용의 계수는 두 집단의 기울기의 차이입니다.
          credit: 0
          solution: b3
  - choice: additive
    prompt: 교호작용 항을 빼고 적합하면 $x_1$의 계수가 {{ additive }}입니다. 이 값에 대한 설명으로 옳은 것을 고르세요.
    choices:
      no-group: 두 집단의 기울기가 섞인 값으로, 어느 집단의 기울기와도 맞지 않습니다.
      reference: {text: $x_2 = 0$인 집단의 기울기입니다., why: 그 기울기는 교호작용 모형에서 x₁의 계수입니다. 두 값을 비교해 보세요.}
      average: {text: 어떤 자료에서나 개인별 효과의 평균과 정확히 같습니다., why: 평균 효과와 대략 같은 것은 x₁과 x₂가 독립이거나 결합정규분포를 따를 때입니다.}
      both: {text: 두 집단에 똑같이 적용되는 기울기입니다., why: 가법 모형이 그렇게 가정할 뿐입니다. 교호작용의 계수를 보세요.}
    answer: no-group
hint: 식을 $x_1$에 대해 정리하면 기울기가 $x_2$의 일차식이 됩니다.
explanation: |
  $x_1$의 기울기는 ${{ b1 }} {{ b3 | signed }} x_2$이므로 $x_2 = 0$이면 {{ b1 }}, $x_2 = 1$이면 {{ model.coef[1] + model.coef[3] }}입니다.
  가법 모형의 계수 {{ additive }}은 그 사이의 값이어서 어느 집단에도 맞지 않습니다. 이 값은 $x_1$과 $x_2$가 독립이거나 결합정규분포를 따르면 평균 효과와 대략 같지만, 일반적으로는 그렇지 않습니다.

  {{ scatter(x1, y, 'x₁', 'y', groups=np.where(x2, 'x₂ = 1', 'x₂ = 0')) }}
