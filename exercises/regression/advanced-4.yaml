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
      절편과 `x1`, `x2`, `x1 * x2`가 있는 모형을 `y`에 적합하고, $x_2$가 배열 `at`의 각 값일 때 $x_1$의 기울기를 배열로 돌려주는 함수를 작성하세요. 인수는 모두 1차원 배열입니다.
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
    explanation: |
      식을 $x_1$에 대해 정리하면 기울기는 ${{ b1 }} {{ b3 | signed }} x_2$입니다.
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
    explanation: |
      ${{ b1 }} {{ b3 | signed }} = {{ (b1 + b3) | fixed }}$입니다{{ (b1 + b3) | exactly(model.coef[1] + model.coef[3]) }}.
  - choice: additive
    prompt: 교호작용 항을 빼고 적합하면 $x_1$의 계수가 {{ additive }}입니다. 이 값에 대한 설명으로 옳은 것을 고르세요.
    choices:
      no-group: 두 집단의 기울기를 가중평균한 값입니다.
      reference: {text: $x_2 = 0$인 집단의 기울기를 추정한 값입니다., why: 그 기울기는 교호작용 모형에서 x₁의 계수입니다. 두 값을 비교해 보세요.}
      average: {text: 두 집단의 기울기를 더한 값에 가깝습니다., why: 두 집단의 기울기를 구하여 이 값과 비교해 보세요.}
      both: {text: 두 집단의 기울기와 각각 거의 같은 값입니다., why: 교호작용이 없는 모형이 그렇게 가정할 뿐입니다. 두 집단의 기울기를 구해 보세요.}
    answer: no-group
    explanation: |
      교호작용이 없는 모형의 계수 {{ additive }}은 두 집단의 기울기를 가중평균한 값이어서 어느 집단에도 맞지 않습니다. 가중치는 각 집단에서 구한 $x_1$의 편차제곱합입니다.
hint: 식을 $x_1$에 대해 정리하면 기울기가 $x_2$의 일차식이 됩니다.
explanation: |
  {{ scatter(x1, y, 'x₁', 'y', groups=np.where(x2, 'x₂ = 1', 'x₂ = 0')) }}

  **강의 노트와 다른 점.** 노트는 이 계수를 평균 효과라고 부르지만, 이 자료처럼 두 집단에서 $x_1$이 퍼진 정도가 비슷할 때에만 대략 그렇습니다.
