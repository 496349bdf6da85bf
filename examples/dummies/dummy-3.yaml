title: 교란변수를 더미변수로 바꾸어 통제하면
data: confounded
values:
  high: z > np.median(z)
  coarse: slope(np.column_stack([x, high]), y)
prompt: |
  관측값 {{ n }}개의 자료에서 $z$는 $x$와 $y$에 모두 영향을 주는 교란변수입니다.
  $z$가 중앙값보다 크면 1, 그렇지 않으면 0인 더미변수 $d$를 만들어 $z$ 대신 통제합니다.
parts:
  - number: coarse
    prompt: $y$를 절편, $x$, $d$에 회귀하여 $x$의 계수를 구하세요.
    solution: coarse
    tolerance: 0.005
    mistakes:
      - control-left-out: slope(x, y)
      - z-itself:
          title: z를 그대로 통제함
          advice: z를 중앙값과 비교해 0과 1로 바꾼 열을 z 대신 넣으세요.
          solution: slope(np.column_stack([x, z]), y)
  - choice: statements
    prompt: 이렇게 통제한 모형에 대해 옳은 것을 모두 고르세요.
    choices:
      within-group: $d$가 같은 관측값끼리도 $z$는 서로 다를 수 있습니다.
      bias-remains: $x$의 계수에 $z$로 인한 편향이 남을 수 있습니다.
      same-as-z:
        text: $x$의 계수는 $z$를 그대로 통제했을 때와 언제나 같습니다.
        why: d에는 z가 중앙값보다 큰지에 대한 정보만 남습니다.
      large-sample:
        text: 표본이 충분히 크면 $z$로 인한 편향은 사라집니다.
        why: 표본이 커지면 표준오차는 줄지만, 통제하지 못한 부분은 그대로 남습니다.
    answer: [within-group, bias-remains]
hint: '`z > np.median(z)`로 더미변수를 만들 수 있습니다.'
explanation: |
  | 통제변수 | $x$의 계수 |
  |---|---|
  | 없음 | {{ slope(x, y) }} |
  | 더미변수 $d$ | {{ coarse }} |
  | $z$ | {{ slope(np.column_stack([x, z]), y) }} |

  $d$는 두 집단 사이에서 $z$가 다른 부분만 통제합니다. 같은 집단 안에서 $z$가 다른 부분은 여전히 $x$와 $y$를 함께
  움직이므로, 표본이 커져도 편향이 남습니다.
