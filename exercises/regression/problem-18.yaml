title: 잘못된 통제가 만드는 편향
data: controls
own_data: true
values:
  sum_v: rounded(with_v.sum(), 2)
prompt: |
  $x$의 참 효과는 {{ beta }}이고 $v$는 $y$의 결과입니다. 크기가 {{ n }}인 표본을 {{ samples }}번 뽑아 $y$를 $x$와 $v$에 회귀했더니, $x$의 계수를 모두 더한 값이 {{ sum_v }}입니다.
parts:
  - number: mean
    prompt: 이 모의실험에서 $x$의 계수의 평균을 구하세요.
    solution: with_v.mean()
    by_hand: sum_v / samples
    tolerance: 0.005
    mistakes:
      - true-value:
          title: 참값을 그대로 씀
          advice: 추정값의 평균이 참값과 같은 것은 편향이 없을 때뿐입니다. 주어진 합으로 계산하세요.
          credit: 0
          solution: beta
    explanation: |
      ${{ sum_v }}/{{ samples }} = {{ sum_v / samples }}$입니다{{ (sum_v / samples) | exactly(with_v.mean()) }}. 참값 {{ beta }}보다 훨씬 작습니다.
  - function: mean_coef(x, y, control)
    prompt: |
      인수는 모두 `(samples, n)` 배열이고 한 행이 표본 하나입니다. 표본마다 `y`를 `x`와 `control`에 회귀하여 `x`의 계수를 구하고, 그 평균을 돌려주는 함수를 작성하세요. 모형에는 절편이 있습니다.
    solution: fit_many([x, control], y)[:, 0].mean()
    cases: simulation
    shown: x[3], y[3], v
    mistakes:
      - no-intercept
      - control-left-out: fit_many([x], y).mean()
      - samples-pooled:
          title: 표본을 모두 합쳐 한 번만 회귀함
          advice: 행마다 따로 회귀한 뒤 그 계수들을 평균하세요.
          credit: 0
          solution: slope(np.c_[x.ravel(), control.ravel()], y.ravel())
    model_answer: |
      def mean_coef(x, y, control):
          coefs = []
          for xi, yi, ci in zip(x, y, control):
              A = np.column_stack([np.ones(len(yi)), xi, ci])
              coefs.append(np.linalg.lstsq(A, yi, rcond=None)[0][1])
          return np.mean(coefs)
    explanation: |
      행마다 회귀하여 `x`의 계수를 모은 뒤 평균을 냅니다.
  - choice: noisier
    added_in: 2
    prompt: $v$는 $y$에 잡음을 더한 값입니다. 이 잡음의 분산이 더 커지면 $x$의 계수의 평균이 어떻게 되는지 고르세요.
    choices:
      nearer: 참 효과 쪽으로 움직입니다.
      towards-zero: {text: 0 쪽으로 더 움직입니다., why: 잡음이 클수록 v가 y에 대해 알려 주는 것이 많아지는지 적어지는지 생각해 보세요.}
      beyond: {text: 참 효과를 넘어 더 커집니다., why: v가 잡음뿐이라면 무관한 변수를 통제한 것과 같습니다.}
      unchanged: {text: 지금 값에 그대로 머뭅니다., why: 편향의 크기는 v를 고정할 때 y가 얼마나 고정되는지에 달려 있습니다.}
    answer: nearer
    explanation: 잡음이 클수록 $v$를 고정해도 $y$는 덜 고정되므로 편향이 줄어듭니다. $v$가 잡음뿐이면 편향은 없습니다.
hint: '`zip(x, y, control)`로 표본을 하나씩 꺼낼 수 있습니다.'
explanation: |
  $y$의 결과인 $v$를 고정하면 $x$에 따른 $y$의 변동도 일부 고정되어 계수가 0 쪽으로 줄어듭니다. 예측에 도움이 되는 변수라도 효과를 추정할 때는 넣으면 안 되는 경우가 있습니다.
