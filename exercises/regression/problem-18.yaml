title: 잘못된 통제가 만드는 편향
data: controls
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
hint: '`zip(x, y, control)`로 표본을 하나씩 꺼낼 수 있습니다.'
explanation: |
  평균은 {{ with_v.mean() }}로 참값 {{ beta }}보다 훨씬 작습니다. $y$의 결과인 $v$를 고정하면 $x$에 따른 $y$의 변동도 일부 고정되어 계수가 0 쪽으로 줄어듭니다.
  예측에 도움이 되는 변수라도 효과를 추정할 때는 넣으면 안 되는 경우가 있습니다.
