title: 두 추정값 사이의 상관
data:
  rows: 50
  parameters:
    overlap: between(0.6, 2.2)
    error_sd: between(2, 6)
  decimals: 2
  columns:
    x1: normal(10, 1)
    x2: overlap * x1 + normal(0, 1)
    y: 3 + x1 + x2 + normal(0, error_sd)
  values:
    covariance: fit(np.c_[x1, x2], y).covariance[1:, 1:]
  require:
    - 0.4 < corr(x1, x2) < 0.95
  file: false
values:
  r: rounded(corr(x1, x2), 4)
  se_1: rounded(covariance[0, 0] ** 0.5, 4)
  se_2: rounded(covariance[1, 1] ** 0.5, 4)
  solved: np.sqrt(se_1**2 + se_2**2 - 2 * r * se_1 * se_2)
prompt: |
  $y$를 $x_1$과 $x_2$에 회귀했습니다. $x_1$과 $x_2$의 상관계수는 {{ r }}이고, 두 계수 $b_1$, $b_2$의 표준오차는 각각 {{ se_1 }}, {{ se_2 }}입니다.
parts:
  - choice: together
    prompt: 설명변수는 그대로 두고 $y$만 새로 관측하기를 되풀이합니다. $b_1$이 참값보다 크게 나온 표본에서 $b_2$는 대체로 어떤지 고르세요.
    choices:
      lower: 참값보다 작게 나옵니다.
      higher: {text: 참값보다 크게 나옵니다., why: 두 변수가 같은 변동을 나누어 설명합니다. 한쪽이 더 가져가면 다른 쪽은 어떻게 될지 생각해 보세요.}
      unrelated: {text: 참값의 양쪽에 고르게 나옵니다., why: 그것은 두 설명변수의 상관이 0일 때의 이야기입니다.}
      nearer: {text: 참값에 더 가깝게 나옵니다., why: 두 추정값의 오차는 서로 상관되어 있어 함께 커집니다.}
    answer: lower
    explanation: |
      두 변수가 같은 변동을 나누어 설명하므로 한쪽이 크게 나오면 다른 쪽은 작게 나옵니다. 설명변수가 둘이면 두 추정값의 상관계수는 설명변수의 상관계수와 부호만 다른 {{ (-r) | fixed }}입니다.
  - number: se_of_sum
    prompt: $b_1 + b_2$의 표준오차를 구하세요.
    solution: np.sqrt(covariance.sum())
    by_hand: np.sqrt(se_1**2 + se_2**2 - 2 * r * se_1 * se_2)
    tolerance: 0.002
    mistakes:
      - covariance-left-out:
          title: 두 추정값의 공분산을 빠뜨림
          advice: 합의 분산에는 두 분산에 더하여 공분산의 두 배가 들어갑니다.
          credit: 0
          solution: np.sqrt(np.trace(covariance))
      - covariance-positive:
          title: 두 추정값의 상관을 양수로 봄
          advice: 설명변수의 상관이 양수일 때 두 추정값은 어느 쪽으로 함께 움직이는지 생각해 보세요.
          credit: 0
          solution: np.sqrt(np.trace(covariance) - 2 * covariance[0, 1])
    explanation: |
      합의 분산은 ${{ se_1 }}^2 + {{ se_2 }}^2 - 2 \times {{ r }} \times {{ se_1 }} \times {{ se_2 }} = {{ (solved ** 2) | fixed(6) }}$이고, 그 제곱근은 {{ solved }}입니다{{ solved | exactly(np.sqrt(covariance.sum())) }}.
      오차가 서로 상쇄되므로 합은 두 추정값이 독립일 때보다 정밀하게 추정됩니다.
hint: 두 기울기의 공분산행렬은 $\sigma^2$에, 설명변수의 편차제곱합과 편차곱의 합으로 만든 $2 \times 2$ 행렬의 역행렬을 곱한 것입니다.
