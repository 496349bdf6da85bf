title: 로지스틱 회귀와 오즈비
data:
  rows: 200
  parameters:
    effect: between(0.12, 0.6)
  decimals: 1
  columns:
    hours: uniform(0, 15)
    passed: 1 * (uniform(0, 1) < 1 / (1 + np.exp(-effect * (hours - 7))))
  values:
    model: logistic(hours, passed)
  require:
    - 0.1 < model.slopes[0] < 0.7
  file: false
values:
  b0: rounded(model.coef[0], 4)
  b1: rounded(model.coef[1], 4)
prompt: |
  수험생 {{ n }}명의 합격 여부를 주당 공부 시간 $x$에 로지스틱 회귀한 결과입니다. $\hat{p}$는 합격할 확률의 추정값입니다.

  $$\log \left( \frac{\hat{p}}{1 - \hat{p}} \right) = {{ b0 }} {{ b1 | signed }} x$$
parts:
  - number: odds_ratio
    prompt: 공부 시간이 3시간 더 긴 수험생은 합격할 오즈가 몇 배입니까?
    solution: np.exp(3 * model.slopes[0])
    by_hand: np.exp(3 * b1)
    tolerance: 0.01
    explanation: 로그 오즈가 $3 \times {{ b1 }}$만큼 크므로 오즈비는 $\exp(3 \times {{ b1 }}) = {{ np.exp(3 * b1) | fixed(3) }}$입니다.
    mistakes:
      - log-odds:
          title: 로그 오즈의 차이를 구함
          advice: 계수는 로그 오즈의 차이입니다. 오즈의 비로 바꾸는 단계가 남았습니다.
          credit: 0.5
          solution: 3 * model.slopes[0]
      - one-unit:
          title: 1시간의 오즈비를 구함
          advice: 문제는 공부 시간이 3시간 차이 나는 경우를 묻습니다.
          credit: 0.5
          solution: np.exp(model.slopes[0])
      - ratios-added:
          title: 1시간의 오즈비에 3을 곱함
          advice: 오즈비는 1시간마다 더해지는 것이 아니라 거듭 곱해집니다.
          credit: 0
          solution: 3 * np.exp(model.slopes[0])
  - function: logistic_coef(X, y)
    prompt: |
      $n \times k$ 배열 `X`와 0 또는 1로 이루어진 배열 `y`를 받아, 로지스틱 회귀계수의 최대가능도 추정값 $k + 1$개를 절편부터
      차례대로 돌려주는 함수를 작성하세요. `X`에는 상수 열이 없고, 벌점은 주지 않습니다. SciPy, statsmodels, scikit-learn 가운데
      어느 것을 써도 됩니다.
    solution: logistic(X, y).coef
    tolerance: 0.01
    cases:
      each: [{n: 20, k: 1}, {n: 50, k: 2}, {n: 120, k: 3}]
      decimals: 2
      columns:
        X: normal(0.5, 1, (n, k))
        y: 1 * (uniform(0, 1) < 1 / (1 + np.exp(0.8 - X @ uniform(0.7, 1.3, k))))
      require:
        # The first two keep out data that X separates, which have no estimate.
        - 0.25 < y.mean() < 0.75
        - fit(X, y).r_squared < 0.4
        - np.abs(logistic(X, y).coef).max() < 2.5
        - np.abs(logistic(X, y).slopes).max() > 0.7
        - logistic(X, y).se.max() < 1
    mistakes:
      - no-intercept
      - intercept-last
      - intercept-left-out
      - linear-probability:
          title: 최소제곱으로 적합함
          advice: 지금 값은 y를 그대로 선형회귀한 계수입니다. 로지스틱 모형의 가능도를 최대로 하는 계수를 구하세요.
          credit: 0
          solution: fit(X, y).coef
      - odds-ratios-returned:
          title: 계수 대신 오즈비를 돌려줌
          advice: 지수함수를 취하기 전의 계수를 돌려주세요.
          credit: 0.75
          result: np.exp(result)
      - penalised:
          title: 벌점을 준 계수를 구함
          advice: scikit-learn의 LogisticRegression은 기본 설정에서 L2 벌점을 줍니다. C=np.inf로 벌점을 없애세요.
          credit: 0.5
          solution: |
            A = np.c_[np.ones(len(y)), X]
            penalty = np.diag([0] + [1] * X.shape[1])
            b = np.zeros(A.shape[1])
            for _ in range(25):
                p = 1 / (1 + np.exp(-A @ b))
                b = b + np.linalg.solve(A.T * (p * (1 - p)) @ A + penalty, A.T @ (y - p) - penalty @ b)
            b
    model_answer: |
      from scipy.optimize import minimize

      def logistic_coef(X, y):
          A = np.column_stack([np.ones(len(y)), X])

          def loss(b):
              return np.sum(np.logaddexp(0, A @ b) - y * (A @ b))

          return minimize(loss, np.zeros(A.shape[1])).x
    explanation: |
      선형예측값을 $\eta_i$라 하면 음의 로그가능도는 $\sum \left[ \log(1 + e^{\eta_i}) - y_i \eta_i \right]$입니다. 이것을 최소로 하는
      계수를 수치적으로 찾습니다. statsmodels의 `Logit`이나 scikit-learn의 `LogisticRegression(C=np.inf)`도 같은 값을 줍니다.
hint: 로그 오즈의 차이는 오즈의 비에 로그를 취한 것입니다. 라이브러리를 쓸 때에는 절편과 벌점의 기본 설정을 확인하세요.
