title: 인과 그래프에서 통제변수 고르기
data: causal
prompt: |
  변수 사이의 인과 구조가 그림과 같고 모든 관계는 선형입니다.

  {{ graph }}
parts:
  - function: total_and_direct(t, m, u, c, y)
    prompt: |
      $t$가 $y$에 미치는 (총효과, 직접효과)를 돌려주는 함수를 작성하세요. 각 효과는 필요한 최소한의 통제변수만 넣은 회귀에서 $t$의 계수로 구합니다.
      인수는 모두 1차원 배열이고 모형에는 절편이 있습니다.
    solution: slope(np.c_[t, u], y), slope(np.c_[t, m, u], y)
    cases:
      each: [{n: 8}, {n: 12}, {n: 19}, {n: 25}]
      decimals: 1
      columns:
        u: normal(3, 2)
        t: 2 + u + normal(0, 2)
        m: 4 + pick(1, -0.8) * t + normal(0, 2)
        c: t + 2 * m + u + normal(0, 2)
        y: 5 + pick(1, -1.5) * t + 2 * m + 1.5 * u + normal(0, 3)
      require:
        - is_full_rank(np.c_[t, m, u, c, y])
    shown: t, m, u, c, y
    mistakes:
      - no-intercept
      - confounder-left-out: slope(t, y), slope(np.c_[t, m], y)
      - confounder-left-out: slope(t, y), slope(np.c_[t, m, u], y)
      - confounder-left-out: slope(np.c_[t, u], y), slope(np.c_[t, m], y)
      - mediator-in-total: slope(np.c_[t, m, u], y), slope(np.c_[t, m, u], y)
      - collider-in: slope(np.c_[t, u, c], y), slope(np.c_[t, m, u, c], y)
      - collider-in: slope(np.c_[t, u, c], y), slope(np.c_[t, m, u], y)
      - not-smallest:
          title: 필요 없는 통제변수를 넣음
          advice: 직접효과의 모형에 c는 넣어도 편향이 없지만 넣을 필요도 없습니다.
          credit: 0.5
          solution: slope(np.c_[t, u], y), slope(np.c_[t, m, u, c], y)
    model_answer: |
      def total_and_direct(t, m, u, c, y):
          def t_coef(*controls):
              A = np.column_stack([np.ones(len(y)), t, *controls])
              return np.linalg.lstsq(A, y, rcond=None)[0][1]
          return t_coef(u), t_coef(m, u)
    explanation: |
      $u$는 교란변수, $m$은 중간변수(매개변수), $c$는 충돌부(충돌변수)입니다. $t$, $m$, $u$가 모두 있는 모형이라면 $c$는 넣어도 편향이 없지만 넣을 필요도 없습니다.
  - number: total
    prompt: 자료에서 총효과를 추정하세요.
    solution: b_tu
    tolerance: 0.005
    mistakes: [confounder-left-out: b_t, mediator-in-total: b_tmu, collider-in: b_tc]
    explanation: |
      $u$만 통제하면 {{ b_tu }}입니다. 참값은 {{ (t_on_y + t_on_m * m_on_y) | fixed }}입니다.
  - number: direct
    prompt: 자료에서 직접효과를 추정하세요.
    solution: b_tmu
    tolerance: 0.005
    mistakes:
      - confounder-left-out: b_tm
      - mediator-left-out: b_tu
      - not-smallest:
          title: 필요 없는 통제변수를 넣음
          advice: c는 넣어도 편향이 없지만 넣을 필요도 없습니다.
          credit: 0.5
          solution: slope(np.c_[t, m, u, c], y)
    explanation: |
      $u$와 $m$을 통제하면 {{ b_tmu }}입니다. 참값은 {{ t_on_y | fixed }}입니다.
hint: 인수를 모두 쓸 필요는 없습니다. 교란변수, 중간변수, 충돌부를 그림에서 찾아보세요.
explanation: |
  **강의 노트와 다른 점.** 노트는 $c$를 $y$의 결과로 설명하지만, 자료를 만드는 식에서 $c$의 원인은 $t$, $m$, $u$입니다.
