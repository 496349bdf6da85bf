title: 통제한다는 것의 뜻
data: [confounded, causal]
own_data: true
values:
  s_both: rounded(cross(rx, ry), 2)
  s_rx: rounded(cross(rx, rx), 2)
  s_x: rounded(cross(x, x), 2)
  total: rounded(b_tu, 4)
  direct: rounded(b_tmu, 4)
prompt: |
  **자료 1.** $x$와 $y$를 각각 $z$에 회귀한 잔차를 $e_x$, $e_y$라 하면 $\sum e_x e_y = {{ s_both }}$, $\sum e_x^2 = {{ s_rx }}$이고, $\sum (x - \bar x)^2 = {{ s_x }}$입니다.

  **자료 2.** 그림의 구조에서 얻은 자료로 $y$에 대한 회귀모형 다섯 개를 적합했습니다. 모든 관계는 선형입니다.

  {{ causal.graph }}

  | 설명변수 | $t$ | $t, u$ | $t, m$ | $t, m, u$ | $t, c$ |
  |---|---|---|---|---|---|
  | $t$의 계수 | {{ b_t }} | {{ total }} | {{ b_tm }} | {{ direct }} | {{ b_tc }} |
parts:
  - number: both
    prompt: 자료 1에서 $e_y$를 $e_x$에 회귀한 기울기를 구하세요.
    solution: slope(rx, ry)
    by_hand: s_both / s_rx
    tolerance: 0.005
    mistakes: [only-y-residualised: 'slope(x, ry)']
    explanation: |
      $\sum e_x e_y / \sum e_x^2 = {{ s_both }}/{{ s_rx }} = {{ s_both / s_rx }}$입니다{{ (s_both / s_rx) | exactly(slope(rx, ry)) }}. 이것이 다중회귀 계수입니다.
  - number: x_only
    prompt: 자료 1에서 원래의 $y$를 $e_x$에 회귀한 기울기를 구하세요.
    solution: slope(rx, y)
    by_hand: s_both / s_rx
    follows: answers['both']
    tolerance: 0.005
    mistakes: [only-y-residualised: 'slope(x, ry)']
    explanation: |
      $e_x$는 $z$로 설명되는 부분과 직교하므로 $\sum e_x y = \sum e_x e_y$이고, 기울기는 (1)과 같습니다.
  - number: y_only
    prompt: 자료 1에서 $e_y$를 원래의 $x$에 회귀한 기울기를 구하세요.
    solution: slope(x, ry)
    by_hand: s_both / s_x
    tolerance: 0.002
    mistakes: [both-residualised: 'slope(rx, ry)']
    explanation: |
      분자는 같고 분모만 커져 ${{ s_both }}/{{ s_x }} = {{ s_both / s_x }}$입니다{{ (s_both / s_x) | exactly(slope(x, ry)) }}.
  - number: indirect
    prompt: 자료 2에서 $t$가 $m$을 거쳐 $y$에 미치는 간접효과를 추정하세요.
    solution: b_tu - b_tmu
    by_hand: total - direct
    tolerance: 0.005
    mistakes: [confounder-left-out: b_t - b_tm]
    explanation: |
      총효과에서 직접효과를 빼면 ${{ total }} - {{ direct | paren }} = {{ (total - direct) | fixed }}$입니다{{ (total - direct) | exactly(b_tu - b_tmu) }}.
  - choice: with_c
    prompt: 자료 2에서 모형 $(t, c)$로 얻은 $t$의 계수에 대한 설명으로 옳은 것을 고르세요.
    choices:
      neither: 충돌부를 통제했으므로 인과효과로 볼 수 없습니다.
      consequence: {text: $y$의 결과를 통제했으므로 인과효과로 볼 수 없습니다., why: 그림에는 y에서 c로 가는 화살표가 없습니다.}
      total: {text: 교란변수의 대리변수를 통제했으므로 총효과로 볼 수 있습니다., mistake: collider-in}
      direct: {text: 중간변수의 대리변수를 통제했으므로 직접효과로 볼 수 있습니다., mistake: collider-in}
    answer: neither
    explanation: |
      $c$는 $t$, $m$, $u$의 공통 결과인 충돌부입니다. 각 모형의 계수가 뜻하는 것은 다음과 같습니다.
hint: 잔차는 합이 0이고 $z$와 직교합니다. 간접효과는 총효과에서 직접효과를 뺀 값입니다.
explanation: |
  | 설명변수 | $t$의 계수 | 계수의 뜻 |
  |---|---|---|
  | $t$ | {{ b_t }} | 총효과와 $u$의 교란이 섞인 값 |
  | $t, u$ | {{ b_tu }} | 총효과 |
  | $t, m$ | {{ b_tm }} | 직접효과와 $u$의 교란이 섞인 값 |
  | $t, m, u$ | {{ b_tmu }} | 직접효과 |
  | $t, c$ | {{ b_tc }} | 충돌부를 통제하여 왜곡된 값 |

  **강의 노트와 다른 점.** 노트는 $c$를 $y$의 결과로 설명하지만, 자료를 만드는 식에서 $c$의 원인은 $t$, $m$, $u$입니다.
