title: 사영행렬과 레버리지
data:
  rows: 6
  parameters:
    k: pick(1, 2)
  decimals: 1
  columns:
    X: normal(5, 2, (n, k))
  values:
    h: fit(X, np.zeros(n)).leverage
  require:
    - is_full_rank(X) and 0.2 < h[-1] < 0.95
  file: false
values:
  known: rounded(h[:-1], 4)
prompt: |
  절편 열을 포함한 설계행렬을 $A$라 하면 적합값은 $\hat y = Hy$이고 $H = A(A^\top A)^{-1}A^\top$입니다. 사영행렬 $H$의 대각원소를 레버리지(지렛값)라고 합니다.
parts:
  - function: leverage(X)
    prompt: 레버리지 $n$개를 돌려주는 함수를 작성하세요. `X`는 절편 열이 없는 `(n, k)` 배열이고 모형에는 절편이 있습니다.
    solution: fit(X, np.zeros(len(X))).leverage
    cases: regression
    shown: X
    mistakes:
      - no-intercept
      - whole-matrix:
          title: 사영행렬 전체를 돌려줌
          advice: np.diag로 대각원소만 꺼내세요.
          credit: 0.75
          solution: |
            model = fit(X, np.zeros(len(X)))
            return model.design @ model.xtx_inverse @ model.design.T
    model_answer: |
      def leverage(X):
          A = np.column_stack([np.ones(len(X)), X])
          return np.diag(A @ np.linalg.solve(A.T @ A, A.T))
    explanation: |
      $H$를 구하여 대각원소를 꺼냅니다. 레버리지는 설명변수만으로 정해집니다.
  - number: last
    prompt: 절편과 설명변수 {{ k }}개가 있는 모형을 관측값 6개에 적합했더니 다섯 관측값의 레버리지가 {{ known }}입니다. 나머지 관측값의 레버리지를 구하세요.
    solution: h[-1]
    by_hand: k + 1 - sum(known)
    tolerance: 0.005
    mistakes:
      - sum-without-intercept:
          title: 레버리지의 합에서 절편의 몫을 빠뜨림
          advice: H의 대각합은 A의 열 수와 같고, A에는 절편 열도 있습니다.
          credit: 0.5
          solution: h[-1] - 1
    explanation: |
      절편을 포함한 계수의 개수를 $p$라 하면 $\operatorname{tr}(H) = \operatorname{tr}\{(A^\top A)^{-1}A^\top A\} = p$입니다. 레버리지의 합이 {{ k + 1 }}이므로 나머지는 {{ (k + 1 - known | sum) | fixed }}입니다{{ (k + 1 - known | sum) | exactly(h[-1]) }}.
  - choice: facts
    prompt: 최소제곱 계수 $b$와 잔차 $e$에 대해 항상 성립하는 것을 모두 고르세요.
    choices:
      normal-equations: $A^\top A\,b = A^\top y$
      orthogonal: $e$는 $A$의 모든 열과 직교합니다.
      orthogonal-to-y: {text: $e$는 $y$와 직교합니다., why: 잔차와 y의 내적은 SSE입니다.}
      depends-on-y: {text: $y$가 평균에서 멀수록 레버리지가 큽니다., why: H의 식에는 y가 없습니다.}
    answer: [normal-equations, orthogonal]
    explanation: |
      정규방정식 $A^\top A\,b = A^\top y$를 정리하면 $A^\top e = 0$이므로 잔차는 $A$의 모든 열과 직교합니다.
hint: 대각합의 성질 $\operatorname{tr}(BC) = \operatorname{tr}(CB)$를 $H$에 적용해 보세요.
