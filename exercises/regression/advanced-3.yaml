title: 편상관과 부분상관
data:
  rows: 60
  parameters:
    within: between(0.4, 1.3)
    gap: between(7, 11)
  decimals: 2
  columns:
    z: np.arange(n) % 2
    x: 4 + 3 * z + normal(0, 1)
    y: 10 - within * x + gap * z + normal(0, 1)
  values:
    partial: corr(residuals(z, x), residuals(z, y))
    semipartial: corr(residuals(z, x), y)
  require:
    - corr(x, y) > 0.3 and partial < -0.3 and corr(y, z) < 0.95
values:
  r_xy: rounded(corr(x, y), 4)
  r_xz: rounded(corr(x, z), 4)
  r_yz: rounded(corr(y, z), 4)
  solved: (r_xy - r_xz * r_yz) / np.sqrt((1 - r_xz**2) * (1 - r_yz**2))
prompt: |
  두 집단($z = 0, 1$)에서 $x$와 $y$를 쟀습니다. {{ n }}명 전체에서 구한 상관계수는 $r_{xy} = {{ r_xy }}$, $r_{xz} = {{ r_xz }}$, $r_{yz} = {{ r_yz }}$입니다.
parts:
  - function: correlations(x, z, y)
    prompt: |
      $x$와 $y$에 대해 다음 세 값을 차례로 돌려주는 함수를 작성하세요. 세 인수는 모두 1차원 배열이고, 잔차는 절편이 있는 회귀로 구합니다.

      1. 단순상관
      2. $z$를 통제한 편상관(partial)
      3. $x$에서만 $z$의 몫을 뺀 부분상관(준편상관, semipartial)
    solution: corr(x, y), corr(residuals(z, x), residuals(z, y)), corr(residuals(z, x), y)
    cases: confounding
    shown: x, z, y
    mistakes:
      - no-intercept
      - partial-semipartial-swapped: corr(x, y), corr(residuals(z, x), y), corr(residuals(z, x), residuals(z, y))
      - wrong-side-residualised: corr(x, y), corr(residuals(z, x), residuals(z, y)), corr(x, residuals(z, y))
    model_answer: |
      def correlations(x, z, y):
          rx = x - np.polyval(np.polyfit(z, x, 1), z)
          ry = y - np.polyval(np.polyfit(z, y, 1), z)
          pairs = [(x, y), (rx, ry), (rx, y)]
          return tuple(np.corrcoef(a, b)[0, 1] for a, b in pairs)
    explanation: |
      편상관은 두 잔차의 상관이고, 부분상관은 $x$의 잔차와 원래의 $y$의 상관입니다. 자료에서 부분상관은 {{ semipartial }}이고, 그 제곱은 $z$만 있는 모형에 $x$를 더할 때 $R^2$이 늘어나는 양과 같습니다.
  - number: partial
    prompt: 세 상관계수를 이용하여, $z$를 통제한 $x$와 $y$의 편상관을 구하세요.
    solution: partial
    by_hand: (r_xy - r_xz * r_yz) / np.sqrt((1 - r_xz**2) * (1 - r_yz**2))
    tolerance: 0.005
    mistakes:
      - partial-semipartial-swapped: semipartial
    explanation: |
      다음 식으로 구하면 {{ solved }}입니다{{ solved | exactly(partial) }}. 전체로는 양의 상관이지만 집단을 통제하면 음의 상관입니다(심슨의 역설).

      $$r_{xy \cdot z} = \frac{r_{xy} - r_{xz}r_{yz}}{\sqrt{(1 - r_{xz}^2)(1 - r_{yz}^2)}} = {{ solved }}$$
hint: 편상관의 분자는 $r_{xy}$에서 $z$를 거쳐 생기는 상관 $r_{xz}r_{yz}$를 뺀 값입니다.
explanation: |
  {{ scatter(x, y, 'x', 'y', groups=np.where(z, 'z = 1', 'z = 0')) }}
