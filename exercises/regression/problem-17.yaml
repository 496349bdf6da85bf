title: 통제변수에 따른 표준편차의 비
data: controls
own_data: true
values:
  sd_alone: rounded(sd(alone), 5)
  sd_q: rounded(sd(with_q), 5)
  sd_w: rounded(sd(with_w), 5)
prompt: |
  크기가 {{ n }}인 표본을 모형마다 {{ samples }}번 뽑아 $x$의 계수를 추정한 모의실험의 요약입니다. 통제변수 $q$와 $w$ 가운데 하나는 $y$에만 영향을 주고, 다른 하나는 $x$에만 직접 영향을 줍니다.

  | 설명변수 | $x$ | $x, q$ | $x, w$ |
  |---|---|---|---|
  | 추정값의 표준편차 | {{ sd_alone }} | {{ sd_q }} | {{ sd_w }} |
parts:
  - number: ratio_q
    prompt: 표에서 $q$를 통제할 때의 표준편차가 통제하지 않을 때의 몇 배인지 구하세요.
    solution: sd(with_q) / sd(alone)
    by_hand: sd_q / sd_alone
    tolerance: 0.003
    mistakes: [variance-ratio, ratio-inverted]
    explanation: |
      ${{ sd_q }}/{{ sd_alone }} = {{ sd_q / sd_alone }}$배입니다{{ (sd_q / sd_alone) | exactly(sd(with_q) / sd(alone)) }}.
  - number: ratio_w
    prompt: 표에서 $w$를 통제할 때의 표준편차가 통제하지 않을 때의 몇 배인지 구하세요.
    solution: sd(with_w) / sd(alone)
    by_hand: sd_w / sd_alone
    tolerance: 0.005
    mistakes: [variance-ratio, ratio-inverted]
    explanation: |
      ${{ sd_w }}/{{ sd_alone }} = {{ sd_w / sd_alone }}$배입니다{{ (sd_w / sd_alone) | exactly(sd(with_w) / sd(alone)) }}.
  - function: sd_ratio(x0, y0, x, y, control)
    prompt: |
      인수는 모두 `(samples, n)` 배열이고 한 행이 표본 하나입니다. `x0`과 `y0`은 통제하지 않는 모형에 쓸, 따로 뽑은 표본입니다. 표본마다 `y`를 `x`와 `control`에 회귀하여 `x`의 계수를 구합니다. 또 표본마다 `y0`을 `x0`에 회귀하여 기울기를 구합니다.
      (`x`의 계수의 표준편차) ÷ (`x0`의 기울기의 표준편차)를 돌려주는 함수를 작성하세요. 모든 회귀에는 절편이 있습니다.
    solution: sd(fit_many([x, control], y)[:, 0]) / sd(fit_many([x0], y0)[:, 0])
    cases: simulation
    shown: ['x[0], y[0], x[1], y[1], q', 'x[0], y[0], x[2], y[2], w']
    mistakes:
      - no-intercept
      - variance-ratio
      - ratio-inverted
      - control-left-out: sd(fit_many([x], y)) / sd(fit_many([x0], y0))
      - mixed-ddof: sd(fit_many([x, control], y)[:, 0]) / fit_many([x0], y0).std()
    model_answer: |
      def sd_ratio(x0, y0, x, y, control):
          def x_coef(y, *columns):
              A = np.column_stack([np.ones(len(y)), *columns])
              return np.linalg.lstsq(A, y, rcond=None)[0][1]
          controlled = [x_coef(*rows) for rows in zip(y, x, control)]
          plain = [x_coef(*rows) for rows in zip(y0, x0)]
          return np.std(controlled) / np.std(plain)
    explanation: |
      행마다 회귀하여 계수를 모으고, 두 표준편차를 같은 `ddof`로 구하여 나눕니다.
  - choice: role_of_q
    added_in: 2
    prompt: 표로 보아 $q$는 어떤 변수이고, 통제하면 무엇이 줄어드는지 고르세요.
    choices:
      y-error: $y$의 원인이고, 설명되지 않은 $y$의 변동이 줄어듭니다.
      y-spread: {text: '$y$의 원인이고, 추정에 쓰이는 $x$의 변동이 줄어듭니다.', why: y에만 영향을 주는 변수는 x와 상관이 없어 x의 변동을 줄이지 않습니다.}
      x-error: {text: '$x$의 원인이고, 설명되지 않은 $y$의 변동이 줄어듭니다.', why: 'x가 모형에 있으면, x를 거쳐서만 영향을 주는 변수는 y를 더 설명하지 못합니다.'}
      x-spread: {text: '$x$의 원인이고, 추정에 쓰이는 $x$의 변동이 줄어듭니다.', why: 그렇다면 추정값의 표준편차가 커져야 합니다. 표를 다시 보세요.}
    answer: y-error
    explanation: 표준편차를 줄인 $q$가 $y$의 원인입니다. $q$를 통제하면 잔차의 분산이 줄어듭니다.
hint: 행마다 회귀를 한 번씩 하여 계수를 모은 뒤, 두 표준편차를 같은 `ddof`로 계산하세요.
explanation: |
  $w$는 $x$에만 직접 영향을 주므로, 통제하면 추정에 쓸 $x$의 변동만 줄어 표준편차가 커집니다.
